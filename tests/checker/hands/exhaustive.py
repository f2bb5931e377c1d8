"""A slow, plain count of a hand, for the engine to be held against.

It reads every subset of the hand and tries every way to combine the melds among them. It shares no
code with `checker`: cards are codes such as "10H" and "PJ", the wild is a code, a bare rank or
None, and `rules` is any object with the house rules as attributes.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "SHDC"
OTHER_COLOUR = {"S": "HD", "C": "HD", "H": "SC", "D": "SC"}
ACE_TO_ACE = (*RANKS, "A")

# Every unbroken run of one suit, by its length.
RUNS = {
    length: [
        frozenset(rank + suit for rank in ACE_TO_ACE[start : start + length])
        for suit in SUITS
        for start in range(len(ACE_TO_ACE) - length + 1)
    ]
    for length in range(3, 14)
}


class Count(NamedTuple):
    points: int
    raw_points: int
    declarable: bool


class Shape(NamedTuple):
    """All that decides which cards of a grouping count, and whether it could be declared."""

    pure: int
    sequences: int
    has_loose: bool


def jokers(wild, rules):
    if wild is None or (wild == "PJ" and not rules.aces_wild_on_printed_cut):
        return frozenset({"PJ"})
    cut = "AS" if wild == "PJ" else str(wild)
    rank, suit = (cut, None) if cut in RANKS else (cut[:-1], cut[-1])
    whole_rank = wild == "PJ" or rules.wild_cards == "rank"
    of_the_rank = [rank + each for each in (SUITS if whole_rank else OTHER_COLOUR[suit])]
    steps = {"none": [], "upper": [1], "both": [1, -1]}[rules.wild_neighbours]
    neighbours = [RANKS[(RANKS.index(rank) + step) % 13] + suit for step in steps]
    return frozenset({"PJ", *of_the_rank, *neighbours})


def reading(group, wild, rules):
    """The first of "pure", "impure", "set" and "invalid" that fits the group."""
    return reading_among(group, jokers(wild, rules), rules)


def cost_of(groups, loose, wild, rules):
    """What one given grouping counts, before the house rules adjust it."""
    wilds = jokers(wild, rules)
    kinds = [reading_among(group, wilds, rules) for group in groups]
    pure = kinds.count("pure")
    safe = _safe_kinds(pure, pure + kinds.count("impure"), rules)
    exposed = [group for group, kind in zip(groups, kinds, strict=True) if kind not in safe]
    return sum(points_in(cards, wilds, rules) for cards in [loose, *exposed])


def count(cards, wild, rules, had_turn=True):
    """What a losing hand pays in the cheapest of all its groupings."""
    assert len(cards) == rules.hand_size
    search = _Search(cards, wild, rules)
    return search.count(search.whole_hand, had_turn, may_declare=True)


def count_after_best_discard(cards, wild, rules, had_turn=True):
    assert len(cards) == rules.hand_size + 1
    search = _Search(cards, wild, rules)
    counts = [
        search.count(
            search.whole_hand - {place},
            had_turn,
            may_declare=rules.joker_finish or card not in search.wilds,
        )
        for place, card in enumerate(search.cards)
    ]
    return min(counts, key=lambda each: (not each.declarable, each.points, each.raw_points))


def reading_among(group, wilds, rules):
    if len(group) < 3:
        return "invalid"
    naturals = [card for card in group if card not in wilds]
    has_joker = len(naturals) < len(group)
    if rules.tunnelas and len(group) == 3 and len(set(group)) == 1:
        return "pure"
    if _fits_a_run(group, len(group)) and (rules.wild_in_place_is_pure or not has_joker):
        return "pure"
    if not naturals and not rules.joker_only_groups:
        return "invalid"
    if _fits_a_run(naturals, len(group)):
        return "impure"
    if _fits_a_set(naturals) and (len(group) <= 4 or rules.large_sets):
        return "set"
    return "invalid"


def _fits_a_run(cards, length):
    """Whether some run of this length has a place of its own for each of the cards."""
    distinct = set(cards)
    if len(distinct) < len(cards) or len({card[-1] for card in cards}) > 1:
        return False
    return any(distinct <= run for run in RUNS.get(length, []))


def _fits_a_set(cards):
    return len(set(cards)) == len(cards) and len({card[:-1] for card in cards}) <= 1


def points_in(cards, wilds, rules):
    named = {"A": rules.ace_points, "J": 10, "Q": 10, "K": 10}
    return sum(named.get(card[:-1]) or int(card[:-1]) for card in cards if card not in wilds)


def _has_the_sequences(pure, sequences, rules):
    return pure >= rules.pure_needed and sequences >= rules.sequences_needed


def _safe_kinds(pure, sequences, rules):
    """The kinds of group that don't count in a grouping with this many sequences."""
    every_meld = ("pure", "impure", "set")
    if _has_the_sequences(pure, sequences, rules):
        return every_meld
    if pure:
        return {"pure_safe": ("pure",), "melds_safe": every_meld, "nothing_safe": ()}[
            rules.pure_only
        ]
    return every_meld if rules.without_pure == "melds_safe" else ()


