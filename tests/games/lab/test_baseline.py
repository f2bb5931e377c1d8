from random import Random

import pytest

from checker.hands import best_grouping, points_of, resolve_rules
from games.lab.styles import Baseline
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, Act
from games.table.shuffle import Seeds
from games.table.table import deal


def after_each_discard(view, hand, picked):
    places = {card: hand.index(card) for card in hand if card != picked}
    return {
        card: best_grouping(hand[:n] + hand[n + 1 :], view.wild, view.rules)
        for card, n in places.items()
    }


def check_draw(view, move):
    card, takes = view.open_card, False
    if card not in view.jokers:
        now = best_grouping(view.cards, view.wild, view.rules).raw_points
        takes = any(
            kept.declarable or (thrown not in view.jokers and kept.raw_points < now)
            for thrown, kept in after_each_discard(view, (*view.cards, card), card).items()
        )
    assert move == (DRAW_OPEN if takes else DRAW_CLOSED)


def check_throw(view, move):
    left = after_each_discard(view, view.cards, view.picked)
    if any(kept.declarable for kept in left.values()):
        assert move.act is Act.DECLARE
        return
    costs = {
        card: (kept.raw_points, -points_of(card, view.wild, view.rules))
        for card, kept in left.items()
        if card not in view.jokers
    }
    assert move.act is Act.DISCARD
    assert costs[move.card] == min(costs.values())


@pytest.mark.parametrize("seed", range(8))
def test_baseline_lowers_its_count_never_drops_and_declares_at_once(seed):
    table, bot = deal(resolve_rules(), Seeds("test", str(seed)), range(2), 0), Baseline(Random(0))
    while table.turn is not None:
        view = table.seen_by(table.turn)
        move = bot.choose(view)
        (check_throw if view.must_throw else check_draw)(view, move)
        table = table.after(move)
    assert table.void or table.winner == view.seat
