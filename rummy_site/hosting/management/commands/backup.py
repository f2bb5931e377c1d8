"""Save the whole site in one file."""

import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from rummy_site.hosting.backups import back_up, delete_older, todays_backup
from rummy_site.hosting.management.upkeep import UpkeepCommand


class Command(UpkeepCommand):
    help = "Save every club, sheet and game in one file, keys included. The site can go on serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            type=Path,
            metavar="FILE|FOLDER",
            help="A new file, an earlier backup to replace, or a folder for rummy-YYYY-MM-DD.gz.",
        )
        parser.add_argument(
            "--keep",
            type=int,
            metavar="N",
            help="Afterwards, delete all but the newest N backups so named in the folder.",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        place, keep = options["file"], options["keep"]
        in_folder = os.path.isdir(place)  # noqa: PTH112 (Path's raises where it may not look)
        if keep is not None and not in_folder:
            raise CommandError(f"--keep needs an existing folder, and {place} is not one.")
        if keep is not None and keep < 1:
            raise CommandError("--keep must be 1 or more.")
        file = todays_backup(place) if in_folder else place
        self.stdout.write(f"Saved {back_up(file)} in {file}.")
        for deleted in delete_older(file, keep) if keep else ():
            self.stdout.write(f"Deleted {deleted}.")
