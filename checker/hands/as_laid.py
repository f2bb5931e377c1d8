"""What a hand costs in the groups that its holder chose, which need not be the best."""

from collections.abc import Collection, Iterator, Sequence

from .cards import Card, Wild, face_points
from .counting import Basis, adjust, basis_of, is_safe
from .jokers import jokers_for
from .melds import Group, Kind, naturals_in
from .rules import Rules
from .special_shows import shown_in
from .verdict import as_read


def points_as_laid(
    laid: Sequence[Group], wild: Wild, rules: Rules, discards: Collection[Card], *, had_turn: bool
) -> int:
    """With `discards`, the least count once one of them is thrown."""
    choices = _without_each(laid, discards, wild, rules) if discards else [laid]
    return min(_count(kept, wild, rules, had_turn) for kept in choices)


def _without_each(
    laid: Sequence[Group], discards: Collection[Card], wild: Wild, rules: Rules
) -> Iterator[Sequence[Group]]:
    """Only the group that loses the card is read again."""
    for number, group in enumerate(laid):
        for place, card in enumerate(group.cards):
            if card in discards:
                rest = group.cards[:place] + group.cards[place + 1 :]
                kept = [as_read(rest, wild, rules)] if rest else []
                yield [*laid[:number], *kept, *laid[number + 1 :]]


def _count(laid: Sequence[Group], wild: Wild, rules: Rules, had_turn: bool) -> int:
    jokers = jokers_for(wild, rules)
    if shown_in(laid, jokers, rules):
        return rules.valid_loser
    kinds = [group.kind for group in laid]
    basis = basis_of(kinds, rules)
    raw_points = sum(
        face_points(card, rules.ace_points)
        for group in laid
        if not is_safe(group.kind, basis, rules)
        for card in naturals_in(group.cards, jokers)
    )
    declarable = basis is Basis.SEQUENCES_MADE and all(kind.is_meld for kind in kinds)
    dublees = kinds.count(Kind.DUBLEE)
    points, _steps = adjust(
        raw_points, basis, rules, declarable=declarable, had_turn=had_turn, dublees=dublees
    )
    return points
