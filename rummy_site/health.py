"""The check that a load balancer or a monitor polls."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rummy_site.outages.notice import RETRY_SECONDS


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        retry = {"Retry-After": RETRY_SECONDS}
        return HttpResponse("database unavailable\n", "text/plain", status=503, headers=retry)
    return HttpResponse("ok\n", content_type="text/plain")
