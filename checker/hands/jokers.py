"""Which cards are jokers once a card is cut."""

from functools import lru_cache

from .cards import CARDS, PRINTED_JOKER, Card, Rank, Wild, face_points
from .rules import Rules


def _acting_cut(wild: Wild, rules: Rules) -> Wild:
    if wild == PRINTED_JOKER:
        return Card("AS") if rules.aces_wild_on_printed_cut else None
    if wild is None:
        return None
    # A bare string shares a cache entry with the card of that code, so it must mean the same.
    return Rank(wild) if wild in list(Rank) else Card(wild)


@lru_cache(maxsize=512)
def jokers_for(wild: Wild, rules: Rules) -> frozenset[Card]:
    """Every card that is a joker in this hand, the printed one included."""
    cut = _acting_cut(wild, rules)
    rank = cut.rank if isinstance(cut, Card) else cut
    return frozenset({PRINTED_JOKER, *(card for card in CARDS if card.rank == rank)})


def points_of(card: Card, wild: Wild, rules: Rules) -> int:
    """What the card costs when it counts."""
    return 0 if card in jokers_for(wild, rules) else face_points(card, rules.ace_points)
