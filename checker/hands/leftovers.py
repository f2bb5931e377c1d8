"""The cheapest melds for natural cards and a number of jokers, once purity is settled.

The first card is either left loose or joins one of its melds; the rest is the same problem again.
"""

from .melds import LARGEST_SET, LONGEST_RUN, SHORTEST_MELD
from .packed import (
    Meld,
    first_card_and_melds,
    has_run,
    melding_unaided,
    melding_with_one_joker,
    points_by_packed_card,
    points_in,
    size,
)
from .rules import Rules

IMPOSSIBLE = 10_000

_JOKER_RUN = Meld(0, SHORTEST_MELD, is_sequence=True)


class Leftovers:
    """`wanted` is always the number of sequences that must still be among the melds."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._points = points_by_packed_card(rules.ace_points)
        # Each cost; or, negated, a floor for one whose search was given up.
        self._known: dict[tuple[int, int, int], int] = {}
        self._too_many_loose: set[tuple[int, int, int]] = set()
        self.tries = 0  # of a meld, which is what the work grows with

    def cost(self, naturals: int, jokers: int, wanted: int, below: int = IMPOSSIBLE) -> int:
        """The least that the loose cards can cost; IMPOSSIBLE without the sequences.

        The search gives up on a cost that is not `below` this, and then returns a floor for it.
        """
        key = naturals, jokers, wanted
        known = self._known.get(key)
        if known is not None and (known >= 0 or -known >= below):
            return abs(known)
        least, loose, tunnelas = below, 0, self._rules.tunnelas
        if wanted and not (jokers or tunnelas or has_run(naturals)):
            return IMPOSSIBLE
        if jokers < 2:
            hopeful = melding_with_one_joker(naturals) if jokers else melding_unaided(naturals)
            loose, naturals = points_in(naturals - hopeful, self._rules.ace_points), hopeful
        # Leaving a card loose is the loop's next turn: most cards join no meld, and calls are dear.
        while naturals and loose < least:
            first, melds = first_card_and_melds(naturals, tunnelas)
            for cards, needed, is_sequence in melds:
                if needed > jokers or loose == least:
                    break
                self.tries += 1
                still_wanted = wanted and wanted - is_sequence
                cost = self.cost(naturals - cards, jokers - needed, still_wanted, least - loose)
                if loose + cost < least:
                    least = loose + cost
            loose += self._points[first]
            naturals -= first
            if jokers and loose < least:
                # With jokers, many ways lead to the same cards, so a call that remembers does pay.
                self.tries += 1
                least = min(least, loose + self.cost(naturals, jokers, wanted, least - loose))
                break
        if not naturals and loose < least and (not wanted or self._jokers_make(wanted, jokers)):
            least = loose
        self._known[key] = least if least < below else -below
        return least

    def melds(self, naturals: int, jokers: int, wanted: int) -> list[Meld]:
        """The melds that achieve `cost`."""
        if not jokers:
            naturals = melding_unaided(naturals)
        least = self.cost(naturals, jokers, wanted) if naturals else 0
        while naturals:
            first, melds = first_card_and_melds(naturals, self._rules.tunnelas)
            for meld in melds:
                cards, needed, is_sequence = meld
                if needed > jokers:
                    break
                rest = naturals - cards, jokers - needed, wanted and wanted - is_sequence
                if self.cost(*rest, below=least + 1) == least:
                    return [meld, *self.melds(*rest)]
            # No meld of this card does as well, so it is one of the loose ones.
            least -= self._points[first]
            naturals -= first
        return [_JOKER_RUN] * wanted

    def using_every_card(
        self, naturals: int, jokers: int, wanted: int, room: int = 0
    ) -> list[Meld] | None:
        """Melds that hold every card and have `room` for the spare jokers, if there are any."""
        if self.cost(naturals, jokers, wanted, below=1):
            return None
        if not naturals:
            if wanted or jokers <= room:
                return [_JOKER_RUN] * wanted
            return [_JOKER_RUN] if self._jokers_make(1, jokers) else None
        for meld in first_card_and_melds(naturals, self._rules.tunnelas)[1]:
            if meld.jokers <= jokers:
                others = self.using_every_card(
                    naturals - meld.cards,
                    jokers - meld.jokers,
                    max(wanted - meld.is_sequence, 0),
                    room + self._room_in(meld),
                )
                if others is not None:
                    return [meld, *others]
        return None

    def melds_all_but(self, loose: int, naturals: int, jokers: int) -> bool:
        """Whether melds of any kind can hold all but so many of the cards."""
        if not naturals:
            return True
        # It stops at the first success, so only failures can come up again.
        if (loose, naturals, jokers) in self._too_many_loose:
            return False
        first, melds = first_card_and_melds(naturals, self._rules.tunnelas)
        self.tries += 1
        for cards, needed, _ in melds:
            if needed <= jokers and self.melds_all_but(loose, naturals - cards, jokers - needed):
                return True
        if loose and self.melds_all_but(loose - 1, naturals - first, jokers):
            return True
        self._too_many_loose.add((loose, naturals, jokers))
        return False

    def _jokers_make(self, sequences: int, jokers: int) -> bool:
        usable = jokers if self._rules.joker_only_groups else 0
        return usable >= SHORTEST_MELD * sequences

    def _room_in(self, meld: Meld) -> int:
        if meld.is_tunnela:
            return 0
        largest = LONGEST_RUN if meld.is_sequence or self._rules.large_sets else LARGEST_SET
        return largest - size(meld.cards) - meld.jokers
