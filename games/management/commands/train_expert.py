"""`manage.py train_expert`: teach Expert from nothing, by self-play."""

import shutil
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from games.bots.expert.network import WEIGHTS_FILE
from rummy_site.common.commands import at_least_one, plain_errors


class Command(BaseCommand):
    help = "Trains Expert by self-play, and rewrites its weights. Run it again to resume."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", type=at_least_one, default=1)
        parser.add_argument("--rounds", type=at_least_one, default=60)
        parser.add_argument("--hands", type=at_least_one, default=3000, help="in each round")
        parser.add_argument("--workers", type=at_least_one, help="default: all cores")
        parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
        parser.add_argument(
            "--work",
            type=Path,
            default=Path("build/expert"),
            help="where rounds are saved (default: %(default)s)",
        )

    @plain_errors()
    def handle(self, *args: Any, **options: Any) -> None:
        from games.lab.training.run import Run, train  # noqa: PLC0415

        run = Run(*(options[key] for key in ("work", "seed", "rounds", "hands")))
        for number, loss in train(run, options["workers"]):
            self.stdout.write(f"Round {number} of {run.rounds}: loss {loss:.3f}")
            self.stdout.flush()
        shutil.copy(run.weights_after(run.rounds), options["output"])
        self.stdout.write(f"Written to {options['output']}.")
