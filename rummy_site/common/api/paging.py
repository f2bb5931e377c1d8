"""Long lists, fifty at a time and oldest first."""

from typing import Any

from django.core.paginator import InvalidPage, Page, Paginator
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.serializers import IntegerField, Serializer, SerializerMethodField

PAGE_SIZE = 50
PAGE_PARAMETER = OpenApiParameter("page", {"type": "integer", "minimum": 1}, default=1)


class PageSerializer(Serializer[Any]):
    """Needs the request in its context. A subclass adds `results`."""

    count = IntegerField(source="paginator.count")
    next = SerializerMethodField(help_text="The next page's address.")
    previous = SerializerMethodField()

    def get_next(self, page: "Page[Any]") -> str | None:
        return self._address(page.number + 1) if page.has_next() else None

    def get_previous(self, page: "Page[Any]") -> str | None:
        return self._address(page.number - 1) if page.has_previous() else None

    def _address(self, number: int) -> str:
        return str(self.context["request"].build_absolute_uri(f"?page={number}"))


def asked_page(request: Request, items: Any) -> "Page[Any]":
    pages = Paginator(items, PAGE_SIZE)
    try:
        return pages.page(request.query_params.get("page", "1"))
    except InvalidPage:
        sentence = _("The pages run from 1 to %(last)d.") % {"last": pages.num_pages}
        raise NotFound(sentence) from None
