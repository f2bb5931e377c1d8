"""`manage.py fit_advice`: fit anew the correction of the drop advice, after Expert is trained."""

import json
from argparse import ArgumentParser
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.coach.correction import CORRECTION_FILE
from games.lab.correcting import correction_from, misses_of
from games.lab.parallel import over_seeds
from rummy_site.common.commands import plain_errors

_FEWEST_DEALS = 10


class Command(BaseCommand):
    help = "Plays deals at every size of table, and rewrites the correction of the drop advice."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--deals", type=int, default=20_000)
        add("--compiled", action="store_true", help="run Expert faster; needs the train extra")
        add("--output", type=Path, default=CORRECTION_FILE)
        add("--workers", type=int, help="default: all cores")

    @plain_errors()
    def handle(self, *args: Any, **options: Any) -> None:
        if options["deals"] < _FEWEST_DEALS:
            raise CommandError(f"A fit needs at least {_FEWEST_DEALS} deals.")
        play = partial(misses_of, options["compiled"])
        misses = list(chain(*over_seeds(play, range(options["deals"]), options["workers"])))
        options["output"].write_text(json.dumps(correction_from(misses)) + "\n")
        self.stdout.write(f"Fitted to {len(misses)} turns and written to {options['output']}.")
