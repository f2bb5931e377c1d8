"""Schemathesis sends good and bad requests to every endpoint that the schema lists."""

from datetime import date
from functools import partial

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from drf_spectacular.generators import SchemaGenerator
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from games.models import Game
from games.table.moves import DROP
from scorer.clubs import past
from scorer.clubs.models import Club
from scorer.models import Sheet
from tests.games import factories as games
from tests.games.friends import factories as tables
from tests.scorer.api.conftest import CARDS, results
from tests.scorer.clubs.factories import make_club, pay, play_game, play_online
from tests.scorer.factories import make_sheet, play

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]

PATHS = SchemaGenerator().get_schema(public=True)["paths"]
OPERATIONS = [(path, method) for path, methods in PATHS.items() for method in methods]
TABLES_CALLS = {"seats", "watch", "invite", "start", "leave", "back", "key", "gestures", "rematch"}


def checked_reply(case, **headers):
    # Schemathesis asks for gzip, but doesn't unpack it when it calls a WSGI app.
    return case.call_and_validate(checks=CHECKS, headers={"Accept-Encoding": "identity", **headers})


def reply_from_a_real_record(case, record):
    """Random text is never an id, a key or the version, and without them nothing is reached."""
    real = {"id": record.id, "number": 1, "player": "p1", "member": "m1"}
    if isinstance(record, Club):
        real["sheet"] = record.sheets.first().id
        real["number"] = 2 if "import" in case.path else record.payments.last().pk
        if "games" in case.path:
            real["number"] = record.games.get(online=True).pk
    elif case.path.endswith("/seats/") and isinstance(case.body, dict) and "invite" in case.body:
        case.body["invite"] = record.company.invite
    case.path_parameters = {name: real[name] for name in real if f"{{{name}}}" in case.path}
    for fields in (case.body, case.query):
        if isinstance(fields, dict) and "version" in fields:
            fields["version"] = record.version
    return checked_reply(case, Authorization=f"Bearer {record.key}")


def sheet_in_play():
    """The one that earlier requests have worked on, unless they have ended it."""
    sheet = Sheet.objects.first()
    if sheet and not sheet.standing.finished:
        return sheet
    Sheet.objects.all().delete()
    return play(make_sheet(entry=10_000), p1="won", p2=25, p3="first_drop")


def club_in_play():
    """A new one for each request, since many would use something up."""
    club = make_club(5)
    play_game(club, "m1", "m2", "m3")
    past.add(club, [past.PastResult(date(2025, 1, 4), {"Asha": 500, "Bala": -500})], {}, True)
    play_online(club, "m1", None, "m2")
    return pay(club, "m2", "m1", 500)


def game_in_play():
    """Likewise; it has one hand behind it."""
    if game := Game.objects.filter(status="playing").first():
        return game
    game = games.play(games.dealt_game(), DROP)
    return games.deal(game)


def table_for(path):
    """A new table of people, at the point where this call can succeed."""
    if path.endswith("/rematch/"):
        return tables.end(tables.dealt_table())
    if path.split("/")[5] in ("seats", "invite", "start"):
        return tables.sit(tables.open_table(people=3), "Bala")
    return tables.dealt_table("pool", 3)


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_wsgi("/api/schema/", WSGIHandler())


@pytest.fixture
def served(transactional_db, request):
    return request.getfixturevalue("schema")


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_no_request_gets_a_500_or_a_reply_outside_the_schema(served, path, method):
    operation = served[path][method]
    cases = operation.as_strategy() | operation.as_strategy(GenerationMode.NEGATIVE)

    records = {"sheets": sheet_in_play, "events": sheet_in_play, "games": game_in_play}
    records["clubs"] = club_in_play
    in_play = records.get(path.split("/")[3])
    if "/games/{id}/" in path and path.split("/")[5] in TABLES_CALLS:
        in_play = partial(table_for, path)
    statuses = set()

    @given(cases)
    @settings(max_examples=10 if in_play else 40, suppress_health_check=list(HealthCheck))
    def send(case):
        reply = reply_from_a_real_record(case, in_play()) if "{id}" in path else checked_reply(case)
        statuses.add(reply.status_code)

    send()
    assert statuses - {401, 403, 404}, "every request was turned away at the door"


