"""What the OpenAPI schema says of every endpoint: its errors, and that fields are closed."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction, OpenApiResponse
from rest_framework import serializers

from checker.api.base import ApiView, StrictSerializer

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


class Schema(AutoSchema):
    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        responses: dict[str, Any] = super()._get_response_bodies(direction)
        for status, cause in self._errors().items():
            reply = OpenApiResponse(ErrorReplySerializer, cause)
            described = self._get_response_for_code(reply, status)  # type: ignore[no-untyped-call]
            responses.setdefault(status, described)
        return responses

    def _errors(self) -> dict[str, str]:
        errors = {}
        if self.method != "GET" and isinstance(self.view, ApiView):
            errors["400"] = "Bad input. Each error names its field and its cause."
            errors["413"] = f"The body is larger than {self.view.max_body_bytes} bytes."
            errors["415"] = "The body has the wrong `Content-Type`."
        if "{" in self.path:
            errors["404"] = "There is nothing at this address."
        return errors

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> dict[str, Any]:
        schema: dict[str, Any]
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if isinstance(serializer, StrictSerializer):
            schema["additionalProperties"] = False
        return schema
