"""What sheets and games share: the Bearer key, `version`, `Idempotency-Key` and the 409s."""

from typing import Any, ClassVar, Generic, TypeVar

from django.utils.translation import gettext_lazy as _
from rest_framework import status
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api.base import ApiView, StrictSerializer
from scorer.api.fields import WholeNumberField
from scorer.records import Attempt, KeyReused, Record, StaleVersion

__all__ = ["Conflict", "CreatingView", "RecordView", "VersionSerializer"]

R = TypeVar("R", bound=Record)


class KeyMissing(APIException):
    status_code = status.HTTP_401_UNAUTHORIZED
    default_code = "missing_key"
    default_detail = _("This call needs the key, in the header “Authorization: Bearer KEY”.")
    auth_header = "Bearer"


class WrongKey(APIException):
    status_code = status.HTTP_403_FORBIDDEN
    default_code = "wrong_key"
    default_detail = _("This key is wrong, or has been replaced.")


class Conflict(APIException):
    status_code = status.HTTP_409_CONFLICT


_CONFLICTS: dict[type[Exception], tuple[Any, str]] = {
    StaleVersion: (
        _("Something else was saved after this version. Read it again, then retry."),
        "stale_version",
    ),
    KeyReused: (
        _("This Idempotency-Key has already been used for a different request."),
        "idempotency_key_reused",
    ),
}


class VersionSerializer(StrictSerializer):
    version = WholeNumberField(help_text="The version that this write saw.")


class _WritingView(ApiView):
    @property
    def idempotency_key(self) -> str | None:
        return self.request.headers.get("Idempotency-Key") or None

    def handle_exception(self, exc: Exception) -> Response:
        conflict = _CONFLICTS.get(type(exc))
        return super().handle_exception(Conflict(*conflict) if conflict else exc)


class CreatingView(_WritingView):
    """Makes a record. Its reply holds the key, so nothing may keep a copy."""

    def created(self, reply: dict[str, Any], address: str) -> Response:
        headers = {"Location": address, "Cache-Control": "no-store"}
        return Response(reply, status.HTTP_201_CREATED, headers=headers)


class RecordView(_WritingView, Generic[R]):
    """A view of the record whose `id` is in the address."""

    model: type[R]
    record: R  # loaded once the key is accepted
    open_methods: ClassVar[tuple[str, ...]] = ("GET", "HEAD", "OPTIONS")
    changes_record: ClassVar[bool] = True  # false where a POST only asks

    def check_permissions(self, request: Request) -> None:
        """DRF calls this before the body is measured or read."""
        if request.method in self.open_methods or request.method not in self.allowed_methods:
            return
        scheme, _space, key = request.headers.get("Authorization", "").strip().partition(" ")
        if scheme.lower() != "bearer" or not key:
            raise KeyMissing
        self.record = self.find()
        if not self.record.accepts_key(key.strip()):
            raise WrongKey

    def find(self) -> R:
        return self.model.find(self.kwargs["id"])

    def read_write(self, serializer: VersionSerializer) -> tuple[dict[str, Any], Attempt]:
        """The checked fields of a write, and the attempt that lets it count only once."""
        request = self.request
        sent: Any = request.data
        if request.method == "DELETE" and isinstance(sent, dict):
            sent = {**sent, **request.query_params.dict()}
        fields = serializer.read(sent)
        asked = {name: value for name, value in sent.items() if name != "version"}
        content = [request.method, request.path_info, asked]
        return fields, Attempt(fields["version"], self.idempotency_key, content)
