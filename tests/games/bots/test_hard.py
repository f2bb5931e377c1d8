from dataclasses import replace
from random import Random

import pytest

from checker.hands import Card
from games.bots.hard import Hard
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, Act
from scorer.ledger.entries import Format
from scorer.ledger.opening import make_terms
from tests.games.table.tables import WINNING, cards, discard, standing_for, table_for

HOPELESS = "AS 4S 8S QS 2H 6H 10H KH 3D 7D JD 5C KC"


def table_holding(hand, players=2, **setting):
    table = table_for(players, **setting)
    return replace(table, hands={**table.hands, 0: cards(hand)})


def move_at(table, standing=None):
    return Hard(Random(0)).choose(table.seen_by(0), standing)


def with_totals(standing, mine, others, **changes):
    players = [replace(p, total=others if n else mine) for n, p in enumerate(standing.players)]
    return replace(standing, players=tuple(players), **changes)


@pytest.mark.parametrize(("gone", "dead_pair"), [("6D 6D", "5D 7D"), ("6C 6C", "5C 7C")])
def test_hard_breaks_up_the_pair_whose_card_is_dead(gone, dead_pair):
    table = table_holding("AS 2S 3S 4S JH QH KH 10S JS QS 5D 7D 5C 7C", open_pile=gone)
    assert move_at(table).card in cards(dead_pair)


@pytest.mark.parametrize(("picked_up", "safe"), [("QD", "KC"), ("QC", "KD")])
def test_hard_does_not_feed_the_next_player(picked_up, safe):
    hand = "AS 2S 3S 4S 5H 6H 7H 2H 3H 4H 6S 7S KD"
    table = table_holding(hand, open_pile=picked_up, closed="KC 8D")
    table = replace(table, turn=1).after_all([DRAW_OPEN, discard("8H"), DRAW_CLOSED])
    assert move_at(table) == discard(safe)


def test_hard_takes_the_open_card_that_wins_and_declares():
    table = table_holding(WINNING.replace("4S", "8D"), open_pile="4S")
    assert move_at(table) == DRAW_OPEN
    table = table.after(DRAW_OPEN)
    assert move_at(table).act is Act.DECLARE
    assert move_at(table).card == Card("8D")
    assert table.after(move_at(table)).winner == 0


def test_hard_drops_a_hopeless_deal_at_six_seats_but_not_a_good_one():
    assert move_at(table_holding(HOPELESS, 6, open_pile="8C")) == DROP
    assert move_at(table_holding("2S 3S 4S 5H 6H PJ KS KH 9D JC JD 2D 7C", 6)) != DROP


@pytest.mark.parametrize(("total", "drops"), [(0, True), (80, True), (81, False), (100, False)])
def test_hard_never_drops_itself_out_of_a_pool(total, drops):
    standing = with_totals(standing_for(6, make_terms(Format.POOL, 101)), total, 0)
    assert (move_at(table_holding(HOPELESS, 6, open_pile="8C"), standing) == DROP) is drops


@pytest.mark.parametrize(
    ("played", "lead", "drops"), [(0, 0, True), (1, 0, False), (1, 40, False), (1, 41, True)]
)
def test_hard_never_drops_away_the_match_in_the_last_deal(played, lead, drops):
    standing = standing_for(2, make_terms(Format.DEALS, deals=2), drops=True)
    standing = with_totals(standing, 160 + lead, 160, hands_played=played)
    assert (move_at(table_holding(HOPELESS, open_pile="8C"), standing) == DROP) is drops
