"""Every name, parameter, route and flag that a release offered."""

import json
import re
import subprocess
import sys
from importlib import import_module
from inspect import signature
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.management import get_commands, load_command_class
from django.http import HttpResponse
from django.urls import URLResolver, get_resolver
from rest_framework.response import Response

from checker.api.serializers import ScoreRequestSerializer
from checker.hands import PRESETS, best_grouping, judge, parse_cards, parse_groups
from games import reads
from games.table.moves import DROP
from rummy_site import retired
from rummy_site.common.api.serializers import VersionSerializer
from rummy_site.common.moves import MOVES
from rummy_site.common.rates import HANDS, UPLOADS
from rummy_site.common.records import can_write, forget, remember
from scorer.exports import export_json
from scorer.models import Sheet
from scorer.writes import import_sheet
from tests.checker.api.conftest import CHECK, HAND, SCORE, SHOW
from tests.games import factories as games
from tests.scorer.factories import make_sheet

pytestmark = pytest.mark.filterwarnings("ignore:.* has moved to :DeprecationWarning")
RELEASES = [
    json.loads(path.read_bytes()) for path in Path(__file__).with_name("released").iterdir()
]


def released(part):
    return [item for release in RELEASES for item in release[part].items()]


def routes_in(patterns, prefix=""):
    for each in patterns:
        route = re.sub(r"<[^>]*>", "<>", f"{prefix}{each.pattern}")
        yield from routes_in(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def test_every_name_is_there_and_takes_its_parameters_in_their_order():
    for path, parameters in released("names"):
        module, name = path.split(":")
        found = getattr(import_module(module), name)
        if parameters:
            now = signature(found).parameters
            assert list(now)[: len(parameters)] == parameters, path
            added = list(now.values())[len(parameters) :]
            assert all(each.default is not each.empty for each in added), path


def test_every_route_is_served():
    served = set(routes_in(get_resolver().url_patterns))
    assert [
        route for release in RELEASES for route in release["routes"] if route not in served
    ] == []


def test_every_command_takes_its_flags():
    for name, flags in released("commands"):
        parser = load_command_class(get_commands()[name], name).create_parser("rummy-site", name)
        assert set(flags) <= set(re.findall(r"-[\w-]+", parser.format_help())), name


def test_a_moved_name_warns_its_caller_and_says_where_it_is_now():
    for path, _parameters in released("names"):
        module, name = path.split(":")
        if name not in vars(import_module(module)):
            with pytest.warns(DeprecationWarning, match=".".join(MOVES[module][name])) as warned:
                getattr(sys.modules[module], name)
            assert warned[0].filename == __file__


def test_an_old_path_works_as_a_programs_first_import():
    program = "from checker.shows import *; from rummy_site.limits.rates import HANDS; as_shown"
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert "checker.shows.as_shown has moved to checker.sentences.faults.as_shown" in run.stderr


def test_retired_replies_are_what_the_api_sends(client, db):
    def sent(address, **body):
        return client.post(address, {"wild": "9C", **body}, "application/json").json()

    rules, game = PRESETS["standard"], games.play(games.dealt_game(), DROP)
    hand = ScoreRequestSerializer().read({"cards": HAND, "wild": "9C"})
    assert hand["cards"] == parse_cards(HAND)
    assert retired.score_reply(best_grouping(hand["cards"], hand["wild"], rules)) == sent(
        SCORE, cards=HAND
    )
    verdict = judge(parse_groups(SHOW), None, rules)
    assert retired.verdict_reply(verdict, rules) == sent(CHECK, groups=SHOW, wild=None)
    assert retired.rules_reply() == client.get("/api/v1/rules/").json()
    assert retired.review_reply(reads.review_of(game, 1))["number"] == 1


def test_retired_lists_hold_their_addresses():
    assert [str(each.pattern) for each in retired.HINT_URLS] == ["<str:game_id>/hint/"]
    assert len(retired.HAND_URLS) == 10
    assert retired.RATES_BY_ROUTE["api/v1/hands/score/"] is HANDS
    assert retired.RATES_BY_ROUTE["sheets/import/"] is UPLOADS


@pytest.mark.parametrize(("path", "kind"), [("/api/v1/", "application/json"), ("/", "text/html")])
def test_retired_refusal_suits_its_address(rf, path, kind):
    reply = retired.too_fast(rf.get(path), 7)
    assert (reply.status_code, reply["Retry-After"]) == (429, "7")
    assert reply["Content-Type"].startswith(kind)


def test_retired_functions_create_a_sheet_once_and_forget_it(rf, db):
    request, file = rf.post("/", {"idempotency_key": "k" * 40}), export_json(make_sheet())
    sheet = retired.create_once(request, import_sheet, file)
    assert retired.create_once(request, import_sheet, file) == sheet
    remember(request, sheet, scorer=True)
    assert can_write(request, sheet)
    forget(request, sheet)
    assert not can_write(request, sheet)


def test_retired_middleware_still_guards_a_view_of_a_programs_own(rf, monkeypatch):
    monkeypatch.setattr(retired, "resolve", lambda _address: SimpleNamespace(func=HttpResponse))
    site = retired.other_origins_middleware(lambda _request: HttpResponse("own"))
    foreign = {"Origin": "https://elsewhere.example"}
    read = site(rf.get("/api/v1/own/", headers=foreign))
    assert (read.text, read["Access-Control-Allow-Origin"]) == ("own", "*")
    assert site(rf.post("/api/v1/own/", headers=foreign)).status_code == 403
    assert site(rf.post("/api/v1/own/")).text == "own"


def test_retired_record_view_reads_a_write_with_an_instance(rf, db):
    class View(retired.RecordView[Sheet]):
        model = Sheet

        def post(self, request, **_address):
            return Response(self.read_write(VersionSerializer())[1].version)

    sheet = make_sheet()
    key = {"Authorization": f"Bearer {sheet.key}"}
    request = rf.post("/", {"version": "7"}, "application/json", headers=key)
    assert View.as_view()(request, id=sheet.id).data == 7
