"""Legal and illegal moves in any order, with the auditor following beside the table."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    rule,
    run_state_machine_as_test,
)

from checker.hands import CARDS
from games.lab.audit.auditor import audit
from games.lab.audit.follower import Follower
from games.lab.audit.selfplay import transcribe
from games.lab.audit.transcript import Played, Violation
from games.table.legality import IllegalMove, Objection, is_legal
from games.table.match import deal_next
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, MISS, Act, Move
from games.table.shuffle import Seeds

from .tables import discard, standing_for, unsorted_show

HOUSE_RULES = st.fixed_dictionaries(
    {
        "drops": st.booleans(),
        "first_open_joker": st.booleans(),
        "deal_show": st.booleans(),
        "wrong_show_pays": st.sampled_from(["winner", "everyone"]),
    }
)


class AnyMoves(RuleBasedStateMachine):
    """One deck leaves three players a dozen closed cards, so reshuffles come soon."""

    def __init__(self, reached):
        super().__init__()
        self.reached, self.moves = reached, []

    @initialize(players=st.sampled_from([3, 2]), chosen=HOUSE_RULES, seed=st.integers(0, 999))
    def sit_down(self, players, chosen, seed):
        self.standing = standing_for(players, decks=1, **chosen)
        self.deal(str(seed))

    def deal(self, seed):
        self.dealt = self.table = deal_next(self.standing, Seeds("machine", seed), None)
        self.moves = []
        self.follower = Follower(transcribe(self.standing, self.dealt, []))

    @property
    def view(self):
        return self.table.seen_by(self.table.turn)

    @rule(move=st.sampled_from([DRAW_CLOSED, DRAW_OPEN, DROP, MISS]))
    def start_a_turn(self, move):
        self.attempt(move)

    @rule(card=st.sampled_from(CARDS), act=st.sampled_from([Act.DISCARD, Act.DECLARE]))
    def throw_any_card(self, card, act):
        self.attempt(Move(act, card))

    @rule(act=st.sampled_from([Act.DISCARD, Act.DECLARE]))
    def pick_up_and_throw_back(self, act):
        self.attempt(DRAW_OPEN)
        self.attempt(Move(act, self.view.cards[-1]))

    @rule()
    def show_no_groups(self):
        self.attempt(DRAW_CLOSED)
        self.attempt(Move(Act.DECLARE, self.view.cards[0]))

    @rule()
    def show_wrongly(self):
        self.attempt(DRAW_CLOSED)
        self.attempt(unsorted_show(self.view))

    @rule(turns=st.integers(1, 7))
    def miss_turns(self, turns):
        for _ in range(turns):
            self.attempt(MISS)

    @rule(turns=st.integers(1, 40), place=st.integers(0, 12))
    def play_turns(self, turns, place):
        for _ in range(turns):
            self.attempt(DRAW_CLOSED)
            self.attempt(discard(self.view.cards[place]))

    @rule()
    def throw_a_joker_for_the_next_player(self):
        self.attempt(DRAW_CLOSED)
        self.attempt(discard(max(self.view.cards, key=self.view.jokers.__contains__)))
        self.attempt(DRAW_OPEN)

    @rule()
    def drop_after_a_round(self):
        self.play_turns(len(self.view.playing), 0)
        self.attempt(DROP)

    @rule(turns=st.integers(2, 5))
    def drop_in_turn(self, turns):
        for _ in range(turns):
            self.attempt(DROP)

    def attempt(self, move):
        if not is_legal(self.view, move):
            self.refuse(move)
            return
        self.table = self.table.after(move)
        self.moves.append((move, self.table))
        self.follower.follow(Played(move.act, move.card, move.groups, None))
        if self.table.is_over:
            self.refuse(MISS)
            self.note_the_ending()
            self.teardown()
            self.deal(self.dealt.seeds.player + "+")

    def refuse(self, move):
        before = deepcopy(replace(self.table, history=()))
        with pytest.raises(IllegalMove) as caught:
            self.table.after(move)
        assert replace(self.table, history=()) == before
        self.reached[caught.value.objection] += 1
        with pytest.raises(Violation):
            deepcopy(self.follower).follow(Played(move.act, move.card, move.groups, None))

    def note_the_ending(self):
        table = self.table
        assert self.dealt.after_all(move for move, _ in self.moves) == table
        self.reached.update(table.results.values())
        self.reached["void"] += table.void
        self.reached["reshuffle"] += table.reshuffles
        self.reached["three misses"] += 3 in table.misses.values()
        self.reached[f"wrong show pays {table.rules.wrong_show_pays}"] += bool(table.shows)
        self.reached["chosen middle drop"] += any(
            step.act is Act.DROP and step.seat in table.have_drawn for step in table.history
        )

    def teardown(self):
        """Play the hand out, so that the auditor sees every move that was made."""
        if self.moves:
            while not self.table.is_over:
                self.table = self.table.after(MISS)
                self.moves.append((MISS, self.table))
            audit(transcribe(self.standing, self.dealt, self.moves))


def test_any_moves_keep_the_rules_and_reach_every_rare_ending():
    reached = Counter()
    run_state_machine_as_test(
        lambda: AnyMoves(reached), settings=settings(max_examples=60, stateful_step_count=20)
    )
    endings = {"first_drop", "chosen middle drop", "three misses", "reshuffle", "void"}
    wrong_shows = {"wrong show pays winner", "wrong show pays everyone"}
    objections = set(Objection) - {Objection.NOT_YOUR_TURN}
    assert (endings | wrong_shows | objections) - set(+reached) == set()
