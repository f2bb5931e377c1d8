"""The shuffle is redone here from its published steps, with none of the table's code."""

import hashlib
import hmac
import json
import re

import pytest

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
PACK = [rank + suit for _deck in range(2) for suit in "SHDC" for rank in RANKS] + ["PJ"] * 2


def signed(shuffle, label):
    message = f"{shuffle['player_seed']}:{label}".encode()
    return hmac.new(shuffle["server_seed"].encode(), message, hashlib.sha256).hexdigest()


def shuffled_pack(shuffle):
    return [card for _, card in sorted((signed(shuffle, f"0:{i}"), c) for i, c in enumerate(PACK))]


@pytest.mark.parametrize("seed", ["", " spaces kept ", "नानी 🃏", "x" * 1000], ids=len)
def test_anyone_can_redo_the_shuffle(start, seed):
    person = start(opponents=["medium", "medium"])
    promised = person.game["commitment"]
    hand = person.move("deal", seed=seed)["hand"]
    result = (person.move("drop") if hand else person.game)["last_result"]
    shuffle, pack = result["shuffle"], shuffled_pack(result["shuffle"])
    assert shuffle["player_seed"] == seed
    assert hashlib.sha256(shuffle["server_seed"].encode()).hexdigest() == promised
    assert shuffle["commitment"] == promised != person.game["commitment"]
    assert (result["seats"][0]["cards"], result["wild"]) == (pack[:13], pack[39])
    assert result["history"][0]["seat"] == int(signed(shuffle, "toss"), 16) % 3


def test_the_piles_follow_the_hands_and_the_cut_card(start):
    person = start()
    opened = person.deal_to_start()["hand"]
    drawn = person.move("draw_closed")["hand"]["cards"]
    result = person.move("declare", finish=drawn[-1], groups=[drawn[:-1]])["last_result"]
    dealt = [*opened["cards"], *result["seats"][1]["cards"], opened["wild"], opened["open"]]
    assert shuffled_pack(result["shuffle"])[:29] == [*dealt, drawn[-1]]
    assert opened["closed_count"] == 106 - 28


def test_no_reply_holds_a_hidden_card_or_the_seed_before_the_hand_ends(start):
    person = start(opponents=["medium", "hard", "expert"], rules={"drops": False})
    secret, replies = person.stored.server_seed, [person.game]
    person.deal_to_start()
    while person.game["status"] == "playing":
        replies += [person.game, person.call("get", "hands/1/").json()]
        hand = person.hand
        assert not any("card" in step for step in hand["history"] if step["move"] == "draw_closed")
        seen = {hand["wild"], *hand["cards"], *hand["open_pile"]}
        seen |= {step.get("card") for step in hand["history"]}
        # The jokers are a rule that follows from the cut card, not cards that lie anywhere.
        text = json.dumps({**person.game, "hand": {**hand, "jokers": []}})
        assert set(hand["cards"]) <= set(re.findall(r'"(\w{1,2}[SHDC]|PJ)"', text)) <= seen
        person.play_on()
    assert secret not in json.dumps(replies)
    assert person.game["last_result"]["shuffle"]["server_seed"] == secret
    assert person.stored.server_seed not in json.dumps(person.game)
