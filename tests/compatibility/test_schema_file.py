import json
from pathlib import Path

SCHEMA_FILE = Path(__file__).parents[2] / "docs" / "openapi.json"


def test_committed_schema_is_the_one_that_is_served(client):
    served = client.get("/api/schema/").json()
    is_current = json.loads(SCHEMA_FILE.read_bytes()) == served
    assert is_current, "The API has changed. Run `make schema`, and see that nothing was removed."


def test_the_rules_have_their_types_in_one_place():
    text = SCHEMA_FILE.read_text(encoding="utf-8")
    assert "without_pure" in json.loads(text)["components"]["schemas"]["Rules"]["properties"]
    assert text.count('"nothing_safe"') == 1
