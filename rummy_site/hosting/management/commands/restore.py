"""Fill the site from a backup."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rummy_site.hosting.backups import restore
from rummy_site.hosting.management.upkeep import UpkeepCommand


class Command(UpkeepCommand):
    help = "Restore a backup of either database, whole or not at all. The site can go on serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="A file that `backup` made.")
        parser.add_argument(
            "--replace", action="store_true", help="Delete the site's clubs, sheets and games."
        )
        parser.add_argument(
            "--outdated",
            action="store_true",
            help="The site was in use after the backup was made, so have phones read everything "
            "anew. --replace includes this.",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        contents, made = restore(
            options["file"], replace=options["replace"], outdated=options["outdated"]
        )
        self.stdout.write(f"Restored {contents}, as of {made:%Y-%m-%d %H:%M} UTC.")
