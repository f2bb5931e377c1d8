"""Read cards as people type them. Nothing is guessed or dropped: text is read whole or refused."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from .cards import PRINTED_JOKER, Card, Rank, Wild
from .errors import ErrorCode, HandError
from .tokens import Role, Token, tokenise
from .vocabulary import COUNTS, NO_CUT_CARD, fold

__all__ = ["parse_cards", "parse_groups", "parse_wild", "write_cards"]

# Matched against the tokens' roles, one character a token. The first that fits wins.
_PHRASE = re.compile(
    r"""
      (?P<gap>    [-\ ,:;] )
    | (?P<card>   (?:p[-\ ])? C )
    | (?P<suited> R [-\ ] S (?:\ k(?=[,;]|$))?          # 5 ♣, इक्का हुकुम का
                | (?:R[-\ ,])++ o [-\ ] S               # 5, 6, 7 of spades
                | S (?:\ k\ |:) R (?:[-\ ,]R)++         # हुकुम के 5, 6, 7 ...
                  (?= .?$ | ; | .C | .S(?:\ k|:) )      # ... if no other suit could claim the 7
                | S (?:\ k\ |[-\ :]) R                  # पान की बेगम, paan 7 ...
                  (?! (?:[-\ ,]R){2,}+ [-\ ,] o ) )     # ... unless it may start a list
    | (?P<torn>   S (?:\ k\ |[-\ :]) (?:R[-\ ,])++ o [-\ ] S )  # spades: 5 6 7, K of hearts
    """,
    re.VERBOSE,
)
# Two ranks with only a space between them, and no third beside them.
_ITEM_OF_TWO = re.compile(r"(?<!R[- ])R R(?![- ]R)")
_GROUP_BREAK = re.compile(r"[|\N{FULLWIDTH VERTICAL LINE}]")
_RANK_ORDER = [rank.value for rank in Rank]
_NEIGHBOURS = {frozenset(pair) for pair in pairwise([*_RANK_ORDER, Rank.ACE.value])}
_LONGEST_PIECE = 60


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards that `text` names, in order. Raises `HandError` quoting what it can't read."""
    return tuple(_read(tokenise(text)))


def parse_groups(text: str) -> tuple[tuple[Card, ...], ...]:
    """Groups of cards with `|` between them. A spare `|` makes no group."""
    groups = map(parse_cards, _GROUP_BREAK.split(text))
    return tuple(group for group in groups if group)


def parse_wild(text: str | None) -> Wild:
    """The cut card, a bare rank (so here "J" is the jack), or None for no cut card."""
    if text is None or " ".join(fold(text).split()) in NO_CUT_CARD:
        return None
    tokens = tokenise(text)
    words = [token for token in tokens if token.role not in " -,:;"]
    if len(words) == 1 and words[0].role in (Role.RANK, Role.PLURAL_RANK):
        return Rank(words[0].code)
    cards = list(_read(tokens))
    if len(cards) != 1:
        raise _refusal(text, ambiguous=bool(cards))
    return cards[0]


def write_cards(cards: Iterable[Card]) -> str:
    """Text that `parse_cards` reads back as the same cards."""
    return " ".join(cards)


def _read(tokens: list[Token]) -> Iterator[Card]:
    _refuse_unknown_words(tokens)
    roles = "".join(token.role for token in tokens)
    position = 0
    while position < len(tokens):
        match = _PHRASE.match(roles, position)
        if match is None:
            raise _stray(tokens[position])
        phrase, position = tokens[position : match.end()], match.end()
        if match["card"]:
            yield _whole_card(phrase)
        elif match["suited"]:
            _refuse_counted_joker(phrase, tokens[position : position + 2])
            yield from _suited_cards(phrase)
        elif match["torn"]:
            raise _ambiguous(phrase)


