import pytest
from drf_spectacular.generators import SchemaGenerator

from tests.checker.api.conftest import refusal
from tests.scorer.api.conftest import column, results

HAND = results("won", 25, 30)


def calls_on_a_sheet():
    for path, methods in SchemaGenerator().get_schema(public=True)["paths"].items():
        if "sheets/{id}/" in path:
            below = path.partition("{id}/")[2].format(number=1, player="p1")
            yield from ((method, below) for method in methods)


def test_a_viewer_can_change_nothing_and_never_gets_the_key(start):
    scorer, other = start(), start()
    scorer.play("won", 25, 30)
    oversized = "[" * 100_000  # the key is refused before the body is looked at
    strangers = {"": (401, "missing_key"), f"Bearer {other.key}": (403, "wrong_key")}
    for method, path in calls_on_a_sheet():
        if method == "get":
            response = scorer.get(path)
            assert response.status_code == 200
            assert scorer.key.encode() not in response.serialize()
            continue
        for header, expected in () if "proposals/" in path else strangers.items():
            response = scorer.client.generic(
                method.upper(), scorer.address + path, oversized, headers={"Authorization": header}
            )
            assert refusal(response)[:2] == expected, (method, path)
    assert "key" not in scorer.sheet
    assert scorer.get().json() == scorer.sheet


def test_a_stale_write_overwrites_nothing(start):
    scorer = start()
    scorer.play("won", 2, 3)
    assert refusal(scorer.send("hands/", results=HAND, version=1)) == (409, "stale_version", None)
    assert refusal(scorer.send("", "delete", version=1)) == (409, "stale_version", None)
    assert column(scorer.get().json()) == [0, 2, 3]


@pytest.mark.parametrize("version", [1, 2])
def test_a_hand_sent_twice_counts_once(start, version):
    scorer, once = start(), {"Idempotency-Key": "a"}
    first = scorer.do("hands/", results=HAND, headers=once)
    assert scorer.do("hands/", results=HAND, headers=once, version=version) == first
    different = scorer.send("hands/", results=results("won", 2, 2), headers=once)
    assert refusal(different) == (409, "idempotency_key_reused", None)


def test_an_idempotency_key_covers_the_address_and_one_sheet(start):
    once = {"Idempotency-Key": "a"}
    for scorer in (start(format="points"), start(format="points")):
        scorer.play("won", 2, 2)
        scorer.play("won", 3, 3)
        assert scorer.do("hands/1/", "delete", headers=once)["hand_count"] == 1
        assert scorer.do("hands/1/", "delete", headers=once)["hand_count"] == 1
        assert scorer.send("hands/2/", "delete", headers=once).status_code == 409


@pytest.mark.parametrize(("length", "sheets"), [(31, 2), (32, 1)])
def test_creation_honours_only_a_long_idempotency_key(create, length, sheets):
    keys = {create({"Idempotency-Key": "k" * length}).json()["key"] for _ in range(2)}
    assert len(keys) == sheets


def test_a_replaced_key_stops_working(start):
    scorer = start()
    new_key = scorer.do("key/")["key"]
    assert refusal(scorer.send("hands/", results=HAND)) == (403, "wrong_key", None)
    scorer.key = new_key
    assert scorer.play("won", 2, 2)["hand_count"] == 1
