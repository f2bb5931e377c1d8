"""What SQLite shrugs off and PostgreSQL refuses, sent wherever it could reach a query."""

import json
import re
from copy import deepcopy
from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import URLResolver, get_resolver

from games.table.moves import DROP
from scorer.ledger import actions
from tests.games import factories as games
from tests.games.views.tables import own
from tests.scorer.clubs.factories import make_club
from tests.scorer.factories import act, make_sheet, play

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite takes all of these."),
]

PAST_INTEGER, PAST_BIGINT = 2**31, 2**63
TEXTS = ["a\0b", "x" * 300, str(PAST_INTEGER), str(PAST_BIGINT)]
# The fields of forms and queries that are looked up or stored.
FIELDS = (
    "after before club id idempotency_key into key member members name number on page player seed "
    "seen since take_back turn"
)


def routes(resolver, prefix="/"):
    for entry in resolver.url_patterns:
        if isinstance(entry, URLResolver):
            yield from routes(entry, prefix + str(entry.pattern))
        else:
            yield prefix + str(entry.pattern)


ROUTES = [route for route in routes(get_resolver()) if "id>" in route]


def address(route, record_id, number=1, player="p1"):
    for name in ("id", "sheet_id", "game_id", "club_id"):
        route = route.replace(f"<str:{name}>", quote(record_id))
    return re.sub(r"<str:\w+>", quote(player), route.replace("<int:number>", str(number)))


@pytest.mark.parametrize("route", ROUTES)
def test_no_address_or_field_breaks_a_query(client, route):
    if "clubs" in route and "sheet_id" not in route:
        record = make_club()
    elif "sheet" in route:
        record = play(make_sheet(), p1="won", p2=25, p3=30)
    else:
        record = games.play(games.dealt_game(), DROP)
    client.cookies.load(own(record))
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {record.key}"

    def send(path, text):
        fields = dict.fromkeys(FIELDS.split(), text)
        assert client.get(path, fields).status_code < 500
        version = type(record).objects.values_list("version", flat=True).first() or 1
        headers = {"Idempotency-Key": text}
        assert client.post(path, fields | {"version": version}, headers=headers).status_code < 500

    for text in TEXTS:
        for path in {address(route, text), address(route, record.id, number=text, player=text)}:
            assert client.get(path).status_code < 500
        send(address(route, record.id), text)


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        yield path
        return
    for key in value if isinstance(value, dict) else range(len(value)):
        yield from leaves(value[key], (*path, key))


def with_leaf(document, path, value):
    place = document = deepcopy(document)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return document


@pytest.mark.parametrize("value", ["a\0b", "\ud800", "x" * 300, PAST_INTEGER, PAST_BIGINT])
def test_no_value_in_an_imported_file_breaks_a_query(client, value):
    sheet = act(play(make_sheet(players=2), p1="won", p2=25), actions.arrive, "Dev")
    export = client.get(f"/api/v1/sheets/{sheet.id}/export.json").json()
    statuses = set()
    for path in leaves(export):
        file = SimpleUploadedFile("sheet.json", json.dumps(with_leaf(export, path, value)).encode())
        statuses.add(client.post("/api/v1/sheets/import/", {"file": file}).status_code)
    assert {400} <= statuses <= {201, 400}
