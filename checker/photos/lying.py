"""The groups in which cards lie, and their order."""

import cmath
from itertools import combinations
from statistics import median

from .joining import PhysicalCard

# A gap this many times the usual one between neighbours parts two groups.
WIDE_GAP = 1.7


def groups_of(cards: list[PhysicalCard]) -> list[list[PhysicalCard]]:
    """In reading order, for someone who has the cards the right way up."""
    if len(cards) < 2:
        return [cards] if cards else []
    upright = _upright(cards)
    places = [_place(card, upright) for card in cards]
    links = _shortest_links(places)
    usual = median(length for length, _, _ in links)
    length = median(card.corners[0].pose.size for card in cards)
    widest = max(usual * WIDE_GAP, usual + length * 0.7)
    groups = [{number} for number in range(len(cards))]
    for gap, one, other in links:
        if gap <= widest:
            _merge(groups, one, other)
    ordered = [_along(sorted(group), places) for group in groups]
    return [[cards[number] for number in group] for group in _in_lines(ordered, places, length * 2)]


def _upright(cards: list[PhysicalCard]) -> complex:
    """The direction of the reader's right hand."""
    total = sum(corner.pose.frame for card in cards for corner in card.corners)
    axis = cmath.sqrt(sum(corner.pose.frame**2 for card in cards for corner in card.corners)) or 1
    # Whole cards show as many indices upside down as upright, and then only the axis is known.
    is_clear = abs(total) > 0.3 * sum(card.corners[0].pose.size for card in cards)
    heading = total if is_clear else axis
    return heading / abs(heading)


def _place(card: PhysicalCard, upright: complex) -> complex:
    """Where its top left index is, or would be. In a fan those lie evenly, and centres don't."""
    corner = max(card.corners, key=lambda c: (c.side > 0, (c.pose.frame / upright).real))
    heading = corner.pose.frame / corner.pose.size
    place = corner.pose.centre - (corner.side < 0) * 2 * corner.reach.real * heading
    if (heading / upright).real < -0.5:
        place += 2 * corner.reach * heading
    return place / upright


def _shortest_links(places: list[complex]) -> list[tuple[float, int, int]]:
    """The minimum spanning tree."""
    pairs = combinations(range(len(places)), 2)
    groups = [{number} for number in range(len(places))]
    return [
        (gap, one, other)
        for gap, one, other in sorted((abs(places[a] - places[b]), a, b) for a, b in pairs)
        if _merge(groups, one, other)
    ]


def _merge(groups: list[set[int]], one: int, other: int) -> bool:
    first, second = (next(group for group in groups if number in group) for number in (one, other))
    if first is second:
        return False
    groups.remove(second)
    first |= second
    return True


def _along(group: list[int], places: list[complex]) -> list[int]:
    """From the top left end, to the nearest card each time, which follows a fan's curve."""
    xs, ys = [places[n].real for n in group], [places[n].imag for n in group]
    start = xs if max(xs) - min(xs) > max(ys) - min(ys) else ys
    middle = sum(places[number] for number in group) / len(group)
    far = max(group, key=lambda number: abs(places[number] - middle))
    path, left = [far], set(group) - {far}
    while left:
        path.append(min(left, key=lambda number: abs(places[number] - places[path[-1]])))
        left.remove(path[-1])
    return path if start[group.index(path[0])] <= start[group.index(path[-1])] else path[::-1]


def _in_lines(groups: list[list[int]], places: list[complex], height: float) -> list[list[int]]:
    lines: list[list[list[int]]] = []
    for group in sorted(groups, key=lambda group: places[group[0]].imag):
        if not lines or places[group[0]].imag > places[lines[-1][0][0]].imag + height:
            lines.append([])
        lines[-1].append(group)
    return [group for line in lines for group in sorted(line, key=lambda g: places[g[0]].real)]
