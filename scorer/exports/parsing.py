"""From a file's text to JSON values, an entry at a time.

Parsed whole, a file of tiny values takes twenty times its size in memory before any of them can
be judged. So `json` is only ever given a bounded piece, and the first bad entry ends the work.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from .errors import BadFile, FileFault

# Each is well above what a sheet needs. The longest entry is a correction that rules on every
# later hand, at about 300,000 characters.
LONGEST_PART = 1_000_000
MOST_BESIDE_ENTRIES = 100_000
MOST_BRACKETS = 1_000_000
_MOST_DIGITS = 15

_USUAL_PART = 16_000  # tried first, to save copying the longest for every entry
_LONGEST_TOKEN = 16  # that `json` may find wrong just because its piece ends there
_SPACE = re.compile(r"[ \t\n]*")
_CLOSING = re.compile(r"[]}]")


def parse_fields(text: str) -> Iterator[tuple[str, Any]]:
    """The outermost names and values. Raises BadFile on coming to a fault.

    The list of entries comes as an iterator, to be used up before the next field is asked for.
    """
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise BadFile(FileFault.TOO_MANY_PARTS, limit=MOST_BRACKETS)
    reader = _Reader(text)
    if reader.takes("{"):
        yield from _fields(reader)
    else:
        reader.value()
    if reader.next_mark():
        raise reader.not_json()


def _fields(reader: "_Reader") -> Iterator[tuple[str, Any]]:
    names, beside_entries = set(), 0
    for _ in reader.each_until("}"):
        start, name = reader.at, reader.name()
        if name in names:
            raise BadFile(FileFault.REPEATED_FIELD, name=name)
        names.add(name)
        if name == "entries" and reader.takes("["):
            yield name, (reader.value() for _ in reader.each_until("]"))
            continue
        value = reader.value()
        beside_entries += reader.at - start
        if beside_entries > MOST_BESIDE_ENTRIES:
            raise BadFile(FileFault.TOO_MUCH_BESIDE_ENTRIES, limit=MOST_BESIDE_ENTRIES)
        yield name, value


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    def next_mark(self) -> str:
        """Moves past any space. Empty at the end."""
        if space := _SPACE.match(self.text, self.at):
            self.at = space.end()
        return self.text[self.at : self.at + 1]

    def takes(self, mark: str) -> bool:
        found = self.next_mark() == mark
        self.at += found
        return found

    def each_until(self, closing: str) -> Iterator[None]:
        """Stops before each item of a list or an object, for the caller to read it."""
        if self.takes(closing):
            return
        yield
        while self.takes(","):
            yield
        if not self.takes(closing):
            raise self._broken()

    def name(self) -> str:
        if self.next_mark() == '"':
            name: str = self.value()
            if self.takes(":"):
                return name
        raise self._broken()

    def value(self) -> Any:
        self.next_mark()
        for size in (_USUAL_PART, LONGEST_PART):
            piece = self.text[self.at : self.at + size + 1]
            try:
                value, length = _DECODER.raw_decode(piece)
            except RecursionError:
                raise BadFile(FileFault.TOO_DEEP) from None
            except json.JSONDecodeError as error:
                in_string = error.msg.startswith("Unterminated string")
                if len(piece) > size and (in_string or error.pos > size - _LONGEST_TOKEN):
                    continue
                self.at = len(self.text) if in_string else self.at + error.pos
                raise self._broken() from None
            if length <= size:
                self.at += length
                return value
        raise BadFile(FileFault.LONG_PART, limit=LONGEST_PART, **self._place())

    def not_json(self) -> BadFile:
        return BadFile(FileFault.BROKEN_JSON, **self._place())

    def _broken(self) -> BadFile:
        goes_on = _CLOSING.search(self.text, self.at)
        return self.not_json() if goes_on else BadFile(FileFault.CUT_OFF)

    def _place(self) -> dict[str, int]:
        place = json.JSONDecodeError("", self.text, self.at)
        return {"line": place.lineno, "column": place.colno}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise BadFile(FileFault.REPEATED_FIELD, name=name)
    return members


def _whole_number(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise BadFile(FileFault.LONG_NUMBER)
    return int(digits)


def _decimal(text: str) -> int | float:
    """Some tools write 25 as 25.0."""
    whole, _, fraction = text.partition(".")
    return _whole_number(whole) if set(fraction) == {"0"} else float(text)


_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_int=_whole_number, parse_float=_decimal
)
