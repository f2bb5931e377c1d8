"""`manage.py calibrate`: how near the drop advice's figures come to what happens."""

from argparse import ArgumentParser
from functools import partial
from itertools import chain, product
from pathlib import Path
from typing import Any, get_args

from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.table import Table

from games.lab.calibration import GOAL, Figure, Tenth, tenths, trials_of
from games.lab.parallel import over_seeds
from rummy_site.common.commands import plain_errors

_FEWEST_DEALS = 20
_SIZES = range(2, 7)


class Command(BaseCommand):
    help = "Plays fresh deals, and compares the drop advice with their endings, in tenths."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--deals", type=int, default=12_000, help="at each size of table")
        add("--seats", type=int, nargs="+", choices=_SIZES, default=list(_SIZES))
        add("--compiled", action="store_true", help="run Expert faster; needs the train extra")
        add("--chart", type=Path, help="a picture to write; needs the train extra")
        add("--seed", type=int, default=0, help="of the first deal")
        add("--workers", type=int, help="default: all cores")

    @plain_errors()
    def handle(self, *args: Any, **options: Any) -> None:
        if options["deals"] < _FEWEST_DEALS:
            raise CommandError(f"Tenths need at least {_FEWEST_DEALS} deals.")
        if options["chart"]:
            from games.lab.calibration_chart import draw  # noqa: PLC0415
        table = Table(
            "Seats",
            "Turn",
            "Figure",
            "Forecasts",
            "Mean miss",
            "Worst tenth's miss",
            f"Tenths over {GOAL}",
        )
        results, seeds = {}, range(options["seed"], options["seed"] + options["deals"])
        for seats in options["seats"]:
            play = partial(trials_of, seats, options["compiled"])
            played = over_seeds(play, seeds, options["workers"], f"{seats} seats")
            for turn, figure in product(("first", "later"), get_args(Figure)):
                trials = [each for each in chain(*played) if each.turn == turn]
                results[seats, turn, figure] = found = tenths(trials, figure)
                table.add_row(str(seats), turn, figure, str(len(trials)), *_misses(found))
        Console(file=self.stdout, width=110).print(table)  # type: ignore[arg-type]
        self.stdout.write("A miss is the outcome less the forecast. ± gives the 95% interval.")
        if options["chart"]:
            draw(results, options["chart"])


def _misses(found: list[Tenth]) -> tuple[str, str, str]:
    worst = max(found, key=lambda tenth: abs(tenth.miss))
    mean = sum(tenth.miss for tenth in found) / len(found)
    over = sum(abs(tenth.miss) > GOAL for tenth in found)
    return (
        f"{mean:+.1f}",
        f"{worst.miss:+.1f} ± {worst.margin:.1f} at {worst.forecast:.0f}",
        str(over),
    )
