"""`manage.py arena`: one computer player against others, over seeded deals."""

from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from statistics import fmean, quantiles
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.table import Table

from checker.hands import PRESETS
from games.lab.arena import PLAYERS, Match, Outcome, estimate, play_deal
from games.lab.parallel import over_seeds
from rummy_site.common.commands import plain_errors
from scorer.ledger.entries import Format

# Levels were tuned and trained on deals of other names, so these seeds are fresh.
_LADDER = [
    Match("hard", "baseline"),
    Match("hard", "baseline", drops=True),
    Match("hard", "baseline", seats=6),
    Match("hard", "medium"),
    Match("medium", "baseline"),
    Match("medium", "easy"),
    Match("hard", "easy"),
]


class Command(BaseCommand):
    help = "Plays seeded deals from every seat. With no players named, measures Easy to Hard."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("player", nargs="?", choices=list(PLAYERS))
        add("opponent", nargs="?", choices=list(PLAYERS), default="baseline")
        add("--hands", type=int, default=6000, help="in each match; or whole pools or deals")
        add("--seats", type=int, choices=range(2, 7), default=2)
        add("--drops", action="store_true", help="allow drops")
        add("--preset", choices=list(PRESETS), default="standard")
        formats = "a hand of points, a pool of 101, or two deals"
        add("--format", type=Format, choices=list(Format), default=Format.POINTS, help=formats)
        add(
            "--beside", choices=list(PLAYERS), help="also plays the same deals in the player's seat"
        )
        add("--compiled", action="store_true", help="run Expert faster; needs the train extra")
        add("--seed", type=int, default=0, help="of the first deal")
        add("--workers", type=int, help="default: all cores")

    @plain_errors()
    def handle(self, *args: Any, **options: Any) -> None:
        keys = ("player", "opponent", "seats", "drops", "preset", "format", "compiled")
        table = Table("Match", "Hands", "Wins", "Points a hand", "A turn: mean, p99")
        for match in [Match(*(options[key] for key in keys))] if options["player"] else _LADDER:
            outcomes = _play(match, options)
            table.add_row(_name(match), *_figures(outcomes, match))
            if options["beside"]:
                others = _play(other := replace(match, player=options["beside"]), options)
                table.add_row(_name(other), *_figures(others, other))
                gaps = [
                    Outcome(one.wins - two.wins, one.points - two.points, [])
                    for one, two in zip(outcomes, others, strict=True)
                ]
                table.add_row("The first less the second", *_figures(gaps, match))
        Console(file=self.stdout, width=120).print(table)  # type: ignore[arg-type]
        self.stdout.write("± gives the 95% interval. Times are the first player's, on the CPU.")


def _play(match: Match, options: dict[str, Any]) -> list[Outcome]:
    if (deals := options["hands"] // match.seats) < 2:
        raise CommandError(f"An interval needs at least {2 * match.seats} hands.")
    seeds = range(options["seed"], options["seed"] + deals)
    return over_seeds(partial(play_deal, match), seeds, options["workers"], _name(match))


def _name(match: Match) -> str:
    others = f"{match.seats - 1} × {match.opponent}" if match.seats > 2 else match.opponent
    return f"{match.player} against {others}" + (", drops on" if match.drops else "")


def _figures(outcomes: list[Outcome], match: Match) -> list[str]:
    wins = estimate([outcome.wins for outcome in outcomes])
    points = estimate([outcome.points for outcome in outcomes])
    figures = [
        str(len(outcomes) * match.seats),
        f"{wins.mean:.1%} ± {100 * wins.margin:.1f}",
        f"{points.mean:+.1f} ± {points.margin:.1f}" if match.format is Format.POINTS else "",
    ]
    times = [1000 * each for outcome in outcomes for each in outcome.turn_seconds]
    if times and not match.compiled:
        figures.append(f"{fmean(times):.1f} ms, {quantiles(times, n=100)[-1]:.1f} ms")
    return figures
