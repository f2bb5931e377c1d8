import sys
from argparse import ArgumentParser

from tools.offline_pack.build import build
from tools.programs import CannotBuild

parser = ArgumentParser(prog="python -m tools.offline_pack", description="Build the offline pack.")
parser.add_argument("--refresh", action="store_true", help="Never download the runtime.")
try:
    build(may_download=not parser.parse_args().refresh)
except CannotBuild as error:
    sys.exit(f"The offline pack was not built: {error}")
