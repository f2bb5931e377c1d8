"""What the network is told of the cards that a choice keeps, and of the card that it throws.

Each sign is scaled to lie roughly between 0 and 1.
"""

from math import log
from typing import NamedTuple

from .layouts import FAR, Bill, Holding, Layouts, Route, Setting
from .masks import (
    ACES,
    COURTS,
    SMALL,
    Copies,
    above,
    below,
    count_in,
    first_place,
    less,
    making_runs,
    next_to,
    points_in,
    same_rank,
    two_off,
)

DISCARD_SIGNS = 32  # the last ones
_NO_PROMISE = 1e-10


class Tells(NamedTuple):
    """What the others' moves have shown, as sets of cards."""

    next_holds: int  # the next player picked them up
    next_threw: int
    next_just_threw: int
    next_passed: int  # left them on the open pile
    previous_holds: int
    previous_threw: int
    anyone_holds: int


def signs_without(
    thrown: int, holding: Holding, layouts: Layouts, setting: Setting, tells: Tells
) -> list[float]:
    """`thrown` is one natural card of the holding, or 0 to keep them all."""
    kept = less(holding.naturals, thrown)
    signs = _of_routes(thrown, kept, layouts.routes, setting, tells)
    signs += _of_bills(thrown, kept, layouts.bills, setting)
    signs += _of_cards(kept, holding, setting, tells)
    signs += _of_discard(thrown, setting, tells)
    return signs


def _of_routes(
    thrown: int, kept: Copies, routes: list[Route], setting: Setting, tells: Tells
) -> list[float]:
    routes = [route for route in routes if route.rest.one & thrown == thrown]
    best, distance = Route(kept, FAR, 0.0, 0, True, 0), FAR
    for route in routes:
        distance = min(distance, route.distance)
    promise = further = _NO_PROMISE
    outs, further_outs, spare, ways, takes_joker = 0, 0, 0, 0, False
    for route in routes:
        if route.distance > distance:
            further, further_outs = further + route.promise, further_outs | route.outs
            continue
        promise, outs, ways = promise + route.promise, outs | route.outs, ways + 1
        spare, takes_joker = spare | route.rest.one, takes_joker or route.takes_joker
        best = route if route.promise > best.promise else best
    live, aces = setting.live, setting.ace_points
    loose = less(best.rest, thrown).one
    all_outs = count_in(live, outs) + takes_joker * setting.live_jokers
    signs = [float(min(distance, 6) == each) for each in range(7)]
    signs += [all_outs / 16 * (min(distance, 3) == each) for each in range(1, 4)]
    signs += _of_outs(outs, setting, tells)
    signs += [
        log(promise) / 8 + 0.5,
        promise**0.25,
        further**0.25,
        log(promise + further) / 8 + 0.5,
        best.promise**0.25,
        log(1 + ways) / 3,
        float(takes_joker),
        log(1 + all_outs) / 3,
        count_in(live, best.outs) / 12,
        count_in(live, further_outs & ~outs) / 12,
        (spare & kept.one).bit_count() / 6,
        loose.bit_count() / 4,
        points_in(loose, aces) / 30,
        best.paired.bit_count() / 6,
        points_in(best.paired, aces) / 40,
        count_in(live, next_to(loose) & ~outs) / 12,
        count_in(live, two_off(loose) & ~outs) / 12,
        count_in(live, same_rank(loose) & ~loose & ~outs) / 16,
        count_in(live, next_to(best.paired) & ~outs) / 8,
        (loose & kept.two).bit_count() / 2,
        count_in(live, making_runs(loose | best.paired)) / 8,
    ]
    return signs


def _of_outs(outs: int, setting: Setting, tells: Tells) -> list[float]:
    """How many are live, and how many of those are likely to be thrown or to be held back."""
    live = setting.live
    return [
        count_in(live, outs) / 12,
        count_in(setting.live_wilds, outs) / 2,
        count_in(live, outs & (COURTS | ACES)) / 6,
        count_in(live, outs & SMALL) / 6,
        count_in(live, outs & tells.previous_threw) / 2,
        count_in(live, outs & same_rank(tells.previous_threw)) / 6,
        count_in(live, outs & next_to(tells.previous_threw)) / 4,
        count_in(live, outs & _beside(tells.previous_holds)) / 3,
        count_in(live, outs & _beside(tells.anyone_holds)) / 4,
    ]


def _beside(cards: int) -> int:
    return next_to(cards) | two_off(cards) | same_rank(cards) & ~cards


