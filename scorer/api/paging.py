"""Long lists, fifty at a time and oldest first."""

from collections.abc import Callable
from typing import Any

from django.core.paginator import InvalidPage, Paginator
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

PAGE_SIZE = 50


def paged(request: Request, items: Any, describe: Callable[[list[Any]], list[Any]]) -> Response:
    """`items` is a list or a queryset. Only those on the page are passed to `describe`."""
    number = request.query_params.get("page", "1")
    pages = Paginator(items, PAGE_SIZE)
    try:
        page = pages.page(number)
    except InvalidPage:
        sentence = _("The pages run from 1 to %(last)d.") % {"last": pages.num_pages}
        raise NotFound(sentence) from None
    address = request.build_absolute_uri(request.path)
    return Response(
        {
            "count": pages.count,
            "next": f"{address}?page={page.number + 1}" if page.has_next() else None,
            "previous": f"{address}?page={page.number - 1}" if page.has_previous() else None,
            "results": describe(list(page)) if pages.count else [],
        }
    )
