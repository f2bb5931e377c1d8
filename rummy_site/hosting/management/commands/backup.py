"""Save the whole site in one file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rummy_site.hosting.backups import back_up
from rummy_site.hosting.management.upkeep import UpkeepCommand


class Command(UpkeepCommand):
    help = "Save every sheet and game in one file, keys included. The site can go on serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="A new file, or an earlier backup to replace.")

    def handle(self, *args: Any, **options: Any) -> None:
        contents = back_up(options["file"])
        self.stdout.write(f"Saved {contents} in {options['file']}.")
