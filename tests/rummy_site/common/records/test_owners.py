import pytest
from django.http import HttpResponse
from django.test import RequestFactory

from rummy_site.common.records import Attempt, can_write, owned_by, remember
from rummy_site.common.records.models import Ownership
from rummy_site.common.records.owners import COOKIE_NAME, browser_cookie_middleware, browser_of
from scorer import writes
from scorer.models import Sheet
from tests.scorer.factories import make_sheet

pytestmark = pytest.mark.django_db


class Browser(RequestFactory):
    def ask(self, function, *arguments):
        def view(request):
            self.answer = function(request, *arguments)
            return HttpResponse()

        self.response = browser_cookie_middleware(view)(self.get("/"))
        self.cookies.update(self.response.cookies)
        return self.answer

    def listed(self):
        return {sheet.id: sheet.is_scorer for sheet in self.ask(owned_by, Sheet)}


def test_a_stranger_gets_no_cookie_and_costs_no_query(django_assert_num_queries):
    browser, sheet = Browser(), make_sheet()
    with django_assert_num_queries(0):
        assert not browser.ask(can_write, sheet)
        assert browser.listed() == {}
    assert not browser.cookies


def test_the_cookie_is_renewed_on_use_and_never_stored():
    browser, sheet = Browser(), make_sheet()
    browser.ask(remember, sheet, True)
    value = browser.cookies[COOKIE_NAME].value
    assert browser.ask(can_write, sheet)
    cookie = browser.response.cookies[COOKIE_NAME]
    assert (cookie.value, cookie["httponly"], cookie["max-age"]) == (value, True, 400 * 86400)
    assert value not in Ownership.objects.values_list().get()


def test_a_guessable_cookie_is_replaced():
    browser = Browser()
    browser.cookies[COOKIE_NAME] = "1"
    browser.ask(browser_of)
    assert len(browser.cookies[COOKIE_NAME].value) == 40


def test_the_viewing_link_neither_gives_nor_takes_the_key():
    scorer, viewer, sheet = Browser(), Browser(), make_sheet()
    make_sheet()
    scorer.ask(remember, sheet, True)
    for browser in (scorer, viewer):
        browser.ask(remember, sheet, False)
    assert (scorer.listed(), viewer.listed()) == ({sheet.id: True}, {sheet.id: False})
    assert not viewer.ask(can_write, sheet)


def test_replacing_the_key_makes_its_holders_viewers():
    browser, old = Browser(), make_sheet()
    browser.ask(remember, old, True)
    new = writes.replace_key(old, Attempt(1))
    assert (browser.ask(can_write, new), browser.listed()) == (False, {new.id: False})
    browser.ask(remember, new, True)
    assert browser.ask(can_write, new)
