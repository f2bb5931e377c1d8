"""The pages that a service worker keeps, to show when the server can't be reached.

They come in every language at once, since the language can be switched with no network.
"""

import copy
from collections.abc import Callable

from csp.utils import build_policy
from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, JsonResponse
from django.template.loader import render_to_string
from django.urls import resolve, reverse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rummy_site.common.records import can_write, owned_by
from scorer.models import Sheet
from scorer.views.access import viewer
from scorer.views.hands import keypad_context
from scorer.views.sheets import board_context

_MOST_SHEETS = 50
_NOTICES = ("sheet", "page", "change", "game", "club")


@require_safe
@never_cache
def index(request: HttpRequest) -> JsonResponse:
    """This browser's latest sheets, and the pages that say that something needs the network."""

    def notices() -> dict[str, str]:
        template = "offline/needs_network.html"
        return {about: render_to_string(template, {"about": about}) for about in _NOTICES}

    sheets = owned_by(request, Sheet)[:_MOST_SHEETS]
    stamps = {sheet.id: _stamp(request, sheet) for sheet in sheets}
    return _in_every_language(notices, stamps=stamps)


@require_safe
@never_cache
@viewer
def sheet_copy(request: HttpRequest, sheet: Sheet) -> JsonResponse:
    as_sheet_page = _as_if_at(request, reverse("scorer:sheet", args=[sheet.id]))

    def pages() -> dict[str, str]:
        board = board_context(as_sheet_page, sheet)
        board |= {"last_known": True, "to_undo": None, "to_redo": None}
        kept: dict[str, str] = {}
        kept["sheet"] = render_to_string("scorer/sheet/page.html", board, as_sheet_page)
        if board["is_scorer"] and not sheet.standing.finished:
            keypad = keypad_context(sheet) | {"last_known": True}
            kept["entry"] = render_to_string("scorer/hands/new.html", keypad, as_sheet_page)
        return kept

    return _in_every_language(pages, stamp=_stamp(request, sheet), version=sheet.version)


def _in_every_language(render: Callable[[], dict[str, str]], **facts: object) -> JsonResponse:
    pages = {}
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            pages[code] = render()
    return JsonResponse({**facts, "policy": build_policy(), "pages": pages})


def _stamp(request: HttpRequest, sheet: Sheet) -> str:
    """Changes with the sheet, with who keeps its score, and with the static files' names."""
    static_files = getattr(staticfiles_storage, "manifest_hash", "")
    return f"{sheet.version} {can_write(request, sheet)} {static_files}"


def _as_if_at(request: HttpRequest, address: str) -> HttpRequest:
    moved = copy.copy(request)
    moved.path, moved.resolver_match = address, resolve(address)
    return moved
