from games.api.serializers.coach import HintSerializer

MOVE_FIELDS = ("card", "finish", "groups")


def test_hints_change_nothing_and_can_be_sent_as_moves(start):
    person = start(rules={"drops": False})
    person.deal_to_start()
    while person.game["status"] == "playing":
        hint = person.call("get", "hint/").json()
        assert hint.keys() == HintSerializer().fields.keys()
        assert person.call("get").json() == person.game
        assert hint["version"] == person.game["version"]
        person.move(hint["move"], **{name: hint[name] for name in MOVE_FIELDS})
    assert person.game["last_result"]["seats"][0]["result"] in ("won", "lost")


def test_hint_needs_the_key_and_a_hand_in_play(start):
    person = start()
    assert person.client.get(f"{person.address}hint/").status_code == 401
    assert person.call("get", "hint/").json()["errors"][0]["code"] == "deal_first"
    person.finish()
    assert person.call("get", "hint/").json()["errors"][0]["code"] == "match_over"
