"""`python -m tests.compatibility NAME` keeps what this version writes, in `kept/NAME/`."""

import os
import sys

import django
from django.test.utils import setup_test_environment

os.environ.pop("DATABASE_URL", None)
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()
setup_test_environment()

from tests.compatibility.keeping import KEPT, keep_in  # noqa: E402

if len(sys.argv) != 2:
    sys.exit(__doc__)
folder = KEPT / sys.argv[1]
if folder.exists():
    sys.exit(f"{folder} exists. What a release wrote is never made again: choose a new name.")
keep_in(folder)
print(f"Kept in {folder}")
