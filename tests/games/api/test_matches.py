import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from checker.hands import PRESETS, Card, best_grouping
from tests.checker.api.conftest import refusal
from tests.games.api.conftest import column


def results_until(person, enough=lambda results: False):
    results = []
    while person.game["status"] != "finished" and not enough(results):
        if person.play_on()["status"] != "playing":
            results.append(person.game["last_result"])
    return results


def sums(results, field):
    return [sum(each) for each in zip(*(column(result, field) for result in results), strict=True)]


def test_a_new_game_waits_for_the_deal(create):
    response = create(opponents=["hard", "easy"])
    game = response.json()
    assert (game["status"], game["legal"]) == ("waiting", ["deal"])
    assert (game["hand"], game["last_result"]) == (None, None)
    assert column(game, "level") == [None, "hard", "easy"]
    assert response["Location"] == f"/api/v1/games/{game['id']}/"


def test_in_points_losers_pay_their_best_count_and_the_leader_wins_at_the_end(start):
    person = start(opponents=["medium", "easy"])
    results = results_until(person, lambda results: len(results) == 2)
    for result in results:
        assert result["seats"][result["winner"]]["change"] == sum(column(result, "points"))
        for seat in (seat for seat in result["seats"] if seat["result"] == "lost"):
            cards, wild = list(map(Card, seat["cards"])), Card(result["wild"])
            assert seat["points"] == best_grouping(cards, wild, PRESETS["standard"]).points
    assert results[1]["starter"] == (results[0]["starter"] + 1) % 3
    assert [person.call("get", f"hands/{number}/").json() for number in (1, 2)] == results
    game = person.finish()
    totals = column(game)
    assert (game["status"], game["legal"], totals) == ("finished", [], sums(results, "change"))
    assert game["winners"] == [seat for seat in range(3) if totals[seat] == max(totals)]


def test_a_pool_is_played_until_one_player_is_left(start):
    person = start(format="pool", out_at=41, opponents=["medium"])
    results = results_until(person)
    totals, [winner] = column(person.game), person.game["winners"]
    assert totals == sums(results, "points")
    assert totals[winner] < 41 <= totals[1 - winner]
    assert refusal(person.send("deal")) == (400, "match_over", "move")


def test_deals_are_won_by_the_most_chips(start):
    person = start(format="deals", deals=2, opponents=["hard"])
    results = results_until(person)
    totals = column(person.game)
    assert len(results) >= 2
    assert totals == [160 + change for change in sums(results, "change")]
    assert person.game["winners"] == [totals.index(max(totals))]


def test_a_wrong_show_costs_80_and_the_others_finish_the_hand(start):
    person = start(opponents=["medium", "medium"], rules={"drops": False})
    person.deal_to_start()
    finish, *cards = person.move("draw_closed")["hand"]["cards"]
    result = person.move("declare", finish=finish, groups=[cards])["last_result"]
    mine = result["seats"][0]
    assert (mine["result"], mine["points"], mine["finish"]) == ("wrong_show", 80, finish)
    assert mine["show"]["groups"] == [{"kind": "invalid", "cards": cards}]
    assert result["history"][-1]["seat"] == result["winner"] != 0


def test_a_missed_turn_is_accepted_though_it_is_no_choice(start):
    person = start()
    assert "miss" not in person.deal_to_start()["legal"]
    drawn = person.move("draw_closed")["hand"]["cards"][-1]
    game = person.move("miss")
    assert (game["hand"] or game["last_result"])["history"][:2] == [
        {"seat": 0, "move": "draw_closed"},
        {"seat": 0, "move": "miss", "card": drawn},
    ]


def test_a_move_takes_the_same_queries_in_any_hand(start):
    def queries_for_a_draw():
        while person.game["status"] != "playing":
            person.play_on()
        with CaptureQueriesContext(connection) as queries:
            person.move("draw_closed")
        count = len(queries)
        person.move("miss")
        while person.game["status"] == "playing":
            person.move("drop")
        return count

    person = start()
    notices = int(connection.vendor == "postgresql")
    assert {queries_for_a_draw() for _hand in range(5)} == {8 + notices}


def test_the_arrangement_is_kept_without_a_new_version_and_follows_the_cards(start):
    person = start()
    cards = person.deal_to_start()["hand"]["cards"]
    groups = [cards[8:], cards[:8]]
    assert person.call("put", "arrangement/", {"hand": 1, "groups": groups}).status_code == 200
    assert person.call("get").json() == {
        **person.game,
        "hand": person.hand | {"arrangement": groups},
    }
    hand = person.move("draw_closed")["hand"]
    assert hand["arrangement"] == [*groups, hand["cards"][-1:]]
    short = person.call("put", "arrangement/", {"groups": groups})
    assert refusal(short) == (400, "groups_are_not_the_hand", "groups")
    other = person.call("put", "arrangement/", {"hand": 2, "groups": groups})
    assert refusal(other) == (400, "hand_not_in_play", "hand")


@pytest.mark.parametrize("format_", ["points", "pool", "deals"])
def test_a_match_given_up_in_its_first_hand_has_no_winner_and_shows_nothing(start, format_):
    person = start(format=format_)
    person.deal_to_start()
    game = person.finish()
    assert (game["status"], game["winners"]) == ("finished", [])
    assert (game["hand"], game["last_result"]) == (None, None)
    assert refusal(person.call("get", "hands/1/")) == (404, "unknown_hand", None)


def test_a_deleted_game_is_gone(start):
    person = start()
    person.deal_to_start()
    assert person.call("delete", "?version=1").status_code == 409
    assert person.call("delete", "?version=2").status_code == 204
    assert refusal(person.call("get")) == (404, "not_found", None)
