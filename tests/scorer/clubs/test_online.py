"""An online game is in a club's standings, is marked, and has nothing to do with money."""

import json
from datetime import UTC, date, datetime

import pytest
from django.db import transaction
from django.utils.html import strip_tags

from scorer.clubs import online, past, reads, seating, standings, writes
from scorer.clubs.evenings import Span
from scorer.clubs.exports.reading import import_club
from scorer.clubs.exports.writing import export_csv, export_json
from scorer.clubs.roster import Status
from scorer.exports import BadFile
from scorer.ledger import actions
from scorer.ledger.errors import LedgerError
from tests.rummy_site.test_awkward_values import leaves, with_leaf
from tests.scorer.factories import act, make_sheet, play
from tests.scorer.spreadsheets.uploads import results_into

from .factories import address, change, make_club, now, owed, play_game, play_online, scorer_of

pytestmark = pytest.mark.django_db
# Half past one on the 5th in India, which is still the evening of the 4th.
BEGAN, EVENING = datetime(2025, 1, 4, 20, tzinfo=UTC), date(2025, 1, 4)


@pytest.fixture
def club():
    return make_club(currency="₹")


def seats(game):
    return {each.member: (each.rank, each.wins, each.points) for each in game.seats.all()}


def figures(club):
    return {each.member.id: each for each in standings.figures(now(club), Span()) if each.played}


def words(client, page, club, *more):
    return " ".join(strip_tags(client.get(address(page, club, *more)).text).split())


def api(club, path):
    return f"/api/v1/clubs/{club.id}/{path}"


def test_members_rank_among_the_whole_table_on_the_evening_that_it_began(club):
    game = play_online(club, "m2", None, "m1", began=BEGAN)
    assert (game.online, game.finished, game.evening) == (True, True, EVENING)
    assert seats(game) == {"m2": (1, 1, 0), "m1": (3, 0, 20)}
    assert now(club).version == club.version + 1


def test_nobody_wins_a_pool_that_was_left_to_the_computers(club, client):
    sheet = play(make_sheet(players=4, out_at=50), p1=60, p2=55, p3="won", p4=10)
    online.enter_result(club.id, sheet.standing, {"p1": "m1", "p2": "m2"}, BEGAN)
    assert seats(club.games.get(finished=True)) == {"m2": (3, 0, 55), "m1": (4, 0, 60)}
    assert "Online game No member won" in words(client, "history", club)


def test_the_leader_of_an_unfinished_match_ranks_first_without_a_win(club):
    sheet = play(make_sheet("points"), p1="won", p2=10, p3=20)
    online.enter_result(club.id, sheet.standing, {"p1": "m1"}, BEGAN)
    assert seats(club.games.get()) == {"m1": (1, 0, 0)}


def test_a_match_with_no_hand_gives_nobody_a_win(club):
    sheet = act(make_sheet("points"), actions.finish)
    online.enter_result(club.id, sheet.standing, {"p1": "m1", "p2": "m2"}, BEGAN)
    assert not club.games.exists()


@pytest.mark.parametrize("trouble", ["deleted", "full", "no member"])
def test_a_result_that_cannot_be_entered_leaves_the_callers_transaction_whole(
    club, trouble, monkeypatch
):
    if trouble == "deleted":
        writes.delete_club(club, club.version)
    if trouble == "full":
        monkeypatch.setattr(seating, "MOST_GAMES", 0)
    with transaction.atomic():
        assert play_online(club, "m9" if trouble == "no member" else "m1", None) is None
        other = make_club()
    assert now(other) == other
    assert trouble == "deleted" or now(club).version == club.version


def test_a_removed_member_gets_no_result_and_a_retired_one_does(club):
    change(club, writes.remove_member, "m1")
    change(club, writes.edit_member, "m2", status=Status.RETIRED)
    assert seats(play_online(club, "m1", "m2")) == {"m2": (2, 0, 10)}


def test_a_result_follows_merges_made_during_the_match(club):
    change(club, writes.merge_members, "m1", "m2")
    change(club, writes.merge_members, "m2", "m3")
    assert seats(play_online(club, "m1", "m4")) == {"m3": (1, 1, 0), "m4": (2, 0, 10)}


def test_of_two_seats_that_were_merged_the_one_who_stayed_counts(club):
    change(club, writes.merge_members, "m1", "m2")
    assert seats(play_online(club, "m1", "m2")) == {"m2": (2, 0, 10)}


def test_a_new_time_zone_moves_an_online_game(club):
    play_online(club, "m1", "m2", began=BEGAN)
    change(club, writes.edit, {"time_zone": "Pacific/Auckland"})
    assert club.games.get().evening == date(2025, 1, 5)


def test_it_counts_in_every_figure_of_the_standings(club):
    play_game(club, "m1", "m2", count=30)
    play_online(club, "m2", "m1")
    asha, tonight = figures(club)["m1"], Span(*[reads.tonight(club)] * 2)
    assert (asha.played, asha.online, asha.wins, asha.hands, asha.average) == (2, 1, 1, 2, 5)
    [rival] = standings.head_to_head(club, Span(), "m1")
    assert (rival.played, rival.ahead, rival.behind) == (2, 1, 1)
    assert standings.progress(club, tonight, ["m2"], "wins").totals == {"m2": [(1, 0), (2, 1)]}


def test_no_balance_changes_even_if_the_standing_had_stakes(club):
    play_game(club, "m1", "m2")
    before = owed(club), reads.transfers(club), reads.statement(club, "m1")
    sheet = act(play(make_sheet("points", 2, point_value=100), p1="won", p2=50), actions.finish)
    online.enter_result(club.id, sheet.standing, {"p1": "m1", "p2": "m3"}, BEGAN)
    assert (owed(club), reads.transfers(club), reads.statement(club, "m1")) == before
    assert (figures(club)["m3"].played, figures(club)["m3"].net) == (1, 0)


