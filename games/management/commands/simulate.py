"""Play seeded computer-only hands and audit every one."""

from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from checker.hands import PRESETS
from games.bots.levels import Level
from games.lab.audit.figures import figures
from games.lab.audit.selfplay import TABLE_SIZES, Simulation
from games.lab.parallel import over_seeds


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


class Command(BaseCommand):
    help = "Play seeded computer-only hands, and verify each with an independent auditor."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add, levels = parser.add_argument, [level.value for level in Level]
        add("--hands", type=_count, default=500, help="how many to play (default: 500)")
        add("--seed", type=int, default=0, help="of the first hand; the others count on from it")
        add("--players", type=int, nargs="+", choices=TABLE_SIZES, default=TABLE_SIZES)
        add("--levels", nargs="+", choices=levels, default=levels, help="each seat draws one")
        add("--preset", choices=list(PRESETS), default="standard", help="the house rules")
        add("--workers", type=_count, help="processes to use (default: one for each core)")

    def handle(self, *args: Any, **options: Any) -> None:
        levels = tuple(map(Level, options["levels"]))
        simulation = Simulation(tuple(options["players"]), levels, options["preset"])
        seeds = range(options["seed"], options["seed"] + options["hands"])
        findings = over_seeds(simulation.examine, seeds, options["workers"], "Auditing")
        broken = [finding for finding in findings if finding.violation]
        rows = figures(sum((finding.tally for finding in findings), Counter()))
        for name, figure in {**rows, "Violations": f"{len(broken):,}"}.items():
            self.stdout.write(f"{name:<30}{figure:>8}")
        for finding in broken:
            self.stderr.write(f"Seed {finding.seed}: {finding.violation}")
        if broken:
            again = f"--seed {broken[0].seed} --hands 1"
            raise CommandError(f"The audit failed. To see it again, add {again} to these options.")
