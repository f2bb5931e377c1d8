"""`manage.py fit_drops`: fit anew the forecast by which Hard and the coach weigh a drop."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots.forecast import MODEL_FILE
from games.lab.fitting import fit, samples_from
from games.lab.parallel import over_seeds

_FEWEST_HANDS = 100


class Command(BaseCommand):
    help = "Lets the computer play itself, and rewrites the model of what a hand is likely to cost."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--hands", type=int, default=2400)
        parser.add_argument("--workers", type=int, help="default: all cores")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["hands"] < _FEWEST_HANDS:
            raise CommandError(f"A fit needs at least {_FEWEST_HANDS} hands.")
        hands = over_seeds(samples_from, range(options["hands"]), options["workers"])
        samples = [sample for hand in hands for sample in hand]
        model = {"hands": len(hands), "samples": len(samples), "weights": fit(samples)}
        MODEL_FILE.write_text(json.dumps(model) + "\n")
        self.stdout.write(f"Fitted to {len(samples)} turns and written to {MODEL_FILE}.")
