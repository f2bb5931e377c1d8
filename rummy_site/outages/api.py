"""The API's 503."""

from rest_framework import status
from rest_framework.exceptions import APIException
from rest_framework.response import Response

from checker.api.handler import ErrorHandler
from rummy_site.outages.notice import SENTENCE, announce
from scorer.records import is_outage


class DatabaseUnavailable(APIException):
    status_code = status.HTTP_503_SERVICE_UNAVAILABLE
    default_code = "database_unavailable"
    default_detail = SENTENCE


class OutageHandler(ErrorHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        return DatabaseUnavailable() if is_outage(exc) else super().convert_known_exceptions(exc)

    def report_exception(self, exc: APIException, response: Response) -> None:
        if isinstance(exc, DatabaseUnavailable):
            announce(response, self.exc)
        else:
            super().report_exception(exc, response)