def test_documented_requests_succeed_within_the_schema(served):
    """Random text is never a whole hand, so the examples are what reach the real replies."""
    sent = 0
    for path, method in OPERATIONS:
        body = PATHS[path][method].get("requestBody", {"content": {}})["content"]
        examples = body.get("application/json", {}).get("examples", {})
        for example in examples.values() if "{" not in path else ():
            case = served[path][method].Case(body=example["value"], media_type="application/json")
            assert checked_reply(case).status_code in (200, 201)
            sent += 1
    assert sent


def test_the_replies_of_a_whole_evening_are_within_the_schema(served):
    """Random results seldom make a hand, let alone a conflict or a transfer."""
    sheet = sheet_in_play()
    counted = results("won", 80, {"result": "lost", "cards": CARDS})
    steps = [
        ("put", "proposals/{player}/", {"result": "lost", "cards": CARDS, "wild": "7"}, 200),
        ("post", "hands/preview/", {"results": counted, "wild": "7"}, 200),
        ("post", "hands/", {"results": counted, "wild": "7"}, 200),
        ("post", "rejoins/", {"player": "p2"}, 200),
        ("post", "hands/{number}/preview/", {"results": None}, 200),
        ("put", "hands/{number}/", {"results": results("won", 2, 2)}, 409),
        ("post", "rules/", {"rules": "strict"}, 200),
        ("post", "splits/", {"method": "drops"}, 200),
        ("post", "payments/", {"from": "p2", "to": "p1"}, 200),
        ("post", "key/", {}, 200),
    ]
    for method, path, body, status in steps:
        operation = served[f"/api/v1/sheets/{{id}}/{path}"][method]
        case = operation.Case(body={"version": 0, **body}, media_type="application/json")
        assert reply_from_a_real_record(case, Sheet.find(sheet.id)).status_code == status, path


def test_the_replies_of_a_played_hand_are_within_the_schema(served):
    game = games.dealt_game()

    def send(method, path, **body):
        operation = served[f"/api/v1/games/{{id}}/{path}"][method]
        case = (
            operation.Case(body=body, media_type="application/json") if body else operation.Case()
        )
        reply = reply_from_a_real_record(case, Game.find(game.id))
        assert reply.status_code == 200, path
        return reply.json()

    cards = send("post", "moves/", version=0, move="draw_closed")["hand"]["cards"]
    send("put", "arrangement/", groups=[cards])
    send("post", "moves/", version=0, move="declare", finish=cards[0], groups=[cards[1:]])
    send("get", "hands/{number}/")
    send("post", "moves/", version=0, move="deal", seed="")
    send("post", "finish/", version=0)


def test_the_replies_at_a_table_of_people_are_within_the_schema(served):
    """Every call succeeds, for a host, a seat that sits out and a watcher."""
    club, called = make_club(), set()

    def send(method, path, key="", **body):
        """A `version` is filled in."""
        address = path if path.startswith("/") else f"/api/v1/games/{{id}}/{path}"
        record = club if "clubs" in path else Game.objects.earliest("created")
        body |= {"version": record.version} if "version" in body else {}
        sent = {"body": body, "media_type": "application/json"} if body else {}
        values = {
            "id": record.id,
            **({"number": 3 if method == "put" else 1} if "{n" in path else {}),
        }
        case = served[address][method].Case(path_parameters=values, **sent)
        reply = checked_reply(case, Authorization=f"Bearer {key}")
        assert reply.status_code in (200, 201), (path, reply.text)
        called.add(path.split("/")[0])
        return reply.json()

    table = {"format": "points", "opponents": ["person"] * 4, "name": "Asha", "clock": 600}
    host = send("post", "/api/v1/clubs/{id}/tables/", club.key, **table)["key"]
    invite = send("post", "invite/", host)["invite"]
    keys = [host, *(send("post", "seats/", invite=invite, name=name)["key"] for name in "BC")]
    send("put", "seats/{number}/", host, version=0, player="easy")
    send("post", "start/", host, seed="mine")
    send("post", "moves/", keys[1], version=0, move="deal", seed="")
    tables.overdue(Game.objects.get())
    assert send("get", "", keys[2])["seats"][2]["state"] == "sat_out"
    send("post", "gestures/", keys[1], reaction="hello")
    assert send("get", "watch/")["hand"]["best"] is None
    send("post", "back/", keys[2])
    send("post", "leave/", keys[1])
    assert send("post", "leave/", host)["last_result"]["stand_in_moves"]
    send("get", "hands/{number}/review/", keys[2])
    send("post", "finish/", host, version=0)
    send("post", "rematch/", send("post", "key/", keys[2])["key"])
    assert called >= TABLES_CALLS
