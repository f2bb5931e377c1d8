"""Each fault is planted in the game's own code or in its account of a hand, and must be caught."""

import ast
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

import games.lab.audit
from games.bots.levels import Level
from games.lab.audit.auditor import audit
from games.lab.audit.selfplay import Simulation, transcribe
from games.lab.audit.transcript import Breach, Violation
from games.table.match import deal_next
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, Act, Move
from games.table.shuffle import Seeds
from tests.games.table.tables import standing_for, unsorted_show


@pytest.fixture(scope="module")
def honest():
    transcript = Simulation((3,), (Level.EASY,)).play(1)
    audit(transcript)
    return transcript


def breach_in(transcript):
    with pytest.raises(Violation) as caught:
        audit(transcript)
    return caught.value.breach


def lawless(monkeypatch, *choices, joker_open=False):
    """A hand at a table that objects to nothing. A choice is a move, or makes one from the view."""
    monkeypatch.setattr("games.table.table.objection", lambda view, move: None)
    standing = standing_for(2)
    deals = (deal_next(standing, Seeds("s", str(n)), None) for n in range(200))
    table = dealt = next(t for t in deals if (t.open_pile[0] in t.seen_by(0).jokers) == joker_open)
    moves = []
    for choice in choices:
        move = choice(table.seen_by(table.turn)) if callable(choice) else choice
        moves.append((move, table := table.after(move)))
    return transcribe(standing, dealt, moves)


@pytest.mark.parametrize(
    ("breach", "changed"),
    [
        (Breach.CARDS_UNACCOUNTED, lambda at: {"closed": at.closed[1:]}),
        (Breach.CARDS_UNACCOUNTED, lambda at: {"open_pile": (*at.open_pile, "AS")}),
        (Breach.CARDS_MISPLACED, lambda at: {"closed": at.closed[::-1]}),
        (
            Breach.CARDS_MISPLACED,
            lambda at: {"hands": {**at.hands, 0: at.hands[1], 1: at.hands[0]}},
        ),
        (Breach.WRONG_TURN, lambda at: {"turn": (at.turn + 1) % 3}),
    ],
)
def test_a_wrong_position_after_one_move_is_caught(honest, breach, changed):
    moves = list(honest.moves)
    moves[3] = replace(moves[3], after=replace(moves[3].after, **changed(moves[3].after)))
    assert breach_in(replace(honest, moves=tuple(moves))) is breach


@pytest.mark.parametrize(
    ("breach", "changed"),
    [
        (Breach.MISCOUNTED, lambda score: {"points": score.points - 1}),
        (Breach.ABOVE_THE_CAP, lambda score: {"points": 81}),
        (Breach.WRONG_RESULT, lambda score: {"result": "middle_drop"}),
        (Breach.MISPAID, lambda score: {"change": score.change + 1}),
    ],
)
def test_a_wrong_score_is_caught(honest, breach, changed):
    seat, score = next(each for each in honest.scores.items() if each[1].result == "lost")
    scores = {**honest.scores, seat: replace(score, **changed(score))}
    assert breach_in(replace(honest, scores=scores)) is breach


def test_a_deal_that_is_not_the_seeds_is_caught(honest):
    dealt = replace(honest.dealt, closed=honest.dealt.closed[::-1])
    assert breach_in(replace(honest, dealt=dealt)) is Breach.CARDS_MISPLACED


def test_a_hand_that_does_not_end_is_caught(monkeypatch):
    monkeypatch.setattr("games.lab.audit.selfplay._MOST_MOVES", 3)
    assert Simulation((6,)).examine(0).violation.breach is Breach.NEVER_ENDED


def test_a_joker_taken_from_the_open_pile_is_caught(monkeypatch):
    assert breach_in(lawless(monkeypatch, DRAW_OPEN, joker_open=True)) is Breach.JOKER_TAKEN


def test_a_card_thrown_back_is_caught(monkeypatch):
    transcript = lawless(monkeypatch, DRAW_OPEN, lambda view: Move(Act.DISCARD, view.picked))
    assert breach_in(transcript) is Breach.THROWN_BACK


@pytest.mark.parametrize("move", [DRAW_CLOSED, DROP])
def test_drawing_or_dropping_after_a_draw_is_caught(monkeypatch, move):
    monkeypatch.setattr("games.lab.audit.selfplay.score_hand", lambda *_: None)
    assert breach_in(lawless(monkeypatch, DRAW_CLOSED, move)) is Breach.ILLEGAL_MOVE


def test_an_invalid_win_is_caught(monkeypatch):
    monkeypatch.setattr("games.table.table.judge", lambda *_: SimpleNamespace(valid=True))
    assert breach_in(lawless(monkeypatch, DRAW_CLOSED, unsorted_show)) is Breach.INVALID_WIN


def test_a_crash_is_reported_with_its_seed(monkeypatch):
    monkeypatch.setattr("games.table.table.Table.after", lambda *_: 1 / 0)
    finding = Simulation().examine(7)
    assert (finding.seed, finding.violation.breach) == (7, Breach.CRASHED)


def test_the_auditor_borrows_nothing_but_the_house_rules():
    borrowed = {
        (node.module, name.name)
        for path in Path(games.lab.audit.__file__).parent.glob("*.py")
        if path.stem != "selfplay"
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ImportFrom)
        and (node.level > 1 or node.module.startswith(("games", "scorer", "checker", "selfplay")))
        for name in node.names
    }
    assert borrowed == {("checker.hands", "Rules")}
