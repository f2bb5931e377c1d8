"""What a device answers for a sheet that is on its way to the server, or is there already."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from scorer.models import Departure, Sheet

__all__ = ["answer_for_departed", "going_online_page", "server_address"]

_SERVER_PAGES = "rummy_site.page_urls"
_ALWAYS_OFFERED = ("export_json", "export_csv")


def server_address(page: str, *arguments: str) -> str:
    """A device's own `reverse` gives addresses under its prefix."""
    return reverse(f"scorer:{page}", _SERVER_PAGES, arguments)


def answer_for_departed(request: HttpRequest, sheet_id: str) -> HttpResponse | None:
    """None for a sheet that is still here to be read and written."""
    if not settings.ON_DEVICE:
        return None
    departure = Departure.objects.filter(pk=sheet_id).exclude(stage=Departure.Stage.STAYED).first()
    page = request.resolver_match.url_name if request.resolver_match else None
    if departure is None:
        return None
    if page == "poll":
        return HttpResponseClientRedirect(reverse("scorer:sheet", args=[sheet_id]))
    if departure.stage == Departure.Stage.ONLINE:
        return _to_the_server(request, departure, page)
    if page == "save_hand":
        return JsonResponse({"outcome": "waiting"})
    if page in _ALWAYS_OFFERED:
        return None
    return going_online_page(request, Sheet.find(sheet_id), departure.stage)


def going_online_page(request: HttpRequest, sheet: Sheet, stage: str = "") -> HttpResponse:
    context = {"sheet": sheet, "stage": stage, "arrivals_url": server_address("arrivals")}
    return render(request, "scorer/share/going_online.html", context)


def _to_the_server(request: HttpRequest, departure: Departure, page: str | None) -> HttpResponse:
    """A hand from a tab left open is sent on. Any other form is of a version that is gone."""
    there = server_address("sheet", departure.server_id)
    if request.method == "POST" and page != "save_hand":
        return HttpResponseRedirect(there)
    here = reverse("scorer:sheet", args=[departure.sheet_id])
    address = there + request.get_full_path().removeprefix(here)
    return HttpResponseRedirect(address, preserve_request=request.method == "POST")