def _refuse_unknown_words(tokens: list[Token]) -> None:
    """Done first, so that "5 of spdes" is blamed on the misspelling and not on the 5."""
    for token in tokens:
        if token.role in (Role.UNKNOWN, Role.UNCLEAR, Role.PLURAL_RANK):
            raise _refusal(token.typed, ambiguous=token.role is not Role.UNKNOWN)


def _whole_card(phrase: list[Token]) -> Card:
    card = Card(phrase[-1].code)
    if phrase[0].role is Role.PRINTED and card != PRINTED_JOKER:
        raise _stray(phrase[0])
    return card


def _suited_cards(phrase: list[Token]) -> list[Card]:
    suit = next(token.code for token in phrase if token.role is Role.SUIT)
    ranks = [token for token in phrase if token.role is Role.RANK]
    if len(ranks) > 1:
        _refuse_possible_joker(ranks)
        if _may_be_a_range(phrase) or _may_be_a_count(phrase):
            raise _ambiguous(phrase)
    return [Card(rank.code + suit) for rank in ranks]


def _refuse_possible_joker(ranks: list[Token]) -> None:
    """In "J, Q, K of spades" the J is a jack; in "5, J, 7 of spades" it may be a joker."""
    for place, rank in enumerate(ranks):
        beside = {other.code for other in ranks[max(place - 1, 0) : place + 2]}
        if _is_letter_j(rank) and not beside & {"10", "Q"}:
            raise _stray(rank)


def _refuse_counted_joker(phrase: list[Token], following: list[Token]) -> None:
    """In "हुकुम के 5, 6, 7 और दो जोकर" the दो is a spade or counts the jokers."""
    if [token.role for token in following] != [Role.SPACE, Role.CARD]:
        return
    before, gap, count = phrase[-3:]
    if before.role is Role.RANK and _is_count(count) and following[1].code == PRINTED_JOKER:
        goes_on_a_run = gap.role is not Role.COMMA and _are_neighbours(before, count)
        if not goes_on_a_run:
            raise _ambiguous([count, *following])


def _may_be_a_range(phrase: list[Token]) -> bool:
    """The text "5-7 of spades" means two cards or three."""
    return any(
        (low.role, gap.role, high.role) == (Role.RANK, Role.DASH, Role.RANK)
        and not _are_neighbours(low, high)
        for low, gap, high in zip(phrase, phrase[1:], phrase[2:], strict=False)
    )


def _may_be_a_count(phrase: list[Token]) -> bool:
    """In "a king of hearts" the "a" is an Ace or just a word."""
    roles = "".join(token.role for token in phrase)
    for item in _ITEM_OF_TWO.finditer(roles):
        count, _gap, rank = phrase[item.start() : item.end()]
        # Among short ranks, as in "2 3 of clubs", only the "a" of "a 5 of hearts" reads as a word.
        is_article = count.code == Rank.ACE and roles.startswith(Role.OF, item.end() + 1)
        if _is_count(count) and (is_article or _is_spelt_out(count) or _is_spelt_out(rank)):
            return True
    return False


def _is_count(token: Token) -> bool:
    return fold(token.typed) in COUNTS


def _is_spelt_out(rank: Token) -> bool:
    return fold(rank.typed) not in (rank.code.lower(), "t")


def _are_neighbours(one: Token, other: Token) -> bool:
    return frozenset({one.code, other.code}) in _NEIGHBOURS


def _is_letter_j(token: Token) -> bool:
    return fold(token.typed) == "j"


def _stray(token: Token) -> HandError:
    return _refusal(token.typed, ambiguous=_is_letter_j(token))


def _ambiguous(phrase: list[Token]) -> HandError:
    return _refusal("".join(token.typed for token in phrase), ambiguous=True)


def _refusal(piece: str, *, ambiguous: bool) -> HandError:
    code = ErrorCode.AMBIGUOUS_CARD if ambiguous else ErrorCode.UNREADABLE_CARD
    return HandError(code, piece=piece.strip()[:_LONGEST_PIECE])
