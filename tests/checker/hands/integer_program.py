"""The count of a hand too large for exhaustive search, as an integer program.

Every meld that the cards could form is a variable, and no card may be used more often than it is
held. Each row of the rules' table of counts is solved apart. Like `exhaustive`, whose reading of a
group it borrows, it shares no code with `checker`.
"""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.optimize import LinearConstraint, milp

from .exhaustive import RANKS, RUNS, SUITS, Count, adjusted, jokers, points_in, reading_among

# Each stands for whichever joker is free. They differ, so that three are not a tunnela.
ANY_JOKERS = tuple(f"*{number}" for number in range(21))
INFEASIBLE = 2


class Meld(NamedTuple):
    cards: tuple[str, ...]
    kind: str


def special_shows(cards, wild, rules):
    """The names of those that the cards could make."""
    wilds = jokers(wild, rules)
    made = {
        "three_tunnelas": rules.tunnelas and _alike(cards, 3) >= 3,
        "eight_dublees": _alike(cards, 2) >= 8,
        "eight_jokers": sum(card in wilds for card in cards) >= 8,
    }
    return {name for name in made if made[name] and rules.hand_size == 21}


def count(cards, wild, rules, had_turn=True):
    assert len(cards) == rules.hand_size
    declarable = Count(rules.valid_loser, 0, declarable=True)
    if special_shows(cards, wild, rules):
        return declarable
    program = _Program([str(card) for card in cards], jokers(wild, rules), rules)
    raw_points = program.least()
    if raw_points == 0 and program.melds_every_card():
        return declarable
    points = adjusted(raw_points, bool(program.pure), had_turn, rules)
    if rules.hand_size == 21 and _alike(cards, 2) >= 6:
        points = min(points, 2)
    return Count(points, raw_points, declarable=False)


def _alike(cards, size):
    return sum(copies // size for copies in Counter(cards).values())


def _maximum(worths, rows):
    """Fractions are allowed at first: that is quicker, and the answer is often whole anyway."""
    for whole in (False, True):
        options = {"mip_rel_gap": 0, "presolve": False}
        result = milp(-np.array(worths), constraints=rows, integrality=whole, options=options)
        if result.status == INFEASIBLE:
            return 0
        assert result.success, result.message
        if np.allclose(result.x, result.x.round()):
            break
    return round(-result.fun)


class _Program:
    def __init__(self, cards, wilds, rules):
        self.cards, self.held, self.rules = cards, Counter(cards), rules
        self.wilds = wilds | set(ANY_JOKERS)
        self.jokers = sorted(card for card in cards if card in wilds)
        self.pure = list(self._pure_sequences())
        self.melds = self.pure + list(self._other_melds(self._cannot_split))

    def least(self):
        least = every_card = self._points(self.cards)
        for row in self._rows():
            least = min(least, every_card - self._most(self._points, *row))
            if least == 0:
                break
        return least

    def _rows(self):
        """The melds that are safe, and the pure sequences and sequences that make them so."""
        rules = self.rules
        yield self.melds, rules.pure_needed, rules.sequences_needed
        if rules.pure_only != "nothing_safe":
            yield self.pure if rules.pure_only == "pure_safe" else self.melds, 1, 1
        if rules.without_pure == "melds_safe":
            # Here no run may be split, since a half could be pure.
            yield list(self._other_melds(lambda *_: True)), 0, 0

    def melds_every_card(self):
        needed = self.rules.pure_needed, self.rules.sequences_needed
        return self._most(len, self.melds, *needed) == len(self.cards)

    def _most(self, worth, melds, pure, sequences):
        """The most that some of these melds are worth together; 0 if the sequences can't be had."""
        if not melds:
            return 0
        limits = [
            ([meld.cards.count(card) for meld in melds], 0, copies)
            for card, copies in self.held.items()
        ]
        limits += [
            ([len(m.cards) - len(self._naturals(m.cards)) for m in melds], 0, len(self.jokers)),
            ([meld.kind == "pure" for meld in melds], pure, np.inf),
            ([meld.kind != "set" for meld in melds], sequences, np.inf),
        ]
        rows = LinearConstraint(*map(np.array, zip(*limits, strict=True)))
        return _maximum([worth(meld.cards) for meld in melds], rows)

    def _pure_sequences(self):
        runs = [sorted(run) for each in RUNS.values() for run in each if run <= self.held.keys()]
        triplets = [[card] * 3 for card, copies in self.held.items() if copies >= 3]
        melds = (self._meld(cards) for cards in runs + triplets)
        return (meld for meld in melds if meld.kind == "pure")

    def _cannot_split(self, naturals, used):
        """A run of six or more is as good in two, unless a half is jokers that can't lie alone."""
        is_set = len({card[:-1] for card in naturals}) <= 1
        return (
            is_set or len(naturals) + used < 6 or (used >= 3 and not self.rules.joker_only_groups)
        )

    def _other_melds(self, is_wanted):
        could_be_pure = {(self._naturals(meld.cards), len(meld.cards)) for meld in self.pure}
        for naturals in self._parts_of_melds():
            for used in range(len(self.jokers) + 1):
                if not is_wanted(naturals, used):
                    continue
                # Which jokers are used matters only where some of them would make the group pure.
                named = (naturals, len(naturals) + used) in could_be_pure
                fills = set(combinations(self.jokers, used)) if named else [ANY_JOKERS[:used]]
                melds = (self._meld(naturals + fill) for fill in sorted(fills))
                yield from (meld for meld in melds if meld.kind in ("impure", "set"))

    def _parts_of_melds(self):
        """Every choice of different natural cards from one suit or one rank, and of none."""
        naturals = self._naturals(sorted(self.held))
        families = [[card for card in naturals if card[-1] == suit] for suit in SUITS]
        families += [[card for card in naturals if card[:-1] == rank] for rank in RANKS]
        return sorted(
            {
                part
                for family in families
                for size in range(len(family) + 1)
                for part in combinations(family, size)
            }
        )

    def _meld(self, cards):
        return Meld(tuple(cards), reading_among(cards, self.wilds, self.rules))

    def _naturals(self, cards):
        return tuple(card for card in cards if card not in self.wilds)

    def _points(self, cards):
        return points_in(cards, self.wilds, self.rules)
