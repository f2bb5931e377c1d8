"""The three shows of 21-card rummy that are valid whatever the other cards are."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum

from .cards import Card, place_of
from .melds import DUBLEE, SHORTEST_MELD, Group, Kind, is_tunnela
from .rules import Rules, copies_of

TUNNELAS_NEEDED = 3
DUBLEES_NEEDED = 8
JOKERS_NEEDED = 8


class SpecialShow(StrEnum):
    THREE_TUNNELAS = "three_tunnelas"
    EIGHT_DUBLEES = "eight_dublees"
    EIGHT_JOKERS = "eight_jokers"


def shown_in(groups: Sequence[Group], jokers: Collection[Card], rules: Rules) -> SpecialShow | None:
    """The special show that these groups make, as they lie."""
    if not rules.has_special_shows:
        return None
    if sum(is_tunnela(group.cards, rules) for group in groups) >= TUNNELAS_NEEDED:
        return SpecialShow.THREE_TUNNELAS
    if sum(group.kind is Kind.DUBLEE for group in groups) >= DUBLEES_NEEDED:
        return SpecialShow.EIGHT_DUBLEES
    if any(is_show_of_jokers(group.cards, jokers, rules) for group in groups):
        return SpecialShow.EIGHT_JOKERS
    return None


def is_show_of_jokers(cards: Sequence[Card], jokers: Collection[Card], rules: Rules) -> bool:
    enough = rules.has_special_shows and len(cards) >= JOKERS_NEEDED
    return enough and all(card in jokers for card in cards)


def found_in(
    cards: Sequence[Card], jokers: Collection[Card], rules: Rules
) -> tuple[SpecialShow, list[Group]] | None:
    """A special show that the cards could make, with its groups."""
    if not rules.has_special_shows:
        return None
    if rules.tunnelas and len(tunnelas := _alike(cards, SHORTEST_MELD)) >= TUNNELAS_NEEDED:
        return SpecialShow.THREE_TUNNELAS, [Group(Kind.PURE, each) for each in tunnelas]
    if len(dublees := _alike(cards, DUBLEE)) >= DUBLEES_NEEDED:
        return SpecialShow.EIGHT_DUBLEES, [Group(Kind.DUBLEE, each) for each in dublees]
    if len(held := [card for card in cards if card in jokers]) >= JOKERS_NEEDED:
        return SpecialShow.EIGHT_JOKERS, [Group(Kind.IMPURE, tuple(sorted(held, key=place_of)))]
    return None


def dublees_in(cards: Sequence[Card]) -> int:
    return len(_alike(cards, DUBLEE))


def distances_to(cards: Sequence[Card], jokers: Collection[Card], rules: Rules) -> Iterator[int]:
    """The cards lacking for each special show that the decks allow."""
    if not rules.has_special_shows:
        return
    if rules.tunnelas and rules.decks >= SHORTEST_MELD:
        yield _lacking(cards, SHORTEST_MELD, TUNNELAS_NEEDED, rules)
    if rules.decks >= DUBLEE:
        yield _lacking(cards, DUBLEE, DUBLEES_NEEDED, rules)
    if sum(copies_of(joker, rules) for joker in jokers) >= JOKERS_NEEDED:
        yield max(JOKERS_NEEDED - sum(card in jokers for card in cards), 0)


def _alike(cards: Sequence[Card], size: int) -> list[tuple[Card, ...]]:
    counts = Counter(cards)
    repeated = sorted((card for card in counts if counts[card] >= size), key=place_of)
    return [(card,) * size for card in repeated for _ in range(counts[card] // size)]


def _lacking(cards: Sequence[Card], size: int, groups: int, rules: Rules) -> int:
    gaps = [
        min(max(size * nth - held, 0), size)
        for card, held in Counter(cards).items()
        for nth in range(1, copies_of(card, rules) // size + 1)
    ]
    return sum(sorted([*gaps, *[size] * groups])[:groups])
