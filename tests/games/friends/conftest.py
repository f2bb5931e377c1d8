from datetime import timedelta

import pytest
from django.utils import timezone

# So that their failures show the values.
pytest.register_assert_rewrite(*(f"{__package__}.{name}" for name in ("evening", "model")))


class Time:
    """It stands still until a test moves it."""

    def __init__(self):
        self.now = timezone.now()

    def passes(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def time(monkeypatch):
    held = Time()
    monkeypatch.setattr(timezone, "now", lambda: held.now)
    return held
