"""The `rummy-site` command, which is also `manage.py`."""

import os
import sys

from django.conf import settings
from django.core.management import execute_from_command_line
from django.db import OperationalError

from rummy_site.hosting.catalogues import compile_catalogues
from rummy_site.hosting.database import trouble
from rummy_site.hosting.environment import SettingError
from rummy_site.settings.base import BASE_DIR, IN_CHECKOUT


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummy_site.settings.server")
    if IN_CHECKOUT:
        compile_catalogues(BASE_DIR / "locale")
    try:
        if sys.argv[1:2] not in (["serve"], ["runserver"]):
            # A pool would keep trying in the background, and hide why it can't connect.
            settings.DATABASES["default"].get("OPTIONS", {}).pop("pool", None)
        execute_from_command_line()
    except SettingError as error:
        sys.exit(str(error))
    except OperationalError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(trouble(error))
