import pytest
from django.db import OperationalError, connection

from rummy_site.hosting.polls import with_quick_polls
from scorer.models import Sheet

PASSED_ON = "passed on to Django"


@pytest.fixture
def sheet(transactional_db):
    return Sheet.objects.create(version=7)


def answer(sheet_id, query, method="GET", page="poll"):
    started = []
    application = with_quick_polls(lambda *_: started.append(PASSED_ON))
    path = f"/sheets/{sheet_id}/{page}/"
    request = {"REQUEST_METHOD": method, "PATH_INFO": path, "QUERY_STRING": query}
    application(request, lambda status, headers: started.append((status, dict(headers))))
    [only] = started
    return only


def test_an_unchanged_poll_is_answered_as_the_view_answers_it(sheet, client):
    usual = client.get(f"/sheets/{sheet.id}/poll/?version=7")
    assert usual.status_code == 204
    headers = {"Cache-Control": usual["Cache-Control"]}
    assert answer(sheet.id, "version=7") == ("204 No Content", headers)


def test_the_very_next_poll_sees_a_write(sheet):
    assert answer(sheet.id, "version=7") != PASSED_ON
    Sheet.objects.update(version=8)
    assert answer(sheet.id, "version=7") == PASSED_ON


def test_everything_else_is_passed_on(sheet):
    assert answer(sheet.id, "version=70") == PASSED_ON
    assert answer(sheet.id, "version=7", method="POST") == PASSED_ON
    assert answer(sheet.id, "version=7", page="share") == PASSED_ON
    assert answer("gone", "version=None") == PASSED_ON
    assert answer("\0", "version=7") == PASSED_ON


def test_an_outage_is_left_for_django_to_explain(sheet):
    def fail(*_):
        raise OperationalError

    with connection.execute_wrapper(fail):
        assert answer(sheet.id, "version=7") == PASSED_ON
