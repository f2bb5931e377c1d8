"""A slow, plain distance, which shares no code with `checker`.

It asks whether 0, 1, 2... new cards would do, by trying every way to deal the hand out into melds
with that many gaps. Like the engine, it takes a card that a gap needs to exist.
"""

from functools import cache
from itertools import count

from .deals import FACES
from .exhaustive import RUNS, jokers, reading


def slow_distance(cards, wild, rules):
    search = Completions(wild, rules)
    return next(steps for steps in count() if search.within(cards, steps))


class Completions:
    def __init__(self, wild, rules):
        self.wild, self.rules, self.wilds = wild, rules, jokers(wild, rules)
        self.kinds, self.parts = cache(self._kinds), cache(self._parts)
        self.fits = cache(self._fits)

    def within(self, cards, steps):
        """Whether some declaration has just `steps` cards that are not among these."""
        rules, hand = self.rules, tuple(sorted(map(str, cards)))
        spare = len(hand) - rules.hand_size + steps
        return self.fits(hand, spare, steps, rules.pure_needed, rules.sequences_needed)

    def _fits(self, hand, spare, gaps, pure, sequences):
        if len(hand) == spare:
            # The gaps that are left become new pure sequences.
            return gaps >= 3 * max(pure, sequences, gaps > 0)
        if spare and self.fits(hand[1:], spare - 1, gaps, pure, sequences):
            return True
        return any(
            self.fits(
                rest,
                spare,
                gaps - used,
                max(pure - (kind == "pure"), 0),
                max(sequences - (kind != "set"), 0),
            )
            for part, rest in self.parts(hand[:1], (), hand[1:])
            if len(rest) >= spare
            for used in range(max(3 - len(part), 0), gaps + 1)
            for kind in self.kinds(part, len(part) + used)
        )

    def _parts(self, part, passed, ahead):
        """Every way to add some of the cards ahead to a part of a meld, with the cards left."""
        found = {(part, passed + ahead)}
        for place, card in enumerate(ahead):
            grown = (*part, card)
            if self._could_meld(grown):
                found |= self.parts(grown, passed + ahead[:place], ahead[place + 1 :])
        return found

    def _could_meld(self, part):
        naturals = [card for card in part if card not in self.wilds]
        one_suit, one_rank = (len({c[cut] for c in naturals}) <= 1 for cut in (-1, slice(-1)))
        return one_rank or (one_suit and len(set(naturals)) == len(naturals))

    def _kinds(self, part, length):
        """What the melds of this length that hold these cards can read as."""
        gaps, held = length - len(part), set(part)
        joker = min(self.wilds - {"PJ"}, default="PJ")
        melds = [run for run in RUNS[length] if len(held) == len(part) and held <= run]
        copies = self.rules.printed_jokers if part[0] == "PJ" else self.rules.decks
        if len(held) == 1 and length == 3 <= copies:
            melds.append(part[:1] * 3)
        if "pure" in (reading(list(meld), self.wild, self.rules) for meld in melds):
            return {"pure"}
        padded = [*part, *[joker] * gaps]
        if gaps and held <= self.wilds:
            padded[-1] = next(card for card in FACES if card not in self.wilds)
        return {reading(padded, self.wild, self.rules)} - {"invalid"}
