import pytest

from scorer.ledger import actions
from scorer.ledger.corrections import propose_correction
from scorer.ledger.settlement import pot, transfers

from .evening import Evening, pool_evening


@pytest.mark.parametrize(
    ("choice", "totals"), [("keep", [140, 156, 181, 181]), ("recompute", [140, 129, 154, 154])]
)
def test_a_correction_keeps_or_recomputes_the_agreed_starts(choice, totals):
    evening = pool_evening()
    assert evening.propose(2, Sunil=36).needs_decision
    before = evening.totals
    evening.correct(2, choice, Sunil=36)
    assert [evening.totals[name] for name in ("Sunil", "Raj", "Amit", "Dev")] == totals
    assert evening.do(actions.undo).totals == before


def test_a_correction_with_no_knock_on_asks_nothing_even_after_a_keep():
    evening = pool_evening().correct(2, "keep", Sunil=36)
    assert not evening.propose(1, Meena=20).needs_decision


def test_a_rejoin_that_was_not_needed_is_voided_and_refunded():
    evening = Evening("A B C", entry=100_00).hand("won", 2, 80).hand("won", 2, 80).rejoin("C")
    proposal = evening.propose(1, C=10)
    assert pot(proposal.keep.ledger.standing) == 400_00
    assert pot(proposal.recompute.ledger.standing) == 300_00
    assert evening.write(proposal.recompute.entry).totals["C"] == 90


def test_a_rejoin_that_would_have_been_closed_is_voided_and_its_scores_struck():
    evening = Evening("A B C", entry=100_00).hand("won", 2, 80).hand("won", 2, 80).rejoin("C")
    evening.hand(5, 6, "won").correct(1, "recompute", B=80)
    assert (evening.totals, pot(evening.standing)) == ({"A": 5, "B": 88, "C": 160}, 300_00)
    assert evening.lines[-1].struck == ("p3",)


@pytest.mark.parametrize(("choice", "total"), [("keep", 130), ("recompute", 120)])
def test_a_player_put_over_the_limit_is_out(choice, total):
    evening = Evening("A B C").hand("won", 2, 4).hand("won", 2, 80).hand("won", 2, 10)
    evening.correct(1, choice, C=40)
    assert (evening.totals["C"], evening.player("C").out) == (total, True)


@pytest.mark.parametrize("choice", ["keep", "recompute"])
def test_a_player_brought_under_the_limit_is_back_in(choice):
    evening = Evening("A B C").hand("won", 2, 40).hand("won", 2, 80).hand("won", 2)
    proposal = evening.propose(1, C=4)
    assert (proposal.needs_decision, proposal.keep.missed) == (False, {"p3": [3]})
    evening.correct(1, choice, C=4)
    assert (evening.totals["C"], evening.player("C").out) == (84, False)


def test_hands_after_an_earlier_finish_are_struck():
    evening = Evening("A B").hand("won", 4).hand("won", 80).hand(50, "won")
    evening.correct(1, "recompute", B=40)
    assert (evening.totals, evening.lines[-1].void) == ({"A": 0, "B": 120}, True)
    assert evening.standing.finished


def test_a_correction_voids_the_split_and_payments_stay():
    evening = Evening("A B C", entry=100_00).hand("won", 2, 80).hand("won", 2, 80)
    evening.do(actions.split, "equal").do(actions.mark_paid, "p3", "p1").correct(1, "keep", B=4)
    assert not evening.standing.finished
    assert [(each.amount, each.paid) for each in transfers(evening.standing)] == [(50_00, True)]


def test_a_number_is_never_used_again():
    evening = Evening("A B").hand("won", 2).hand("won", 3).do(actions.undo)
    evening.write(propose_correction(evening.entries, 1, None).keep.entry).hand("won", 4)
    assert (evening.entries[-1].number, evening.standing.hand_count) == (3, 1)


def test_a_rejoin_is_struck_and_refunded_when_its_player_was_out_hands_before():
    evening = Evening("A B C D", entry=100_00)
    for count in (40, 40, 10, 30):
        evening.hand("won", 2, 2, count)
    evening.rejoin("D").hand(2, 2, 2, "won").correct(1, "recompute", D=70)
    player = evening.player("D")
    assert (player.total, player.out, pot(evening.standing)) == (110, True, 400_00)


def test_entry_closes_when_a_kept_correction_puts_a_survivor_too_high():
    evening = Evening("A B C D").hand("won", 25, 80, 80).hand("won", 25, 80, 80).rejoin("C")
    assert evening.standing.start_for_newcomer == 51
    standing = evening.correct(1, "keep", B=70).standing
    assert (standing.start_for_newcomer, standing.may_rejoin(evening.player("D"))) == (None, False)


def test_a_play_off_never_becomes_a_deal_that_others_missed():
    evening = Evening("A B C", "deals").hand("won", 20, 40).hand(20, "won", 40)
    assert evening.standing.in_play_off
    proposal = propose_correction(evening.hand("won", 10).entries, 1, None)
    standing = evening.write(proposal.keep.entry).standing
    assert (proposal.needs_decision, standing.hands_played, standing.finished) == (False, 1, False)
    assert evening.totals == {"A": 140, "B": 220, "C": 120}
    assert len(standing.still_in) == 3


@pytest.mark.parametrize("order", ["B", "C", "BC", "CB"])
def test_a_player_who_rejoins_at_once_keeps_the_turn_to_deal(order):
    evening = Evening("A B C D").do(actions.reseat, ["p1", "p2", "p3", "p4"], "p4")
    evening.hand("won", 80, 80, 2).hand("won", 80, 80, 2)
    assert evening.standing.dealer == "p4"
    for name in order:
        evening.rejoin(name)
    assert evening.standing.dealer == evening.player(min(order)).id


def test_a_dealer_whom_the_table_chose_stays_the_dealer_after_a_rejoin():
    evening = Evening("A B C").hand("won", 2, 80).hand("won", 2, 80)
    evening.do(actions.reseat, ["p1", "p2"], "p2").rejoin("C")
    assert evening.standing.dealer == "p2"
