"""What the OpenAPI schema says of every endpoint: its errors, its key, and closed fields."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import Direction, OpenApiParameter, OpenApiResponse
from rest_framework import serializers

from checker.api.base import ApiView, StrictSerializer
from rummy_site.limits.middleware import RATES_BY_ROUTE
from scorer.api.keyed import CreatingView, RecordView
from scorer.api.shapes import ChoicesSerializer

__all__ = ["Schema"]


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="The cause, such as `unreadable_card`. Never changes.")
    detail = serializers.CharField(help_text="A sentence in the language of `Accept-Language`.")
    attr = serializers.CharField(
        allow_null=True, help_text="The field at fault, such as `cards` or `rules.decks`."
    )


class ErrorReplySerializer(serializers.Serializer[Any]):
    type = serializers.ChoiceField(["validation_error", "client_error", "server_error"])

    def get_fields(self) -> dict[str, Any]:
        # As a class attribute, this field would hide Serializer.errors.
        return {**super().get_fields(), "errors": ErrorSerializer(many=True)}


class ConflictReplySerializer(ErrorReplySerializer):
    choices = ChoicesSerializer(required=False, help_text="Only with `needs_decision`.")


_KEY = {"type": "http", "scheme": "bearer", "description": "The `key` that creation returned."}
_IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="A repeat with the same one is applied once. Creation needs 32 characters or more.",
)
_RETRY_AFTER = OpenApiParameter(
    "Retry-After",
    int,
    OpenApiParameter.HEADER,
    required=True,
    description="The seconds to wait.",
    response=[429, 503],
)


class Schema(AutoSchema):
    def get_auth(self) -> list[Any]:
        if not self._needs_key():
            return []
        kind = ResolvedComponent.SECURITY_SCHEMA
        scheme = ResolvedComponent("Key", kind, _KEY, "Key")  # type: ignore[no-untyped-call]
        self.registry.register_on_missing(scheme)
        return [{"Key": []}]

    def get_override_parameters(self) -> list[Any]:
        parameters = [_IDEMPOTENCY_KEY] if self._writes() else []
        return [*parameters, _RETRY_AFTER]

    def _is_limited(self) -> bool:
        route = self.path_regex.removeprefix("/")
        return isinstance(self.view, CreatingView) or route in RATES_BY_ROUTE

    def _needs_key(self) -> bool:
        return isinstance(self.view, RecordView) and self.method not in self.view.open_methods

    def _writes(self) -> bool:
        if isinstance(self.view, RecordView):
            return self.method != "GET" and self.view.changes_record
        return isinstance(self.view, CreatingView)

    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        responses: dict[str, Any] = super()._get_response_bodies(direction)
        for status, cause in self._errors().items():
            shape = ConflictReplySerializer if status == "409" else ErrorReplySerializer
            reply = OpenApiResponse(shape, cause)
            described = self._get_response_for_code(reply, status)  # type: ignore[no-untyped-call]
            if headers := self._get_response_headers_for_code(status):
                described["headers"] = headers
            responses.setdefault(status, described)
        return responses

    def _errors(self) -> dict[str, str]:
        errors = {}
        if self.method != "GET" and isinstance(self.view, ApiView):
            errors["400"] = "Bad input. Each error names its field and its cause."
            errors["413"] = f"The body is larger than {self.view.max_body_bytes} bytes."
            errors["415"] = "The body has the wrong `Content-Type`."
        if self._needs_key():
            errors["401"] = "The key is missing."
            errors["403"] = "The key is wrong, or has been replaced."
        if self._writes():
            errors["409"] = "A conflict, such as `stale_version`. Nothing has changed."
        if isinstance(self.view, RecordView | CreatingView):
            errors["503"] = "The database is away or full. Repeat the call after `Retry-After`."
        if isinstance(self.view, CreatingView):
            errors["403"] = "The call came from a page on another origin."
        if self._is_limited():
            errors["429"] = "Too many calls from this address. Nothing has changed."
        if "{" in self.path:
            errors["404"] = "There is nothing at this address."
        return errors

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> dict[str, Any]:
        schema: dict[str, Any]
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if isinstance(serializer, StrictSerializer):
            schema["additionalProperties"] = False
        return schema
