"""What the forms of every page share."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from rummy_site.common.rates import CREATING, Charge, Rate, View, spend
from rummy_site.common.records import Attempt, KeyReused, Record, remember
from rummy_site.common.records.commits import SHORTEST_CREATION_KEY
from rummy_site.common.records.tokens import digest
from rummy_site.common.typed import read_amount, read_number
from rummy_site.common.words import quoted

R = TypeVar("R", bound=Record)
Source = TypeVar("Source")

ROOM_FOR_MULTIPART = 64 * 1024  # a file's name, and the fields beside it
_NOT_CONTENT = ("csrfmiddlewaretoken", "version", "idempotency_key")


def attempt_from(request: HttpRequest) -> Attempt:
    """Reads scorer/attempt_fields.html. A missing or unreadable version is a stale one."""
    fields = {name: values for name, values in request.POST.lists() if name not in _NOT_CONTENT}
    return Attempt(
        read_number(request.POST.get("version", "")) or -1,
        request.POST.get("idempotency_key") or None,
        content={"path": request.path_info, "fields": fields},
    )


def create_once_from_form(
    request: HttpRequest, create: Callable[[str | None], R], source: object
) -> R:
    """A double tap makes one record; a form that was gone back to and changed makes another."""
    key = request.POST.get("idempotency_key", "")
    if len(key) >= SHORTEST_CREATION_KEY:
        with suppress(KeyReused):
            return create(digest(repr((key, source))))
    return create(None)


def create_for_browser(
    request: HttpRequest,
    create: Callable[[Source, str | None, Charge], R],
    source: Source,
    rate: Rate = CREATING,
) -> R:
    """Counts the new record against the rate, and gives this browser its key."""
    charge = partial(spend, request, rate)
    record = create_once_from_form(request, lambda key: create(source, key, charge), source)
    remember(request, record, scorer=True)
    return record


def takes_file(most_bytes: int) -> Callable[[View], View]:
    """Lets a server accept a body that is larger than an ordinary form."""

    def decorate(view: View) -> View:
        view.max_body_bytes = most_bytes + ROOM_FOR_MULTIPART  # type: ignore[attr-defined]
        return view

    return decorate


class AmountField(forms.CharField):
    """Cleans to hundredths, or to None when left empty."""

    def __init__(self, label: Any, *, per_cent: bool = False) -> None:
        typing = {"inputmode": "decimal", "autocomplete": "off", "placeholder": 0}
        super().__init__(label=label, required=False, widget=forms.TextInput(typing))
        self.per_cent = per_cent

    def clean(self, value: Any) -> Any:
        if not (text := super().clean(value)):
            return None
        if (amount := read_amount(text, per_cent=self.per_cent)) is not None:
            return amount
        if self.per_cent:
            sentence = _("Can’t read “%(text)s” as a percentage. Write it like 5 or 7.5.")
        else:
            sentence = _(
                "Can’t read “%(text)s” as an amount. "
                "Write it like 1,000 or 0.50, with at most two decimals."
            )
        raise forms.ValidationError(sentence % {"text": quoted(text)})
