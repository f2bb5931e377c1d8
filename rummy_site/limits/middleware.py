"""Which requests are counted, and against which rate."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

from django.conf import settings
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase

from games.models import Game
from scorer.models import Sheet

from . import in_process, shared
from .clients import client_at
from .rates import ADVICE, CREATING, HANDS, IMPORTING, UPLOADS, Rate
from .refusals import TooFast, too_fast

__all__ = ["RATES_BY_ROUTE", "RateLimitMiddleware"]

RATES_BY_ROUTE = {
    "api/v1/hands/score/": HANDS,
    "api/v1/hands/check/": HANDS,
    "check/": HANDS,
    "check/reading/": HANDS,
    "check/result/": HANDS,
    "api/v1/advice/": ADVICE,
    "api/v1/games/<str:id>/hint/": ADVICE,
    "api/v1/games/<str:id>/hands/<int:number>/review/": ADVICE,
    "play/advice/": ADVICE,
    "play/advice/fragment/": ADVICE,
    "play/<str:game_id>/hint/": ADVICE,
    "play/<str:game_id>/hands/<int:number>/review/": ADVICE,
    # Reading a file is work, even when it is refused and makes no sheet.
    "api/v1/sheets/import/": UPLOADS,
    "sheets/import/": UPLOADS,
    "sheets/arrivals/": UPLOADS,
}

_request: ContextVar[HttpRequest | None] = ContextVar("request", default=None)


class RateLimitMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        token = _request.set(request)
        try:
            return self.get_response(request)
        finally:
            _request.reset(token)

    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponseBase | None:
        rate = _rate_of(request)
        if rate is None or (rate is UPLOADS and request.method != "POST"):
            return None
        wait = settings.RATE_LIMITS and in_process.seconds_to_wait(rate, _client_of(request))
        return too_fast(request, wait) if wait else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponseBase | None:
        return too_fast(request, error.wait) if isinstance(error, TooFast) else None


@receiver(post_save, sender=Game)
@receiver(post_save, sender=Sheet)
def _count_creation(created: bool, **_details: Any) -> None:
    """Runs in the transaction that saves the record, so a refusal takes the record back.

    No way of creating can miss it, and a repeat or a refused form, which saves nothing, is free.
    """
    request = _request.get()
    if created and request and settings.RATE_LIMITS:
        rate = IMPORTING if _rate_of(request) is UPLOADS else CREATING
        if wait := shared.seconds_to_wait(rate, _client_of(request)):
            raise TooFast(wait)


def _rate_of(request: HttpRequest) -> Rate | None:
    return RATES_BY_ROUTE.get(request.resolver_match.route) if request.resolver_match else None


def _client_of(request: HttpRequest) -> str:
    return client_at(request.META.get("REMOTE_ADDR", ""))
