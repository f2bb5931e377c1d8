"""The view and the serializer that every endpoint starts from."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.views import APIView

from checker.api.bodies import MAX_BODY_BYTES, limit_body
from checker.api.errors import field_error

__all__ = ["ApiView", "StrictSerializer"]

_MOST_UNKNOWN_FIELDS_NAMED = 10


class _FirstRenderer(BaseContentNegotiation):
    """An endpoint has one kind of reply, so Accept has nothing to choose."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser | None:
        media_type = request.content_type.partition(";")[0].strip().lower()
        return next((parser for parser in parsers if parser.media_type == media_type), None)

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class ApiView(APIView):
    """Speaks the language of Accept-Language, and refuses a body past `max_body_bytes`."""

    content_negotiation_class: Any = _FirstRenderer
    max_body_bytes = MAX_BODY_BYTES

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        language = _language_for(request._request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
        if language != translation.get_language():
            translation.activate(language)
        super().initial(request, *args, **kwargs)
        limit_body(request._request, self.max_body_bytes)


@lru_cache(maxsize=64)
def _language_for(accept_language: str) -> str:
    """Django's own choice, made without the cookie that the pages' language switch sets."""
    bare_request = HttpRequest()
    bare_request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    return translation.get_language_from_request(bare_request)


class StrictSerializer(serializers.Serializer[Any]):
    """Refuses unknown fields, because a misspelt one would silently change a count."""

    def read(self, body: object) -> Any:
        """Validate a body. It keeps no state, so one instance can serve every request.

        That spares the deep copy of all fields which DRF makes for each new instance.
        """
        if body is None:
            raise field_error("", "null", str(self.error_messages["null"]))
        return self.run_validation(body)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and not data.keys() <= self.fields.fields.keys():
            unknown = [name for name in data if name not in self.fields]
            raise ValidationError(
                {name: [self._unknown(name)] for name in unknown[:_MOST_UNKNOWN_FIELDS_NAMED]}
            )
        return super().to_internal_value(data)

    def _unknown(self, name: str) -> ErrorDetail:
        sentence = _("There is no field called “%(name)s”. The fields are: %(fields)s.")
        fields = ", ".join(self.fields)
        return ErrorDetail(sentence % {"name": name, "fields": fields}, "unknown_field")
