"""Cut typed text into ranks, suits, whole cards and the gaps between them."""

import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from . import vocabulary
from .vocabulary import fold


class Role(StrEnum):
    """One character each, so that a run of tokens can be matched as a string."""

    CARD = "C"
    RANK = "R"
    PLURAL_RANK = "N"
    SUIT = "S"
    PRINTED = "p"
    OF = "o"
    KA = "k"
    UNCLEAR = "?"
    UNKNOWN = "!"
    SPACE = " "
    DASH = "-"
    COMMA = ","
    COLON = ":"
    STOP = ";"


class Token(NamedTuple):
    role: Role
    code: str
    typed: str


# Weakest first: a gap of several marks counts as its strongest.
_GAP_MARKS = {
    Role.SPACE: " \t\"'`\u2018\u2019\u201c\u201d«»",
    Role.DASH: "-_.\u2010\u2012\u2013\u2014\u2212",
    Role.COMMA: ",&+、،·•",
    Role.COLON: ":",
    Role.STOP: ";|/\\()[]{}<>।॥。\n\r\v\f\x85\u2028\u2029",
}
_GAPS = {mark: role for role, marks in _GAP_MARKS.items() for mark in marks}
_GAP_STRENGTH = {role: strength for strength, role in enumerate(_GAP_MARKS)}

_MEANINGS: dict[str, tuple[Role, str]] = {
    **{word: (Role.RANK, rank) for word, rank in vocabulary.RANKS.items()},
    **{word: (Role.PLURAL_RANK, rank) for word, rank in vocabulary.PLURAL_RANKS.items()},
    **{word: (Role.SUIT, suit) for word, suit in vocabulary.SUITS.items()},
    **{glyph: (Role.CARD, card) for glyph, card in vocabulary.GLYPHS.items()},
    **dict.fromkeys(vocabulary.JOKERS, (Role.CARD, "PJ")),
    **dict.fromkeys(vocabulary.PRINTED, (Role.PRINTED, "")),
    **dict.fromkeys(vocabulary.OF, (Role.OF, "")),
    **dict.fromkeys(vocabulary.KA, (Role.KA, "")),
    **dict.fromkeys(vocabulary.AND, (Role.COMMA, "")),
    **dict.fromkeys(vocabulary.UNCLEAR, (Role.UNCLEAR, "")),
}
_UNKNOWN = (Role.UNKNOWN, "")

# Digits stay together in both, so 15H is never 1 and 5H.
_AS_CODES = re.compile(r"[0-9]+|joker|pj|jk|.")
_AS_WORDS = re.compile(r"[0-9]+|[a-z]+|[\u0900-\u097f]+|.")
_JOINED_CARDS = re.compile(r"(?:C|RS)++|(?:C|SR)++")


def tokenise(text: str) -> list[Token]:
    """Words and gaps in order. Together their `typed` is the whole text."""
    tokens = (token for run in _runs(text) for token in _tokens_of(run))
    merged: list[Token] = []
    for is_gap, alike in groupby(tokens, lambda token: token.role in _GAP_STRENGTH):
        stretch = list(alike)
        merged.extend([_one_gap(stretch)] if is_gap else stretch)
    return merged


def _runs(text: str) -> Iterator[str]:
    """Stretches of one sort of gap, and the unbroken words between them."""
    gaps = {char: _gap_of(char) for char in set(text)}
    return ("".join(chars) for _, chars in groupby(text, gaps.__getitem__))


def _gap_of(char: str) -> Role | None:
    marks = set(fold(char))
    return _GAPS.get(marks.pop()) if len(marks) == 1 else None


def _one_gap(gaps: list[Token]) -> Token:
    role = max((gap.role for gap in gaps), key=_GAP_STRENGTH.__getitem__)
    return Token(role, "", "".join(gap.typed for gap in gaps))


def _tokens_of(run: str) -> list[Token]:
    word = fold(run)
    if not word:
        return [Token(Role.SPACE, "", run)]
    if gap := _gap_of(run[0]):
        return [Token(gap, "", run)]
    if word in _MEANINGS:
        return [Token(*_MEANINGS[word], run)]
    return _joined_cards(word, run)


def _joined_cards(word: str, typed: str) -> list[Token]:
    """Read "4H", "2H3D10S" or "पान7". Such a word holds whole cards or is not read at all."""
    unread = Role.UNKNOWN
    for splitter in (_AS_CODES, _AS_WORDS):
        parts = [_MEANINGS.get(part, _UNKNOWN) for part in splitter.findall(word)]
        roles = "".join(role for role, _ in parts)
        if _JOINED_CARDS.fullmatch(roles):
            first, *others = _paired(parts)
            return [Token(Role.CARD, first, typed), *(Token(Role.CARD, c, "") for c in others)]
        if _JOINED_CARDS.fullmatch(roles.replace(Role.UNCLEAR, Role.RANK)):
            unread = Role.UNCLEAR
    return [Token(unread, "", typed)]


def _paired(parts: list[tuple[Role, str]]) -> Iterator[str]:
    remaining = iter(parts)
    for role, code in remaining:
        if role is Role.CARD:
            yield code
        else:
            _, other = next(remaining)
            yield code + other if role is Role.RANK else other + code
