import pytest

from tests.checker.api.conftest import refusal


def open_card_is_joker(table):
    view = table.seen_by(0)
    return view.open_card in view.jokers


@pytest.mark.parametrize(
    ("fields", "code", "attr"),
    [
        ({"opponents": []}, "player_count", "opponents"),
        ({"opponents": ["easy"] * 6}, "player_count", "opponents"),
        ({"opponents": ["genius"]}, "invalid_choice", "opponents.0"),
        ({"out_at": 101}, "not_in_this_format", "out_at"),
        ({"rules": "nobody's"}, "unknown_preset", "rules"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(create, fields, code, attr):
    assert refusal(create(**fields)) == (400, code, attr)


@pytest.mark.parametrize(
    ("verb", "path"),
    [
        ("get", ""),
        ("get", "hands/1/"),
        ("delete", ""),
        ("post", "moves/"),
        ("post", "finish/"),
        ("put", "arrangement/"),
    ],
)
def test_every_call_needs_the_key(start, verb, path):
    person = start()
    assert person.call(verb, path, Authorization="").status_code == 401
    assert person.call(verb, path, Authorization=f"Bearer {start().key}").status_code == 403


def test_an_illegal_move_says_why_and_changes_nothing(start):
    def refused(move, **fields):
        status, *cause = refusal(person.send(move, **fields))
        assert (status, person.call("get").json()) == (400, person.game)
        return cause

    person = start(format="deals")
    assert refused("draw_closed") == ["deal_first", "move"]
    assert refused("deal", seed="x" * 1001) == ["too_long", "seed"]
    cards = person.deal_to_start(lambda table: not open_card_is_joker(table))["hand"]["cards"]
    assert refused("deal") == ["hand_in_play", "move"]
    assert refused("drop") == ["drops_off", "move"]
    assert refused("discard", card=cards[0]) == ["draw_first", "move"]
    assert refused("draw_open", card=cards[0]) == ["not_for_this_move", "card"]
    picked = person.move("draw_open")["hand"]["picked"]
    other = next(card for card in cards if card != picked)
    absent = next(
        card for rank in "2345" for suit in "SHDC" if (card := rank + suit) not in [*cards, picked]
    )
    assert person.hand["best"]["discard"] != picked
    assert refused("draw_closed") == ["already_drawn", "move"]
    assert refused("discard") == ["required", "card"]
    assert refused("discard", card=absent) == ["not_in_hand", "card"]
    assert refused("discard", card=picked) == ["just_picked_up", "card"]
    assert refused("declare", finish=picked, groups=[cards]) == ["just_picked_up", "finish"]
    assert refused("declare", finish=other, groups=[cards]) == ["groups_are_not_the_hand", "groups"]


def test_an_open_joker_is_refused_in_the_readers_language(start):
    person = start()
    assert person.deal_to_start(open_card_is_joker)["legal"] == ["draw_closed", "drop"]
    [error] = person.send("draw_open", {"Accept-Language": "hi"}).json()["errors"]
    assert error["code"] == "open_card_is_joker"
    assert "जोकर" in error["detail"]


def test_a_double_tap_makes_one_move(start):
    person = start()
    person.deal_to_start()
    once = {"Idempotency-Key": "tap"}
    first, again = person.send("draw_closed", once), person.send("draw_closed", once)
    assert first.json() == again.json()
    assert refusal(person.send("drop", once))[:2] == (409, "idempotency_key_reused")
    assert refusal(person.send("draw_closed"))[:2] == (409, "stale_version")
    assert len(person.call("get").json()["hand"]["cards"]) == 14


def test_a_repeated_creation_gives_the_same_game(create):
    once = {"Idempotency-Key": "k" * 32}
    assert create(once).json() == create(once).json()
    assert create(once, opponents=["hard"]).status_code == 409


def test_a_declaration_as_text_that_marks_no_groups_costs_nothing(start):
    person = start()
    person.deal_to_start()
    finish, *cards = person.move("draw_closed")["hand"]["cards"]
    response = person.send("declare", finish=finish, groups=" ".join(cards))
    assert response.json()["errors"][0]["code"] == "groups_not_marked"
    assert person.stored.version == person.game["version"]
