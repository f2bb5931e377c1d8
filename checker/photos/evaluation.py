"""How well the reader's answers match labelled hands."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, groupby

from checker.hands import Card

from .seen import SeenCard


@dataclass(frozen=True)
class Comparison:
    """One photo. Twins count twice on both sides."""

    groups: list[list[Card]]
    seen: list[SeenCard]

    @property
    def labelled(self) -> list[Card]:
        return list(chain(*self.groups))

    @property
    def groups_are_right(self) -> bool:
        seen = [[s.card for s in group] for _, group in groupby(self.seen, lambda s: s.group)]
        return sorted(map(sorted, seen)) == sorted(map(sorted, self.groups))

    @property
    def missed(self) -> list[Card]:
        return list((Counter(self.labelled) - Counter(s.card for s in self.seen)).elements())

    @property
    def extra(self) -> list[Card]:
        return list((Counter(s.card for s in self.seen) - Counter(self.labelled)).elements())

    @property
    def extra_but_sure(self) -> int:
        return (Counter(s.card for s in self.seen if s.sure) - Counter(self.labelled)).total()

    @property
    def corrections(self) -> int:
        """Changing a card is one correction, and so is adding or removing one."""
        return max(len(self.missed), len(self.extra))


def summary(comparisons: list[Comparison]) -> list[str]:
    cards = sum(len(photo.labelled) for photo in comparisons)
    seen = [card for photo in comparisons for card in photo.seen]
    hands = len(comparisons)
    lines = [
        _share("Cards right", cards - sum(len(photo.missed) for photo in comparisons), cards),
        f"Extra cards: {sum(len(photo.extra) for photo in comparisons)}",
        f"Extra cards marked sure: {sum(photo.extra_but_sure for photo in comparisons)}",
        _share("Cards marked doubtful", sum(not card.sure for card in seen), len(seen)),
        _share("Hands right", sum(photo.corrections == 0 for photo in comparisons), hands),
        _share("Hands within one correction", sum(p.corrections <= 1 for p in comparisons), hands),
    ]
    if grouped := [
        photo for photo in comparisons if len(photo.groups) > 1 and not photo.corrections
    ]:
        right = sum(photo.groups_are_right for photo in grouped)
        lines.append(_share("Right hands in their right groups", right, len(grouped)))
    return lines


def _share(name: str, part: int, whole: int) -> str:
    return f"{name}: {part} of {whole} ({part / max(1, whole):.1%})"
