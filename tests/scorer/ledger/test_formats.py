import pytest

from checker.hands import RulesError, parse_cards
from scorer.ledger import actions
from scorer.ledger.entries import Hand, Result
from scorer.ledger.errors import LedgerError
from scorer.ledger.scores import Claim
from scorer.ledger.settlement import kitty, nets, pot, split_offers, transfers

from .evening import Evening, pool_evening


def refusal(action, *arguments):
    with pytest.raises(LedgerError) as caught:
        action(*arguments)
    return caught.value.code


def winners(evening):
    return [player.name for player in evening.standing.winners]


def test_everyone_who_comes_in_during_one_break_starts_alike():
    evening = pool_evening()
    comings = [line for line in evening.lines[1:] if not isinstance(line.event, Hand)]
    assert [line.totals[line.event.player] for line in comings] == [131, 131, 131]
    assert evening.lines[3].totals["p2"] == 240
    assert pot(evening.standing) == 1000_00


def test_a_player_on_exactly_the_limit_is_out_and_the_pool_has_closed():
    evening = pool_evening()
    standing = evening.standing
    assert (evening.totals["Kavya"], evening.player("Kavya").out) == (201, True)
    assert [p.name for p in standing.players if standing.must_play(p)] == ["Amit", "Dev"]
    assert refusal(evening.rejoin, "Kavya") == "entry_closed"


@pytest.mark.parametrize(("last", "is_open"), [(64, True), (65, False)])
def test_rejoin_closes_when_the_newcomer_would_have_no_drop(last, is_open):
    evening = Evening("A B C", out_at=251)
    evening.hand("won", 80, 80).hand("won", 80, 80).hand("won", last, 80).hand("won", 0, 80)
    assert evening.standing.may_rejoin(evening.player("C")) is is_open


def test_the_rejoin_offer_ends_with_the_next_hand():
    evening = Evening("A B C").hand("won", 2, 80).hand("won", 2, 80).hand("won", 2)
    assert refusal(evening.rejoin, "C") == "cannot_rejoin"


def test_a_wrong_show_can_stop_a_pool_hand_with_no_winner():
    evening = Evening("A B C").hand("wrong_show", "first_drop", "first_drop")
    assert evening.totals == {"A": 80, "B": 20, "C": 20}


def test_when_a_hand_puts_everyone_out_the_lowest_total_wins():
    evening = Evening("A B C", entry=10_00).hand("won", 80, 70).hand("wrong_show", 0, 0)
    evening.hand(20, "won", 20).hand("wrong_show", "middle_drop", "middle_drop")
    assert (winners(evening), nets(evening.standing)["p2"]) == (["B"], 20_00)


@pytest.mark.parametrize(
    ("chosen", "points", "accepted"),
    [
        ({"full_count": 100}, 100, True),
        ({"full_count": 100}, 101, False),
        ({}, 81, False),
        ({}, 1, False),
        ({}, -5, False),
        ({"ace_points": 1}, 1, True),
    ],
)
def test_a_typed_count_runs_from_zero_to_the_cap(chosen, points, accepted):
    evening = Evening("A B", chosen=chosen)
    if accepted:
        assert evening.hand("won", points).totals["B"] == points
    else:
        assert refusal(evening.hand, "won", points) == "impossible_points"


@pytest.mark.parametrize(
    ("format_", "said", "code"),
    [
        ("points", ("won", "won", 5), "several_winners"),
        ("points", (0, 5, 5), "no_winner"),
        ("points", ("wrong_show", 0, 0), "no_winner"),
        ("points", ("won", "sat_out", "sat_out"), "nobody_to_beat"),
        ("pool", ("won", "sat_out", 5), "not_in_this_format"),
        ("pool", ("wrong_show", 0, 5), "hand_was_stopped"),
        ("deals", ("won", "first_drop", 5), "drops_off"),
    ],
)
def test_a_hand_that_cannot_have_happened_is_refused(format_, said, code):
    assert refusal(Evening("A B C", format_).hand, *said) == code


def test_cards_are_counted_under_the_tables_rules_and_a_typed_count_is_final():
    cards = parse_cards("6H 7H 8H 2C 3C PJ JD JS JH 5H 9C 9D 4S")
    evening = Evening("A B C D", chosen={"round_to": 5, "deal_show": True})
    halved = Claim(Result.LOST, deal_show=True, cards=cards)
    evening.hand("won", Claim(Result.LOST, cards=cards), halved, 22)
    assert evening.totals == {"A": 0, "B": 20, "C": 10, "D": 22}


def test_in_points_the_winner_collects_even_from_a_loser_on_zero():
    evening = Evening("A B C D E", "points").hand(0, 25, 80, "first_drop", "won")
    assert evening.totals == {"A": 0, "B": -25, "C": -80, "D": -20, "E": 125}


