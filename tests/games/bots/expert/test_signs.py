from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from checker.hands import CARDS, PRESETS, Card, Kind, points_of, read_group
from checker.hands.distance import distance
from games.bots.expert.layouts import MOST_LAYOUTS, layouts_of
from games.bots.expert.masks import count_in, making_runs, mask_of, next_to, same_rank, two_off
from games.bots.expert.table_signs import holding_of, position_of
from games.bots.hard import Hard
from games.bots.knowledge import knowledge_of
from games.bots.levels import computer_moves
from games.bots.neighbours import PARTNERS
from games.table.moves import DRAW_CLOSED, DRAW_OPEN
from games.table.shuffle import Seeds
from games.table.table import deal
from tests.games.table.tables import cards, discard, table_for

NATURALS = CARDS[:-1]


def views_in_play(preset, hands):
    """Before each draw."""
    for seed in range(hands):
        dealt = deal(replace(PRESETS[preset], drops=False), Seeds("signs", str(seed)), range(3), 0)
        for _, table in computer_moves(dealt, dict.fromkeys(range(3), Hard(Random(0)))):
            if table.turn is not None and not (view := table.seen_by(table.turn)).must_throw:
                yield view


def layouts(view):
    return layouts_of(holding_of(view.cards, view), position_of(view).setting)


def test_neighbours_are_the_cards_that_could_share_a_meld():
    for card in NATURALS:
        one = mask_of([card])
        assert next_to(one) | two_off(one) | same_rank(one) & ~one == mask_of(PARTNERS[card]), card


def test_runs_are_made_as_the_checker_reads_them():
    clubs = NATURALS[-13:]
    for pair in combinations(clubs, 2):
        pure = [c for c in clubs if read_group([*pair, c], None, PRESETS["standard"]) is Kind.PURE]
        assert making_runs(mask_of(pair)) == mask_of(pure), pair


@pytest.mark.parametrize("preset", ["standard", "strict", "ten"])
def test_the_estimated_distance_is_nearly_always_the_true_one(preset):
    errors = [
        min(route.distance for route in layouts(view).routes)
        - distance(view.cards, view.wild, view.rules)
        for view in views_in_play(preset, 6)
    ]
    assert errors.count(0) > 0.9 * len(errors)
    assert set(errors) <= {-1, 0, 1}


def test_with_one_joker_at_most_the_best_bill_is_the_true_count():
    views = [v for v in views_in_play("standard", 8) if holding_of(v.cards, v).jokers < 2]
    assert len(views) > 30
    for view in views:
        bills = [bill for bill in layouts(view).bills if not bill.short]
        saved = max(bill.melded if bill.is_safe else bill.in_pure for bill in bills)
        everything = sum(points_of(card, view.wild, view.rules) for card in view.cards)
        assert everything - saved == view.counted.raw_points, view.cards


def test_live_cards_agree_with_hards_memory():
    for view in views_in_play("home", 3):
        setting, live = position_of(view).setting, knowledge_of(view).live
        assert setting.live_jokers == sum(live[card] for card in view.jokers)
        for card in set(NATURALS) - view.jokers:
            assert count_in(setting.live, mask_of([card])) == live[card]


def test_the_next_players_pickups_discards_and_passes_are_remembered():
    moves = [DRAW_CLOSED, discard("KS"), DRAW_OPEN, discard("QS")]
    moves += [DRAW_CLOSED, discard("KH"), DRAW_CLOSED, discard("AC")]
    tells = position_of(table_for(2).after_all(moves).seen_by(0)).tells
    shown = (tells.next_holds, tells.next_threw, tells.next_passed)
    assert shown == tuple(mask_of(cards(each)) for each in ("KS", "QS AC", "KH"))


def test_a_hand_with_endless_layouts_is_cut_short():
    tangle = cards("3S 4S 5S 6S 7S 3H 4H 5H 6H 7H 4D 5D PJ PJ")
    found = layouts(replace(table_for(2).seen_by(0), cards=tangle, wild=Card("KC")))
    assert found.tried == MOST_LAYOUTS
    assert min(route.distance for route in found.routes) == 0
