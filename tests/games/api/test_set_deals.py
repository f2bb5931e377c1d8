import pytest

from games import set_deals
from tests.games.api.conftest import Person
from tests.games.set_deals import today

pytestmark = pytest.mark.django_db


def create(client, name):
    return client.post("/api/v1/set-deals/", {"name": name}, "application/json")


def test_todays_deal_is_one_hand_with_the_computers_result_after_it(client):
    person = Person(create(client, day := today()))
    assert person.game["set_deal"] == day
    assert person.hand["cards"] == list(set_deals.dealt(day).hands[0])
    assert person.call("get", "record/").json() == {"hands": [], "computer": None}
    assert person.call("get", "hint/").json()["version"] == person.game["version"]
    assert person.move("drop")["status"] == "finished"
    record = person.call("get", "record/").json()
    assert record["computer"] == vars(set_deals.computer_outcome(day))
    assert person.send("deal").json()["errors"][0]["code"] == "match_over"


def test_the_first_games_hand_is_recorded_with_its_hint_and_its_review(client):
    person = Person(create(client, "first"))
    person.call("get", "hint/")
    person.move("drop")
    record = person.call("get", "record/").json()
    [hand] = record["hands"]
    assert (hand["result"], hand["points"], hand["hinted"]) == ("first_drop", 20, True)
    assert hand["review"] == {"decisions": 1, "marks": 1, "all_judged": True, "missed_out": False}
    assert record["computer"] is None


def test_a_shuffled_match_names_no_set_deal(start):
    assert start().game["set_deal"] is None


@pytest.mark.parametrize("name", ["2020-01-01", "second", "2027-13-01"])
def test_any_other_name_is_refused(client, name):
    [error] = create(client, name).json()["errors"]
    assert (error["code"], error["attr"]) == ("not_today", "name")
