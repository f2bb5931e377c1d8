"""An API error for a request that a middleware stops before its view."""

from collections.abc import Callable
from typing import Any, NoReturn

from django.http import HttpRequest, HttpResponseBase
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api.base import ApiView

__all__ = ["refuse"]


def refuse(request: HttpRequest, make_error: Callable[[], APIException]) -> HttpResponseBase:
    """The error is made only once the caller's language is in use."""
    response: Response = _RefusingView.as_view()(request, make_error=make_error)
    response.render()  # Django does this only for a view that it calls itself.
    return response


class _RefusingView(ApiView):
    """A view, so that the language and the shape are those of every other error."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> NoReturn:
        super().initial(request, *args, **kwargs)
        error: APIException = kwargs["make_error"]()
        raise error
