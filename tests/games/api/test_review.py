from collections import Counter

from games import reads
from games.api.serializers.coach import ReviewSerializer
from games.coach.reasons import Why
from tests.games.reviewed import joker_and_no_quick_win, joker_in


def held(best):
    return Counter([*best["loose"], *(card for group in best["groups"] for card in group["cards"])])


def test_a_review_comes_only_after_the_hand_and_replays_it(start):
    person = start(opponents=["easy", "medium"])
    person.deal_to_start(joker_and_no_quick_win)
    refused = person.call("get", "hands/1/review/")
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (404, "unknown_hand")

    joker = joker_in(reads.view_of(person.stored))
    person.move("draw_closed")
    person.move("discard", card=joker)
    while person.game["status"] == "playing":
        person.play_on()
    review, result = person.call("get", "hands/1/review/").json(), person.game["last_result"]
    shape = ReviewSerializer(data=review)
    assert shape.is_valid(), shape.errors
    assert review["all_judged"] is True
    mark = next(mark for mark in review["marks"] if mark["mistake"] == "threw_joker")
    assert (mark["turn"], mark["made"]) == (1, {"move": "discard", "card": joker})
    assert mark["message"].startswith("Discard the ")
    assert mark["reason_code"] in list(Why)
    assert mark["reason"].endswith(".")
    assert [move for turn in review["turns"] for move in turn["moves"]] == result["history"]

    hands = {hand["seat"]: held(hand["best"]) for hand in review["deal"]["hands"]}
    for turn in review["turns"]:
        hands[turn["seat"]].update(filter(None, [turn["drawn"]]))
        hands[turn["seat"]] -= Counter([turn["moves"][-1].get("card")])
        assert hands[turn["seat"]] == held(turn["best"])
    assert list(hands.values()) == [Counter(seat["cards"]) for seat in result["seats"]]
    assert person.client.get(f"{person.address}hands/1/review/").status_code == 401
