"""Every request that a game can be asked, found in the URL confs, and all that comes back."""

import re
import secrets
from itertools import product
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from django.conf import settings
from django.db import transaction
from django.urls import URLResolver, get_resolver

from games.friends.views.room import following
from games.models import WATCHER

from .factories import browser, key_of, whole_table

_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
_NAMES_A_GAME = re.compile(r"<\w+:game_id>|^api/v1/(games|events)/<")
# These name no game, and show the browser's own.
LISTS = ("", "play/", "play/record/", "play/export.json")


class Request(NamedTuple):
    verb: str
    route: str
    address: str
    sent: dict


def _routes(patterns, prefix=""):
    for each in patterns:
        route = f"{prefix}{each.pattern}"
        if isinstance(each, URLResolver):
            yield from _routes(each.url_patterns, route)
        elif _NAMES_A_GAME.search(route) or route in LISTS:
            yield route, each.callback


ROUTES = dict(_routes(get_resolver().url_patterns))


def requests_for(game, seat):
    """A route with a parameter that is new fails here, until it is given a value."""
    values = {
        "id": [game.id],
        "game_id": [game.id],
        "number": sorted({1, game.hand_number or 1}),
        "target": [1],
        "invite": ["an-old-invite"],
    }
    for route, view in ROUTES.items():
        names = _PARAMETER.findall(route)
        for chosen, verb in product(product(*map(values.__getitem__, names)), _verbs(route, view)):
            address = "/" + _PARAMETER.sub("{}", route).format(*chosen)
            for sent in _bodies(game, seat, route) if verb != "get" else [_query(game, seat)]:
                yield Request(verb, route, address, sent)


def _verbs(route, view):
    if route.startswith("api/"):
        return [verb for verb in ("get", "post", "put", "delete") if hasattr(view.cls, verb)]
    return ["get"] if route in LISTS else ["get", "post"]


def _query(game, seat):
    return {"version": game.version, "stage": following(game, seat)["stage"], "turn": 1}


def _bodies(game, seat, route):
    """No closed card is drawn, since that rightly shows it. Some moves name a card to probe for."""
    cards = [*whole_table(game).hands.get(seat, ())] if game.hand_number else []
    version, is_api = {"version": game.version}, route.startswith("api/")
    last = route.split("/")[-2]
    if last == "moves":
        probes = [{"move": "discard", "card": card} for card in ("KS", "2H")]
        return [version | each for each in ({"move": "draw_open"}, {"move": "deal"}, *probes)]
    if last == "move":
        show = {"act": "declare", "card": "".join(cards[:1]) or "KS", "groups": " ".join(cards[1:])}
        moves = {"act": "draw_open"}, {"act": "discard", "card": "KS"}, show | {"warn": 1}
        return [version | each for each in moves]
    if not is_api:
        own = {"hand": game.hand_number, "groups": " ".join(cards)}
        return [version | own | {"reaction": "hello", "name": "Zoya", "level": "easy"}]
    bodies = {
        "arrangement": {"groups": [cards]},
        "seats": {"invite": game.company.invite, "name": "Zoya"},
        "<int:number>": version | {"player": "easy"},
        "gestures": {"reaction": "hello"},
        "start": {},
    }
    return [bodies.get(last, version)]


def replies(game, seat, client=None, *, only=lambda request: True):
    """Each from the same state, and with the same chance, so that two rounds can be compared."""
    client, answers = client or browser(game, seat), {}
    key = {} if seat == WATCHER else {"Authorization": f"Bearer {key_of(game, seat)}"}
    for request in filter(only, requests_for(game, seat)):
        send, chance = getattr(client, request.verb), Random(0)
        is_json = request.route.startswith("api/") and request.verb != "get"
        how = {"content_type": "application/json"} if is_json else {}
        settings.SEED_SOURCE.seed(0)
        with (
            patch.multiple(secrets, token_bytes=chance.randbytes, choice=chance.choice),
            transaction.atomic(),
        ):
            reply = send(request.address, request.sent, headers=key, **how)
            transaction.set_rollback(True)
        client.cookies.pop(settings.CSRF_COOKIE_NAME, None)
        del reply.headers["Expires"]  # It is the time of the reply.
        text = f"{reply.status_code}\n{dict(reply.headers)}\n{reply.text}"
        answers[request.verb, request.route, request.address, str(request.sent)] = text
    return answers