def test_a_wrong_show_can_pay_everyone_still_in():
    evening = Evening("A B C D", "points", {"wrong_show_pays": "everyone", "first_drop": 25})
    evening.hand("wrong_show", 0, 0, "first_drop")
    assert evening.totals == {"A": -160, "B": 93, "C": 92, "D": -25}


def test_tied_leaders_in_deals_play_on_alone():
    evening = Evening("A B C", "deals", deals=2).hand("won", 10, 10).hand(10, "won", 10)
    assert [player.name for player in evening.standing.still_in] == ["A", "B"]
    assert winners(evening.hand(2, "won")) == ["B"]
    assert evening.totals == {"A": 168, "B": 172, "C": 140}


def test_the_deal_passes_to_the_next_seat_still_in():
    evening = Evening("A B C D").hand("won", 2, 80, 2).hand("won", 2, 80, 2)
    assert (evening.standing.dealer, evening.standing.starter) == ("p4", "p1")


def test_a_rule_change_holds_from_the_next_hand():
    evening = Evening("A B").hand("won", "first_drop").change_rules(first_drop=10)
    assert evening.hand("won", "first_drop").totals["B"] == 30


def test_a_large_table_gets_a_third_deck_unless_it_named_its_decks():
    names = "A B C D E F G H"
    assert Evening(names).standing.rules.decks == 3
    with pytest.raises(RulesError):
        Evening(names, chosen={"decks": 2})


@pytest.mark.parametrize("twin", ["raj ", "RAJ", "R\u200baj", "Ｒaj"])
def test_names_that_look_the_same_are_the_same(twin):
    assert refusal(Evening("Raj Nani").do, actions.arrive, twin) == "same_name"


def three_survivors(totals, entry, others):
    """A 201 pool in which the others have left."""
    evening = Evening("A B C " + " ".join("DEFGHIJ"[:others]), out_at=201, entry=entry)
    for share in (3, 2, 1):
        left = [total - evening.totals[name] for name, total in zip("ABC", totals, strict=True)]
        evening.hand(*(each // share for each in left), "won", *[0] * (others - 1))
    for player in evening.standing.players[3:]:
        evening.do(actions.leave, player.id)
    return {
        method: list(offer.shares.values())
        for method, offer in split_offers(evening.standing).items()
    }


def test_splits_add_up_with_odd_hundredths_to_the_earlier_seats():
    assert three_survivors((100, 100, 150), 100_00, others=7) == {
        "drops": [400_00, 400_00, 200_00],
        "equal": [333_34, 333_33, 333_33],
    }
    assert three_survivors((125, 175, 190), 25_00, others=3)["drops"] == [91_67, 41_67, 16_66]


def test_a_pot_too_small_for_the_drops_is_shared_in_proportion():
    assert three_survivors((0, 100, 190), 30_00, others=1)["drops"] == [80_00, 40_00, 0]


def test_the_kitty_comes_out_of_each_positive_net_rounded_down():
    evening = Evening("A B", "points", point_value=33, kitty=10_00).hand("won", 25)
    assert (nets(evening.standing), kitty(evening.standing)) == ({"p1": 743, "p2": -825}, 82)


def test_marking_one_transfer_paid_leaves_the_others_as_they_were():
    evening = Evening("A B C D E", "points", point_value=100)
    evening.hand("won", 0, 30, 40, 50).hand(0, "won", 35, 20, 15)
    before = transfers(evening.standing)
    evening.do(actions.mark_paid, before[1].payer, before[1].payee)
    after = transfers(evening.standing)
    assert [transfer.paid for transfer in after] == [False, True, False, False]
    assert after[:1] + after[2:] == before[:1] + before[2:]


@pytest.mark.parametrize(("entry", "names"), [(10_00, ["A"]), (0, ["A", "B"])])
def test_a_split_is_won_by_those_who_get_a_share(entry, names):
    evening = Evening("A B", entry=entry).do(actions.split, "custom", {"p1": 2 * entry})
    assert winners(evening) == names


def ranks(evening):
    return [(rank, player.name, player.total) for rank, player in evening.standing.ranked]


def test_last_player_out_of_a_pool_is_the_runner_up():
    evening = Evening("Asha Bala Chitra", out_at=101).hand("won", 80, 20).hand("won", 25, 80)
    evening.hand("won", 80)
    assert ranks(evening) == [(1, "Asha", 0), (2, "Chitra", 180), (3, "Bala", 105)]


def test_players_out_in_one_hand_are_ranked_by_their_totals():
    evening = Evening("Asha Bala Chitra", out_at=101).hand("won", 80, 80).hand("won", 40, 30)
    assert ranks(evening) == [(1, "Asha", 0), (2, "Chitra", 110), (3, "Bala", 120)]


def test_loser_of_a_tie_break_is_the_runner_up_in_deals():
    evening = Evening("Asha Bala Chitra", "deals", deals=2).hand("won", 10, 5).hand(10, "won", 5)
    evening.hand("won", 80)
    assert ranks(evening) == [(1, "Asha", 245), (2, "Bala", 85), (3, "Chitra", 150)]
