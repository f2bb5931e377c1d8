import gzip
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import call_command

from rummy_site.hosting.backups.tables import KEPT_APPS
from tests.compatibility.checks import RELEASES
from tests.compatibility.keeping import BACKUP, DATABASE
from tests.other_sites import database_of, using

RELEASE = RELEASES[-1]
SAMPLE = RELEASE / BACKUP


def run(*arguments):
    said = StringIO()
    call_command(*map(str, arguments), stdout=said)
    return said.getvalue()


def every_row():
    models = [model for app in KEPT_APPS for model in apps.get_app_config(app).get_models()]
    return {model.__name__: list(model.objects.order_by("pk").values_list()) for model in models}


@pytest.fixture
def databases_allowed(django_db_blocker):
    with django_db_blocker.unblock():
        yield


@pytest.fixture
def sqlite_site(tmp_path, databases_allowed):
    """The sample site, in use."""
    database = database_of(tmp_path / "site")
    database["NAME"].write_bytes(gzip.decompress((RELEASE / DATABASE).read_bytes()))
    with using(database):
        run("migrate")
        yield database


@pytest.fixture
def site(tmp_path, either_database, databases_allowed):
    """The same on each database."""
    database = database_of(tmp_path / "site", either_database)
    with using(database):
        run("restore", SAMPLE)
        yield database
