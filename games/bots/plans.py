"""How promising a hand is, and how much of that promise each discard would keep.

A *piece* is two or more cards on their way to a meld. A *plan* is some pieces that share no card
and could grow into a declaration. Each place still to fill has a chance of being filled in time,
from the live cards that fit it, and a plan's promise is the product of those chances. Adding up
every plan, and not just the best, is what values a hand that can come home in several ways.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from math import exp, prod
from operator import itemgetter
from typing import NamedTuple

from checker.hands import CARDS, PRINTED_JOKER, Card, Rules
from checker.hands.melds import SHORTEST_MELD
from checker.hands.packed import (
    BORROW,
    every_copy_of,
    melds_in,
    pack,
    run_windows,
    size,
    tunnelas_in,
    unpack,
)
from checker.hands.steps import spend

_STEPS_A_PIECE, _STEPS_A_PLAN = 20, 8


@dataclass(frozen=True)
class Outlook:
    """The settings of the estimate, found in the arena."""

    looks: float = 11.0  # cards that the player expects to see before the hand ends
    joker_share: float = 0.35  # of those looks: jokers come only from the closed pile
    fresh_outs: float = 5.0  # for each of the two places beside a card that has no partner yet
    fresh_pure: float = 0.6  # those outs' share when the meld must be pure
    spare_outs: float = 8.0  # for a place at the end of some meld
    sharpness: float = 2.0  # above 1, the best plans count for more than their share
    beam: int = 10  # plans of each size that are taken further; this bounds the work


class Piece(NamedTuple):
    cards: int  # packed
    places: int
    is_sequence: bool
    as_pure: float  # the chance of filling its places with no joker; 0 if it can't be pure
    gaps: tuple[float, ...]  # the chance of each empty place, where a joker would do too
    jokers: int  # wild cards playing themselves, which make it pure or nothing


# A plan's promise, the cards and places left, the first piece that may follow, and its pieces.
_Growing = tuple[float, int, int, int, tuple[Piece, ...]]


class Planner:
    def __init__(
        self, rules: Rules, jokers: frozenset[Card], live: dict[Card, int], outlook: Outlook
    ) -> None:
        self.rules, self.jokers, self.live, self.outlook = rules, jokers, live, outlook
        self._rate = outlook.looks / max(sum(live.values()), 1)
        self._joker_outs = outlook.joker_share * sum(live[card] for card in jokers)
        self._fresh = self._chance(outlook.fresh_outs + self._joker_outs)
        self._fresh_pure = self._chance(outlook.fresh_outs * outlook.fresh_pure) ** 2
        self._spare = self._chance(outlook.spare_outs + self._joker_outs)

    def promise_without_each(self, cards: Sequence[Card]) -> dict[Card, float]:
        """For each natural card, the promise of the plans that don't need it."""
        by_rest: dict[int, float] = {}
        for promise, rest in self._plans(cards):
            by_rest[rest] = by_rest.get(rest, 0.0) + promise
        root = 1 / self.outlook.sharpness
        masks = {card: every_copy_of([card]) for card in cards if card not in self.jokers}
        return {
            card: sum([each for rest, each in by_rest.items() if rest & mask]) ** root
            for card, mask in masks.items()
        }

    def promise(self, cards: Sequence[Card]) -> float:
        return float(sum(each for each, _ in self._plans(cards)) ** (1 / self.outlook.sharpness))

    def _plans(self, cards: Sequence[Card]) -> Iterator[tuple[float, int]]:
        """Each plan's promise, with the packed cards that it leaves over."""
        jokers = sum(card in self.jokers for card in cards)
        pieces = sorted(self._pieces(cards), key=lambda piece: (len(piece.gaps), -piece.as_pure))
        spend(_STEPS_A_PIECE * len(pieces))
        room = self.rules.hand_size
        level: list[_Growing] = [(self._promise_of((), room, jokers), pack(cards), room, 0, ())]
        while level:
            yield from map(itemgetter(0, 1), level)
            grown: list[_Growing] = []
            for _, rest, room, first, plan in nlargest(self.outlook.beam, level, itemgetter(0)):
                for place in range(first, len(pieces)):
                    piece = pieces[place]
                    if piece.places <= room and not (rest - piece.cards) & BORROW:
                        longer, left = (*plan, piece), room - piece.places
                        if promise := self._promise_of(longer, left, jokers):
                            grown.append((promise, rest - piece.cards, left, place, longer))
            spend(_STEPS_A_PLAN * len(grown) + len(pieces))
            level = grown

    def _promise_of(self, plan: tuple[Piece, ...], room: int, jokers: int) -> float:
        """`plan` has its likeliest pure sequences first."""
        pure_wanted, sequences_wanted = self.rules.pure_needed, self.rules.sequences_needed
        promise = 1.0
        gaps: list[float] = []
        for piece in plan:
            sequences_wanted -= piece.is_sequence
            if pure_wanted and piece.as_pure:
                pure_wanted -= 1
                promise *= piece.as_pure
                jokers -= piece.jokers
            elif piece.jokers:
                return 0.0
            else:
                gaps += piece.gaps
        fresh, spare = divmod(room, SHORTEST_MELD)
        if fresh < pure_wanted or fresh < sequences_wanted:
            return 0.0
        gaps += [self._fresh] * (2 * (fresh - pure_wanted)) + [self._spare] * spare
        gaps.sort()  # jokers in hand go to the hardest places
        promise *= self._fresh_pure**pure_wanted * prod(gaps[jokers:])
        return float(promise**self.outlook.sharpness)

    def _pieces(self, cards: Sequence[Card]) -> Iterator[Piece]:
        faces = [card for card in cards if card != PRINTED_JOKER]
        if not self.rules.wild_in_place_is_pure:
            faces = [card for card in faces if card not in self.jokers]
        for meld in melds_in(pack(faces)):
            # Two gaps in one piece are no better than a fresh start.
            if meld.jokers <= 1:
                held = unpack(meld.cards)
                wilds = sum(card in self.jokers for card in held)
                if meld.is_sequence:
                    yield self._run(meld.cards, len(held) + meld.jokers, wilds, meld.jokers)
                elif not wilds:
                    yield self._set(held)
        if self.rules.tunnelas:
            for tunnela in tunnelas_in(pack(cards)):
                wilds = sum(card in self.jokers for card in unpack(tunnela))
                yield Piece(tunnela, SHORTEST_MELD, True, 1.0, (), wilds)

    def _run(self, packed: int, places: int, wilds: int, gaps: int) -> Piece:
        if not gaps:
            return Piece(packed, places, True, 1.0, (), wilds)
        fits = _fillers(packed, places)
        outs = sum(self.live[card] for card in fits if card not in self.jokers)
        in_place = sum(self.live[card] for card in fits if card in self.jokers) / 2
        as_pure = self._chance(outs + in_place * self.rules.wild_in_place_is_pure)
        return Piece(packed, places, True, as_pure, (self._chance(outs + self._joker_outs),), wilds)

    def _set(self, held: list[Card]) -> Piece:
        if len(held) >= SHORTEST_MELD:
            return Piece(pack(held), len(held), False, 0.0, (), 0)
        others = (card for card in CARDS[held[0].number - 1 : -1 : 13] if card not in held)
        outs = sum(self.live[card] for card in others if card not in self.jokers)
        gap = self._chance(outs + self._joker_outs)
        return Piece(pack(held), SHORTEST_MELD, False, 0.0, (gap,), 0)

    def _chance(self, outs: float) -> float:
        return 1 - exp(-outs * self._rate)


@lru_cache(maxsize=2048)
def _fillers(run: int, places: int) -> tuple[Card, ...]:
    return tuple(unpack(window - run)[0] for window in run_windows(run) if size(window) == places)
