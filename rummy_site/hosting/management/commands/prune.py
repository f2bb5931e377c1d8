"""Remove abandoned games, and more only when asked."""

from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.db.models import QuerySet

from rummy_site.common.typed import read_number
from rummy_site.hosting import pruning
from rummy_site.hosting.backups.tables import counted
from rummy_site.hosting.management.upkeep import UpkeepCommand

_MOST_DAYS = 36_500


class Command(UpkeepCommand):
    help = "Remove abandoned games. Sheets and finished games stay unless you name an age for them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days",
            type=_days,
            default=30,
            help="An unfinished game is abandoned after this long without a move. Default: 30.",
        )
        parser.add_argument(
            "--finished-games",
            type=_days,
            metavar="DAYS",
            help="Also remove the games that ended longer ago than this.",
        )
        parser.add_argument(
            "--sheets",
            type=_days,
            metavar="DAYS",
            help="Also remove the sheets in no club that were last changed longer ago than this.",
        )
        parser.add_argument("--dry-run", action="store_true", help="Count, and remove nothing.")

    def handle(self, *args: Any, **options: Any) -> None:
        for noun, find, days in (
            ("abandoned game", pruning.abandoned_games, options["days"]),
            ("finished game", pruning.finished_games, options["finished_games"]),
            ("sheet", pruning.idle_sheets, options["sheets"]),
        ):
            if days:
                self._prune(noun, find(days), days, dry_run=options["dry_run"])

    def _prune(self, noun: str, chosen: QuerySet[Any], days: int, *, dry_run: bool) -> None:
        verb, number = (
            ("Would remove", chosen.count()) if dry_run else ("Removed", pruning.remove(chosen))
        )
        self.stdout.write(f"{verb} {counted(number, noun)}, idle for over {counted(days, 'day')}.")


def _days(text: str) -> int:
    if (days := read_number(text)) and days <= _MOST_DAYS:
        return days
    raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {_MOST_DAYS}")
