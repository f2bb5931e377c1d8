import hashlib
import hmac
import re
from pathlib import Path

import pytest

from checker.hands import Rules
from games.table.shuffle import Seeds, commitment_to
from games.table.table import deal

from .tables import after_idle_turns

SEEDS = Seeds("ab" * 32, "मेरा seed")
DECK = [rank + suit for suit in "SHDC" for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"]]


def mac(label):
    message = f"{SEEDS.player}:{label}".encode()
    return hmac.new(SEEDS.server.encode(), message, hashlib.sha256).hexdigest()


def in_order(cards, n):
    return [card for _, card in sorted((mac(f"{n}:{i}"), card) for i, card in enumerate(cards))]


def front_to_back(table):
    held = [card for seat in sorted(table.hands) for card in table.hands[seat]]
    return [*held, table.wild, *table.open_pile, *table.closed]


@pytest.mark.parametrize(("decks", "printed"), [(1, 0), (2, 2), (3, 6)])
def test_the_deal_is_the_published_one(decks, printed):
    table = deal(Rules(decks=decks, printed_jokers=printed), SEEDS, [4, 0, 2], 2)
    assert front_to_back(table) == in_order(DECK * decks + ["PJ"] * printed, 0)
    assert [len(hand) for hand in table.hands.values()] == [13, 13, 13]


def test_reshuffles_sort_the_open_pile_from_the_bottom_with_the_next_number():
    table = deal(Rules(decks=1), SEEDS, range(3), 0)
    for n in (1, 2):
        fallen = [*table.open_pile, *table.closed]
        table = after_idle_turns(table, len(table.closed))
        assert list(table.closed) == in_order(fallen[:-1], n)


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_toss_is_the_published_one(seats):
    assert SEEDS.toss(seats) == int(mac("toss"), 16) % seats


def test_the_commitment_is_the_sha_256_of_the_seed_as_text():
    assert commitment_to("abc").startswith("ba7816bf8f01cfea414140de5dae2223")


def test_the_python_in_the_manual_redoes_the_deal():
    manual = (Path(__file__).parents[3] / "docs" / "play.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    pack = names["redo"](commitment_to(SEEDS.server), SEEDS.server, SEEDS.player)
    assert pack == front_to_back(deal(Rules(), SEEDS, range(4), 0))
    with pytest.raises(AssertionError):
        names["redo"](commitment_to("another"), SEEDS.server, SEEDS.player)
