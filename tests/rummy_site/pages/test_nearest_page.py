"""No address that a form is sent to answers a later visit with a bare 405."""

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from tests.games import factories
from tests.games.views.tables import own, page_url
from tests.scorer.factories import make_sheet

pytestmark = pytest.mark.django_db


def routes(patterns, above=""):
    for each in patterns:
        route = above + str(each.pattern)
        yield from routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def test_every_address_outside_the_api_can_be_visited(client):
    game, sheet = factories.dealt_game(), make_sheet()
    own(sheet)
    client.cookies.load(own(game))
    values = {"<str:game_id>": game.id, "<str:sheet_id>": sheet.id, "<int:number>": "1"}
    statuses = {}
    for route in routes(get_resolver().url_patterns):
        address = f"/{route}"
        for name, value in values.items():
            address = address.replace(name, value)
        if not route.startswith(("api/", "sw.js", "offline/pack", "offline/<")):
            statuses[route] = client.get(address, follow=True).status_code
    assert statuses["play/<str:game_id>/deal/"] == statuses["language/"] == 200
    assert [route for route, status in statuses.items() if status == 405] == []


@pytest.mark.parametrize("rest", ["deal/", "again/", "end/"])
def test_the_language_can_be_switched_on_a_refused_form(rest):
    game, client = factories.dealt_game(), Client(enforce_csrf_checks=True)
    client.cookies.load(own(game))
    address = page_url(game) + rest
    assert f'name="next" value="{address}"' in client.post(address).text
    page = client.post("/language/", {"language": "hi", "next": address}, follow=True)
    assert (page.status_code, '<html lang="hi"' in page.text) == (200, True)
    assert page.request["PATH_INFO"].startswith(page_url(game))


def test_a_visit_skips_addresses_that_do_not_exist(client):
    assert client.get("/sheets/abc/hands/save/").url == "/sheets/abc/"
    assert client.get("/offline/new-sheet/").url == "/"
