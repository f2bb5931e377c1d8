"""A picture to learn from, whether drawn or real."""

from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image

from checker.hands import Card
from checker.photos.poses import Pose


@dataclass(frozen=True)
class Index:
    card: Card
    pose: Pose
    # The way to the card's centre, in the index's own frame. A real photo's labels don't say.
    reach: complex | None = None


@dataclass
class Example:
    file: bytes
    index_length: float
    indices: list[Index] = field(default_factory=list)
    unclear: list[Pose] = field(default_factory=list)  # Neither finding nor missing these is wrong.
    decoys: list[Pose] = field(default_factory=list)  # No index is at these.
    groups: list[list[Card]] = field(default_factory=list)  # The cards that can be seen.

    def has_no_index_at(self, pose: Pose) -> bool:
        """A pose that is far too large or small for the index under it doesn't hold one."""
        return not any(
            abs(pose.centre - known.centre) < known.size * 0.4
            and 0.55 < pose.size / known.size < 1.8
            for known in [*self.unclear, *(index.pose for index in self.indices)]
        )

    def picture(self) -> Image.Image:
        return Image.open(BytesIO(self.file)).convert("RGB")