def _of_bills(thrown: int, kept: Copies, bills: list[Bill], setting: Setting) -> list[float]:
    """What the hand would cost now, and after one good card."""
    bills = [bill for bill in bills if bill.rest & thrown == thrown]
    saved, soon, melded, in_pure, is_safe = 0, 0, 0, 0, False
    for bill in bills:
        saves = bill.melded if bill.is_safe else bill.in_pure
        soon = max(soon, saves)
        if not bill.short:
            saved, melded = max(saved, saves), max(melded, bill.melded)
            in_pure, is_safe = max(in_pure, bill.in_pure), is_safe or bill.is_safe
    hopes = [(bill.melded, bill.outs) for bill in bills if bill.is_safe and bill.melded > saved]
    hopes.sort()
    to_save, saving = 0, 0
    for saves, outs in hopes[::-1]:
        saving += (saves - saved) * count_in(setting.live, outs & ~to_save)
        to_save |= outs
    total = points_in(kept.one, setting.ace_points) + points_in(kept.two, setting.ace_points)
    cap = setting.full_count
    return [
        total / 100,
        min(total - saved, cap) / cap,
        min(total - saved, 30) / 30,
        min(total - soon, cap) / cap,
        min(total - melded, cap) / cap,
        min(total - in_pure, cap) / cap,
        float(in_pure > 0),
        float(is_safe),
        count_in(setting.live, to_save) / 12,
        saving / 300,
        (soon - saved) * setting.live_jokers / 200,
    ]


def _of_cards(kept: Copies, holding: Holding, setting: Setting, tells: Tells) -> list[float]:
    faces, live = kept.one | holding.wilds, setting.live
    making = making_runs(faces)
    needs_pure = not making & faces
    signs = [float(holding.jokers > each) for each in range(5)]
    signs += _of_outs(making if needs_pure else 0, setting, tells)
    signs += [
        count_in(live, making) / 12,
        count_in(live, making_runs(kept.one)) / 12,
        count_in(live, next_to(faces) & ~making) / 24,
        needs_pure * count_in(live, next_to(faces) & ~making) / 24,
        needs_pure * count_in(live, two_off(faces) & ~making) / 24,
        (kept.one & above(kept.one)).bit_count() / 5,
        (kept.one & two_off(kept.one)).bit_count() / 8,
        kept.two.bit_count() / 2,
        count_in(kept, ACES) / 2,
        count_in(kept, SMALL) / 6,
        count_in(kept, COURTS) / 6,
    ]
    return signs


def _of_discard(thrown: int, setting: Setting, tells: Tells) -> list[float]:
    """How likely the next player is to want it."""
    number, holds = first_place(thrown) % 13 + 1 if thrown else 0, tells.next_holds
    unseen = Copies(setting.live.one | holds, setting.live.two)
    likely = Copies(unseen.one & ~tells.next_threw, unseen.two & ~tells.next_threw)
    near, far, rank = next_to(thrown), two_off(thrown), same_rank(thrown) & ~thrown
    refused = tells.next_threw | tells.next_passed
    signs = [
        points_in(thrown, setting.ace_points) / 10,
        float(number == 1),
        float(number == 2 or number == 13),
        float(number == 3 or number == 12),
        _runs_with(thrown, unseen) / 12,
        _runs_with(thrown, likely) / 12,
        count_in(unseen, near) / 4,
        count_in(unseen, far) / 4,
        count_in(unseen, rank) / 6,
        count_in(likely, rank) ** 2 / 36,
        count_in(setting.live_wilds, near) / 2,
        float(count_in(setting.live, thrown)),
        float(making_runs(holds) & thrown != 0),
        float(next_to(far) & ~near & holds != 0),
        # A pickup was for a run if its rank was refused, and for a set if its neighbours were.
        float((near | far) & holds & same_rank(refused) != 0),
        float(rank & holds & next_to(refused) != 0),
    ]
    for shown in (holds, tells.next_threw, tells.next_just_threw, tells.next_passed):
        signs += [float((shown & cards).bit_count()) for cards in (thrown, near, far, rank)]
    return signs


def _runs_with(card: int, others: Copies) -> int:
    """The pairs among the others that would make a run with it."""
    under, over = below(card), above(card)
    return (
        count_in(others, under) * count_in(others, over) * (card & ACES == 0)
        + count_in(others, under) * count_in(others, below(under & ~ACES))
        + count_in(others, over) * count_in(others, above(over & ~ACES))
    )
