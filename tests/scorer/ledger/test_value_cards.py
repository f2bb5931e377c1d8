import pytest

from checker.hands import Card, parse_cards
from scorer.ledger import actions
from scorer.ledger.entries import Result
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.scores import Claim

from .evening import Evening

PAPLU = {"wild_neighbours": "upper", "value_cards": "paplu", "decks": 3}
MARRIAGE = {"wild_neighbours": "both", "value_cards": "marriage", "decks": 3}
PLAIN = ["AS", "3S", "5S", "9S", "JS", "KS", "2D", "4D", "9D", "JD", "KD", "2C", "4C"]


def holding(value, result="won", points=None):
    return Claim(Result(result), points, value_points=value)


@pytest.mark.parametrize(
    ("rules", "held", "value"),
    [
        (PAPLU, "8H", 10),
        (PAPLU, "8H 8H", 25),
        (PAPLU, "8H 8H 8H", 50),
        (PAPLU, "7H 6H 8D", 0),
        (MARRIAGE, "8H 8H", 30),
        (MARRIAGE, "8H 6H", 20),
        (MARRIAGE, "8H 8H 6H", 40),
        (MARRIAGE, "7H 7H 6H 6H", 60),
        (MARRIAGE, "6H 7H 8H", 100),
        (MARRIAGE, "6H 7H 8H 6H 7H 8H", 300),
    ],
)
def test_value_cards_are_counted_from_attached_cards(rules, held, value):
    cards = parse_cards(" ".join([*held.split(), *PLAIN][:13]))
    claims = {"p1": Claim(Result.WON), "p2": Claim(Result.LOST, 40, cards=cards)}
    evening = Evening("A B", "points", rules).do(actions.add_hand, claims, Card("7H"))
    assert evening.totals == {"A": 40 - value, "B": value - 40}


def test_value_cards_are_paid_whoever_won_and_on_top_of_the_cap():
    evening = Evening("A B C", "points", PAPLU).hand(holding(10), holding(25, "lost", 20), 80)
    assert evening.totals == {"A": 100 - 5, "B": -20 + 40, "C": -80 - 35}


@pytest.mark.parametrize(
    ("result", "price"), [("first_drop", 20), ("middle_drop", 40), ("sat_out", 0)]
)
def test_whoever_dropped_or_sat_out_neither_pays_nor_collects(result, price):
    evening = Evening("A B C", "points", PAPLU).hand(holding(10), 30, holding(50, result))
    assert evening.totals == {"A": 40 + price, "B": -40, "C": -price}


def test_a_wrong_show_still_collects():
    evening = Evening("A B", "points", PAPLU).hand("won", holding(25, "wrong_show"))
    assert evening.totals == {"A": 55, "B": -55}


def test_a_pool_ignores_value_cards():
    evening = Evening("A B", "pool", PAPLU).hand(holding(25), holding(10, "lost", 30))
    assert evening.totals == {"A": 0, "B": 30}
    assert [score.value_points for score in evening.entries[-1].scores.values()] == [0, 0]


def test_value_cards_move_chips_in_deals():
    evening = Evening("A B", "deals", MARRIAGE, deals=2).hand("won", holding(100, "lost", 30))
    assert evening.totals == {"A": 90, "B": 230}


@pytest.mark.parametrize(("rules", "value"), [(PAPLU, 20), (PAPLU, -10), (MARRIAGE, 25), ({}, 10)])
def test_a_figure_that_no_hand_could_hold_is_refused(rules, value):
    with pytest.raises(LedgerError) as refused:
        Evening("A B", "points", rules).hand(holding(value), 30)
    assert (refused.value.code, refused.value.player) == (Refusal.IMPOSSIBLE_VALUE, "p1")
