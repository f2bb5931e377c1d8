"""`manage.py evaluate_reader`: measure the photo reader on a folder of labelled photos."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from checker.hands import write_cards
from checker.management.photo_options import labelled_folder, plain_errors
from checker.photos.evaluation import Comparison, summary
from checker.photos.networks import WEIGHTS, Networks
from checker.photos.reader import read_cards


class Command(BaseCommand):
    help = "Reads each photo that a folder's labels.json names, and prints how much was right."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=labelled_folder)
        parser.add_argument("--weights", type=Path, default=WEIGHTS, help="default: the site's")
        parser.add_argument("--errors", action="store_true", help="list each photo's errors")

    @plain_errors()
    def handle(self, *args: Any, **options: Any) -> None:
        networks = Networks(options["weights"])
        comparisons = []
        for photo in options["folder"]:
            result = Comparison(photo.groups, read_cards(photo.picture(), networks))
            comparisons.append(result)
            if options["errors"] and result.corrections:
                missed, extra = (write_cards(c) or "none" for c in (result.missed, result.extra))
                self.stdout.write(f"{photo.file.name}: missed {missed}; extra {extra}")
        self.stdout.write("\n".join(summary(comparisons)))
