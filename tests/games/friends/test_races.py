"""Requests that meet: in each forced order, and in threads that all read before any commits."""

from threading import Barrier, local

import pytest

from games import progress, reads, writes
from games.friends import writes as friends
from games.friends.company import Denial, Denied
from games.friends.gestures import Reaction, gestures_of, make_gesture
from games.models import Game, HandRow
from games.table.moves import DRAW_CLOSED, DROP
from rummy_site.common.records import Attempt, StaleVersion, commits
from tests.rummy_site.common.records.test_races import race
from tests.scorer.clubs.factories import make_club

from . import factories as tables
from .factories import NAMES, now, overdue, steps

threads = pytest.mark.django_db(transaction=True)


@pytest.fixture
def together(monkeypatch):
    """Runs each task in a thread, and holds its first commit until all have computed theirs."""

    def run(*tasks):
        barrier, thread, commit = Barrier(len(tasks), timeout=30), local(), commits._commit

        def commit_with_the_others(*arguments):
            if not vars(thread):
                thread.has_waited = True
                barrier.wait()
            return commit(*arguments)

        def outcome(number, _wait):
            try:
                return tasks[number]()
            except Denied as denial:
                return denial.objection

        with monkeypatch.context() as patched:
            patched.setattr(commits, "_commit", commit_with_the_others)
            return race(outcome, len(tasks))

    return run


def overtaken(monkeypatch, name, by):
    """`by` commits after that function of `progress` has computed its write."""
    compute = getattr(progress, name)

    def compute_then_lose(*arguments):
        monkeypatch.setattr(progress, name, compute)
        change = compute(*arguments)
        by()
        return change

    monkeypatch.setattr(progress, name, compute_then_lose)


def drop(game):
    return writes.play(game, Attempt(game.version, "a move"), DROP, 0)


def test_a_move_that_the_deadline_overtakes_is_stale_and_the_turn_is_missed(db, monkeypatch):
    game = overdue(tables.dealt_table(people=3))
    overtaken(monkeypatch, "after_move", lambda: writes.up_to_date(game.id))
    with pytest.raises(StaleVersion):
        drop(game)
    assert (steps(game), now(game).version) == ([(0, "miss")], game.version + 1)


def test_a_deadline_that_the_move_overtakes_costs_nobody_a_turn(db, monkeypatch):
    game = overdue(tables.dealt_table(people=3))
    overtaken(monkeypatch, "after_deadline", lambda: drop(game))
    assert writes.up_to_date(game.id).version == game.version + 1
    assert steps(game) == [(0, "drop")]


def test_a_draw_that_overtakes_the_deadline_does_not_save_the_turn(db, monkeypatch):
    game = overdue(tables.dealt_table())
    overtaken(monkeypatch, "after_deadline", lambda: tables.play(game, DRAW_CLOSED))
    writes.up_to_date(game.id)
    assert steps(game) == [(0, "draw_closed"), (0, "miss")]


def test_someone_whose_ready_overtakes_the_deadline_is_dealt_in_and_misses_nothing(db, monkeypatch):
    game = overdue(tables.ready(tables.full_table(people=3), 0, 1))
    overtaken(monkeypatch, "after_deadline", lambda: tables.ready(game, 2))
    game = writes.up_to_date(game.id)
    assert (game.company.away, list(tables.whole_table(game).hands)) == ([], [0, 1, 2])
    assert steps(game) == []


def test_a_move_keeps_an_arrangement_and_a_hint_that_overtook_it(db, monkeypatch):
    game = tables.dealt_table(people=3, hints=True)
    groups = (reads.view_of(game, 1).cards,)

    def save_both():
        writes.arrange(game, 1, groups, 1)
        writes.note_hint(game, 0)

    overtaken(monkeypatch, "after_move", save_both)
    game = drop(game)
    assert (reads.arrangement_of(game, 1), reads.hinted_seats(game, 1)) == (groups, [0])


@threads
def test_a_move_and_its_deadline_at_once_count_as_one_turn(together):
    for _ in range(5):
        game = overdue(tables.dealt_table(people=3))
        moved, _ = together(lambda g=game: drop(g), lambda g=game: writes.up_to_date(g.id))
        assert steps(game) == [(0, "miss" if moved is StaleVersion else "drop")]
        assert now(game).version == game.version + 1


@threads
def test_requests_that_notice_one_deadline_miss_one_turn(together):
    game = overdue(tables.dealt_table())
    seen = together(*[lambda: writes.up_to_date(game.id)] * 6)
    assert ({each.version for each in seen}, steps(game)) == ({game.version + 1}, [(0, "miss")])


def sitting_down(game, name, key=None):
    return lambda: friends.sit_down(game, game.company.invite, name, key)[1]


@threads
def test_of_two_who_take_the_last_seat_one_is_told_that_the_table_is_full(together):
    game, names = tables.open_table(), ["Bala", "Chitra"]
    seats = together(*(sitting_down(game, name) for name in names))
    assert set(seats) == {1, Denial.TABLE_FULL}
    assert now(game).company.seats[1].name == names[seats.index(1)]


@threads
def test_people_who_sit_down_at_once_each_get_a_seat_and_a_double_tap_gets_one(together):
    game, names = tables.open_table(people=6), [*NAMES[1:4], NAMES[1]]
    seats = together(*(sitting_down(game, name, name * 32) for name in names))
    company = now(game).company
    assert ([company.seats[seat].name for seat in seats], company.people) == (names, [0, 1, 2, 3])


@threads
def test_everyone_ready_at_once_makes_one_deal_with_every_seed(together):
    game = tables.full_table(people=6)
    together(*(lambda seat=seat: tables.ready(game, seat) for seat in range(6)))
    assert HandRow.objects.get().dealt.seeds.player == "\n".join(map(tables.seed_of, range(6)))
    assert (now(game).status, now(game).company.ready) == ("playing", [])


@threads
def test_seats_that_arrange_hint_and_react_at_once_lose_nothing():
    game = tables.dealt_table(people=6, hints=True)
    groups = [(reads.view_of(game, seat).cards,) for seat in range(6)]

    def save(seat, wait_for_all):
        wait_for_all()
        writes.arrange(game, 1, groups[seat], seat)
        wait_for_all()
        writes.note_hint(game, seat)
        wait_for_all()
        make_gesture(game, seat, list(Reaction)[seat], looking=True)

    race(save, 6)
    assert [reads.arrangement_of(game, seat) for seat in range(6)] == groups
    assert reads.hinted_seats(game, 1) == list(range(6))
    assert [each.reaction for each in gestures_of(now(game))] == list(Reaction)[:6]


@threads
def test_two_calls_for_a_rematch_make_one_table_with_both_at_it(together):
    game = tables.end(tables.dealt_table(people=3))
    called = together(lambda: friends.rematch(game, 0), lambda: friends.rematch(game, 2))
    new = Game.objects.exclude(pk=game.id).get()
    assert ({each.id for each in called}, new.company.away) == ({new.id}, [1])


@threads
def test_a_last_move_and_its_deadline_at_once_enter_one_result_in_the_club(together):
    club = make_club()
    game = tables.dealt_table("deals", deals=1, club=club.id, rules={"drops": True})
    for _ in range(2):
        game = tables.idle_turns(tables.time_out(game))
    game = overdue(game)
    together(lambda: drop(game), *[lambda: writes.up_to_date(game.id)] * 3)
    assert now(game).winners == [1]
    assert dict(club.games.get().seats.values_list("member", "wins")) == {"m1": 0, "m2": 1}
