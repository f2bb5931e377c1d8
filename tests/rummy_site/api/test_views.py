import pytest
from django.core.management import call_command
from django.test import Client

from tests.checker.api.conftest import refusal


@pytest.mark.parametrize("method", ["GET", "POST", "DELETE"])
@pytest.mark.parametrize("address", ["v1/nothing/", "v2/rules/", "v1/hands/score", "%00%0A"])
def test_an_unknown_address_gets_a_json_404(method, address):
    response = Client(enforce_csrf_checks=True).generic(method, f"/api/{address}")
    assert refusal(response) == (404, "not_found", None)


@pytest.mark.parametrize("address", ["v1/rules/", "v1/hands/score/", "schema/", "docs/"])
def test_a_wrong_method_gets_a_json_405(client, address):
    response = client.put(f"/api/{address}")
    assert refusal(response) == (405, "method_not_allowed", None)
    assert "OPTIONS" in response["Allow"]


def test_the_bare_address_leads_to_the_docs(client):
    assert client.get("/api/").url == "/api/docs/"


def test_the_schema_comes_as_json_or_yaml(client):
    assert "/api/v1/hands/score/" in client.get("/api/schema/").json()["paths"]
    assert client.get("/api/schema/?format=yaml").content.startswith(b"openapi: 3")


def test_the_schema_is_valid_openapi_with_nothing_guessed(tmp_path):
    file = tmp_path / "schema.yaml"
    call_command("spectacular", "--validate", "--fail-on-warn", file=file)
    assert "ErrorReply" in file.read_text("utf-8")
