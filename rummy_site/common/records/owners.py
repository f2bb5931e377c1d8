"""Which records a browser has opened, told by one random cookie."""

import re
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import TypeVar, cast

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_cache_control, patch_vary_headers

from rummy_site.common.outages import skipped_in_an_outage

from .models import Ownership, Record
from .tokens import digest, new_secret

R = TypeVar("R", bound=Record)
COOKIE_NAME = "browser"
_COOKIE_AGE = timedelta(days=400)  # the most that browsers allow
_COOKIE_SHAPE = re.compile(r"[0-9a-f]{40}")
_IN_USE = "RUMMY_BROWSER_COOKIE"  # in request.META, once something has asked; "" for no cookie
_UNLISTED = "RUMMY_UNLISTED"  # in request.META, once the lists have failed


def browser_cookie_middleware(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Sets the cookie when it is first needed, and renews it whenever it is used."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if _IN_USE in request.META:
            patch_vary_headers(response, ["Cookie"])
        if cookie := request.META.get(_IN_USE):
            patch_cache_control(response, private=True)
            response.set_cookie(
                COOKIE_NAME,
                cookie,
                max_age=_COOKIE_AGE,
                httponly=True,
                samesite="Lax",
                secure=request.is_secure(),
            )
        return response

    return middleware


def browser_of(request: HttpRequest) -> str:
    """The name under which this browser is stored. One without a cookie is given one."""
    request.META[_IN_USE] = _cookie(request) or new_secret()
    return digest(request.META[_IN_USE])


def has_cookie(request: HttpRequest) -> bool:
    """Unlike `browser_of`, this gives a stranger none."""
    return bool(_cookie(request))


def remember(request: HttpRequest, record: Record, scorer: bool) -> None:
    """List the record for this browser. Opening the viewing link never takes its key away."""
    held = key_held(request, record)
    if scorer and not record.accepts_key(held or ""):
        keep_key(request, record, record.key)
    elif held is None:
        row = Ownership(browser=browser_of(request), record_id=record.id)
        Ownership.objects.bulk_create([row], ignore_conflicts=True)


def keep_key(request: HttpRequest, record: Record, key: str) -> None:
    Ownership.objects.bulk_create(
        [Ownership(browser=browser_of(request), record_id=record.id, key=key)],
        update_conflicts=True,
        update_fields=["key"],
        unique_fields=["browser", "record_id"],
    )


def copy_owners(record: Record, to: Record) -> None:
    """For a new record that takes the same keys."""
    rows = Ownership.objects.filter(record_id=record.id).values_list("browser", "key")
    Ownership.objects.bulk_create(
        Ownership(browser=browser, record_id=to.id, key=key) for browser, key in rows
    )


def forget(request: HttpRequest, record: Record) -> None:
    ownerships(request).filter(record_id=record.id).delete()


def can_write(request: HttpRequest, record: Record) -> bool:
    return any(each.accepts_key(key_held(request, each) or "") for each in record.writers)


def owned_by(request: HttpRequest, model: type[R]) -> QuerySet[R]:
    """This browser's records, the latest written first, each with `is_scorer`."""
    mine = Ownership.objects.none() if lists_are_missing(request) else ownerships(request)
    with_key = mine.filter(record_id=OuterRef("pk"), key=OuterRef("key"))
    records = model._default_manager.filter(pk__in=mine.values("record_id"))
    return cast("QuerySet[R]", records.annotate(is_scorer=Exists(with_key)).order_by("-updated"))


def tolerates_outage(
    view: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """For a page that reads nothing but `owned_by`. In an outage it comes without its lists."""

    @wraps(view)
    def with_or_without_lists(request: HttpRequest) -> HttpResponseBase:
        if request.method != "POST":
            with skipped_in_an_outage():
                return view(request)
            request.META[_UNLISTED] = True
        return view(request)

    return with_or_without_lists


def lists_are_missing(request: HttpRequest) -> bool:
    return _UNLISTED in request.META


def key_held(request: HttpRequest, record: Record) -> str | None:
    return ownerships(request).filter(record_id=record.id).values_list("key", flat=True).first()


def ownerships(request: HttpRequest) -> QuerySet[Ownership]:
    cookie = _cookie(request)
    return Ownership.objects.filter(browser=digest(cookie)) if cookie else Ownership.objects.none()


def _cookie(request: HttpRequest) -> str:
    sent = request.COOKIES.get(COOKIE_NAME, "")
    return str(request.META.setdefault(_IN_USE, sent if _COOKIE_SHAPE.fullmatch(sent) else ""))
