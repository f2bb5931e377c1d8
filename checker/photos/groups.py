"""The groups in which cards lie, and their order."""

import cmath
from functools import cache
from itertools import combinations, pairwise, product
from statistics import median

from .joining import PhysicalCard

# Gaps are from centre to centre, in cards: under 1 they overlap, and at 1 they touch.
OVERLAPPING = 0.8
WIDER_THAN_USUAL = 0.35  # Parts groups whose cards don't overlap.
NEXT_ROW = 0.65  # A card this far below another is in another group, even if they touch.


def groups_of(cards: list[PhysicalCard]) -> list[list[PhysicalCard]]:
    """In reading order, for someone who has the cards the right way up."""
    if len(cards) < 2:
        return [cards] if cards else []
    pairs = combinations(range(len(cards)), 2)
    gaps = sorted((_gap(cards[one], cards[other]), one, other) for one, other in pairs)
    # The shortest links that reach every card: a minimum spanning tree.
    linked = [{number} for number in range(len(cards))]
    links = [(gap, one, other) for gap, one, other in gaps if _merge(linked, one, other)]
    widest = max(OVERLAPPING, median(gap for gap, _, _ in links) + WIDER_THAN_USUAL)
    groups = [{number} for number in range(len(cards))]
    for gap, one, other in links:
        if gap <= widest:
            _merge(groups, one, other)
    upright = _upright(cards)
    return _in_lines([_in_order([cards[n] for n in sorted(g)], upright) for g in groups], upright)


def _gap(one: PhysicalCard, other: PhysicalCard) -> float:
    corner = one.corners[0]
    apart = (other.centre - one.centre) / corner.pose.frame * corner.pose.size
    # A card reaches a little beyond its indices.
    size = corner.reach + other.corners[0].reach + corner.pose.size * (0.7 + 1.4j)
    across, down = abs(apart.real) / size.real, abs(apart.imag) / size.imag
    return max(across, down if down < NEXT_ROW else down + 1.5)


def _merge(groups: list[set[int]], one: int, other: int) -> bool:
    """False if the two are in one group already."""
    first, second = (next(group for group in groups if number in group) for number in (one, other))
    if first is second:
        return False
    groups.remove(second)
    first |= second
    return True


def _upright(cards: list[PhysicalCard]) -> complex:
    """The direction of the reader's right hand."""
    frames = [corner.pose.frame for card in cards for corner in card.corners]
    # Whole cards show as many indices upside down as upright, and then only the axis is known.
    is_clear = abs(sum(frames)) > 0.25 * sum(map(abs, frames))
    heading = sum(frames) if is_clear else cmath.sqrt(sum(frame**2 for frame in frames)) or 1
    return heading / abs(heading)


def _in_order(cards: list[PhysicalCard], upright: complex) -> list[PhysicalCard]:
    """Along the shortest way from index to index, which follows a fan's curve."""

    @cache
    def step(one: int, other: int) -> complex:
        pairs = product(cards[one].corners, cards[other].corners)
        # Like corners, so that the top card's far corner is not taken for a neighbour's.
        steps = [
            (abs(b.pose.centre - a.pose.centre) + 4 * abs(b.pose.frame - a.pose.frame), a, b)
            for a, b in pairs
        ]
        _, start, end = min(steps, key=lambda step: step[0])
        return end.pose.centre - start.pose.centre

    def walk(start: int) -> list[int]:
        path, left = [start], set(range(len(cards))) - {start}
        while left:
            path.append(min(left, key=lambda number: abs(step(path[-1], number))))
            left.remove(path[-1])
        return path

    walks = map(walk, range(len(cards)))
    path = min(walks, key=lambda path: sum(abs(step(*pair)) for pair in pairwise(path)))
    way = sum(step(*pair) for pair in pairwise(path)) / upright
    is_forwards = max(way.real, way.imag, key=abs) >= 0
    return [cards[number] for number in (path if is_forwards else path[::-1])]


def _in_lines(groups: list[list[PhysicalCard]], upright: complex) -> list[list[PhysicalCard]]:
    def place(group: list[PhysicalCard]) -> complex:
        return group[0].centre / upright

    height = 2.5 * median(group[0].corners[0].pose.size for group in groups)
    lines: list[list[list[PhysicalCard]]] = []
    for group in sorted(groups, key=lambda group: place(group).imag):
        if not lines or place(group).imag > place(lines[-1][0]).imag + height:
            lines.append([])
        lines[-1].append(group)
    return [group for line in lines for group in sorted(line, key=lambda g: place(g).real)]
