"""Weighing the discards of a hand that has drawn, without counting every one of them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from .cards import Card, Wild, without
from .grouping import Grouping, count_kept, dearest_first
from .jokers import points_of
from .rules import Rules
from .search import Search
from .special_shows import found_in


class Discards:
    """`discards[card]` is the hand's count once that card is thrown, worked out on first use."""

    def __init__(self, cards: Sequence[Card], wild: Wild, rules: Rules) -> None:
        self._cards, self._search = cards, Search(wild, rules)
        self._points = {card: points_of(card, wild, rules) for card in cards}
        self._kept: dict[Card, Grouping] = {}

    def __getitem__(self, card: Card) -> Grouping:
        if card not in self._kept:
            self._kept[card] = count_kept(self._search, self._cards, card)
        return self._kept[card]

    def declaration(self, among: Iterable[Card]) -> Grouping | None:
        """A way to declare with one of these as the finish card."""
        search = self._search
        special = found_in(self._cards, search.jokers, search.rules)
        if not special and not search.is_nearly_all_melds(self._cards):
            return None
        for card in self._dearest_first(among):
            hopeful = special or search.can_declare(without(card, self._cards))
            if hopeful and self[card].declarable:
                return self[card]
        return None

    def cheapest(
        self,
        among: Iterable[Card],
        regret: Callable[[Card], float] | None = None,
        per_point: float = 1,
    ) -> tuple[Card, float]:
        """The discard with the least `regret + per_point * raw_points`; on a tie, the dearest."""
        regrets = {card: regret(card) if regret else 0 for card in self._dearest_first(among)}
        # Throwing a card saves at most its own points, which rules most discards out uncounted.
        floors = {c: regrets[c] + per_point * (self._whole - self._points[c]) for c in regrets}
        best: tuple[float, int, Card] | None = None
        for card in sorted(floors, key=floors.__getitem__):
            if best and (floors[card], -self._points[card]) >= best[:2]:
                break
            cost = regrets[card] + per_point * self[card].raw_points, -self._points[card]
            best = (*cost, card) if not best or cost < best[:2] else best
        if best is None:
            raise ValueError("There is no card to throw")
        return best[2], best[0]

    @cached_property
    def _whole(self) -> int:
        return self._search.least(self._cards).raw_points

    def _dearest_first(self, cards: Iterable[Card]) -> list[Card]:
        return dearest_first(cards, self._search.wild, self._search.rules)
