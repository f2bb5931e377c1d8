"""Nothing that a reader is sent depends on a card hidden from them, or holds another's secret."""

from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest

from games import reads, replays, writes
from games.friends.company import Company
from games.models import WATCHER, Game, HandRow
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, Act, Move
from games.table.shuffle import Seeds, new_pack
from games.table.table import Table
from rummy_site.common.codec import as_json
from rummy_site.common.records import Attempt
from tests.games.table.tables import unsorted_show

from . import factories as tables
from .factories import browser, whole_table
from .routes import LISTS, ROUTES, replies

pytestmark = pytest.mark.usefixtures("db", "time")
HOST, GUEST, ABSENT = 0, 1, 4


def second_hand(game):
    """Each has a seed that can be searched for, and GUEST starts."""
    for seat in game.company.people:
        if not (game.company.seats[seat].away or game.standing.players[seat].out):
            game = writes.deal(game, Attempt(0), f"second-seed-{seat}", seat)
    return game


def just_dealt():
    """ABSENT sits it out."""
    game = tables.won_by(tables.dealt_table(people=5, hints=True), ABSENT)
    return second_hand(tables.leave(game, ABSENT))


def card_drawn():
    return tables.play(just_dealt(), DRAW_CLOSED)


def after_a_wrong_show():
    """GUEST's cards were laid down, but not for the others to see. It is the host's turn."""
    game = card_drawn()
    game = tables.play(game, unsorted_show(reads.view_of(game, GUEST)))
    game = tables.play(tables.idle_turns(game), DRAW_OPEN)
    return tables.play(game, Move(Act.DISCARD, reads.view_of(game, 3).cards[0]))


def ended_in_mid_hand():
    return tables.end(after_a_wrong_show())


def pool_without_the_host():
    """The host is out, and a computer has played for GUEST."""
    game = tables.play(tables.dealt_table("pool", 4, out_at=50, hints=True), DRAW_CLOSED)
    game = tables.play(game, unsorted_show(reads.view_of(game, HOST)), DROP, DROP)
    game = tables.leave(second_hand(game), GUEST)
    assert game.standing.players[HOST].out
    assert HandRow.find(game.id, 2).attendance.stand_in_moves
    return game


def forget_the_cards():
    replays.deal_from.cache_clear()
    reads.forget_past_hands()


def hidden_places(row, reader):
    """In the shuffled pack. A card that anyone has seen stays, and so does its twin."""
    table = row.table_after()
    seen = {table.wild, row.dealt.open_card, *table.hands.get(reader, ())}
    seen |= {step.card for step in table.history}
    pack = table.seeds.shuffled(new_pack(table.rules), 0)
    return [place for place, card in enumerate(pack) if card not in seen]


def save_arrangements(row, reader, size):
    hands = {seat: sorted(cards) for seat, cards in row.table_after().hands.items()}
    row.arrangement_json = as_json(
        {
            str(seat): [cards] if seat == reader else [cards[:size], cards[size:]]
            for seat, cards in hands.items()
        }
    )
    row.save()


@contextmanager
def rearranged(game, reader):
    """The same seeds and moves, with every card that the reader has not seen somewhere else."""
    row, shuffled = HandRow.find(game.id, game.hand_number), Seeds.shuffled
    before, places, moves = row.table_after(), hidden_places(row, reader), row.moves

    def with_others_hidden(seeds, cards, round_):
        pack = list(shuffled(seeds, cards, round_))
        if seeds == before.seeds:
            hidden = [pack[place] for place in places]
            for place, card in zip(places, hidden[17:] + hidden[:17], strict=True):
                pack[place] = card
        return tuple(pack)

    try:
        with patch.object(Seeds, "shuffled", with_others_hidden):
            forget_the_cards()
            row.moves_json = as_json(list(with_shows_to_match(row.dealt, moves)))
            save_arrangements(row, reader, 7)
            after = row.table_after()
            differ = {seat for seat, cards in after.hands.items() if cards != before.hands[seat]}
            assert differ == before.hands.keys() - {reader}
            assert after.closed != before.closed
            yield
    finally:
        forget_the_cards()


def with_shows_to_match(table, moves):
    for move in moves:
        made = unsorted_show(table.seen_by(table.turn)) if move.groups else move
        table = table.after(made)
        yield made


