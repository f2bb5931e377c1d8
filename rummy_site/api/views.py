"""The schema, the page that shows it, and the reply to an address that leads nowhere."""

from functools import cache
from typing import Any, NoReturn

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import (
    OpenApiJsonRenderer,
    OpenApiJsonRenderer2,
    OpenApiYamlRenderer,
    OpenApiYamlRenderer2,
)
from rest_framework.exceptions import NotFound
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from rummy_site.common.api.views import ApiView


class SchemaView(ApiView):
    """The OpenAPI schema, as JSON or, with `?format=yaml`, as YAML."""

    schema = None
    content_negotiation_class = DefaultContentNegotiation
    renderer_classes = (
        OpenApiJsonRenderer2,
        OpenApiJsonRenderer,
        OpenApiYamlRenderer2,
        OpenApiYamlRenderer,
    )

    def get(self, request: Request) -> Response:
        return Response(_openapi_schema())

    def handle_exception(self, exc: Exception) -> Response:
        self.request.accepted_renderer = JSONRenderer()
        self.request.accepted_media_type = JSONRenderer.media_type
        return super().handle_exception(exc)


@cache
def _openapi_schema() -> Any:
    with translation.override("en"):
        return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


class DocsView(ApiView):
    """Swagger UI. Being a page, it follows the language switch, which the API ignores."""

    schema = None
    cross_origin_methods = ()

    def get(self, request: Request) -> HttpResponse:
        translation.activate(translation.get_language_from_request(request._request))
        return render(request._request, "api/docs.html")


class UnknownAddressView(ApiView):
    schema = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> NoReturn:
        super().initial(request, *args, **kwargs)
        sentence = _("The API has no such address. Check the closing slash, or see %(docs)s.")
        raise NotFound(sentence % {"docs": reverse("api:docs")})
