"""`manage.py draw_scenes`: save training scenes as a labelled folder, to look at or measure on."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from checker.management.photo_options import add_work_folder, plain_errors
from rummy_site.common.commands import at_least_one

LAYOUTS = ("fan", "two_fans", "groups", "run", "grid", "heap")


class Command(BaseCommand):
    help = "Draws scenes like those of training, from seeds that training never uses."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)
        parser.add_argument("--layout", choices=LAYOUTS, default="fan")
        parser.add_argument("--count", type=at_least_one, default=200)
        add_work_folder(parser)

    @plain_errors()
    def handle(self, *args: Any, **options: Any) -> None:
        from checker.photos.training import layouts, material, scenes  # noqa: PLC0415

        folder, layout, source = options["folder"], options["layout"], options["work"] / "material"
        if (folder / "labels.json").exists():
            raise CommandError(f"{folder} already holds labelled photos.")
        material.fetch(source)
        drawn_with, labels = material.Material(source), {}
        folder.mkdir(parents=True, exist_ok=True)
        for number in range(options["count"]):
            name = f"{layout}-{number:03}.jpg"
            scene = scenes.draw_scene(drawn_with, name, getattr(layouts, layout))
            (folder / name).write_bytes(scene.file)
            labels[name] = scene.groups
        (folder / "labels.json").write_text(json.dumps(labels))
        self.stdout.write(f"{len(labels)} scenes are in {folder}.")
