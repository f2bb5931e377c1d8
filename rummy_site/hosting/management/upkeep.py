"""What the commands that look after a site's data share."""

from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error as DatabaseError

from rummy_site.hosting.backups import BackupError
from rummy_site.hosting.database import trouble


class UpkeepCommand(BaseCommand):
    """Fails in one line, which reads well in a scheduler's log."""

    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except BackupError as error:
            raise CommandError(error) from error
        except DatabaseError as error:
            raise CommandError(trouble(error)) from error
