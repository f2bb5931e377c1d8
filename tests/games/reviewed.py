"""A stored hand with something to review."""

from checker.hands.distance import distance
from games import reads
from games.table.moves import DRAW_CLOSED, Act, Move
from tests.games.factories import dealt_game, play, play_out


def joker_in(view):
    return next((card for card in view.cards if card in view.jokers), None)


def joker_and_no_quick_win(table):
    far = (distance(cards, table.wild, table.rules) > 1 for cards in table.hands.values())
    return joker_in(table.seen_by(0)) and all(far)


def after_throwing_a_joker(opponents=("easy",)):
    """The game once that hand is over, and the joker, thrown in its first turn."""
    game = dealt_game(opponents=opponents, wanted=joker_and_no_quick_win)
    joker = joker_in(reads.view_of(game))
    return play_out(play(game, DRAW_CLOSED, Move(Act.DISCARD, joker))), joker
