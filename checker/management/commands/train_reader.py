"""`manage.py train_reader`: train the photo reader's two networks from nothing."""

import time
from argparse import ArgumentParser
from itertools import chain
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from checker.management.photo_options import add_work_folder, labelled_folder, plain_errors
from checker.photos.training.plan import Plan
from rummy_site.common.commands import at_least_one


class Command(BaseCommand):
    help = "Trains the photo reader on drawn scenes and labelled photos. Run it again to resume."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folders", nargs="*", type=labelled_folder, help="of labelled photos")
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--rounds", type=at_least_one, default=56)
        parser.add_argument("--scenes", type=at_least_one, default=450, help="in each round")
        parser.add_argument("--workers", type=at_least_one, default=2)
        parser.add_argument("--out", type=Path, help="default: weights, in the work folder")
        add_work_folder(parser)

    @plain_errors()
    def handle(self, *args: Any, **options: Any) -> None:
        from checker.photos.training.run import train  # noqa: PLC0415

        photos = list(chain(*options["folders"]))
        plan = Plan(options["work"], options["seed"], options["rounds"], options["scenes"], photos)
        done, started = plan.rounds_done(), time.monotonic()
        self.stdout.write(f"{done} of {plan.rounds} rounds are saved in {plan.folder}.")
        for number, losses in train(plan, options["workers"]):
            left = (time.monotonic() - started) / (number - done) * (plan.rounds - number)
            marks = ", ".join(f"{name} loss {loss:.3f}" for name, loss in losses.items())
            self.stdout.write(f"Round {number}: {marks}; {left / 60:.0f} min left.")
            self.stdout.flush()
        out = options["out"] or plan.folder / "weights"
        plan.copy_weights(out)
        self.stdout.write(f"The weights are in {out}.")
