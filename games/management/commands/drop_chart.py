"""`manage.py drop_chart`: measure anew the chart on the rules page."""

import json
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.coach.drop_chart import CHART_FILE
from games.lab.drop_chart import play_out, rows_from
from games.lab.parallel import over_seeds


class Command(BaseCommand):
    help = "Lets Hard play itself with drops off, and rewrites the drop chart of the rules page."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--two-seat-hands", type=int, default=6000)
        parser.add_argument("--six-seat-hands", type=int, default=2000)
        parser.add_argument("--output", type=Path, default=CHART_FILE)
        parser.add_argument("--workers", type=int, help="default: all cores")

    def handle(self, *args: Any, **options: Any) -> None:
        sizes, output = (
            {2: options["two_seat_hands"], 6: options["six_seat_hands"]},
            options["output"],
        )
        if min(sizes.values()) < 2:
            raise CommandError("An interval needs at least 2 hands at each table.")
        if output.is_dir() or not output.parent.is_dir():
            raise CommandError(f"{output} must name a file in a folder that exists.")
        tables = []
        for seats, hands in sizes.items():
            play = partial(play_out, seats)
            played = over_seeds(play, range(hands), options["workers"], f"{seats} seats")
            tables.append({"seats": seats, "hands": hands, "rows": rows_from(played)})
        output.write_text(json.dumps(tables, indent=1) + "\n")
        self.stdout.write(f"Written to {output}.")
