import pytest
from django.utils import translation
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

# The same examples on every run, however busy the machine is.
hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english():
    """A request in Hindi leaves Hindi active, which the next test must not inherit."""
    with translation.override("en"):
        yield
