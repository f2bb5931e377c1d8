"""Puts the templates, the compiled translations and the offline pack into the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The project is not installed while it is being built.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from rummy_site.hosting.catalogues import compile_catalogues
from tools.offline_pack.build import build
from tools.programs import CannotBuild


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        compile_catalogues(root / "locale")
        # Inside the package, where they can't collide with another project's folders.
        for folder in ("templates", "locale"):
            build_data["force_include"][folder] = f"rummy_site/{folder}"
        try:
            build_data["force_include"][str(build(root))] = "rummy_site/offline/pack.zip"
        except CannotBuild as error:
            self.app.display_warning(f"This wheel has no offline pack: {error}")
