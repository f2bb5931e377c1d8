"""The details of a 503. tests/faults causes real ones."""

from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import Error, InternalError, OperationalError, connection, transaction
from django.urls import reverse

from rummy_site.common.outages import is_outage
from scorer.models import Sheet
from tests.scorer.views.test_start import start

pytestmark = pytest.mark.django_db


def failing(word=""):
    """Fails each query that holds the word."""

    def execute_or_fail(execute, sql, *details):
        if word in sql:
            raise OperationalError("the database is away")
        return execute(sql, *details)

    return connection.execute_wrapper(execute_or_fail)


def test_a_mistake_in_a_query_is_no_outage():
    with pytest.raises(Error) as raised, transaction.atomic():
        connection.cursor().execute("SELECT * FROM nowhere")
    assert not is_outage(raised.value)


def test_a_table_that_postgresql_cannot_extend_is_an_outage():
    report = SimpleNamespace(sqlstate="XX000", severity_nonlocalized="ERROR", source_file="md.c")
    error = InternalError("could not extend file: File too large")
    error.__cause__ = Exception()
    error.__cause__.diag = report
    assert is_outage(error)
    report.source_file = "elog.c"
    assert not is_outage(error)


def test_what_was_typed_stays_text_and_is_not_cached(client):
    with failing():
        reply = start(client, ['"><b>Raj', "Dev"])
    assert 'name="name1" value="&quot;&gt;&lt;b&gt;Raj"' in reply.text
    assert "no-store" in reply["Cache-Control"]


@pytest.mark.django_db(transaction=True)
def test_a_sheet_saved_just_before_the_outage_is_not_made_again(client):
    with failing('INTO "scorer_ownership"'):
        assert start(client).status_code == 503
    assert "Add hand" in client.get(start(client).url).text
    assert Sheet.objects.count() == 1


def test_a_file_is_asked_for_again(client):
    export = client.get(f"{start(client).url}export.json").content
    with failing():
        reply = client.post("/sheets/import/", {"file": SimpleUploadedFile("sheet.json", export)})
    assert reply.status_code == 503
    assert '<input type="file" name="file" required>' in reply.text


def test_a_new_key_is_never_left_with_nobody(client):
    sheet = start(client).url
    with failing('INTO "scorer_ownership"'):
        assert client.post(f"{sheet}share/replace/", {"version": 1}).status_code == 503
    assert "Add hand" in client.get(sheet).text


@pytest.mark.parametrize("address", ["/", "/sheets/", "/play/"])
def test_a_start_page_says_that_its_lists_are_missing(client, address):
    start(client)
    assert "can’t be shown" not in client.get(address).text
    with failing():
        assert "can’t be shown" in client.get(address).text


def test_the_lists_that_a_phone_keeps_are_never_replaced_by_empty_ones(client):
    start(client)
    with failing():
        assert client.get(reverse("own_lists")).status_code == 503
