"""Which cards are jokers once a card is cut."""

from functools import lru_cache

from .cards import CARDS, PRINTED_JOKER, Card, Rank, Suit, Wild, beside, face_points
from .errors import ErrorCode, HandError
from .rules import Rules

_NEIGHBOUR_STEPS = {"none": (), "upper": (1,), "both": (-1, 1)}


@lru_cache(maxsize=512)
def jokers_for(wild: Wild, rules: Rules) -> frozenset[Card]:
    """Every card that is a joker in this hand, the printed one included.

    Raises HandError for a bare rank under rules that need the cut card's suit.
    """
    cut = exact_cut(wild, rules)
    if cut is None:
        return frozenset({PRINTED_JOKER, *(card for card in CARDS if card.rank == wild)})
    of_the_rank = [card for card in CARDS if card.rank == cut.rank]
    if rules.wild_cards == "opposite_colour" and wild != PRINTED_JOKER:
        of_the_rank = [card for card in of_the_rank if _is_red(card) != _is_red(cut)]
    neighbours = (beside(cut, steps) for steps in _NEIGHBOUR_STEPS[rules.wild_neighbours])
    return frozenset({PRINTED_JOKER, *of_the_rank, *neighbours})


def exact_cut(wild: Wild, rules: Rules) -> Card | None:
    """The card that acts as the cut card, if one does."""
    if wild == PRINTED_JOKER:
        return Card("AS") if rules.aces_wild_on_printed_cut else None
    if wild is None:
        return None
    if wild not in list(Rank):
        return Card(wild)
    if rules.needs_cut_suit:
        raise HandError(ErrorCode.WILD_NEEDS_SUIT, rank=Rank(wild))
    return None


def points_of(card: Card, wild: Wild, rules: Rules) -> int:
    """What the card costs when it counts."""
    return 0 if card in jokers_for(wild, rules) else face_points(card, rules.ace_points)


def _is_red(card: Card) -> bool:
    return isinstance(card.suit, Suit) and card.suit.is_red
