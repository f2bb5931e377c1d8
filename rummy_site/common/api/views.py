"""The views that every endpoint starts from."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar

from django.http import HttpRequest
from django.utils import translation
from rest_framework import status
from rest_framework.exceptions import NotFound
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from rummy_site.common.api.bodies import MAX_BODY_BYTES, limit_body
from rummy_site.common.api.errors import KeyMissing, WrongKey
from rummy_site.common.api.origins import CrossOriginView
from rummy_site.common.api.serializers import VersionSerializer
from rummy_site.common.rates import CREATING, Rate, spend
from rummy_site.common.records import Attempt, Record, RecordGone

R = TypeVar("R", bound=Record)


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


class ApiView(CrossOriginView):
    """Speaks the language of Accept-Language, and refuses what is past its rate or its size."""

    content_negotiation_class: Any = _FirstRenderer
    max_body_bytes = MAX_BODY_BYTES
    rate: Rate | None = None
    missing: Any = None  # what to say of a record that is gone

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        translation.activate(_language_for(request.META.get("HTTP_ACCEPT_LANGUAGE", "")))
        super().initial(request, *args, **kwargs)
        limit_body(request._request, self.max_body_bytes)

    def check_permissions(self, request: Request) -> None:
        """The rate is spent here, ahead of any key, so that a refusal needs no database."""
        super().check_permissions(request)
        if self.rate and request.method in set(self.allowed_methods) - {"OPTIONS"}:
            spend(request._request, self.rate)

    def handle_exception(self, exc: Exception) -> Response:
        if self.missing and isinstance(exc, RecordGone):
            exc = NotFound(self.missing)
        return super().handle_exception(exc)

    def shown(self, serializer: type[Serializer[Any]], record: Record, **context: Any) -> Any:
        """A record as a reply's data. Its `url` is on the host that was asked."""
        return serializer(record, context={"request": self.request, **context}).data

    @property
    def idempotency_key(self) -> str | None:
        return self.request.headers.get("Idempotency-Key") or None


@lru_cache(maxsize=64)
def _language_for(accept_language: str) -> str:
    """Django's own choice, made without the cookie that the pages' language switch sets."""
    bare_request = HttpRequest()
    bare_request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    return translation.get_language_from_request(bare_request)


class CreatingView(ApiView):
    """Makes a record. Its reply holds the key, so nothing may keep a copy."""

    creation_rate = CREATING

    def charge(self) -> None:
        spend(self.request._request, self.creation_rate)

    def created(self, reply: dict[str, Any], address: str) -> Response:
        headers = {"Location": address, "Cache-Control": "no-store"}
        return Response(reply, status.HTTP_201_CREATED, headers=headers)


class RecordView(ApiView, Generic[R]):
    """A view of the record whose `id` is in the address."""

    model: type[R]
    record: R  # loaded once the key is accepted
    open_methods: ClassVar[tuple[str, ...]] = ("GET", "HEAD", "OPTIONS")
    changes_record: ClassVar[bool] = True  # false where a POST only asks

    def check_permissions(self, request: Request) -> None:
        """DRF calls this before the body is measured or read."""
        super().check_permissions(request)
        if request.method in self.open_methods or request.method not in self.allowed_methods:
            return
        scheme, _space, key = request.headers.get("Authorization", "").strip().partition(" ")
        if scheme.lower() != "bearer" or not key:
            raise KeyMissing
        self.record = self.find()
        if not self.accepts(key.strip()):
            raise WrongKey

    def accepts(self, key: str) -> bool:
        return any(each.accepts_key(key) for each in self.record.writers)

    def find(self) -> R:
        return self.model.find(self.kwargs["id"])

    def read_write(self, serializer: type[VersionSerializer]) -> tuple[dict[str, Any], Attempt]:
        """The checked fields of a write, and the attempt that makes it idempotent."""
        request = self.request
        sent: Any = request.data
        if request.method == "DELETE" and isinstance(sent, dict):
            sent = {**sent, **request.query_params.dict()}
        body = serializer(data=sent)
        body.is_valid(raise_exception=True)
        fields = body.validated_data
        asked = {name: value for name, value in sent.items() if name != "version"}
        content = [request.method, request.path_info, asked]
        return fields, Attempt(fields["version"], self.idempotency_key, content)