def adjusted(raw_points, has_pure, had_turn, rules):
    points = raw_points
    if not has_pure and rules.without_pure == "full_count":
        points = rules.full_count
    if points:
        points = max(round(points / rules.round_to), 1) * rules.round_to
    points = min(points, rules.full_count)
    if rules.deal_show and not had_turn:
        points = max(points // 2, 2)
    return points


class _Search:
    """Every grouping of a hand's cards. A card is known by its place, which tells twins apart."""

    def __init__(self, cards, wild, rules):
        self.cards = [str(card) for card in cards]
        self.wilds = jokers(wild, rules)
        self.rules = rules
        self.whole_hand = frozenset(range(len(cards)))
        self.melds_from = {place: [] for place in self.whole_hand}
        self.groupings = cache(self._groupings)
        for size in range(3, len(cards) + 1):
            for places in combinations(range(len(cards)), size):
                self._note_if_meld(places)

    def _note_if_meld(self, places):
        group = [self.cards[place] for place in places]
        kind = reading_among(group, self.wilds, self.rules)
        if kind != "invalid":
            points = points_in(group, self.wilds, self.rules)
            self.melds_from[places[0]].append((frozenset(places), kind, points))

    def _groupings(self, places):
        """For each shape that these cards can take: the most points in pure groups, and in melds.

        The two may come from different groupings of that shape. Only one of them is ever used.
        """
        if not places:
            return {Shape(0, 0, has_loose=False): (0, 0)}
        best = {}
        for shape, in_pure, in_melds in self._ways_to_use_first_card(places):
            pure_so_far, melds_so_far = best.get(shape, (0, 0))
            best[shape] = (max(in_pure, pure_so_far), max(in_melds, melds_so_far))
        return best

    def _ways_to_use_first_card(self, places):
        first = min(places)
        for shape, (in_pure, in_melds) in self.groupings(places - {first}).items():
            yield Shape(shape.pure, shape.sequences, has_loose=True), in_pure, in_melds
        for meld, kind, points in self.melds_from[first]:
            if not meld <= places:
                continue
            is_pure, is_sequence = kind == "pure", kind != "set"
            for shape, (in_pure, in_melds) in self.groupings(places - meld).items():
                grown = Shape(shape.pure + is_pure, shape.sequences + is_sequence, shape.has_loose)
                yield grown, in_pure + (points if is_pure else 0), in_melds + points

    def count(self, places, had_turn, may_declare):
        rules, groupings = self.rules, self.groupings(places)
        if may_declare and any(
            _has_the_sequences(shape.pure, shape.sequences, rules) and not shape.has_loose
            for shape in groupings
        ):
            return Count(rules.valid_loser, 0, declarable=True)
        every_card = points_in([self.cards[place] for place in places], self.wilds, rules)
        raw_points = every_card - max(self._saved(shape, *groupings[shape]) for shape in groupings)
        has_pure = any(shape.pure for shape in groupings)
        return Count(
            adjusted(raw_points, has_pure, had_turn, rules),
            raw_points,
            declarable=False,
        )

    def _saved(self, shape, in_pure, in_melds):
        safe = _safe_kinds(shape.pure, shape.sequences, self.rules)
        if "set" in safe:
            return in_melds
        return in_pure if "pure" in safe else 0
