"""What a given grouping costs: which melds are safe, and how house rules adjust the count."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from .melds import Kind
from .rules import Rules

_LEAST_DEAL_SHOW = 2
DUBLEES_FOR_LIMIT = 6
_DUBLEE_LIMIT = 2


class Basis(StrEnum):
    """How far a grouping gets toward the sequences that a declaration needs."""

    NO_PURE = "no_pure"
    PURE_ONLY = "pure_only"
    SEQUENCES_MADE = "sequences_made"


class Reason(StrEnum):
    """Why a hand pays something other than the sum of its cards."""

    VALID_LOSER = "valid_loser"
    FULL_COUNT = "full_count"
    ROUNDED = "rounded"
    CAPPED = "capped"
    DEAL_SHOW = "deal_show"
    DUBLEES = "dublees"


@dataclass(frozen=True)
class Adjustment:
    reason: Reason
    before: int
    after: int


def basis_of(kinds: Sequence[Kind], rules: Rules) -> Basis:
    pure = kinds.count(Kind.PURE)
    if not pure:
        return Basis.NO_PURE
    enough = pure + kinds.count(Kind.IMPURE) >= rules.sequences_needed
    return Basis.SEQUENCES_MADE if enough and pure >= rules.pure_needed else Basis.PURE_ONLY


def is_safe(kind: Kind, basis: Basis, rules: Rules) -> bool:
    """Whether a group of this kind keeps its cards out of the count."""
    if not kind.is_meld:
        return False
    if basis is Basis.NO_PURE:
        return rules.without_pure == "melds_safe"
    if basis is Basis.PURE_ONLY and rules.pure_only != "melds_safe":
        return rules.pure_only == "pure_safe" and kind is Kind.PURE
    return True


def adjust(
    raw_points: int, basis: Basis, rules: Rules, *, declarable: bool, had_turn: bool, dublees: int
) -> tuple[int, tuple[Adjustment, ...]]:
    """What the hand pays, and each step that changed the count on the way."""
    steps = [(Reason.VALID_LOSER, rules.valid_loser)] if declarable else []
    if not declarable:
        points = raw_points
        if basis is Basis.NO_PURE and rules.without_pure == "full_count":
            steps.append((Reason.FULL_COUNT, points := rules.full_count))
        elif points and rules.round_to > 1:
            steps.append((Reason.ROUNDED, points := _nearest(points, rules.round_to)))
        if points > rules.full_count:
            steps.append((Reason.CAPPED, points := rules.full_count))
        if rules.deal_show and not had_turn:
            steps.append((Reason.DEAL_SHOW, points := deal_show_points(points)))
        if dublees >= DUBLEES_FOR_LIMIT:
            steps.append((Reason.DUBLEES, min(points, _DUBLEE_LIMIT)))
    points, changes = raw_points, []
    for reason, after in steps:
        if after != points:
            changes.append(Adjustment(reason, points, after))
        points = after
    return points, tuple(changes)


def deal_show_points(capped: int) -> int:
    return max(capped // 2, _LEAST_DEAL_SHOW)


def _nearest(points: int, step: int) -> int:
    return max((points + step // 2) // step * step, step)
