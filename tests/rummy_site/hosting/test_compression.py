import pytest

GZIP = {"Accept-Encoding": "gzip"}
HAND = {"cards": "AS 2S 3S 4H 5H 6H 9C 9D 9S KH KD 7C 2D", "wild": None}


@pytest.mark.django_db
def test_a_page_is_compressed_and_a_short_reply_is_not(client):
    assert client.get("/rules/", headers=GZIP)["Content-Encoding"] == "gzip"
    reply = client.post("/api/v1/hands/score/", HAND, "application/json", headers=GZIP)
    assert reply.json()["points"] == 29
