"""What the pages and the API both say of an outage, to the caller and to the host."""

from time import monotonic

from django.http import HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.log import log_response
from django.utils.translation import gettext_lazy

RETRY_SECONDS = 5
SENTENCE = gettext_lazy("Sheets and games are out of reach for now. Try again in a moment.")

_SECONDS_BETWEEN_LOG_LINES = 10
_next_log_line = 0.0


def announce(response: HttpResponse, error: BaseException) -> None:
    """Says when to try again, and logs the cause in place of Django's line for every poll."""
    response["Retry-After"] = RETRY_SECONDS
    add_never_cache_headers(response)
    log_response(
        "The database is away or full: %s",
        str(error).partition("\n")[0],  # Later lines may quote a query.
        response=response,
        level="error" if _is_time_to_log() else "debug",
    )


def _is_time_to_log() -> bool:
    global _next_log_line  # noqa: PLW0603
    if is_time := monotonic() >= _next_log_line:
        _next_log_line = monotonic() + _SECONDS_BETWEEN_LOG_LINES
    return is_time
