"""Remarks among the cards, such as "9♦ (joker)" or "joker as 6♠". A remark is never a card."""

import re
from collections.abc import Callable, Sequence

from .cards import PRINTED_JOKER
from .tokens import LABEL_MARK, Role, Token, roles_of, typed_as

# In the `code` of the gap that follows a card which the writer called a joker.
JOKER_MARK = "*"

# These patterns match the tokens' roles. "P" stands in for the code of a printed joker.
_CARD = r"(?:[CL]|R[- ]+(?:o +)?S|S +(?:k +)?R|R)"
_BRACKETS = re.compile(r"(?P<card>[CLJPRS] *)?(?P<remark><(?P<inside>[^<>]*)>)")
_STAND_IN = re.compile(rf"(?<=[CLJPS]) *(?P<remark>f *{_CARD})")
_APART = re.compile(rf"(?P<remark>(?:[wx][wxJ ]*[-:f]?|J *:) *(?:{_CARD}|[JP]))")
# A word before one card alone, as in "Trump: 9D", says something about that card.
_SENDER = re.compile(rf"^[ ;]*(?P<remark>![ !]*:)(?! *{_CARD} *;)")

_Reader = Callable[[re.Match[str], Sequence[Token]], tuple[Role, str] | None]


def without_remarks(tokens: list[Token]) -> list[Token]:
    """Each remark becomes a gap, or one token that can't be read."""
    readers: dict[re.Pattern[str], _Reader] = {
        _SENDER: _sender,
        _BRACKETS: _in_brackets,
        _STAND_IN: lambda *_: (Role.SPACE, JOKER_MARK),
        _APART: lambda *_: (Role.APART, ""),
    }
    for pattern, read in readers.items():
        kept, end = [], 0
        for found in pattern.finditer(_roles(tokens)):
            remark = tokens[slice(*found.span("remark"))]
            if meaning := read(found, remark):
                kept += [*tokens[end : found.start("remark")], Token(*meaning, typed_as(remark))]
                end = found.end("remark")
        tokens = [*kept, *tokens[end:]]
    return tokens


def _roles(tokens: list[Token]) -> str:
    roles = list(roles_of(tokens))
    for at, token in enumerate(tokens):
        if token.role is Role.CARD and token.code == PRINTED_JOKER:
            roles[at] = "P"
        elif token.typed == "as" and _is_the_word_as(tokens, at):
            roles[at] = Role.STANDS_FOR
    return "".join(roles)


def _is_the_word_as(tokens: list[Token], at: int) -> bool:
    """Among codes in lower case, "as" is the Ace of spades."""
    following = typed_as(tokens[at + 1 : at + 3])
    in_brackets = re.fullmatch(
        r"< [CL]>", roles_of([*tokens[at - 1 : at], *tokens[at + 1 : at + 4]])
    )
    return bool(in_brackets) or not following.isascii() or following != following.lower()


def _sender(_found: re.Match[str], remark: Sequence[Token]) -> tuple[Role, str] | None:
    return (Role.STOP, "") if _only_words(remark) else None


def _in_brackets(found: re.Match[str], remark: Sequence[Token]) -> tuple[Role, str] | None:
    """None for a group of cards."""
    card, inside = found["card"], found["inside"].strip()
    if not card:
        # On its own, it may be about the group before it.
        return (Role.UNCLEAR, "") if re.fullmatch(r"[w ]*J", inside) else None
    if re.fullmatch(r"[w ]*[wJ]", inside):
        return Role.SPACE, JOKER_MARK
    if re.fullmatch(rf"f *{_CARD}" if card[0] not in "JP" else rf"f? *{_CARD}", inside):
        return Role.SPACE, JOKER_MARK
    if not re.search(r"[CLPRSp?]|J.*J", inside) and _only_words(remark):
        return (Role.STOP, LABEL_MARK) if Role.LABEL in inside else (Role.SPACE, "")
    # One card could be what a joker stands for, the finish card, or one more of the hand.
    is_one_card = re.fullmatch(rf"(?:[wJ, ]*f *)?{_CARD}|P|p *J", inside)
    return (Role.UNCLEAR, "") if is_one_card else None


def _only_words(remark: Sequence[Token]) -> bool:
    """Whether nothing in it could be a mistyped card."""
    unknown = typed_as([token for token in remark if token.role is Role.UNKNOWN])
    return not re.search(r"[\d♠-♧]", unknown)
