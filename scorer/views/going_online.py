"""The two ends of putting a sheet online. scorer/departures.py gives the steps."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from scorer import departures, exports
from scorer.models import Departure, Sheet
from scorer.records import KeyReused
from scorer.records.commits import SHORTEST_CREATION_KEY
from scorer.records.tokens import could_be_token

from .access import attempt_from
from .departed import server_address

__all__ = ["urlpatterns"]


@require_POST
def depart(request: HttpRequest, sheet_id: str) -> HttpResponse:
    """On the device. Once the sheet is online, every step is answered with where it is."""
    if not settings.ON_DEVICE:
        raise Http404
    if gone := Departure.objects.filter(pk=sheet_id, stage=Departure.Stage.ONLINE).first():
        return JsonResponse({"online": _addresses(gone.server_id)})
    sheet = get_object_or_404(Sheet, pk=sheet_id)
    match request.POST.get("step"):
        case "leave":
            key, file = departures.leave(sheet).key, exports.export_json(sheet).decode()
            return JsonResponse({"key": key, "version": sheet.version, "file": file})
        case "stay":
            return JsonResponse({"stayed": departures.stay(sheet)})
        case "hand_over" if departures.hand_over(sheet, attempt_from(request).version):
            return JsonResponse({})
        case "arrive" if could_be_token(server_id := request.POST.get("id", "")):
            if departures.arrive(sheet, server_id):
                return JsonResponse({"online": _addresses(server_id)})
    return _refusal(_("The sheet changed on its way, so it is still on this phone. Try again."))


@require_http_methods(["GET", "POST"])
@never_cache
def arrivals(request: HttpRequest) -> HttpResponse:
    """On the server. A GET shows that it can be reached, and gives a device's page a token."""
    if settings.ON_DEVICE:
        raise Http404
    if request.method == "GET":
        return JsonResponse({"token": get_token(request)})
    key, files = request.POST.get("key", ""), request.FILES.getlist("file")
    if len(key) < SHORTEST_CREATION_KEY or not files:
        return HttpResponseBadRequest()
    data = files[0].read(exports.MAX_FILE_BYTES + 1)
    try:
        if request.POST.get("step") == "claim":
            return JsonResponse({"online": _addresses(departures.claim(request, data, key).id)})
        departures.receive(data, key)
    except exports.BadFile as error:
        return _refusal(error.sentence)
    except KeyReused:
        return _refusal(_("This sheet is already online, with another scorer."))
    return JsonResponse({})


def _addresses(server_id: str) -> dict[str, str]:
    pages = ("share", "new_hand", "save_hand")
    return {"id": server_id} | {page: server_address(page, server_id) for page in pages}


def _refusal(sentence: str) -> JsonResponse:
    return JsonResponse({"problem": sentence})


urlpatterns = [
    path("arrivals/", arrivals, name="arrivals"),
    path("<str:sheet_id>/depart/", depart, name="depart"),
]
