"""The grouping of a hand that costs least."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from .cards import Card, Wild
from .counting import Adjustment, Basis, adjust
from .jokers import jokers_for, points_of
from .layout import Layout, lay_out
from .melds import Group
from .possible import check_copies, check_count
from .rules import Rules
from .search import Search


@dataclass(frozen=True)
class Grouping:
    """A hand's least count. Its groups are laid out when first asked for."""

    points: int
    raw_points: int  # before the cap and the other adjustments
    declarable: bool
    discard: Card | None
    basis: Basis
    adjustments: tuple[Adjustment, ...]
    _lay_out: Callable[[], Layout] = field(repr=False, compare=False)

    @cached_property
    def _layout(self) -> Layout:
        return self._lay_out()

    @property
    def groups(self) -> tuple[Group, ...]:
        return self._layout.groups

    @property
    def loose(self) -> tuple[Card, ...]:
        return self._layout.loose

    @property
    def counted_cards(self) -> tuple[Card, ...]:
        """The cards whose points add up to `raw_points`. Jokers, being free, are left out."""
        return self._layout.counted_cards


def best_grouping(
    cards: Sequence[Card], wild: Wild, rules: Rules, *, had_turn: bool = True
) -> Grouping:
    """Count a losing hand; with one card more than a hand, after its best discard.

    `had_turn=False` marks a deal show, where the rules have them. Raises HandError for an
    impossible hand.
    """
    check_count(cards, rules, one_more_allowed=True)
    check_copies(cards, rules)
    search = Search(wild, rules)
    if len(cards) == rules.hand_size:
        return count_kept(search, cards, None, had_turn)
    # On a tie the first wins, so the dearest card is thrown and a joker is kept.
    discards = sorted(set(cards), key=lambda card: (-points_of(card, wild, rules), -card.place))
    choices = []
    for discard in discards:
        choices.append(count_kept(search, cards, discard, had_turn))
        if choices[-1].declarable:
            return choices[-1]
    return min(choices, key=lambda kept: (kept.points, kept.raw_points))


def count_kept(
    search: Search, held: Sequence[Card], discard: Card | None, had_turn: bool = True
) -> Grouping:
    wild, rules, cards = search.wild, search.rules, list(held)
    if discard:
        cards.remove(discard)
    raw_points, basis, declarable, find_melds = search.least(cards)
    if discard and not rules.joker_finish and discard in jokers_for(wild, rules):
        declarable = False
    points, steps = adjust(raw_points, basis, rules, declarable=declarable, had_turn=had_turn)
    return Grouping(
        points,
        raw_points,
        declarable,
        discard,
        basis,
        steps,
        lambda: lay_out(cards, find_melds(), wild, rules),
    )
