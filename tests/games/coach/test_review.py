from dataclasses import replace
from random import Random

import pytest

from checker.hands.steps import Allowance
from games.bots.expert.player import Expert
from games.bots.levels import computer_moves
from games.coach.hints import hint, weigh
from games.coach.review import MOST_MARKS, Mistake, review
from games.table.match import player_at
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, MISS, Act
from games.table.shuffle import Seeds
from games.table.table import deal
from scorer.ledger.entries import Format
from scorer.ledger.opening import make_terms
from tests.games.table.tables import WINNING, cards, discard, show, standing_for, table_for

HOPELESS = "AS 4S 7S 10S KS 2H 5H 8H JH 3D 6D QD KC"
PROMISING = "2S 3S 4S 5H 6H 7H 9D JC JD 7C 8C KH QS"
UNLEARNED = {"full_count": 120}


def holding(hand, players=2, **options):
    table = table_for(players, **options)
    return replace(table, hands={**table.hands, 0: cards(hand)})


def mistakes(table, *moves, standing=None):
    return [mark.mistake for mark in review(table, moves, 0, standing)]


def in_pool_on(total):
    standing = standing_for(6, make_terms(Format.POOL, out_at=101))
    return standing.with_player(replace(player_at(standing, 0), total=total))


def test_a_missed_declaration_is_marked_with_the_show_that_was_there():
    table = holding(WINNING.replace("JS", "AD"), closed="JS QD QD", drops=False)
    [mark] = review(table, [DRAW_CLOSED, discard("AD")], 0)
    assert (mark.step, mark.mistake) == (1, Mistake.MISSED_DECLARATION)
    assert table.after_all([DRAW_CLOSED, mark.better.move]).winner == 0


@pytest.mark.parametrize("move", [DRAW_CLOSED, DROP])
def test_leaving_an_open_card_that_wins_is_a_missed_declaration(move):
    [mark] = review(holding(WINNING.replace("JS", "AD"), open_pile="JS"), [move], 0)
    assert (mark.mistake, mark.better.move) == (Mistake.MISSED_DECLARATION, DRAW_OPEN)


def test_a_thrown_joker_is_marked():
    [mark] = review(holding(PROMISING, open_pile="AD"), [DRAW_CLOSED, discard("9D")], 0)
    assert mark.mistake is Mistake.THREW_JOKER
    assert mark.better.move.card not in mark.view.jokers


def test_breaking_the_only_pure_sequence_is_marked():
    table = holding("2S 3S 4S 5H 5D 5C 9D JC JD 7C AH KH 8S", open_pile="2D", drops=False)
    assert mistakes(table, DRAW_CLOSED, discard("3S")) == [Mistake.POOR_DISCARD]


def test_a_wrong_show_is_marked_and_a_right_one_is_not():
    table, muddled = table_for(2), WINNING.replace("4S | 5H", "5H | 4S")
    assert Mistake.WRONG_SHOW in mistakes(table, DRAW_CLOSED, show("QD", muddled))
    assert mistakes(table, DRAW_CLOSED, show("QD")) == []


def test_a_hand_that_should_have_been_dropped_is_marked_once():
    table = holding(HOPELESS, 6, closed="KC " * 14)
    marks = review(table, [DRAW_CLOSED, discard("KC")] * 7, 0)
    drops = [mark for mark in marks if mark.mistake is Mistake.SHOULD_HAVE_DROPPED]
    assert [(mark.step, mark.better.move) for mark in drops] == [(0, DROP)]


def test_dropping_a_good_hand_is_marked():
    assert mistakes(holding(PROMISING), DROP) == [Mistake.SHOULD_HAVE_PLAYED]


def test_a_drop_is_judged_by_the_match_as_it_stood():
    table = holding(HOPELESS, 6)
    assert mistakes(table, DRAW_CLOSED, standing=in_pool_on(0)) == [Mistake.SHOULD_HAVE_DROPPED]
    assert mistakes(table, DRAW_CLOSED, standing=in_pool_on(90)) == []
    assert mistakes(table, DROP, standing=in_pool_on(90)) == [Mistake.SHOULD_HAVE_PLAYED]


def test_a_close_call_is_not_a_mistake():
    table = holding("2S 3S 4S 5H 6H 7H 9D 4D 4C 7C 8C KH AC", open_pile="10S", closed="QD 2H")
    best = hint(table.after(DRAW_CLOSED).seen_by(0)).move
    other = next(move for move in (discard("KH"), discard("QD")) if move != best)
    assert best.act is Act.DISCARD
    assert mistakes(table, DRAW_CLOSED, other) == []


def test_a_turn_lost_to_the_clock_is_not_marked():
    assert mistakes(table_for(2), MISS) == []


