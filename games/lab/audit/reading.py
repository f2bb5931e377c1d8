"""What the cards mean once one is cut: jokers, points, groups, shows and value cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from checker.hands import Rules

Cards = tuple[str, ...]
Reading = Literal["pure", "impure", "set", "invalid"]

SUITS = "SHDC"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
FACES = tuple(rank + suit for suit in SUITS for rank in RANKS)
PRINTED = "PJ"
BLANK = "*"  # a joker whose face no longer matters

_LONG_HAND = 21
_PAPLUS = (0, 10, 25, 50)
_MARRIAGES = (0, 100, 300, 500)
_UNMARRIED = (0, 10, 30, 50)


def span(cards: Sequence[str]) -> int:
    """The length of the shortest run that holds these ranks, with the Ace at either end."""
    low = [RANKS.index(card[:-1]) for card in cards]
    high = [number or len(RANKS) for number in low]
    return min(max(low) - min(low), max(high) - min(high)) + 1


def without(cards: Cards, taken: Sequence[str]) -> Cards:
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)


def is_tunnela(cards: Sequence[str]) -> bool:
    return len(cards) == 3 and len(set(cards)) == 1 and BLANK not in cards


class Reader:
    def __init__(self, cut: str, rules: Rules) -> None:
        self.rules = rules
        self.jokers = {PRINTED, BLANK}
        self._marriage: Cards = ()  # the lower joker, the cut card, the upper joker
        if cut != PRINTED:
            self._cut(cut, rules.wild_cards == "opposite_colour")
        elif rules.aces_wild_on_printed_cut:
            self._cut("AS", other_colour_only=False)

    def _cut(self, cut: str, other_colour_only: bool) -> None:
        number, suit = RANKS.index(cut[:-1]), cut[-1]
        other_colour = "SC" if suit in "HD" else "HD"
        lower, upper = RANKS[number - 1] + suit, RANKS[(number + 1) % len(RANKS)] + suit
        neighbours = {"none": [], "upper": [upper], "both": [lower, upper]}
        self.jokers.update(
            (cut[:-1] + each for each in (other_colour if other_colour_only else SUITS)),
            neighbours[self.rules.wild_neighbours],
        )
        self._marriage = (lower, cut, upper)

    def points(self, *cards: str) -> int:
        numbers = [RANKS.index(card[:-1]) + 1 for card in cards if card not in self.jokers]
        return sum(self.rules.ace_points if each == 1 else min(each, 10) for each in numbers)

    def read(self, group: Sequence[str]) -> Reading:
        naturals = [card for card in group if card not in self.jokers]
        if len(group) < 3:
            return "invalid"
        if self._is_pure(group, has_joker=len(naturals) < len(group)):
            return "pure"
        if not naturals and not self.rules.joker_only_groups:
            return "invalid"
        if len(group) <= len(RANKS) and (not naturals or _fits_a_run(naturals, len(group))):
            return "impure"
        ranks = {card[:-1] for card in naturals}
        is_set = len(ranks) <= 1 and len(set(naturals)) == len(naturals)
        return "set" if is_set and (len(group) <= 4 or self.rules.large_sets) else "invalid"

    def _is_pure(self, group: Sequence[str], has_joker: bool) -> bool:
        if self.rules.tunnelas and is_tunnela(group):
            return True
        if PRINTED in group or BLANK in group or not _fits_a_run(group, len(group)):
            return False
        return self.rules.wild_in_place_is_pure or not has_joker

    def is_valid_show(self, groups: Sequence[Cards], finish: str) -> bool:
        if finish in self.jokers and not self.rules.joker_finish:
            return False
        tunnelas = sum(map(is_tunnela, groups))
        dublees = sum(len(group) == 2 and group[0] == group[1] for group in groups)
        jokers = max((len(g) for g in groups if self.jokers.issuperset(g)), default=0)
        readings = Counter(map(self.read, groups))
        return self._is_special(tunnelas, dublees, jokers) or (
            not readings["invalid"]
            and readings["pure"] >= self.rules.pure_needed
            and readings["pure"] + readings["impure"] >= self.rules.sequences_needed
        )

    def could_show_specially(self, cards: Cards) -> bool:
        tunnelas = sum(copies // 3 for copies in Counter(cards).values())
        jokers = sum(card in self.jokers for card in cards)
        return self._is_special(tunnelas, self.dublees(cards), jokers)

    def _is_special(self, tunnelas: int, dublees: int, jokers: int) -> bool:
        has_tunnelas = self.rules.tunnelas and tunnelas >= 3
        return self.rules.hand_size == _LONG_HAND and (has_tunnelas or max(dublees, jokers) >= 8)

    def dublees(self, cards: Cards) -> int:
        """They mean something only in a hand of 21."""
        pairs = sum(copies // 2 for copies in Counter(cards).values())
        return pairs if self.rules.hand_size == _LONG_HAND else 0

    def value(self, cards: Cards) -> int:
        """What the holder's value cards collect from each other player."""
        if self.rules.value_cards == "none" or not self._marriage:
            return 0
        held = [cards.count(card) for card in self._marriage]
        if self.rules.value_cards == "paplu":
            return _PAPLUS[held[-1]]
        return _MARRIAGES[min(held)] + sum(_UNMARRIED[each - min(held)] for each in held)


def _fits_a_run(cards: Sequence[str], length: int) -> bool:
    one_suit = len({card[-1] for card in cards}) == 1
    return one_suit and len(set(cards)) == len(cards) and span(cards) <= length
