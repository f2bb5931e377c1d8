"""Which cards could share a meld of three."""

from itertools import combinations

from checker.hands import CARDS, PRESETS, PRINTED_JOKER, Card, Kind, read_group


def _trios_with(card: Card) -> list[tuple[Card, Card]]:
    near = [c for c in CARDS[:-1] if c != card and (c.suit == card.suit or c.rank == card.rank)]
    return [
        (one, other)
        for one, other in combinations(near, 2)
        if read_group([card, one, other], None, PRESETS["standard"]) is not Kind.INVALID
    ]


# For each card, every pair that makes a run or a set with it.
TRIOS = {card: [] if card == PRINTED_JOKER else _trios_with(card) for card in CARDS}
PARTNERS = {
    card: frozenset(each for pair in pairs for each in pair) for card, pairs in TRIOS.items()
}
