"""The `rummy-site` command, which is also `manage.py`."""

import os
import sys

from django.core.management import execute_from_command_line

from rummy_site.catalogues import compile_catalogues
from rummy_site.settings.base import BASE_DIR, IN_CHECKOUT
from rummy_site.settings.environment import SettingError


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummy_site.settings.server")
    if IN_CHECKOUT:
        compile_catalogues(BASE_DIR / "locale")
    try:
        execute_from_command_line()
    except SettingError as error:
        sys.exit(str(error))
