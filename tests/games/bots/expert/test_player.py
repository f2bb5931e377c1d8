from dataclasses import replace
from random import Random

import pytest

from checker.hands import PRESETS, Card, judge
from checker.hands.steps import Allowance, within
from games.bots.expert.network import WEIGHTS_FILE
from games.bots.expert.player import Expert, has_learned
from games.bots.expert.stakes import Stakes, stakes_for
from games.bots.hard import Hard
from games.bots.levels import computer_moves
from games.coach.hints import STEPS_A_HINT
from games.table.match import player_at
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, Act
from games.table.shuffle import Seeds
from games.table.table import deal
from scorer.ledger.entries import Format
from scorer.ledger.opening import make_terms
from tests.games.table.tables import WINNING, cards, standing_for, table_for

EXPERT = Expert(Random(0))
HOPELESS = "AS 4S 7S 10S KS 2H 5H 8H JH 3D 6D QD KC"
POOL, DEALS = make_terms(Format.POOL, out_at=101), make_terms(Format.DEALS, deals=2)


def seat(hand, players=2, open_pile="8C", **rules):
    return replace(table_for(players, open_pile, **rules).seen_by(0), cards=cards(hand))


def standing_on(terms, *totals, played=0):
    standing = replace(standing_for(len(totals), terms, drops=True), hands_played=played)
    for number, total in enumerate(totals):
        standing = standing.with_player(replace(player_at(standing, number), total=total))
    return standing


def moves_of(bot, rules, seats=2, seed=0):
    dealt = deal(rules, Seeds("expert", str(seed)), range(seats), 0)
    return list(computer_moves(dealt, dict.fromkeys(range(seats), bot)))


def test_its_weights_are_under_200_kb():
    assert WEIGHTS_FILE.stat().st_size < 200_000


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("preset", ["standard", "online", "strict", "home", "ten"])
def test_experts_finish_a_hand_with_no_wrong_show(preset, seats):
    played = moves_of(EXPERT, PRESETS[preset], seats, seats)
    end = played[-1][1]
    assert has_learned(end.seen_by(0))
    assert end.winner is not None
    assert "wrong_show" not in end.results.values()


@pytest.mark.parametrize(
    "change",
    [
        {"decks": 3},
        {"decks": 1},
        {"pure_needed": 2},
        {"sequences_needed": 3},
        {"tunnelas": True},
        {"full_count": 200},
        {"first_drop": 1},
        {"middle_drop": 80},
        PRESETS["twenty_one"].as_dict(),
    ],
)
def test_under_rules_that_it_never_learned_it_makes_hards_moves(change):
    rules = replace(PRESETS["standard"], **change)
    assert moves_of(EXPERT, rules) == moves_of(Hard(Random(0)), rules)


def test_it_takes_the_card_that_wins_and_shows():
    view = seat(WINNING.replace("JS", "AD"), open_pile="JS")
    assert EXPERT.choose(view) == DRAW_OPEN
    show = EXPERT.choose(seat(f"{WINNING} AD"))
    assert judge(show.groups, view.wild, view.rules, show.card).valid


def test_it_keeps_its_melds_and_its_joker():
    view = seat("2S 3S 4S 5H 6H 7H 9D JC JD 7C 8C KH AC QS")
    assert EXPERT.choose(view).card in cards("KH AC QS")


def test_a_prospect_is_a_set_of_chances():
    for option in EXPERT.options(view := seat(HOPELESS), Stakes(view)):
        assert sum(option.prospect) == pytest.approx(1)
        assert min(option.prospect) >= 0


def test_it_drops_a_hopeless_hand_unless_drops_are_off():
    assert EXPERT.choose(seat(HOPELESS, 6)) == DROP
    assert EXPERT.choose(seat(HOPELESS, 6, drops=False)).act is not Act.DROP


@pytest.mark.parametrize("players", [2, 6])
def test_it_never_drops_out_of_a_pool(players):
    view, others = seat(HOPELESS, players), [0] * (players - 1)
    assert EXPERT.choose(view, standing_on(POOL, 0, *others)) == DROP
    assert EXPERT.choose(view, standing_on(POOL, 81, *others)) != DROP


def test_in_the_last_deal_it_drops_just_when_that_keeps_the_lead():
    fair = seat("2S 3S 4S 5H 6H KH JC JD 7C 8C AD QS 10D")
    assert EXPERT.choose(fair) == DRAW_CLOSED
    assert EXPERT.choose(fair, standing_on(DEALS, 200, 120, played=1)) == DROP
    assert EXPERT.choose(seat(HOPELESS), standing_on(DEALS, 170, 150, played=1)) != DROP


@pytest.mark.parametrize("totals", [(0, 0), (100, 0), (0, 100), (100, 100), (50, 100, 100, 0)])
@pytest.mark.parametrize("terms", [POOL, DEALS])
def test_in_a_match_losing_more_is_never_better_and_winning_more_never_worse(terms, totals):
    stakes = stakes_for(seat(HOPELESS, len(totals)), standing_on(terms, *totals, played=1))
    losses, wins = stakes.endings[:9], stakes.endings[9:]
    assert (losses, wins) == (sorted(losses, reverse=True), sorted(wins))
    assert -80 == losses[-1] <= losses[0] < wins[-1]


def test_the_most_tangled_hand_is_weighed_within_a_hints_steps():
    view = replace(seat("3S 4S 5S 6S 7S 3H 4H 5H 6H 4D 5D JC PJ", open_pile="6D"), wild=Card("KC"))
    allowance = Allowance(STEPS_A_HINT)
    assert within(allowance, lambda: EXPERT.choose(view))
    assert within(Allowance(STEPS_A_HINT - allowance.left - 1), lambda: EXPERT.choose(view)) is None
