import re
from typing import get_args

import pytest
from django.utils import translation

from checker.hands import PRESETS
from scorer.ledger import actions, entries
from scorer.ledger.corrections import propose_correction
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.opening import make_terms
from scorer.ledger.replay import replay
from scorer.sentences import correction_effects, entry_sentence, refusal_sentence
from tests.scorer.factories import claims, make_opening

HINDI = re.compile("[\u0900-\u097f]")
NUMBERS = (
    "low",
    "high",
    "limit",
    "number",
    "points",
    "cap",
    "expected",
    "highest_allowed",
    "prize",
)
DETAILS = {
    "value_points": 20,
    "possible": (0, 10, 25),
    **dict.fromkeys(NUMBERS, 7),
    "name": "Raj",
    "other": "Asha",
    "players": 5,
    "tables": 3,
    "what": "hands",
    "format": "pool",
}


class Evening:
    def __init__(self, **table):
        self.entries = [make_opening(**table)]

    def do(self, action, *arguments):
        self.entries.append(action(replay(self.entries).standing, *arguments))

    def play(self, **results):
        self.do(actions.add_hand, claims(**results))

    def effects(self, choice, number, **results):
        proposal = propose_correction(self.entries, number, claims(**results))
        return correction_effects(replay(self.entries), getattr(proposal, choice))


@pytest.mark.parametrize("code", Refusal)
def test_every_refusal_has_a_sentence_in_hindi(code):
    with translation.override("hi"):
        assert HINDI.search(refusal_sentence(LedgerError(code, **DETAILS)))


@pytest.mark.parametrize("choice", ["keep", "recompute"])
def test_a_corrections_line_of_history_is_wholly_in_hindi(choice):
    with translation.override("hi"):
        sentence = entry_sentence(entries.Correction(1, None, on_conflict=choice), {})
    assert not re.search("[a-z]", sentence)


def test_a_limit_on_an_amount_is_not_said_in_hundredths():
    with pytest.raises(LedgerError) as refused:
        make_terms(entries.Format.POOL, kitty=10_001)
    assert refusal_sentence(refused.value) == "Give a number from 0 to 100."


def test_every_kind_of_entry_has_its_line_of_history():
    won = {"p1": entries.Score(entries.Result.WON)}
    lines = [
        (make_opening("deals", 2), "Sheet started (2 deals) with Asha and Bala."),
        (entries.Hand(1, "p1", won), "Hand 1: Asha (won)."),
        (entries.Correction(1, None), "Hand 1 was deleted."),
        (entries.Rejoin("p1", 131), "Asha rejoined on 131."),
        (entries.Arrival("p3", "Dev", 0), "Dev joined."),
        (entries.Departure("p1"), "Asha left the table."),
        (entries.Renaming("p1", "Nani"), "Asha was renamed Nani."),
        (entries.Reseating(("p2", "p1"), "p2"), "New seats: Bala, Asha. Bala deals."),
        (entries.RuleChange(PRESETS["strict"]), "From the next hand: Strict rules"),
        (entries.Split("equal", {"p1": 33_334}), "The pot was split (equal shares): Asha 333.34."),
        (entries.Finish(), "The table stopped playing."),
        (entries.Payment("p1", None, 500), "Marked as paid: 5 from Asha to Kitty."),
        (entries.Undo(), "The latest change was undone."),
        (entries.Redo(), "The latest undo was taken back."),
    ]
    assert {type(entry) for entry, _ in lines} == set(get_args(entries.Entry))
    for entry, sentence in lines:
        assert entry_sentence(entry, {"p1": "Asha", "p2": "Bala"}) == sentence


def test_a_correction_tells_of_a_changed_start():
    evening = Evening()
    evening.play(p1="won", p2=63, p3=2)
    evening.do(actions.arrive, "Dev")
    assert evening.effects("keep", 1, p1="won", p2=36, p3=2) == ["Bala would go from 63 to 36."]
    assert evening.effects("recompute", 1, p1="won", p2=36, p3=2)[1:] == [
        "Dev would go from 64 to 37.",
        "Dev would come in on 37 instead of 64.",
    ]


def test_a_correction_tells_who_goes_out_and_what_is_struck():
    evening = Evening()
    for count in (80, 2, 3, 4):
        evening.play(p1="won", p2=count, p3=2)
    evening.do(actions.split, "equal")
    assert evening.effects("recompute", 2, p1="won", p2=30, p3=2) == [
        "Bala would go from 89 to 110.",
        "Bala would be out.",
        "Bala’s scores in hands 3 and 4 would be struck out.",
        "The split would be cancelled, and must be agreed again.",
        "The sheet would be open again.",
    ]


def test_a_correction_tells_of_an_earlier_finish():
    evening = Evening(players=2)
    for count in (80, 2, 3):
        evening.play(p1="won", p2=count)
    assert evening.effects("recompute", 2, p1="won", p2=30)[-2:] == [
        "Hand 3 would be struck out.",
        "Asha would win.",
    ]
