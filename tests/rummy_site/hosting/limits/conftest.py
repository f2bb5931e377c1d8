from collections import OrderedDict

import pytest
from django.db import transaction
from django.db.models import F

from rummy_site.common.rates import CREATING, IMPORTING
from rummy_site.hosting.limits import counting
from rummy_site.hosting.limits.models import Counter

HOME = "127.0.0.1"


class Limits:
    """The real rates, on a clock that only the test moves."""

    now = 1_800_000_000.123

    def use_up(self, rate, client=HOME, leave=0):
        calls = rate.at_once - leave
        if rate not in (CREATING, IMPORTING):
            assert not any(counting.count_in_process(rate, client) for _ in range(calls))
            return
        with transaction.atomic():
            others = list(Counter.objects.values_list("name", flat=True))
            counting.count_in_database(rate, client)
            rest = (calls - 1) * 60 / rate.each_minute
            assert Counter.objects.exclude(name__in=others).update(full_at=F("full_at") + rest)

    def refill(self, rate):
        del counting._full_at[rate.name, HOME]


@pytest.fixture
def limits(settings, monkeypatch):
    settings.RATE_LIMITS = True
    limits = Limits()
    monkeypatch.setattr(counting, "_full_at", OrderedDict())
    monkeypatch.setattr(counting, "monotonic", lambda: limits.now)
    monkeypatch.setattr(counting, "time", lambda: limits.now)
    return limits
