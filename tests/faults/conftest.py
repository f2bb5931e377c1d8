import sys

import pytest

from .site import Site

pytest.register_assert_rewrite("tests.faults.writers", "tests.faults.stalls")
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="package")
def sqlite_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture(scope="package")
def postgresql_site(tmp_path_factory, postgres):
    with Site(tmp_path_factory.mktemp("site"), postgres.new_database()) as site:
        yield site


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request):
    """Two servers on one database. Tests share them, and each makes its own sheets and games."""
    site = request.getfixturevalue(f"{request.param}_site")
    site.start()
    site.wait_until_well()
    return site
