"""Errors of the API. Each has a code that never changes and a translated sentence."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import status
from rest_framework.exceptions import APIException, ValidationError
from rest_framework.settings import api_settings

from rummy_site.common.rates import TooFast


class BodyTooLarge(APIException):
    status_code = status.HTTP_413_REQUEST_ENTITY_TOO_LARGE
    default_code = "too_large"

    def __init__(self, limit: int) -> None:
        super().__init__(self._sentence(limit))

    def _sentence(self, limit: int) -> str:
        return _("The body is larger than %(limit)d bytes.") % {"limit": limit}


class BodyTooSlow(APIException):
    status_code = status.HTTP_408_REQUEST_TIMEOUT
    default_code = "too_slow"
    default_detail = gettext_lazy("Only part of what you sent arrived in time.")


class ServerBusy(APIException):
    """A limit at work, so no fault to be logged with its traceback."""

    status_code: int = status.HTTP_503_SERVICE_UNAVAILABLE
    wait = 10  # the handler sends it as Retry-After


class TooManyUploads(ServerBusy):
    default_code = "too_many_uploads"
    default_detail = gettext_lazy("The server is taking in too many large files just now.")


class LengthRequired(APIException):
    status_code = status.HTTP_411_LENGTH_REQUIRED
    default_code = "length_required"
    default_detail = gettext_lazy("This server needs a Content-Length header.")


class KeyMissing(APIException):
    status_code = status.HTTP_401_UNAUTHORIZED
    default_code = "missing_key"
    default_detail = gettext_lazy(
        "This call needs the key, in the header “Authorization: Bearer KEY”."
    )
    auth_header = "Bearer"


class WrongKey(APIException):
    status_code = status.HTTP_403_FORBIDDEN
    default_code = "wrong_key"
    default_detail = gettext_lazy("This key is wrong, or has been replaced.")


class TooManyRequests(APIException):
    status_code = TooFast.status_code
    default_code = "throttled"

    def __init__(self, error: TooFast) -> None:
        super().__init__(error.detail)
        self.wait = error.wait  # the handler sends it as Retry-After


class Conflict(APIException):
    status_code = status.HTTP_409_CONFLICT


def field_error(attr: str, code: str, sentence: str) -> ValidationError:
    """A 400 pinned to the field `attr`, or to the whole body if that is empty."""
    return ValidationError({attr or api_settings.NON_FIELD_ERRORS_KEY: [sentence]}, code)
