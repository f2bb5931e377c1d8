"""Puts the templates and the compiled translations into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        # The project can't be imported while it is being built.
        catalogues = runpy.run_path(str(root / "rummy_site" / "catalogues.py"))
        catalogues["compile_catalogues"](root / "locale")
        # Inside the package, where they can't collide with another project's folders.
        for folder in ("templates", "locale"):
            build_data["force_include"][folder] = f"rummy_site/{folder}"
