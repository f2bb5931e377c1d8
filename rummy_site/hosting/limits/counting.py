"""Counting what each client has spent of a rate."""

from collections import OrderedDict
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network
from threading import Lock
from time import monotonic, time

from django.db import transaction
from django.db.models import Q
from django.utils.crypto import salted_hmac

from rummy_site.common.rates import CREATING, IMPORTING, Rate
from rummy_site.hosting.limits.models import Counter

MOST_COUNTERS = 10_000
# Seconds by which servers' clocks may differ. Within it, a slow clock must not refill a bucket.
CLOCK_SKEW = 60

_full_at: OrderedDict[tuple[str, str], float] = OrderedDict()
_lock = Lock()


def count(address: str, rate: Rate) -> int:
    """0 if the client may go on, and then the call has been counted; else the seconds to wait."""
    return (count_in_database if rate.shared else count_in_process)(rate, client_at(address))


def client_at(address: str) -> str:
    return _home_of(address) if ":" in address else address


@lru_cache(maxsize=1024)
def _home_of(address: str) -> str:
    """A home is given a whole /64, and a phone may change its address within it at will."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


def count_in_process(rate: Rate, client: str) -> int:
    """Quick, and needs no database."""
    counter = rate.name, client
    with _lock:
        # Taken out and put back, so that the one forgotten is the one idle for longest.
        _full_at[counter], wait = rate.spend(_full_at.pop(counter, 0), monotonic())
        if len(_full_at) > MOST_COUNTERS:
            _full_at.popitem(last=False)
    return wait


@transaction.atomic(savepoint=False)
def count_in_database(rate: Rate, client: str) -> int:
    """All servers agree on it. The count stands only if the caller's transaction commits."""
    # Keyed with the site's secret, because a plain hash of an address is soon reversed.
    name = salted_hmac(f"limits.{rate.name}", client, algorithm="sha256").hexdigest()
    counter, _ = Counter.objects.select_for_update().get_or_create({"full_at": 0}, name=name)
    now = time()
    clock_went_back = counter.full_at > _latest_possible(now, rate)
    full_at, wait = rate.spend(0 if clock_went_back else counter.full_at, now)
    if not wait:
        Counter.objects.filter(name=name).update(full_at=full_at)
        _delete_idle_counters(now)
    return wait


def _latest_possible(now: float, *rates: Rate) -> float:
    """When a bucket that was emptied just now, by the fastest clock, would be full."""
    return now + CLOCK_SKEW + max(rate.seconds_to_fill for rate in rates)


def _delete_idle_counters(now: float) -> None:
    is_idle = Q(full_at__lt=now) | Q(full_at__gt=_latest_possible(now, CREATING, IMPORTING))
    # Waiting for a counter that another request holds could deadlock.
    idle = Counter.objects.select_for_update(skip_locked=True).filter(is_idle)
    Counter.objects.filter(name__in=idle.values("name")).delete()
