from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, MISS
from games.table.turns import turns_of

from .tables import discard, table_for


def test_each_turn_tells_what_was_passed_over_drawn_and_thrown():
    moves = [DRAW_CLOSED, discard("2S"), DRAW_OPEN, discard("AC"), DROP, DRAW_CLOSED, MISS]
    turns = turns_of(table_for(3), moves)
    assert [(t.seat, list(t.places), t.passed_over, t.drawn, t.thrown) for t in turns] == [
        (0, [0, 1], "4C", "QD", "2S"),
        (1, [2, 3], None, "2S", "AC"),
        (2, [4], "AC", None, None),
        (0, [5, 6], "AC", "10S", "10S"),
    ]
