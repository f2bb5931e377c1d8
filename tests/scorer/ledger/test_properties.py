"""What must hold after any run of actions, in every format."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from checker.hands import possible_value_points
from rummy_site.common.codec import decode, encode
from scorer.ledger import actions
from scorer.ledger.corrections import propose_correction
from scorer.ledger.entries import Arrival, Format, Hand, Rejoin
from scorer.ledger.errors import LedgerError
from scorer.ledger.replay import replay
from scorer.ledger.restore import decode_entry, restore
from scorer.ledger.settlement import kitty, nets, prize, transfers, winnings
from scorer.ledger.standing import Standing
from scorer.sentences import correction_effects

from .evening import Evening, claim

TERMS = [
    {"format_": "points", "point_value": 33, "kitty": 7_50},
    {"format_": "pool", "out_at": 201, "entry": 33_33, "kitty": 7_50},
    {"format_": "pool", "out_at": 101, "entry": 10_00},
    {"format_": "deals", "deals": 3, "entry": 33_33},
]
HOUSE_RULES = [
    {},
    {"wild_neighbours": "upper", "value_cards": "paplu"},
    {"wild_neighbours": "both", "value_cards": "marriage", "decks": 3},
]
COUNTERS = ("entry_count", "last_number", "last_id", "redoable")
SAID = [0, 0, 2, 10, 10, 25, 47, 80, 80, "first_drop", "middle_drop", "wrong_show"]


def random_claims(chance, players, rules):
    values = [None, None, *possible_value_points(rules)]
    winner = chance.choice(players) if chance.random() < 0.9 else None
    said = SAID if winner else [0, 0, "wrong_show", "middle_drop"]
    claims = {each: claim("won" if each == winner else chance.choice(said)) for each in players}
    return {p: replace(each, value_points=chance.choice(values)) for p, each in claims.items()}


def random_correction(chance, evening):
    hands = [line.event for line in evening.lines if isinstance(line.event, Hand)]
    if hands:
        hand = chance.choice(hands)
        rules = evening.standing.rules
        claims = random_claims(chance, list(hand.scores), rules) if chance.random() < 0.8 else None
        proposal = propose_correction(evening.entries, hand.number, claims)
        evening.write(chance.choice([proposal.keep, proposal.recompute]).entry)


def act(chance, evening):
    standing = evening.standing
    ids = [player.id for player in standing.players]
    playing = [player.id for player in standing.still_in] or ids
    someone, other = chance.choice(ids), chance.choice([*ids, None])
    choices = [
        (12, actions.add_hand, random_claims(chance, playing, standing.rules)),
        (5, actions.rejoin, chance.choice([p.id for p in standing.players if p.out] or ids)),
        (1, actions.arrive, f"Guest {standing.entry_count}"),
        (1, actions.leave, someone),
        (1, actions.rename, someone, f"Name {standing.entry_count}"),
        (1, actions.reseat, chance.sample(ids, len(ids))),
        (1, actions.change_rules, replace(standing.rules, wrong_show_pays="everyone")),
        (0.5, actions.split, chance.choice(["equal", "drops"])),
        (0.3, actions.finish),
        (2, actions.mark_paid, someone, other),
        (2, actions.undo),
        (2, actions.redo),
        (4, None),
    ]
    _, action, *arguments = chance.choices(choices, [choice[0] for choice in choices])[0]
    with suppress(LedgerError):
        evening.do(action, *arguments) if action else random_correction(chance, evening)


@st.composite
def evenings(draw):
    chance = Random(draw(st.integers(0, 2**32)))
    names = " ".join("ABCDEF"[: chance.randint(2, 6)])
    evening = Evening(names, chosen=chance.choice(HOUSE_RULES), **chance.choice(TERMS))
    for _ in range(chance.randint(1, 30)):
        act(chance, evening)
    return evening


@settings(max_examples=200)
@given(evenings())
def test_the_sheet_always_adds_up(evening):
    standing, lines = evening.standing, evening.lines
    assert standing == replay(evening.entries).standing
    for player in standing.players:
        assert sum(line.changes.get(player.id, 0) for line in lines) == player.total
    if standing.terms.format is not Format.POOL:
        assert sum(evening.totals.values()) == sum(lines[0].totals.values())
    if standing.finished:
        assert sum(winnings(standing).values()) == prize(standing)
        assert sum(nets(standing).values()) + kitty(standing) == 0
        for party, net in [*nets(standing).items(), (None, kitty(standing))]:
            flows = [
                t.amount * ((t.payee == party) - (t.payer == party)) for t in transfers(standing)
            ]
            assert sum(flows) == net
        assert sum(not each.paid for each in transfers(standing)) <= len(standing.players)


@settings(max_examples=200)
@given(evenings())
def test_value_cards_are_settled_pair_by_pair_in_the_hands_that_count(evening):
    format_ = evening.standing.terms.format
    for line in evening.lines:
        counts = isinstance(line.event, Hand) and not line.void and format_ is not Format.POOL
        held = {
            player: score.value_points
            for player, score in (line.event.scores if counts else {}).items()
            if player not in line.struck and score.result in ("won", "lost", "wrong_show")
        }
        owed = {player: sum(own - other for other in held.values()) for player, own in held.items()}
        assert line.value_changes(format_) == (owed if any(held.values()) else {})


@given(evenings(), st.integers(0, 2**32))
def test_undo_restores_the_sheet(evening, seed):
    before, lines = evening.standing, evening.lines
    act(Random(seed), evening)
    if evening.standing.undoable > before.undoable:
        counters = {name: vars(before)[name] for name in COUNTERS}
        assert replace(evening.do(actions.undo).standing, **counters) == before
        assert evening.lines == lines


@settings(max_examples=200)
@given(evenings())
def test_a_sheet_comes_back_equal_from_json(evening):
    entries = [decode_entry(each) for each in json.loads(json.dumps(encode(evening.entries)))]
    assert restore(entries) == replay(evening.entries)
    assert decode(Standing, json.loads(json.dumps(encode(evening.standing)))) == evening.standing


def leaves(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from leaves(data[key])


@settings(max_examples=300)
@given(evenings(), st.randoms(), st.sampled_from([None, -1, 1, 3, 10**30, "p1", "p9", [], {}]))
def test_an_edited_file_is_refused_or_can_be_undone_to_its_start(evening, chance, value):
    data = encode(evening.entries)
    parent, key = chance.choice(list(leaves(data)))
    parent[key] = value
    try:
        evening.entries = [decode_entry(each) for each in data]
        evening.standing = restore(evening.entries).standing
    except LedgerError:
        return
    while evening.standing.undoable:
        transfers(evening.do(actions.undo).standing)
    assert evening.standing.hand_count == 0


@given(evenings(), st.integers(1, 4))
def test_redo_brings_back_what_undo_took(evening, steps):
    before, lines = evening.standing, evening.lines
    steps = min(steps, before.undoable)
    for action in [actions.undo] * steps + [actions.redo] * steps:
        evening.do(action)
    assert (replace(evening.standing, entry_count=before.entry_count), evening.lines) == (
        before,
        lines,
    )


def busy_pool(chance):
    """Many go out and come back, which evenings of any actions seldom see."""
    evening = Evening("A B C D E", entry=10_00)
    while not evening.standing.finished and evening.standing.hand_count < 8:
        counts = [chance.choice([2, 2, 5, 10, 30, 60]) for _ in evening.standing.still_in]
        counts[chance.randrange(len(counts))] = "won"
        evening.hand(*counts)
        for player in evening.standing.players:
            if evening.standing.may_rejoin(player):
                evening.rejoin(player.name)
        if evening.standing.start_for_newcomer and chance.random() < 0.1:
            evening.do(actions.arrive, f"Guest {evening.standing.entry_count}")
    return evening


def illegal_entries(lines):
    """The positions of standing rejoins and arrivals that break the rulebook of a 101 pool."""
    found, totals, went_out, newcomers = set(), {}, set(), {}
    for line in lines:
        event = line.event
        if isinstance(event, Rejoin | Arrival) and not line.void:
            survivors = [total for p, total in totals.items() if total < 101 and p not in newcomers]
            is_open = len(survivors) + len(newcomers) >= 2 and max(survivors, default=0) <= 79
            if not is_open or (isinstance(event, Rejoin) and event.player not in went_out):
                found.add(line.position)
            newcomers[event.player] = totals[event.player] = line.totals[event.player]
        elif not line.void:
            after = {p: line.totals[p] for p in totals or line.totals}
            went_out = {p for p in totals if totals[p] < 101 <= after[p]}
            totals, newcomers = after, {}
    return found


def a_small_correction(chance, evening):
    hand = chance.choice([line.event for line in evening.lines if isinstance(line.event, Hand)])
    if chance.random() < 0.15 and evening.standing.hand_count > 1:
        return propose_correction(evening.entries, hand.number, None)
    loser = chance.choice([p for p, score in hand.scores.items() if score.result == "lost"])
    name = evening.standing.player(loser).name
    return evening.propose(hand.number, **{name: chance.choice([2, 20, 50, 80])})


@settings(max_examples=300)
@given(st.integers(0, 2**32))
def test_every_standing_rejoin_was_legal_when_made_unless_the_table_kept_it(seed):
    chance, kept = Random(seed), set()
    evening = busy_pool(chance)
    for _ in range(4):
        proposal = a_small_correction(chance, evening)
        entry = chance.choice([proposal.keep, proposal.recompute]).entry
        illegal = illegal_entries(evening.write(entry).lines)
        kept = {"keep": illegal, "recompute": kept, None: kept}[entry.on_conflict]
        assert illegal <= kept


@settings(max_examples=300)
@given(st.integers(0, 2**32))
def test_a_choice_is_offered_only_when_its_outcomes_differ(seed):
    chance = Random(seed)
    evening = busy_pool(chance)
    for _ in range(4):
        proposal, before = a_small_correction(chance, evening), replay(evening.entries)
        keep, recompute = (
            correction_effects(before, way) for way in (proposal.keep, proposal.recompute)
        )
        assert proposal.needs_decision == (keep != recompute)
        evening.write(chance.choice([proposal.keep, proposal.recompute]).entry)
