"""From a file's bytes to JSON values, however an editor has saved them."""

import codecs
import json
import re
from collections import Counter
from typing import Any

from .errors import MAX_FILE_BYTES, BadFile, FileFault

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(hei|avif|mif)", re.DOTALL)
_WORKBOOK = re.compile(rb"PK\x03\x04.{0,4000}?(xl/|opendocument\.spreadsheet)", re.DOTALL)
_CELLS = re.compile(r"[^<\r\n]*[,;\t]")
_CONTROLS = re.compile(r"[\x00-\x08]")
_PADDING = "\ufeff\x00\x1a \t\r\n"
# Both are above what a full sheet needs. Millions of empty lists would fit the size limit.
_MOST_BRACKETS = 1_000_000
_MOST_DIGITS = 15


def parse_file(data: bytes) -> Any:
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(FileFault.TOO_LARGE)
    text = _text(data)
    if not (start := text.lstrip()[:1000]):
        raise BadFile(FileFault.EMPTY)
    if start[0] not in "{[":
        raise BadFile(FileFault.SPREADSHEET if _CELLS.match(start) else FileFault.NOT_AN_EXPORT)
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise BadFile(FileFault.TOO_LARGE)
    try:
        return json.loads(
            text, object_pairs_hook=_without_repeats, parse_int=_whole_number, parse_float=_decimal
        )
    except RecursionError:
        raise BadFile(FileFault.TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise _broken(error) from None


def _text(data: bytes) -> str:
    if _PICTURE.match(data):
        raise BadFile(FileFault.PICTURE)
    if _WORKBOOK.match(data):
        raise BadFile(FileFault.SPREADSHEET)
    # Incremental, so that a file which stops in the middle of a letter reads as cut off.
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
    try:
        text = decoder.decode(data).rstrip(_PADDING).lstrip("\ufeff")
    except UnicodeError:
        is_json = data.lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{")
        raise BadFile(FileFault.WRONG_ENCODING if is_json else FileFault.NOT_TEXT) from None
    if _CONTROLS.search(text, endpos=100):
        raise BadFile(FileFault.NOT_TEXT)
    # So that a fault's line number is the one that an editor shows.
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _broken(error: json.JSONDecodeError) -> BadFile:
    goes_on = error.msg == "Extra data" or re.search(r"[]}]", error.doc[error.pos :])
    if error.msg.startswith("Unterminated string") or not goes_on:
        return BadFile(FileFault.CUT_OFF)
    return BadFile(FileFault.BROKEN_JSON, line=error.lineno, column=error.colno)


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
