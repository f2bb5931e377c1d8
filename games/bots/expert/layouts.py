"""Every way to lay a hand out in pieces, with how near each is to a show and what it would cost.

These are estimates for the network to weigh. Real counts and declarations come from the checker.
"""

from math import comb, exp
from typing import NamedTuple

from checker.hands import CARDS, Card
from checker.hands.packed import first_card_and_melds, pack, run_windows, size, unpack

from .masks import Copies, count_in, first_place, less, mask_of, points_in, same_rank

MOST_LAYOUTS = 4000  # bounds the work; the best pieces are tried first
FAR = 9  # cards from a show
_LOOKS = 0.1  # the share of unseen cards that a player will be offered
_JOKER_SHARE = 0.35  # of those looks: jokers come only from the closed pile
_FRESH, _FRESH_PURE = 0.5, 0.09  # the chance of a place beside a lone card, and of a pure run on it


def _patterns_from(first: Card) -> list[tuple[int, int, int, int, int]]:
    """Cards, places, gaps, whether it is a run, and the cards that would fill or lengthen it."""
    patterns = []
    for meld in first_card_and_melds(pack(CARDS[first.place : -1]), tunnelas=False)[1]:
        held = unpack(meld.cards)
        if len(held) > 1 and meld.jokers <= 2:
            cards, places = mask_of(held), len(held) + meld.jokers
            windows = (w for w in run_windows(meld.cards) if size(w) == places + (not meld.jokers))
            fits = mask_of([card for window in windows for card in unpack(window)])
            fits = fits if meld.is_sequence else same_rank(cards)
            patterns.append((cards, places, meld.jokers, int(meld.is_sequence), fits & ~cards))
    return patterns


_BY_CARD = [_patterns_from(card) for card in CARDS[:-1]]
PATTERNS = tuple(pattern for patterns in _BY_CARD for pattern in patterns)
STARTS = tuple(sum(map(len, _BY_CARD[:place])) for place in range(len(CARDS)))
# The ways in which so many of so many fresh places could be filled.
FRESH_WAYS = tuple(tuple(comb(n, k) * _FRESH**k for k in range(FAR + 1)) for n in range(FAR + 1))


class Holding(NamedTuple):
    naturals: Copies
    wilds: int  # the jokers held that could play themselves in a pure sequence
    jokers: int  # how many, of every kind


class Setting(NamedTuple):
    """The rules, and the cards that can still come."""

    hand_size: int
    sequences_needed: int
    ace_points: int
    full_count: int
    live: Copies  # natural cards
    live_wilds: Copies  # those that could play themselves
    live_jokers: int


class Piece(NamedTuple):
    order: float
    cards: int
    places: int
    gaps: int
    is_run: int
    fits: int
    wilds: int
    points: int
    chance: float  # of filling a gap
    as_pure: float  # the same with no joker


class Route(NamedTuple):
    """A layout, as a way to a show."""

    rest: Copies  # the natural cards left over
    distance: int
    promise: float
    outs: int  # the cards that would bring it nearer
    takes_joker: bool
    paired: int  # the cards in pieces that have gaps


class Bill(NamedTuple):
    """A layout, as a way to lose little."""

    rest: int
    short: int  # cards still needed for it to stand: 0 or 1
    outs: int
    melded: int  # points in its pieces
    in_pure: int  # points in its pure sequences
    is_safe: bool  # it has the sequences that make every meld safe


def pieces_of(holding: Holding, setting: Setting) -> list[Piece]:
    """Whole melds first, and the likeliest runs before other pieces."""
    pieces = []
    faces = todo = holding.naturals.one | holding.wilds
    while todo:
        place = first_place(todo)
        todo &= todo - 1
        for index in range(STARTS[place], STARTS[place + 1]):
            cards, places, gaps, is_run, fits = PATTERNS[index]
            wilds = (cards & holding.wilds).bit_count()
            if cards & ~faces or gaps > max(holding.jokers, 1) or (wilds and gaps + 1 > 2 * is_run):
                continue
            outs = count_in(setting.live, fits)
            chance = 1 - exp(-_LOOKS * (outs + _JOKER_SHARE * setting.live_jokers))
            as_pure = 1 - exp(-_LOOKS * (outs + count_in(setting.live_wilds, fits) / 2))
            order = 4 * gaps - 2 * is_run - (as_pure if gaps else places / 8)
            cards &= ~holding.wilds
            points = points_in(cards, setting.ace_points)
            pieces.append(
                Piece(order, cards, places, gaps, is_run, fits, wilds, points, chance, as_pure)
            )
    pieces.sort()
    return pieces


class Layout(NamedTuple):
    next_piece: int
    rest: Copies
    room: int  # places outside its pieces
    gaps: int
    jokers: int  # that are not playing themselves
    runs: int
    pure_gaps: int  # in its first run, which is the one to make pure
    as_pure: float
    # The chances that one, two and three of its other gaps are filled, added over every choice.
    ways: tuple[float, float, float]
    run_outs: int
    set_outs: int
    ends: int  # the cards that would lengthen a whole meld
    paired: int
    melded: int
    in_pure: int