def test_hidden_cards_change_no_mark():
    table, moves = holding(PROMISING, open_pile="AD"), [DRAW_CLOSED, discard("3S")]
    other = replace(table, hands={**table.hands, 1: cards(HOPELESS)}, closed=cards("QD AS 2C 2C"))
    seen = [[(m.step, m.cost, m.better) for m in review(t, moves, 0)] for t in (table, other)]
    assert seen[0] == seen[1] != []


def test_only_the_costliest_few_are_kept_in_the_order_of_play():
    table, moves = holding(PROMISING, closed="9S AD " * 5, open_pile="AD"), []
    for _ in range(4):
        moves += [DRAW_CLOSED, discard("9S"), DRAW_CLOSED, discard("AD")]
    marks = review(table, [*moves, DRAW_CLOSED, show("9S", PROMISING)], 0)
    assert len(marks) == MOST_MARKS
    assert [mark.step for mark in marks] == sorted(mark.step for mark in marks)
    assert marks[-1].mistake is Mistake.WRONG_SHOW


def test_marks_found_before_the_steps_run_out_are_kept():
    table = holding(PROMISING, closed="9S AD " * 5, open_pile="AD")
    turn, first = [DRAW_CLOSED, discard("9S"), DRAW_CLOSED, discard("AD")], Allowance(10**6)
    marks = review(table, turn, 0, allowance=first)
    just_enough = Allowance(10**6 - first.left)
    assert review(table, turn * 3, 0, allowance=just_enough) == marks != []
    assert just_enough.has_run_out


@pytest.mark.parametrize("seed", range(4))
def test_experts_own_play_gets_no_marks(seed):
    standing = standing_for(2)
    dealt = deal(standing.rules, Seeds("review", str(seed)), range(2), 0)
    bots = {seat: Expert(Random(seed)) for seat in range(2)}
    moves = [move for move, _table in computer_moves(dealt, bots, standing)]
    assert [review(dealt, moves, seat, standing) for seat in bots] == [[], []]


def test_a_wrong_show_with_a_winning_hand_loses_the_penalty_and_the_win():
    muddled = WINNING.replace("4S | 5H", "5H | 4S")
    marks = review(table_for(2), [DRAW_CLOSED, show("QD", muddled)], 0)
    assert marks[-1].mistake is Mistake.WRONG_SHOW
    assert 80 + 10 < marks[-1].points_lost < 80 + 80


@pytest.mark.parametrize("rules", [{}, UNLEARNED])
def test_a_bad_drop_loses_the_gap_between_the_coachs_figures(rules):
    table = holding(PROMISING, **rules)
    [mark], figures = review(table, [DROP], 0), weigh(table.seen_by(0)).drop_figures()
    assert mark.points_lost == round(figures.price - figures.playing) > 20


def test_mistakes_are_found_under_rules_that_expert_has_not_learned():
    table = holding(PROMISING, open_pile="AD", **UNLEARNED)
    assert mistakes(table, DRAW_CLOSED, discard("9D")) == [Mistake.THREW_JOKER]
    assert mistakes(table, DRAW_CLOSED, discard("3S")) == [Mistake.POOR_DISCARD]
    on_offer = holding(PROMISING, open_pile="9H", first_open_joker=True, **UNLEARNED)
    assert mistakes(on_offer, DRAW_CLOSED) == [Mistake.MISSED_OPEN_CARD]
    assert mistakes(holding(HOPELESS, 6, **UNLEARNED), DRAW_CLOSED) == [Mistake.SHOULD_HAVE_DROPPED]
    nearly = holding(WINNING.replace("JS", "AD"), open_pile="JS", **UNLEARNED)
    assert mistakes(nearly, DRAW_CLOSED) == [Mistake.MISSED_DECLARATION]


@pytest.mark.parametrize("rules", [{}, UNLEARNED])
def test_a_wrong_show_paid_to_everyone_loses_all_of_it(rules):
    table = holding(HOPELESS, 6, wrong_show_pays="everyone", drops=False, **rules)
    [mark] = review(table.after(DRAW_CLOSED), [show("QD", HOPELESS)], 0)
    assert 400 - 80 <= mark.points_lost <= 400
    assert mark.is_rough == bool(rules)


def test_in_a_match_that_is_all_but_won_no_mistake_loses_more_than_two_full_counts():
    standing = standing_for(2, make_terms(Format.DEALS, deals=6), wrong_show=160)
    standing = standing.with_player(replace(player_at(standing, 0), total=900))
    table = holding(HOPELESS, wrong_show=160, drops=False).after(DRAW_CLOSED)
    [mark] = review(table, [show("QD", HOPELESS)], 0, replace(standing, hands_played=5))
    assert mark.is_for_the_match
    assert mark.points_lost <= 160
