"""Several people do anything in any order, with the model and the auditor beside the server."""

from collections import Counter
from functools import partial

from django.conf import settings as site
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from .evening import Evening

ACTS = ["draw_closed", "discard", "draw_open", "drop", "miss"]
WHO = st.integers(0, 11)  # of two, three or four, each as often
# A pool that soon puts someone out, and goes on without them.
FORMATS = {"points": {}, "pool": {"out_at": 50}, "deals": {"deals": 2}}
MUST_REACH = {
    *(f"hand of {name}" for name in FORMATS),
    *(f"move for someone away in {name}" for name in FORMATS),
    *("hand of points without someone", "hand of pool without someone"),
    *("hand with drops on", "hand with drops off", "match played out", "rematch"),
    *("turn's deadline", "deal's deadline", "move after its deadline", "away by three misses"),
    *("leaving in mid-hand", "stopped", "return", "return to a stopped table", "too few to deal"),
    *("start that takes seats away", "hint", "hints_off", "not_your_turn", "stale_version"),
    *("table_full", "wrong_invite", "wrong_key", "host_only", "already_started", "draw_first"),
}


def when(condition):
    return precondition(lambda self: condition(self.model))


class AnyEvening(RuleBasedStateMachine):
    def __init__(self, reached, time, name):
        super().__init__()
        self.reached, self.time, self.name = reached, time, name

    @initialize(
        drops=st.booleans(),
        people=st.sampled_from([3, 2, 4]),
        computers=st.sampled_from([(), (), ("easy",)]),
        clock=st.sampled_from([600, 600, 600, None]),
        hints=st.booleans(),
        all_come=st.sampled_from([True, False]),
    )
    def open_the_table(self, drops, people, computers, clock, hints, all_come):
        self.drops, table = drops, (self.name, people, computers, clock)
        site.SEED_SOURCE.seed(repr(table))
        # Ten cards are the quickest for the auditor to count.
        rules = {"drops": self.drops, "hand_size": 10, "sequences_needed": 1}
        options = {"hints": hints, "rules": rules, **FORMATS[self.name]}
        self.evening = Evening(self.reached, self.time, *table, **options)
        if not all_come:
            self.change_the_waiting_room(0, people - 1, None)
            self.evening.start(self.model.host)

    @property
    def model(self):
        return self.evening.model

    def person(self, who):
        return self.model.people[who % len(self.model.people)]

    def get_ready(self, who, late=0):
        """After a rematch, if that is needed. The `late` are left with the clock running."""
        if self.model.status == "finished":
            self.evening.rematch(self.person(who))
        while self.model.is_gathering and any(chair.is_free for chair in self.model.chairs):
            self.evening.join()
        people = [self.person(who + place) for place in range(len(self.model.people))]
        coming = [chair for chair in people if self.model.is_gathering or not chair.away]
        for chair in coming[late:]:
            if self.model.status == "waiting":
                self.evening.ready(chair)

    def in_a_hand(self, who=0):
        """Else most steps would be spent between hands, where they are refused."""
        while self.model.status != "playing":
            self.get_ready(who)
            if self.model.status == "waiting":
                who += 1
                self.evening.ready(self.person(who))
        return self.model.hand

    @when(lambda model: model.is_gathering)
    @rule(who=WHO, seat=st.integers(0, 4), level=st.sampled_from([None, "easy"]))
    def change_the_waiting_room(self, who, seat, level):
        self.evening.join()
        self.evening.set_seat(self.person(who), seat, level)
        self.evening.replace_invite(self.model.host)

    @rule(who=WHO)
    def start_with_those_who_came(self, who):
        self.evening.join()
        self.evening.start(self.person(who))

    @rule(who=WHO, waits=st.sampled_from([1, 1, 0]))
    def deal_without_one(self, who, waits):
        if self.model.status == "playing":
            self.finish_the_hand(who)
        self.get_ready(who, late=1)
        self.pass_deadlines(waits)

    def pass_deadlines(self, times, late_by=0, *, then_move=False):
        for _ in range(times):
            if self.model.deadline:
                self.evening.pass_the_deadline(late_by, then_move=then_move)

    @rule(times=st.sampled_from([1, 2, 9]), late_by=st.sampled_from([0, 5000]), move=st.booleans())
    def let_time_pass(self, times, late_by, move):
        self.in_a_hand()
        self.pass_deadlines(times, late_by, then_move=move)

    @rule(acts=st.lists(st.sampled_from(ACTS), min_size=2, max_size=4))
    def make_any_moves(self, acts):
        for act in acts:
            self.attempt(act)

    def attempt(self, act):
        hand, card, illegal = self.in_a_hand(), None, None
        if act == "discard":
            card = next(each for each in hand.hands[hand.turn] if each != hand.drawn)
            illegal = not hand.drawn and "draw_first"
        elif hand.drawn and act != "miss":
            illegal = "already_drawn"
        elif act == "drop" and not self.drops:
            illegal = "drops_off"
        elif act == "draw_open" and hand.open_pile[-1] in hand.reader.jokers:
            illegal = "open_card_is_joker"
        self.evening.move(self.model.mover, act, card, illegal=illegal)

    @rule(who=WHO)
    def finish_the_hand(self, who):
        """By drops where they are allowed, and else by wrong shows."""
        hand = self.in_a_hand(who)
        while hand.turn is not None:
            if self.drops and not hand.drawn:
                self.attempt("drop")
                continue
            self.attempt("draw_closed")
            finish, *rest = sorted(hand.hands[hand.turn], key=lambda card: card == hand.drawn)
            self.evening.move(self.model.mover, "declare", finish, (tuple(rest),))

    @rule(who=WHO)
    def act_whether_or_not_it_is_ones_turn(self, who):
        self.evening.hint(self.person(who))
        self.in_a_hand(who)
        self.evening.hint(self.model.mover)
        self.evening.move_from_the_past(self.person(who))
        self.evening.move(self.person(who), "miss")

    @rule(who=WHO)
    def leave(self, who):
        self.evening.leave(self.person(who))

    @rule(who=WHO, people=st.sampled_from([1, 4]), back=st.booleans())
    def walk_out_of_a_hand(self, who, people, back):
        self.in_a_hand(who)
        self.evening.leave(self.model.mover)
        for chair in self.model.people[: people - 1]:
            self.evening.leave(chair)
        if back:
            self.evening.come_back(self.person(who))

    @when(lambda model: any(chair.away for chair in model.chairs))
    @rule(who=WHO)
    def come_back(self, who):
        away = [chair for chair in self.model.chairs if chair.away]
        self.evening.come_back(away[who % len(away)])

    @rule(who=WHO, reaction=st.sampled_from(["hello", "oh_no"]))
    def react_from_another_device(self, who, reaction):
        self.evening.replace_key(self.person(who))
        self.evening.react(self.person(who), reaction)

    @when(lambda model: model.hands_dealt > 2 or model.status == "finished")
    @rule(who=WHO)
    def end_and_call_a_rematch(self, who):
        self.evening.end(self.person(who))
        self.evening.rematch(self.person(who))


def test_any_evening_goes_as_the_model_says_and_every_hand_passes_the_audit(db, time):
    reached = Counter()
    # Shrinking would take minutes.
    limits = settings(max_examples=25, stateful_step_count=12, phases=[Phase.generate])
    for name in FORMATS:
        # A seed of its own, or each format would be given the same evenings.
        machine = seed(name)(partial(AnyEvening, reached, time, name))
        run_state_machine_as_test(machine, settings=limits)
    assert MUST_REACH - set(+reached) == set()
