"""What a training run is asked to do, and how far it has got."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from checker.photos.labels import LabelledPhoto


class CannotTrain(Exception):
    pass


@dataclass(frozen=True)
class Plan:
    folder: Path
    seed: int
    rounds: int
    scenes: int  # In each round.
    photos: list[LabelledPhoto]

    def round_folder(self, number: int) -> Path:
        return self.folder / f"round-{number:03}"

    def rounds_done(self) -> int:
        saved = self.folder.glob("round-*")
        return max((int(folder.name.removeprefix("round-")) for folder in saved), default=0)

    def claim_folder(self) -> None:
        """Going on from another plan's rounds would give weights that no command makes again."""
        file, photos = self.folder / "plan.json", [photo.file.name for photo in self.photos]
        mine = {"seed": self.seed, "rounds": self.rounds, "scenes": self.scenes, "photos": photos}
        if self.rounds_done():
            saved = json.loads(file.read_bytes())
            if changed := [name for name in mine if mine[name] != saved[name]]:
                raise CannotTrain(
                    f"{self.folder} holds a run with other options: {', '.join(changed)}."
                    " Give the same ones to resume it, or another --work folder."
                )
        self.folder.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(mine))

    def copy_weights(self, into: Path) -> None:
        into.mkdir(parents=True, exist_ok=True)
        for file in self.round_folder(self.rounds).glob("*.onnx"):
            shutil.copy(file, into)
