"""Names where there is little room, shortened so that they still tell every player apart."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

# About what a line of the narrowest column shows before its ellipsis.
_LETTERS_SEEN = 4
_VIRAMA = 9  # the combining class of the marks that join Indian letters


class Heading(NamedTuple):
    """Two lines for the head of a column."""

    name: str
    top: str
    bottom: str

    @property
    def repeats_top(self) -> bool:
        """Whether the bottom line is the end of the top one, and idle where that shows in full."""
        return self.top == self.name and self.bottom.startswith("…")


def headings(names: Sequence[str]) -> list[Heading]:
    found = [_heading(name, [each for each in names if each != name]) for name in names]
    looks = Counter(map(_look, found))
    return [
        each._replace(bottom=f"({seat})") if looks[_look(each)] > 1 else each
        for seat, each in enumerate(found, 1)
    ]


def told_apart(names: Sequence[str], seen: int) -> list[str]:
    """Each name in full, unless another starts with the same `seen` letters."""
    starts = [name[:seen] for name in names]
    return [
        name if starts.count(start) == 1 else label
        for name, start, label in zip(names, starts, labels(names, seen + 1), strict=True)
    ]


def labels(names: Sequence[str], longest: int) -> list[str]:
    """Each name on one line: cut to `longest` letters, or in the middle where two start alike."""
    cut = [name if len(name) <= longest else f"{name[: longest - 1]}…" for name in names]
    half = max(_LETTERS_SEEN, longest // 2)
    return [
        label if cut.count(label) == 1 else f"{top[:half]}…{bottom.lstrip('…')[:half]}"
        for label, (_name, top, bottom) in zip(cut, headings(names), strict=True)
    ]


def _heading(name: str, others: Sequence[str]) -> Heading:
    """Under the first word stands the rest; or, beside a similar name, the part that differs."""
    top, _, rest = name.partition(" ")
    shared = max((_letters_shared(name, each) for each in others), default=0)
    if shared < _LETTERS_SEEN or shared >= len(name):
        return Heading(name, top, rest)
    word = name.rfind(" ", 0, shared + 1) + 1
    if word and shared - word < _LETTERS_SEEN:
        return Heading(name, top, name[word:])
    while shared > 1 and _joins_the_letter_before(name, shared):
        shared -= 1
    return Heading(name, top, f"…{name[shared:]}")


def _letters_shared(one: str, other: str) -> int:
    return sum(takewhile(bool, (a.lower() == b.lower() for a, b in zip(one, other, strict=False))))


def _joins_the_letter_before(name: str, at: int) -> bool:
    return (
        unicodedata.category(name[at])[0] == "M" or unicodedata.combining(name[at - 1]) == _VIRAMA
    )


def _look(heading: Heading) -> tuple[str, str]:
    return heading.top[:_LETTERS_SEEN].lower(), heading.bottom[:_LETTERS_SEEN].lower()
