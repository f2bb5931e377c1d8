"""The grouping of a hand that costs least."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from .cards import Card, Wild, without
from .counting import Adjustment, Basis, adjust
from .jokers import points_of
from .layout import Layout, lay_out, lay_out_special_show
from .melds import Group
from .possible import check_copies, check_count
from .rules import Rules
from .search import Search
from .special_shows import SpecialShow, dublees_in, found_in
from .value_cards import value_cards_for, value_points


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
    value_points: int = 0  # what its value cards collect from each other player
    special_show: SpecialShow | None = None  # then no card counts, not even a loose one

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
    def as_shown(self) -> tuple[tuple[Card, ...], ...]:
        """Every card but the discard, in the groups that a declaration would lay down."""
        groups = tuple(group.cards for group in self.groups)
        return (*groups, self.loose) if self.loose else groups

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
    return after_best_discard(search, cards, cards, had_turn)


def after_best_discard(
    search: Search, held: Sequence[Card], among: Iterable[Card], had_turn: bool = True
) -> Grouping:
    """A declaration if one of these discards allows it, or else the least count."""
    first, *others = dearest_first(among, search.wild, search.rules)
    best = count_kept(search, held, first, had_turn)
    whole = 0 if best.declarable else search.least(held).raw_points
    for discard in others:
        if best.declarable:
            break
        # Throwing a card saves at most its own points.
        floor = whole - points_of(discard, search.wild, search.rules)
        if _could_beat(best, search, without(discard, held), floor, had_turn):
            kept = count_kept(search, held, discard, had_turn)
            if kept.declarable or (kept.points, kept.raw_points) < (best.points, best.raw_points):
                best = kept
    return best


def _could_beat(
    best: Grouping, search: Search, cards: list[Card], floor: int, had_turn: bool
) -> bool:
    """Quicker than counting. `floor` is a count that no melds of these cards can beat."""
    rules, raw = search.rules, best.raw_points
    dublees = dublees_in(cards) if rules.has_special_shows else 0
    # With no lower count, a hand may still pay less: by its dublees, or by having a pure sequence.
    pays, _ = adjust(
        raw, Basis.SEQUENCES_MADE, rules, declarable=False, had_turn=had_turn, dublees=dublees
    )
    if pays < best.points or found_in(cards, search.jokers, rules):
        return True
    to_beat = max(raw, 1)  # a declaration beats a count of 0
    return floor < to_beat and search.counts_less(cards, to_beat)


def dearest_first(among: Iterable[Card], wild: Wild, rules: Rules) -> list[Card]:
    """Each different card, in the order of throwing on a tie: jokers late and value cards last."""

    def order(card: Card) -> tuple[int, bool, int]:
        return -points_of(card, wild, rules), card in valued, -card.place

    valued = value_cards_for(wild, rules)
    return sorted(set(among), key=order)


def count_kept(
    search: Search, held: Sequence[Card], discard: Card | None, had_turn: bool = True
) -> Grouping:
    wild, rules = search.wild, search.rules
    cards = without(discard, held) if discard else list(held)
    may_declare = rules.joker_finish or discard not in search.jokers
    value = 0 if rules.value_cards == "none" else value_points(cards, wild, rules)
    show = None
    if rules.has_special_shows and may_declare and (found := found_in(cards, search.jokers, rules)):
        (show, groups), raw_points, basis, declarable = found, 0, Basis.SEQUENCES_MADE, True

        def layout() -> Layout:
            return lay_out_special_show(cards, groups)
    else:
        raw_points, basis, declarable, find_melds = search.least(cards)

        def layout() -> Layout:
            return lay_out(cards, find_melds(), wild, rules)

    declarable = declarable and may_declare
    dublees = dublees_in(cards) if rules.has_special_shows else 0
    points, steps = adjust(
        raw_points, basis, rules, declarable=declarable, had_turn=had_turn, dublees=dublees
    )
    return Grouping(points, raw_points, declarable, discard, basis, steps, layout, value, show)
