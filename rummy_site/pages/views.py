"""The home page, this browser's lists and the language switch."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from django.views.i18n import set_language

from scorer.records import lists_if_it_can

__all__ = ["home", "own_lists", "switch_language"]

_FAN = ("10S", "JH", "QC", "KD", "PJ")


@require_safe
@lists_if_it_can
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "site/home.html", {"fan": _FAN})


@require_safe
@never_cache
def own_lists(request: HttpRequest) -> HttpResponse:
    return render(request, "offline/own_lists.html")


# A forged switch harms nothing, and with no token the form also works on error pages.
@csrf_exempt
def switch_language(request: HttpRequest) -> HttpResponse:
    return set_language(request)
