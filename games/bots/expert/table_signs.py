"""What the network is told of the table: the rules, how late it is, and how the others play."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from checker.hands import PRINTED_JOKER, Card, Rules
from checker.hands.cards import face_points
from checker.hands.steps import spend
from games.table.moves import Act
from games.table.table import next_seat
from games.table.view import SeatView
from scorer.ledger.scores import fixed_points

from .hand_signs import Tells
from .layouts import Holding, Setting
from .masks import NATURALS, Copies, copies_among, count_in, mask_of

_STEPS_A_POSITION = 250


@dataclass
class _Player:
    """What one seat has been seen to do."""

    holds: list[Card] = field(default_factory=list)  # picked up, and not thrown since
    thrown: list[Card] = field(default_factory=list)
    passed: list[Card] = field(default_factory=list)  # left on the open pile
    took_open: list[bool] = field(default_factory=list)  # in each turn


class Position(NamedTuple):
    setting: Setting
    tells: Tells
    signs: list[float]


def position_of(view: SeatView) -> Position:
    spend(_STEPS_A_POSITION + len(view.history))
    players, playing = _players(view), view.playing
    rivals = [players[seat] for seat in playing if seat != view.seat]
    after = players[next_seat(view.seat, playing)]
    before = players[playing[playing.index(view.seat) - 1]]
    held = [card for seat in view.seats if seat != view.seat for card in players[seat].holds]
    setting = _setting(view, held)
    tells = Tells(
        mask_of(after.holds),
        mask_of(after.thrown),
        mask_of(after.thrown[-2:]),
        mask_of(after.passed),
        mask_of(before.holds),
        mask_of(before.thrown),
        mask_of(held),
    )
    each = [_of_rival(rival, view.jokers) for rival in rivals]
    signs = [
        *_of_rules(view.rules, view.jokers),
        *_of_table(view, players[view.seat], setting),
        sum(not rival.thrown for rival in rivals) / 3,
        *each[rivals.index(after)],
        *map(max, zip(*each, strict=True)),
        *(sum(column) / 3 for column in zip(*each, strict=True)),
    ]
    return Position(setting, tells, signs)


def holding_of(cards: Sequence[Card], view: SeatView) -> Holding:
    jokers = view.jokers
    held = [card for card in cards if card in jokers]
    wilds = mask_of(held) if view.rules.wild_in_place_is_pure else 0
    return Holding(copies_among(card for card in cards if card not in jokers), wilds, len(held))


def _players(view: SeatView) -> dict[int, _Player]:
    players = {seat: _Player() for seat in view.seats}
    on_offer = None
    for step in view.history if view.moves_known else ():
        player, card = players[step.seat], step.card
        if step.act is Act.DRAW_CLOSED:
            player.took_open.append(False)
            player.passed += [on_offer] if on_offer else []
        elif card and step.act is Act.DRAW_OPEN:
            player.took_open.append(True)
            player.holds.append(card)
        elif card:
            player.thrown.append(on_offer := card)
            if card in player.holds:
                player.holds.remove(card)
    return players


def _setting(view: SeatView, held: list[Card]) -> Setting:
    """For two decks."""
    rules, cut = view.rules, [view.wild] if isinstance(view.wild, Card) else []
    cards = [*view.cards, *view.open_pile, *view.also_seen, *held, *cut]
    seen, wilds = copies_among(cards), mask_of(view.jokers)
    unseen = Copies(NATURALS & ~seen.two, NATURALS & ~seen.one)
    in_place = wilds if rules.wild_in_place_is_pure else 0
    return Setting(
        rules.hand_size,
        rules.sequences_needed,
        rules.ace_points,
        rules.full_count,
        Copies(unseen.one & ~wilds, unseen.two & ~wilds),
        Copies(unseen.one & in_place, unseen.two & in_place),
        count_in(unseen, wilds) + max(rules.printed_jokers - cards.count(PRINTED_JOKER), 0),
    )


def _of_rules(rules: Rules, jokers: frozenset[Card]) -> list[float]:
    """All are 0 under `standard` with drops off, where a rank is wild."""
    return [
        rules.hand_size != Rules.hand_size,
        rules.sequences_needed != Rules.sequences_needed,
        rules.full_count / Rules.full_count - 1,
        rules.ace_points != Rules.ace_points,
        rules.without_pure == "full_count",
        rules.without_pure == "melds_safe",
        rules.pure_only == "melds_safe",
        rules.pure_only == "nothing_safe",
        rules.deal_show,
        not rules.wild_in_place_is_pure,
        (2 * (len(jokers) - 1) + rules.printed_jokers) / 10 - 1,
        rules.drops,
        rules.drops * (4 * rules.first_drop / rules.full_count - 1),
        rules.drops * (2 * rules.middle_drop / rules.full_count - 1),
    ]


def _of_table(view: SeatView, me: _Player, setting: Setting) -> list[float]:
    rules, known, turns = view.rules, view.moves_known, len(me.thrown)
    rivals, dealt_in = len(view.playing) - 1, len(view.seats) - 1
    pot = sum(fixed_points(result, rules) for result in view.results.values())
    unseen = count_in(setting.live, NATURALS) + setting.live_jokers
    return [
        *(rivals > each for each in range(1, 5)),
        1 / dealt_in,
        rivals / dealt_in,
        (dealt_in - rivals) / 4,
        min(2 * pot / dealt_in / rules.full_count, 1.4),  # only a wrong show could make it more
        *(turns > each for each in (0, 1, 2, 3, 4, 6)),
        min(turns, 20) / 8,
        min(sum(me.took_open[:turns]), 30) / 3,
        not known and not view.history,
        not known and bool(view.history),
        min(len(view.also_seen), 30) / 12,
        unseen / 80,
        setting.live_jokers / 8,
        10 * setting.live_jokers / max(unseen, 20),
    ]


def _of_rival(rival: _Player, jokers: frozenset[Card]) -> list[float]:
    """Signs of being near a show: pickups, and throwing small cards or cards once wanted."""
    cheap = [1 - face_points(card, 10) / 10 for card in rival.thrown[-3:]] or [0.0]
    taken = sum(rival.took_open)
    return [
        min(len(rival.holds), 5) / 2,
        min(sum(face_points(card, 10) > 7 for card in rival.holds), 4) / 2,
        min(taken - len(rival.holds), 2),
        any(rival.took_open[-1:]),
        sum(rival.took_open[-3:]) / 2,
        cheap[-1],
        sum(cheap) / 2,
        not jokers.isdisjoint(rival.thrown),
    ]
