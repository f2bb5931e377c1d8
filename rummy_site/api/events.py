"""A record's live events. This view sends the first; `hosting/live/` holds the stream open."""

import json

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from rummy_site.common.api.errors import ServerBusy
from rummy_site.common.api.views import ApiView
from rummy_site.common.records import Stamp
from rummy_site.common.records.models import record_models
from rummy_site.common.records.tokens import could_be_token

# In a request's ASGI scope, what takes a record's id and stamp and keeps the reply open.
FOLLOW = "rummy.follow"
_MEDIA_TYPE = "text/event-stream"
_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
# In OpenAPI 3.0, tools read a stream's schema as that of each event.
_EVENT = {
    "type": "object",
    "properties": {"data": {"type": "string", "example": '{"version": 4}'}},
    "required": ["data"],
}


class TooManyStreams(ServerBusy):
    default_code = "too_many_streams"
    default_detail = gettext_lazy("This server has no room for another stream. Poll instead.")
    wait = 60


def event(stamp: Stamp, **more: bool) -> bytes:
    data = {name: count for name, count in stamp._asdict().items() if count} | more
    return f"data: {json.dumps(data)}\n\n".encode()


class EventsView(ApiView):
    own_errors = {"503": "The database is away, or there is no room for another stream."}

    @extend_schema(
        summary="Follow a sheet, a club or a game",
        responses={(200, _MEDIA_TYPE): OpenApiResponse(_EVENT, "Events whose `data` is JSON.")},
    )
    def get(self, request: Request, **address: str) -> HttpResponse:
        """Server-sent events: one at once, and one after each change. They need no key.

        A change that leaves `version` alone, such as a count sent in, raises `touches`.
        A deletion sends `"deleted": true` and ends the stream. After any other end, connect again.
        After 503 `too_many_streams`, poll.
        """
        stamp = _stamp_of(address["id"])
        if request.method == "GET" and (follow := request.META.get("asgi.scope", {}).get(FOLLOW)):
            follow(address["id"], stamp)
        return HttpResponse(event(stamp), _MEDIA_TYPE, headers=_HEADERS)


def _stamp_of(record_id: str) -> Stamp:
    for model in record_models() if could_be_token(record_id) else ():
        for row in model._default_manager.filter(pk=record_id).values_list(*Stamp._fields):
            return Stamp(*row)
    raise NotFound(_("There is no such sheet, club or game. It may have been deleted."))
