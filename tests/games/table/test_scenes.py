from random import Random

import pytest

from checker.hands import Rules
from games.table.legality import is_legal, throwable
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, MISS, Act, Move
from games.table.shuffle import Seeds
from games.table.table import deal
from games.table.view import scenes


def any_move(view, chance):
    if view.must_throw:
        moves, weights = [Move(Act.DISCARD, chance.choice(throwable(view))), MISS], [9, 1]
    else:
        moves, weights = [DRAW_CLOSED, DRAW_OPEN, MISS, DROP], [60, 30, 9, 1]
    move = chance.choices(moves, weights)[0]
    return move if is_legal(view, move) else DRAW_CLOSED


@pytest.mark.parametrize("seats", [[0, 1], [0, 2, 3], [0, 1, 2, 3, 4, 5]])
@pytest.mark.parametrize("seed", range(5))
def test_scenes_match_the_table_after_every_move(seats, seed):
    chance = Random(seed)
    tables = [deal(Rules(), Seeds("server", str(seed)), seats, seats[-1])]
    while not (table := tables[-1]).is_over:
        tables.append(table.after(any_move(table.seen_by(table.turn), chance)))
    for scene, then in zip(scenes(table.seen_by(0)), tables, strict=True):
        assert (scene.closed_count, scene.turn) == (len(then.closed), then.turn)
        assert scene.results == then.results
        assert scene.open_pile == then.open_pile