class Layouts(NamedTuple):
    routes: list[Route]  # the nearest, and those one card further
    bills: list[Bill]
    tried: int


def layouts_of(holding: Holding, setting: Setting) -> Layouts:
    pieces = pieces_of(holding, setting)
    routes = []
    bills = []
    tried, nearest = 0, FAR
    room, jokers, none = setting.hand_size, holding.jokers, (0.0, 0.0, 0.0)
    stack = [
        Layout(0, holding.naturals, room, 0, jokers, 0, 2, _FRESH_PURE, none, 0, 0, 0, 0, 0, 0)
    ]
    while stack and tried < MOST_LAYOUTS:
        layout, tried = stack.pop(), tried + 1
        short = layout.gaps + layout.room - layout.room // 3 - layout.jokers
        if short <= nearest + 1 and layout.runs + layout.room // 3 >= setting.sequences_needed:
            route = _route(layout, short)
            routes.append(route)
            nearest = min(nearest, route.distance)
        if layout.gaps <= layout.jokers + 1:
            bills.append(_bill(layout, setting))
        taken, room = ~layout.rest.one, layout.room
        # Pieces with gaps come last, and each saves only one card beyond those in spare places.
        could_be_near = short - room // 3 - room % 3 <= nearest + 1
        most_gaps = 2 if could_be_near else layout.jokers + 1 - layout.gaps
        for index in range(len(pieces) - 1 if room > 2 else -1, layout.next_piece - 1, -1):
            piece = pieces[index]
            fits = not piece.cards & taken and piece.places <= room and piece.gaps <= most_gaps
            if fits and _may_join(piece, layout):
                stack.append(_with(layout, piece, index))
    return Layouts([route for route in routes if route.distance <= nearest + 1], bills, tried)


def _may_join(piece: Piece, layout: Layout) -> bool:
    """A wild card plays itself only in the first run, and only jokers in hand fill two gaps."""
    if piece.wilds:
        return not layout.runs
    return piece.gaps < 2 or layout.gaps + piece.gaps <= layout.jokers


def _with(layout: Layout, piece: Piece, index: int) -> Layout:
    _, rest, room, gaps, jokers, runs, pure_gaps, as_pure, ways, run_outs, set_outs = layout[:11]
    ends, paired, melded, in_pure = layout[11:]
    if piece.is_run and not runs and piece.gaps < 2:
        pure_gaps, as_pure = piece.gaps, piece.as_pure if piece.gaps else 1.0
    elif piece.gaps:
        chance = piece.chance
        ways = (ways[0] + chance, ways[1] + ways[0] * chance, ways[2] + ways[1] * chance)
    if not piece.gaps:
        ends |= piece.fits
        in_pure += piece.points * piece.is_run
    elif piece.is_run:
        run_outs, paired = run_outs | piece.fits, paired | piece.cards
    else:
        set_outs, paired = set_outs | piece.fits, paired | piece.cards
    return Layout(
        index,
        less(rest, piece.cards),
        room - piece.places,
        gaps + piece.gaps,
        jokers - piece.wilds,
        runs + piece.is_run,
        pure_gaps,
        as_pure,
        ways,
        run_outs,
        set_outs,
        ends,
        paired,
        melded + piece.points,
        in_pure,
    )


def _route(layout: Layout, short: int) -> Route:
    """`short` is its empty places less its jokers. Each three spare places start on a lone card."""
    rest, room, ways = layout.rest, layout.room, layout.ways
    wanted = max(short - layout.pure_gaps, 0)
    fresh = FRESH_WAYS[max(room - room // 3 - 2 * (layout.pure_gaps == 2), 0)]
    filled = fresh[wanted]
    for by_pieces in range(min(wanted, 3)):
        filled += ways[by_pieces] * fresh[wanted - 1 - by_pieces]
    outs = layout.run_outs
    if wanted:
        outs |= layout.set_outs | (layout.ends if room % 3 else 0)
    promise = (layout.as_pure * filled) ** 2
    return Route(rest, layout.pure_gaps + wanted, promise, outs, wanted > 0, layout.paired)


def _bill(layout: Layout, setting: Setting) -> Bill:
    spare = layout.jokers - layout.gaps
    short = max(-spare, int(layout.pure_gaps == 1))
    # Two spare jokers make a sequence of any card.
    is_safe = layout.pure_gaps < 2 and layout.runs + (spare > 1) >= setting.sequences_needed
    outs = layout.run_outs | (0 if layout.pure_gaps else layout.set_outs)
    melded = layout.melded + 8 * (spare > 1)
    return Bill(layout.rest.one, short, outs, melded, layout.in_pure, is_safe)
