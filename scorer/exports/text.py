"""From a file's bytes to the text of its JSON, however an editor has saved it."""

import codecs
import json
import re

from .errors import MAX_FILE_BYTES, BadFile, FileFault

PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(hei|avif|mif)", re.DOTALL)
_WORKBOOK = re.compile(
    rb"PK\x03\x04.{0,4000}?(xl/|opendocument\.spreadsheet)|\xd0\xcf\x11\xe0", re.DOTALL
)
_CELLS = re.compile(r"[^<\r\n]*[,;\t]")
_CONTROLS = re.compile(r"[\x00-\x08]")
_PADDING = "\ufeff\x00\x1a \t\r\n"


def is_json(data: bytes) -> bool:
    """By its first mark, in any encoding."""
    return data.lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{")


def json_text(data: bytes) -> str:
    """Raises BadFile for any other kind of file."""
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(FileFault.TOO_LARGE)
    text = _text(data)
    if not (start := text.lstrip()[:1000]):
        raise BadFile(FileFault.EMPTY)
    if start[0] not in "{[":
        raise BadFile(FileFault.SPREADSHEET if _CELLS.match(start) else FileFault.NOT_AN_EXPORT)
    return text


def _text(data: bytes) -> str:
    if PICTURE.match(data):
        raise BadFile(FileFault.PICTURE)
    if _WORKBOOK.match(data):
        raise BadFile(FileFault.SPREADSHEET)
    # Incremental, so that a file which stops in the middle of a letter reads as cut off.
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
    try:
        text = decoder.decode(data).rstrip(_PADDING).lstrip("\ufeff")
    except UnicodeError:
        raise BadFile(FileFault.WRONG_ENCODING if is_json(data) else FileFault.NOT_TEXT) from None
    if _CONTROLS.search(text, endpos=100):
        raise BadFile(FileFault.NOT_TEXT)
    # So that a fault's line number is the one that an editor shows.
    return text.replace("\r\n", "\n").replace("\r", "\n")