def test_it_is_no_import_to_list_or_take_back(club):
    game = play_online(club, "m1", "m2")
    assert past.imports(club) == []
    with pytest.raises(LedgerError, match="no_such_import"):
        change(club, past.remove, game.batch)


def test_a_past_result_is_never_taken_for_its_duplicate(club):
    play_online(club, "m1", "m2", began=BEGAN)
    past.add(club, [past.PastResult(EVENING, {"Asha": 0, "Bala": 0})], {}, True)
    assert [each.games for each in past.imports(club)] == [1]


def test_the_next_sheet_is_still_for_those_at_the_last_one(club):
    play_game(club, "m1", "m2")
    play_online(club, "m3", "m4")
    ticked = scorer_of(club).get(address("start", club)).context["ticked"]
    assert [each.id for each in ticked] == ["m1", "m2"]


def test_every_page_marks_it(club, client):
    play_game(club, "m1", "m2")
    game = play_online(club, "m3", "m1")
    for page in ("club", "history"):
        assert "Online game Winner:" in words(client, page, club)
        assert "Past result" not in words(client, page, club)
    assert "Played2 1 online" in words(client, "member", club, "m1")
    assert words(client, "standings", club).count("1 online") == 2
    assert "1. Chitra 1 hand 2. Asha" in words(client, "online_game", club, game.pk)
    assert "Online game · Winner:" in client.get(api(club, "summary/")).json()["text"]


def test_someone_who_played_only_online_is_shown_no_amount(club, client):
    play_game(club, "m1", "m2")
    play_online(club, "m3", None)
    assert "Chitra 1 win" in words(client, "club", club)
    assert "Chitra \N{EN DASH} 1 1 1 online" in words(client, "standings", club)
    assert "₹" not in words(client, "member", club, "m3")


def test_only_the_scorer_removes_one(club, client):
    page = address("online_game", club, play_online(club, "m1", "m2").pk)
    scorer, sent = scorer_of(club), {"version": now(club).version}
    assert "Remove this result" not in client.get(page).text
    assert client.post(page, sent).status_code == 403
    assert "The club has changed" in scorer.post(page, {"version": 1}).context["problem"]
    assert figures(club)
    assert scorer.post(page, sent).url == address("history", club)
    assert figures(club) == {}
    assert scorer.get(page).status_code == 404


def test_the_api_marks_it_and_gives_no_nets(club, client):
    play_game(club, "m1", "m2")
    play_online(club, None, "m1")
    sheet, game = client.get(api(club, "games/")).json()["results"]
    assert (sheet["online"], sheet["ranks"]) == (False, {"m1": 1, "m2": 2})
    assert (game["online"], game["ranks"], game["nets"]) == (True, {"m1": 2}, {})
    members = client.get(api(club, "standings/")).json()["members"]
    assert [(each["played"], each["online"]) for each in members[:2]] == [(2, 1), (1, 0)]


def test_the_api_removes_only_this_clubs_online_games(club, client):
    sheet, own = play_game(club, "m1", "m2"), play_online(club, "m1", "m2")
    foreign = play_online(make_club(), "m1", "m2")

    def delete(game, key=club.key):
        path = api(club, f"games/{game.pk}/?version={now(club).version}")
        return client.delete(path, headers={"Authorization": f"Bearer {key}"})

    assert delete(own, key="wrong").status_code == 403
    for refused in map(delete, (sheet.game, foreign)):
        assert refused.status_code == 404
        assert refused.json()["errors"][0]["code"] == "no_such_online_game"
    assert delete(own).status_code == 200
    assert [game.sheet for game in club.games.all()] == [sheet]


@pytest.mark.parametrize("language", ["en", "hi"])
def test_its_csv_row_never_comes_back_as_a_past_result(club, client, language):
    play_online(club, "m3", "m1", began=BEGAN)
    play_game(club, "m1", "m2")
    assert "2025-01-04,Online game,,,,,,Chitra" in export_csv(club).decode().splitlines()
    text = client.get(api(club, "export.csv"), headers={"Accept-Language": language}).content
    other = make_club()
    assert results_into(other, text).status_code == 200
    assert [game.evening for game in other.games.all()] == [reads.tonight(club)]


def test_the_json_carries_it_whole(club):
    play_online(club, None, "m3", began=BEGAN)
    play_online(club, "m2", "m1")
    play_game(club, "m1", "m2")
    copy = import_club(export_json(club))
    assert figures(copy) == figures(club)
    assert (owed(copy), past.imports(copy)) == (owed(club), [])
    assert export_json(copy) == export_json(club)


@pytest.mark.parametrize("value", [None, -1, 0, 2**40, "m9", "\ud800", "9999-12-31T23:00Z", [], {}])
def test_any_value_in_its_entry_is_refused_or_gives_a_club_that_opens(club, client, value):
    play_online(club, "m1", "m2")
    export = json.loads(export_json(club))
    for path in (each for each in leaves(export) if "entries" in each):
        try:
            made = import_club(json.dumps(with_leaf(export, path, value)).encode())
        except BadFile as error:
            assert error.sentence.encode(), path  # noqa: PT017
        else:
            assert client.get(address("club", made)).status_code == 200, path


@pytest.mark.parametrize("kept", [[], ["m9"]])
def test_an_entry_with_no_member_of_the_club_is_refused(club, kept):
    play_online(club, "m1", None)
    export = json.loads(export_json(club))
    [entry] = export["entries"]
    entry["seats"] = dict.fromkeys(kept, entry["seats"]["m1"])
    with pytest.raises(BadFile):
        import_club(json.dumps(export).encode())
