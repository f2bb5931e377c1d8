"""The pool evening as a stored sheet, and reading the pages that look back at it."""

import re
from html import unescape
from urllib.parse import urlencode

from django.test import RequestFactory
from django.urls import reverse
from django.utils.html import strip_tags

from rummy_site.common.records import remember
from rummy_site.common.records.owners import COOKIE_NAME
from scorer.ledger import actions
from scorer.models import Sheet
from tests.scorer.factories import act, make_sheet, play

SCORER_COOKIE = {"name": COOKIE_NAME, "value": "c0" * 20}
DROP, MIDDLE = "first_drop", "middle_drop"


def give_key_to_browser(sheet):
    request = RequestFactory().get("/")
    request.COOKIES[COOKIE_NAME] = SCORER_COOKIE["value"]
    remember(request, sheet, scorer=True)


def as_scorer(client, sheet):
    give_key_to_browser(sheet)
    client.cookies[COOKIE_NAME] = SCORER_COOKIE["value"]
    return sheet


def by_seat(sheet, *results):
    return play(sheet, **{f"p{seat}": result for seat, result in enumerate(results, 1)})


def pool_evening():
    names = ["Nani", "Raj", "Meena", "Amit", "Priya", "Sunil", "Kavya"]
    sheet = make_sheet("pool", names, out_at=201, entry=100_00)
    sheet = by_seat(sheet, "won", 80, DROP, 80, DROP, 42, MIDDLE)
    sheet = by_seat(sheet, DROP, 80, "won", 80, DROP, 63, DROP)
    sheet = by_seat(sheet, DROP, 80, DROP, MIDDLE, "won", DROP, 18)
    sheet = act(act(sheet, actions.rejoin, "p2"), actions.rejoin, "p4")
    sheet = act(sheet, actions.arrive, "Dev")
    sheet = by_seat(sheet, DROP, "won", DROP, DROP, MIDDLE, DROP, 34, DROP)
    return by_seat(sheet, "won", DROP, DROP, DROP, DROP, 12, 74, DROP)


def latest(sheet):
    return Sheet.objects.get(pk=sheet.id)


def totals(sheet):
    return {player.name: player.total for player in latest(sheet).standing.players}


def address(name, sheet, *arguments):
    return reverse(f"scorer:{name}", args=[sheet.id, *arguments])


def words(response):
    content = response.text.partition("<main")[2].partition("</main>")[0]
    return " ".join(unescape(strip_tags(f"<main{content}".replace("<", " <"))).split())


def fields(response):
    """The hidden fields in the page's content, as a browser would send them."""
    content = response.text.partition("<main")[2]
    found = re.findall(r'<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?', content)
    return {name: unescape(value) for name, value in found}


def review_of(client, sheet, number, **typed):
    """Where the keypad leads, after typing `p6_points=36`, say."""
    sent = fields(client.get(address("correct_hand", sheet, number)))
    sent |= {name.replace("_", "-", 1): value for name, value in typed.items()}
    return f"{address('review_correction', sheet, number)}?{urlencode(sent)}"


def confirm(client, review, **choice):
    return client.post(review, fields(client.get(review)) | choice)
