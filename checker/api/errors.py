"""Errors of the API. Each has a code that never changes and a translated sentence."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import UnreadablePostError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from drf_standardized_errors.handler import ExceptionHandler
from rest_framework import status
from rest_framework.exceptions import APIException, ParseError, ValidationError
from rest_framework.settings import api_settings

from checker.hands import HandError, RulesError
from checker.sentences import error_sentence

__all__ = ["BodyTooLarge", "ErrorHandler", "LengthRequired", "engine_error", "field_error"]


class BodyTooLarge(APIException):
    status_code = status.HTTP_413_REQUEST_ENTITY_TOO_LARGE
    default_code = "too_large"

    def __init__(self, limit: int) -> None:
        super().__init__(_("The body is larger than %(limit)d bytes.") % {"limit": limit})


class LengthRequired(APIException):
    status_code = status.HTTP_411_LENGTH_REQUIRED
    default_code = "length_required"
    default_detail = gettext_lazy("This server needs a Content-Length header.")


def field_error(attr: str, code: str, sentence: str) -> ValidationError:
    """A 400 pinned to the field `attr`, or to the whole body if that is empty."""
    return ValidationError({attr or api_settings.NON_FIELD_ERRORS_KEY: [sentence]}, code)


def engine_error(error: HandError | RulesError, attr: str | None = None) -> ValidationError:
    """The engine's refusal as a 400. Inside a field, DRF supplies `attr`."""
    code, sentence = error.code.value, error_sentence(error)
    return ValidationError(sentence, code) if attr is None else field_error(attr, code, sentence)


class ErrorHandler(ExceptionHandler):
    """Gives Django's own refusals the API's shape, instead of calling them server errors."""

    def convert_known_exceptions(self, exc: Exception) -> Exception:
        if isinstance(exc, RequestDataTooBig):
            return BodyTooLarge(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        if isinstance(exc, SuspiciousOperation | UnreadablePostError):
            return ParseError()
        return super().convert_known_exceptions(exc)

    def convert_unhandled_exceptions(self, exc: Exception) -> APIException:
        return exc if isinstance(exc, APIException) else APIException()
