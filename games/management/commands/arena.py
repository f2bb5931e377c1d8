"""`manage.py arena`: one computer player against others, over seeded deals."""

from argparse import ArgumentParser
from functools import partial
from statistics import fmean, quantiles
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.table import Table

from checker.hands import PRESETS
from games.lab.arena import PLAYERS, Match, Outcome, estimate, play_deal
from games.lab.parallel import over_seeds

# Settings were tuned and the forecast fitted on deals of other names, so these seeds are fresh.
_GOALS = [
    Match("hard", "baseline"),
    Match("hard", "baseline", drops=True),
    Match("hard", "baseline", seats=6),
    Match("hard", "medium"),
    Match("medium", "baseline"),
    Match("medium", "easy"),
    Match("hard", "easy"),
]


class Command(BaseCommand):
    help = (
        "Plays seeded deals from every seat. With no players named, plays every match of the docs."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("player", nargs="?", choices=list(PLAYERS))
        parser.add_argument("opponent", nargs="?", choices=list(PLAYERS), default="baseline")
        parser.add_argument("--hands", type=int, default=6000, help="in each match")
        parser.add_argument("--seats", type=int, choices=range(2, 7), default=2)
        parser.add_argument("--drops", action="store_true", help="allow drops")
        parser.add_argument("--preset", choices=list(PRESETS), default="standard")
        parser.add_argument("--seed", type=int, default=0, help="of the first deal")
        parser.add_argument("--workers", type=int, help="default: all cores")

    def handle(self, *args: Any, **options: Any) -> None:
        named = Match(*(options[key] for key in ("player", "opponent", "seats", "drops", "preset")))
        table = Table("Match", "Hands", "Wins", "Points a hand", "A turn: mean, p99")
        for match in [named] if options["player"] else _GOALS:
            deals = options["hands"] // match.seats
            if deals < 2:
                raise CommandError(f"An interval needs at least {2 * match.seats} hands.")
            seeds = range(options["seed"], options["seed"] + deals)
            outcomes = over_seeds(
                partial(play_deal, match), seeds, options["workers"], _name(match)
            )
            table.add_row(_name(match), str(deals * match.seats), *_figures(outcomes))
        Console(file=self.stdout, width=110).print(table)  # type: ignore[arg-type]
        self.stdout.write("± gives the 95% interval. Times are the first player's, on the CPU.")


def _name(match: Match) -> str:
    others = f"{match.seats - 1} × {match.opponent}" if match.seats > 2 else match.opponent
    return f"{match.player} against {others}" + (", drops on" if match.drops else "")


def _figures(outcomes: list[Outcome]) -> tuple[str, str, str]:
    wins = estimate([outcome.wins for outcome in outcomes])
    points = estimate([outcome.points for outcome in outcomes])
    times = [1000 * each for outcome in outcomes for each in outcome.turn_seconds]
    return (
        f"{wins.mean:.1%} ± {100 * wins.margin:.1f}",
        f"{points.mean:+.1f} ± {points.margin:.1f}",
        f"{fmean(times):.1f} ms, {quantiles(times, n=100)[-1]:.1f} ms",
    )
