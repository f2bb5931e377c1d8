"""From a file's bytes to its games, each of the right shape. No move is judged here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, cast

from django.utils.translation import gettext as _

from games.set_deals import FIRST, date_of
from games.writes import LONGEST_SEED, MOST_OPPONENTS
from rummy_site.common.codec import DecodeError, decode
from rummy_site.common.records.tokens import could_be_token
from scorer.exports import BadFile, FileFault
from scorer.exports.parsing import parse_fields
from scorer.exports.text import json_text
from scorer.ledger.limits import MOST_HANDS

from .entries import BETWEEN_MOVES, FORMAT_VERSION, VERSION_FIELD, GameEntry, HandEntry

MOST_GAMES = 5_000
MOST_MOVES = 5_000  # in one hand

_Entry = cast("type[GameEntry | HandEntry]", GameEntry | HandEntry)
_ID = re.compile(r"[0-9a-f]{24}")
_SURROGATE = re.compile("[\ud800-\udfff]")
# The sentences of the other faults speak of score sheets.
_TRUE_OF_ANY_FILE = {
    FileFault.EMPTY,
    FileFault.TOO_LARGE,
    FileFault.WRONG_ENCODING,
    FileFault.CUT_OFF,
    FileFault.BROKEN_JSON,
    FileFault.REPEATED_FIELD,
    FileFault.NEWER_VERSION,
    FileFault.BAD_VALUE,
}


class BadGamesFile(ValueError):
    def __init__(self, sentence: str) -> None:
        super().__init__(sentence)
        self.sentence = sentence


@dataclass(frozen=True)
class SavedGame:
    entry: GameEntry
    hands: list[HandEntry] = field(default_factory=list)


def read_games(data: bytes) -> list[SavedGame]:
    """Raises BadGamesFile."""
    try:
        return _games_among(_items(data))
    except BadFile as error:
        raise BadGamesFile(_sentence(error)) from error


def _items(data: bytes) -> Iterator[Any]:
    fields: dict[str, Any] = {}
    for name, value in parse_fields(json_text(data)):
        fields[name] = value
        if name == VERSION_FIELD:
            _check_version(value)
        elif name in ("format_version", "club"):
            raise BadGamesFile(
                _("This is a sheet’s or a club’s export. Import it under “Keep score” or “Clubs”.")
            )
        elif isinstance(value, Iterator):
            yield from value
    if VERSION_FIELD not in fields:
        raise BadFile(FileFault.NOT_AN_EXPORT)
    if not isinstance(fields.get("entries"), Iterator):
        raise BadFile(FileFault.BAD_VALUE, path="entries")


def _check_version(version: Any) -> None:
    if type(version) is not int or version < 1:
        raise BadFile(FileFault.BAD_VALUE, path=VERSION_FIELD)
    if version > FORMAT_VERSION:
        raise BadFile(FileFault.NEWER_VERSION, version=version)


def _games_among(items: Iterator[Any]) -> list[SavedGame]:
    games: list[SavedGame] = []
    ids = set()
    for place, item in enumerate(items):
        try:
            entry = decode(_Entry, item)
            if isinstance(entry, GameEntry):
                _require(_ID.fullmatch(entry.id) and entry.id not in ids, "id")
                _require(1 <= len(entry.opponents) <= MOST_OPPONENTS, "opponents")
                is_daily = date_of(entry.set_deal) is not None
                _require(is_daily or entry.set_deal in ("", FIRST), "set_deal")
                _require(is_daily or not entry.first_try, "first_try")
                ids.add(entry.id)
                games.append(SavedGame(entry))
            else:
                _require(games, "kind")
                seed = entry.player_seed
                _require(len(seed) <= LONGEST_SEED and not _SURROGATE.search(seed), "player_seed")
                games[-1].hands.append(entry)
            _require(could_be_token(entry.server_seed), "server_seed")
        except DecodeError as error:
            path = ".".join(map(str, ["entries", place, *error.path]))
            raise BadFile(FileFault.BAD_VALUE, path=path) from None
        _check_size(games)
    if not games:
        raise BadGamesFile(_("This file holds no games."))
    return games


def _require(holds: object, name: str) -> None:
    if not holds:
        raise DecodeError(name)


def _check_size(games: list[SavedGame]) -> None:
    hands = games[-1].hands
    moves = hands[-1].moves.count(BETWEEN_MOVES) + 1 if hands else 0
    if len(games) > MOST_GAMES:
        raise BadGamesFile(_("This file has more than %(limit)d games.") % {"limit": MOST_GAMES})
    if len(hands) > MOST_HANDS:
        sentence = _("Game %(game)d of this file has more than %(limit)d hands.")
        raise BadGamesFile(sentence % {"game": len(games), "limit": MOST_HANDS})
    if moves > MOST_MOVES:
        sentence = _("Game %(game)d of this file has a hand of more than %(limit)d moves.")
        raise BadGamesFile(sentence % {"game": len(games), "limit": MOST_MOVES})


def _sentence(error: BadFile) -> str:
    if error.code in _TRUE_OF_ANY_FILE:
        return error.sentence
    if error.code is FileFault.PICTURE:
        return _("This is a picture. Choose a file saved with “Export all games”.")
    if error.code is FileFault.SPREADSHEET:
        return _("This looks like a spreadsheet. Choose a file saved with “Export all games”.")
    return _("This is not a file of games. Choose one saved with “Export all games”.")
