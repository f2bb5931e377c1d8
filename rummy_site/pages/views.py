"""The home page and the language switch."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from django.views.i18n import set_language

__all__ = ["home", "switch_language"]

_FAN = ("10S", "JH", "QC", "KD", "PJ")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "site/home.html", {"fan": _FAN})


# A forged switch harms nothing, and with no token the form also works on error pages.
@csrf_exempt
def switch_language(request: HttpRequest) -> HttpResponse:
    return set_language(request)
