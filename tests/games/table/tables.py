"""Tables for tests: dealt from seeds, or with chosen cards."""

from dataclasses import replace

from checker.hands import Card
from games.table.moves import DRAW_CLOSED, Act, Move
from games.table.shuffle import Seeds
from games.table.table import deal
from scorer.ledger.entries import Format, Terms
from scorer.ledger.fold import open_sheet
from scorer.ledger.opening import start_sheet

SEEDS = Seeds("server", "player")
WINNING = "2S 3S 4S | 5H 6H 7H | KS KH KD | JC JD JH JS"
LOSING = "2D 3D 4D 6S 8S QS 2H 8H 3C 5C 7C AC AD"  # 59 outside its pure sequence


def cards(text):
    return tuple(map(Card, text.replace("|", " ").split()))


def standing_for(players, terms=None, **chosen):
    names = [f"Seat {seat}" for seat in range(players)]
    return open_sheet(start_sheet(names, terms or Terms(Format.POINTS), chosen=chosen))[0]


def table_for(players=3, open_pile="4C", closed="QD 10S 10H 10D 10C 6D 7D 8D", **chosen):
    """Nines are wild. Seat 0 is to play and holds WINNING; the others hold LOSING."""
    return replace(
        deal(standing_for(players, **chosen).rules, SEEDS, range(players), 0),
        wild=Card("9C"),
        hands={seat: cards(LOSING if seat else WINNING) for seat in range(players)},
        open_pile=cards(open_pile),
        closed=cards(closed),
    )


def discard(code):
    return Move(Act.DISCARD, Card(code))


def show(finish, groups=WINNING):
    return Move(Act.DECLARE, Card(finish), tuple(map(cards, groups.split("|"))))


def unsorted_show(view):
    """The whole hand as one group, which is never valid."""
    finish = next(card for card in view.cards if card != view.picked)
    rest = list(view.cards)
    rest.remove(finish)
    return Move(Act.DECLARE, finish, (tuple(rest),))


def after_idle_turns(table, turns):
    """Each player throws what they drew."""
    for _ in range(turns):
        table = table.after_all([DRAW_CLOSED, discard(table.closed[0])])
    return table
