"""Counting in the database, so that all servers agree."""

from time import time

from django.db import transaction
from django.utils.crypto import salted_hmac

from .models import Counter
from .rates import Rate

__all__ = ["seconds_to_wait"]


@transaction.atomic(savepoint=False)
def seconds_to_wait(rate: Rate, client: str) -> int:
    """0 if the client may go on. The count stands only if the caller's transaction commits."""
    # Keyed with the site's secret, because a plain hash of an address is soon reversed.
    name = salted_hmac(f"limits.{rate.name}", client, algorithm="sha256").hexdigest()
    counter, _ = Counter.objects.select_for_update().get_or_create({"full_at": 0}, name=name)
    now = time()
    full_at, wait = rate.spend(counter.full_at, now)
    if not wait:
        Counter.objects.filter(name=name).update(full_at=full_at)
        _delete_idle_counters(now)
    return wait


def _delete_idle_counters(now: float) -> None:
    # Waiting for a counter that another request holds could deadlock.
    idle = Counter.objects.select_for_update(skip_locked=True).filter(full_at__lt=now)
    Counter.objects.filter(name__in=idle.values("name")).delete()
