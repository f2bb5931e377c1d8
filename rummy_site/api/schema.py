"""What the OpenAPI schema says of every endpoint: its errors, its key, and closed fields."""

import json
import re
from collections.abc import Iterator
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import get_lib_doc_excludes
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from checker.api.schemas import COMPONENTS
from rummy_site.common.api.paging import PageSerializer
from rummy_site.common.api.serializers import SENTENCE, SparseSerializer, StrictSerializer
from rummy_site.common.api.views import ApiView, CreatingView, RecordView
from scorer.api.serializers.replies import ChoicesSerializer
from scorer.api.views.base import RefusingView, WholeSheetView


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="The cause, such as `unreadable_card`. Never changes.")
    detail = serializers.CharField(help_text=SENTENCE)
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


_IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="A repeat with the same one is applied once. Creation needs 32 characters or more.",
)


_RETRY_AFTER = {
    "schema": {"type": "integer"},
    "description": "The seconds to wait.",
    "required": True,
}


class Schema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        if operation := super().get_operation(*args, **kwargs):
            for status, cause in self._errors().items():
                operation["responses"].setdefault(status, self._error_reply(status, cause))
        return operation

    def get_auth(self) -> list[Any]:
        return [{"Key": []}] if self._needs_key() else []

    def get_override_parameters(self) -> list[Any]:
        return [_IDEMPOTENCY_KEY] if self._writes() else []

    def _needs_key(self) -> bool:
        return isinstance(self.view, RecordView) and self.method not in self.view.open_methods

    def _writes(self) -> bool:
        if isinstance(self.view, RecordView):
            return self.method != "GET" and self.view.changes_record
        return isinstance(self.view, CreatingView)

    def _error_reply(self, status: str, cause: str) -> dict[str, Any]:
        shape = ConflictReplySerializer() if status == "409" else ErrorReplySerializer()
        content = {"application/json": {"schema": self.resolve_serializer(shape, "response").ref}}
        headers = {"headers": {"Retry-After": _RETRY_AFTER}} if status in ("429", "503") else {}
        return {"content": content, "description": cause, **headers}

    def _errors(self) -> dict[str, str]:
        errors = {}
        if self.method != "GET" and isinstance(self.view, ApiView):
            errors["400"] = "Bad input. Each error names its field and its cause."
            errors["408"] = "The body did not arrive in time. Nothing has changed."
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
        if isinstance(self.view, CreatingView | WholeSheetView) or getattr(self.view, "rate", None):
            errors["429"] = "Too many calls from this address. Nothing has changed."
        if "{" in self.path:
            errors["404"] = "There is nothing at this address."
        return errors | getattr(self.view, "own_errors", {})


def finish_components(result: dict[str, Any], **_context: Any) -> dict[str, Any]:
    """A postprocessing hook. It adds the named rules, and closes requests to unknown fields."""
    schemas = result["components"]["schemas"]
    schemas.update(COMPONENTS)
    calls = (call for path in result["paths"].values() for call in path.values())
    for name in _named_in([call.get("requestBody") for call in calls], schemas):
        if name not in COMPONENTS:
            schemas[name]["additionalProperties"] = False
    return result


def _named_in(part: object, schemas: dict[str, Any]) -> Iterator[str]:
    for name in re.findall(r'"#/components/schemas/(\w+)"', json.dumps(part)):
        yield name
        yield from _named_in(schemas[name], schemas)


def bases_without_docs() -> list[type]:
    """Their docstrings are for developers, and are no description of a call or a reply."""
    of_drf = get_lib_doc_excludes()  # type: ignore[no-untyped-call]
    return [*of_drf, ApiView, RefusingView, PageSerializer, SparseSerializer, StrictSerializer]
