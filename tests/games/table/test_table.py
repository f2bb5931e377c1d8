import pytest

from games.table.legality import IllegalMove, Objection, legal_acts, objection
from games.table.match import deal_next, score_hand
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, MISS, Act
from scorer.ledger.entries import Result

from .tables import (
    LOSING,
    SEEDS,
    WINNING,
    after_idle_turns,
    cards,
    discard,
    show,
    standing_for,
    table_for,
)

WRONG = WINNING.replace("4S | 5H", "5H | 4S")


def points(table, **chosen):
    hand = score_hand(standing_for(len(table.hands), **chosen), table)
    return [score.points for score in hand.scores.values()]


def test_a_toss_picks_the_first_starter_and_then_the_start_moves_on():
    starters = [deal_next(standing_for(3), SEEDS, last).turn for last in (None, 0, 1, 2)]
    assert starters == [SEEDS.toss(3), 1, 2, 0]


def test_a_turn_is_a_draw_and_then_a_discard():
    table = table_for()
    assert legal_acts(table.seen_by(0)) == [Act.DRAW_CLOSED, Act.DRAW_OPEN, Act.DROP]
    table = table.after(DRAW_CLOSED)
    assert legal_acts(table.seen_by(0)) == [Act.DISCARD, Act.DECLARE]
    table = table.after(discard("2S"))
    assert (table.turn, table.open_pile, table.hands[0][-1]) == (1, cards("4C 2S"), "QD")


@pytest.mark.parametrize(
    ("setting", "moves", "reason"),
    [
        ({}, [discard("2S")], Objection.DRAW_FIRST),
        ({}, [DRAW_CLOSED, DRAW_OPEN], Objection.ALREADY_DRAWN),
        ({}, [DRAW_CLOSED, DROP], Objection.ALREADY_DRAWN),
        ({}, [DRAW_CLOSED, discard("AH")], Objection.NOT_IN_HAND),
        ({}, [DRAW_CLOSED, show("QD", LOSING)], Objection.GROUPS_ARE_NOT_THE_HAND),
        ({}, [DRAW_OPEN, discard("4C")], Objection.JUST_PICKED_UP),
        ({}, [DRAW_OPEN, show("4C")], Objection.JUST_PICKED_UP),
        ({"open_pile": "KS"}, [DRAW_OPEN, discard("KS")], Objection.JUST_PICKED_UP),
        ({"open_pile": "9H"}, [DRAW_OPEN], Objection.OPEN_CARD_IS_JOKER),
        ({"open_pile": "PJ"}, [DRAW_OPEN], Objection.OPEN_CARD_IS_JOKER),
        (
            {"open_pile": "PJ", "first_open_joker": True},
            [DROP, DRAW_OPEN],
            Objection.OPEN_CARD_IS_JOKER,
        ),
        ({"drops": False}, [DROP], Objection.DROPS_OFF),
        ({}, [DROP, DROP, MISS], Objection.HAND_OVER),
    ],
)
def test_an_illegal_move_says_why(setting, moves, reason):
    table = table_for(**setting).after_all(moves[:-1])
    with pytest.raises(IllegalMove) as caught:
        table.after(moves[-1])
    assert caught.value.objection is reason


def test_nobody_moves_out_of_turn():
    assert objection(table_for().seen_by(1), DRAW_CLOSED) is Objection.NOT_YOUR_TURN


def test_a_house_rule_lets_the_first_player_take_an_opening_joker():
    assert "PJ" in table_for(open_pile="PJ", first_open_joker=True).after(DRAW_OPEN).hands[0]


def test_a_card_picked_up_may_be_thrown_in_the_next_turn():
    table = after_idle_turns(table_for(2).after_all([DRAW_OPEN, discard("2S")]), 1)
    assert table.after_all([DRAW_CLOSED, discard("4C")]).open_pile[-1] == "4C"


def test_a_drop_costs_more_after_a_draw_and_the_last_player_in_wins():
    table = after_idle_turns(table_for(), 1).after(DROP)
    table = after_idle_turns(table, 1).after(DROP)
    assert (table.winner, points(table)) == (2, [40, 20, 0])


def test_a_valid_show_wins_and_the_others_are_counted():
    table = table_for().after_all([DRAW_CLOSED, show("QD")])
    assert (table.is_over, table.winner, points(table)) == (True, 0, [0, 59, 59])


def test_a_deal_show_halves_only_the_loser_who_had_no_turn():
    table = table_for(deal_show=True).after_all([MISS, DRAW_CLOSED, discard("QD"), MISS])
    assert points(table.after_all([DRAW_CLOSED, show("10S")]), deal_show=True) == [0, 59, 59]
    table = table_for(deal_show=True).after_all([DRAW_CLOSED, show("QD")])
    assert points(table, deal_show=True) == [0, 29, 29]


def test_after_a_wrong_show_the_others_play_on_with_its_finish_card():
    table = table_for().after_all([DRAW_CLOSED, show("QD", WRONG)])
    assert (table.turn, table.open_pile[-1]) == (1, "QD")
    table = after_idle_turns(table, 2)
    assert table.turn == 1
    assert points(table.after(DROP)) == [80, 40, 0]


def test_a_wrong_show_that_pays_everyone_ends_the_hand():
    table = table_for(wrong_show_pays="everyone").after_all([DRAW_CLOSED, show("QD", WRONG)])
    assert (table.is_over, table.winner) == (True, None)
    assert points(table, wrong_show_pays="everyone") == [80, 0, 0]


def test_a_reshuffle_leaves_the_latest_discard():
    table = after_idle_turns(table_for(closed="QD 10S 10H"), 3)
    assert table.open_pile == cards("10H")
    assert table.closed == SEEDS.shuffled(cards("4C QD 10S"), 1)
    assert table.history[-1].reshuffled


def test_the_third_time_out_of_cards_the_hand_is_void():
    table = after_idle_turns(table_for(closed="QD 10S").after(DROP), 5)
    assert not table.is_over
    table = after_idle_turns(table, 1)
    assert (table.is_over, table.void, table.winner) == (True, True, None)
    assert score_hand(standing_for(3), table) is None


@pytest.mark.parametrize(("draw", "pile"), [(DRAW_CLOSED, "4C QD"), (DRAW_OPEN, "4C")])
def test_a_missed_turn_gives_up_the_card_drawn(draw, pile):
    table = table_for().after_all([draw, MISS])
    assert (table.turn, table.hands[0], table.open_pile) == (1, cards(WINNING), cards(pile))


def test_three_missed_turns_are_a_middle_drop_even_with_drops_off():
    table = table_for(2, drops=False).after_all([MISS] * 5)
    assert table.results == {0: Result.MIDDLE_DROP, 1: Result.WON}
    assert points(table, drops=False) == [40, 0]


def test_a_turn_played_wipes_out_the_misses():
    table = after_idle_turns(table_for(2).after_all([MISS] * 4), 2)
    assert not table.after_all([MISS] * 4).is_over
