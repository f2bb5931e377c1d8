import pytest
from drf_spectacular.generators import SchemaGenerator

from scorer.exports import export_json
from scorer.models import Sheet
from tests.checker.api.conftest import SCORE, refusal
from tests.scorer.factories import make_sheet

ORIGIN = {"Origin": "https://elsewhere.example"}


def access(response):
    return {name: value for name, value in response.items() if name.startswith("Access-Control")}


def preflight(client, method, address):
    return client.options(address, headers=ORIGIN | {"Access-Control-Request-Method": method})


def test_preflights_pass_for_every_read_and_four_posts_alone(client):
    opened = set()
    for path, methods in SchemaGenerator().get_schema(public=True)["paths"].items():
        address = path.format(id="x", number=1, player="p1", member="m1", sheet="x")
        for method in map(str.upper, methods):
            allowed = access(preflight(client, method, address))
            assert "Access-Control-Allow-Credentials" not in allowed
            if method == "GET":
                assert "Authorization" in allowed["Access-Control-Allow-Headers"]
            elif allowed:
                opened.add((method, path.removeprefix("/api/v1/")))
    asking = ("hands/score/", "hands/check/", "hands/read/", "advice/")
    assert opened == {("POST", path) for path in asking}


@pytest.mark.parametrize(
    ("method", "address", "status"),
    [
        ("GET", "/api/v1/rules/", 200),
        ("GET", "/api/schema/", 200),
        ("GET", "/api/v1/games/x/", 401),
        ("GET", "/api/v1/nothing/", 404),
        ("POST", SCORE, 400),
    ],
)
def test_replies_and_errors_can_be_read_without_credentials(client, method, address, status):
    response = client.generic(method, address, headers=ORIGIN)
    assert response.status_code == status
    assert access(response) == {
        "Access-Control-Allow-Origin": "*",
        "Access-Control-Expose-Headers": "Content-Disposition, ETag, Retry-After",
    }


@pytest.mark.parametrize("address", ["/", "/check/result/", "/sheets/arrivals/", "/api/docs/"])
def test_pages_stay_closed(client, db, address):
    assert not access(client.get(address, headers=ORIGIN))
    assert not access(preflight(client, "GET", address))


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://testserver", 201),
        ("https://testserver", 201),
        ("http://testserver:81", 403),
        ("https://elsewhere.example", 403),
        ("null", 403),
    ],
)
def test_only_the_sites_own_pages_may_write(client, db, origin, status):
    file, headers = export_json(make_sheet()), {"Origin": origin}
    response = client.post("/api/v1/sheets/import/", file, "application/json", headers=headers)
    assert (response.status_code, access(response)) == (status, {})
    if status == 403:
        assert refusal(response) == (403, "other_origin", None)
        assert Sheet.objects.count() == 1