def changed_replies(game, reader, only=lambda request: True):
    save_arrangements(HandRow.find(game.id, game.hand_number), reader, 3)
    client = browser(game, reader)
    before = replies(game, reader, client, only=only)
    with rearranged(game, reader):
        after = replies(game, reader, client, only=only)
    assert before.keys() == after.keys()
    return before, {request[:3] for request in before if before[request] != after[request]}


def secrets_in(answers, game, reader):
    """The reader's own key belongs only on the page that offers their seat's link."""
    company = game.company
    kept = {f"key {n}": company.seats[n].key for n in company.people}
    kept |= {"server's seed": game.server_seed, "player's seed": "second-seed"}
    if reader not in (0, next(n for n in company.people if not company.seats[n].away)):
        kept["invite"] = company.invite
    return {
        (name, route)
        for (_verb, route, *_rest), text in answers.items()
        for name, secret in kept.items()
        if secret in text and not (name == f"key {reader}" and route.endswith("/seat-link/"))
    }


@pytest.mark.parametrize(
    ("moment", "reader"),
    [
        (just_dealt, GUEST),
        (just_dealt, ABSENT),
        (card_drawn, HOST),
        (card_drawn, GUEST),
        (after_a_wrong_show, HOST),
        (after_a_wrong_show, WATCHER),
        (ended_in_mid_hand, HOST),
        (ended_in_mid_hand, WATCHER),
        (pool_without_the_host, HOST),
    ],
)
def test_no_reply_depends_on_a_hidden_card_or_holds_a_secret(moment, reader):
    game = moment()
    answers, changed = changed_replies(game, reader)
    assert changed == set()
    assert secrets_in(answers, game, reader) == set()
    assert {route for _verb, route, *_rest in answers} == ROUTES.keys() >= set(LISTS)
    assert [request for request, text in answers.items() if text.startswith("5")] == []


@pytest.mark.parametrize("reader", [HOST, 2, WATCHER])
def test_no_reply_in_the_waiting_room_holds_a_secret(reader):
    game = tables.sit(tables.sit(tables.open_table(people=5), "Bala"), "Chitra")
    game = writes.deal(game, Attempt(0), "second-seed", GUEST)
    assert secrets_in(replies(game, reader), game, reader) == set()


def only_reading(*endings):
    return lambda request: request.verb == "get" and request.route.endswith(endings)


def test_a_hint_that_peeks_at_the_closed_pile_is_caught(monkeypatch):
    game, seen_by = card_drawn(), Table.seen_by

    def peeking(game, seat):
        table = whole_table(game)
        return replace(seen_by(table, seat), cards=table.closed[:14])

    monkeypatch.setattr(writes, "view_for_hint", peeking)
    _, changed = changed_replies(game, GUEST, only_reading("/hint/", "/watch/"))
    assert {route for _, route, _ in changed} == {
        "api/v1/games/<str:id>/hint/",
        "play/<str:game_id>/hint/",
    }


def test_anothers_arrangement_in_a_reply_is_caught(monkeypatch):
    game, arrangement_of = just_dealt(), reads.arrangement_of
    monkeypatch.setattr(reads, "arrangement_of", lambda game, _seat: arrangement_of(game, HOST))
    assert changed_replies(game, WATCHER, only_reading("/watch/"))[1]


def test_a_hand_that_is_shown_once_the_match_is_ended_is_caught(monkeypatch):
    game = ended_in_mid_hand()
    monkeypatch.setattr(Game, "hand_is_over", lambda game, number: 0 < number <= game.hand_number)
    answers, changed = changed_replies(game, HOST, only_reading("<int:number>/"))
    assert {address.split(game.id)[1] for *_, address in changed} == {"/hands/2/"}
    assert {name for name, _ in secrets_in(answers, game, HOST)} == {
        "server's seed",
        "player's seed",
    }


def test_an_invite_that_reaches_a_watcher_is_caught(monkeypatch):
    game = tables.open_table()
    monkeypatch.setattr(Company, "may_host", lambda *_: True)
    answers = replies(game, WATCHER, only=only_reading("/watch/"))
    assert secrets_in(answers, game, WATCHER) == {("invite", "api/v1/games/<str:id>/watch/")}
