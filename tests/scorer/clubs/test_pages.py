import re
import secrets

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorer.clubs.models import Club
from scorer.models import Sheet
from tests.scorer.factories import make_sheet, play
from tests.scorer.views import phones

from .factories import address, make_club, now, owed, pay, play_game, scorer_of, start

pytestmark = pytest.mark.django_db
PAGES = [
    ("club",), ("standings",), ("member", "m1"), ("statement", "m1"), ("settle",), ("history",),
    ("share",), ("start",), ("settings",), ("past",), ("edit_member", "m1"),
]  # fmt: skip


def send(client, page, club, *more, **fields):
    attempt = {"version": now(club).version, "idempotency_key": secrets.token_hex(20)}
    return client.post(address(page, club, *more), attempt | fields)


def ticked(response):
    return re.findall(r'name="members" value="(\w+)" checked', response.text)


def test_a_club_starts_from_a_pasted_list_and_its_maker_is_its_scorer(client):
    fields = {
        "name": "Saturday",
        "members": "1. Asha\r\n2. Raj, नानी\n\n",
        "time_zone": "Asia/Dubai",
    }
    page = client.post("/clubs/", fields, follow=True)
    club = Club.objects.get()
    assert ([each.name for each in club.roster.members], club.time_zone) == (
        ["Asha", "Raj", "नानी"],
        "Asia/Dubai",
    )
    assert "Start a sheet" in page.text
    assert address("club", club) in client.get("/").text
    again = client.post("/clubs/", fields | {"members": "Asha\nASHA"})
    assert "already in this club" in again.text
    assert "ASHA</textarea>" in again.text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page[0])
def test_a_viewer_can_change_nothing_and_never_gets_the_key(client, page):
    club = make_club(["<b>Asha", "Raj"], name="<i>Sat", currency="<u>")
    sheet = play_game(club, "m1", "m2")
    before, url = now(club).version, address(page[0], club, *page[1:])
    seen = client.get(url)
    assert seen.status_code == (
        403 if page[0] in ("start", "settings", "past", "edit_member") else 200
    )
    assert club.key not in seen.text
    assert sheet.key not in seen.text
    assert client.post(url, {"version": before, "change": "delete"}).status_code in (403, 405)
    assert now(club).version == before
    for text in (seen.text, scorer_of(club).get(url).text):
        assert not re.search("<b>Asha|<i>Sat|<u>", text)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page[0])
def test_a_page_takes_no_more_queries_as_the_club_grows(page):
    club, counts = make_club(8), []
    scorer = scorer_of(club)
    for more in (1, 6):
        for n in range(more):
            play_game(club, "m1", f"m{2 + n}")
            start(club, "m1", f"m{2 + n}")
            pay(club, f"m{2 + n}", "m1", 100)
        with CaptureQueriesContext(connection) as queries:
            assert scorer.get(address(page[0], club, *page[1:])).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_last_times_people_are_ticked_in_their_order_and_a_double_tap_starts_one_sheet():
    club = make_club()
    scorer = scorer_of(club)
    assert ticked(scorer.get(address("start", club))) == ["m1", "m2", "m3", "m4"]
    fields = {
        "members": ["m3", "m1"],
        "guests": "Zoya",
        "format": "pool",
        "out_at": 201,
        "entry": "₹50",
    }
    fields |= {"keep_as_usual": "on", "idempotency_key": "k" * 32}
    first, second = (scorer.post(address("start", club), fields) for _ in "12")
    assert first.url == second.url == f"/sheets/{Sheet.objects.get().id}/"
    assert "Add hand" in scorer.get(first.url).text
    page = scorer.get(address("start", club))
    assert ticked(page) == ["m3", "m1", "m5"]
    assert 'name="entry" value="50"' in page.text
    club.games.update(evening="2025-01-04")
    assert ticked(scorer.get(address("start", club))) == ["m3", "m1"]


def test_more_than_ten_are_drawn_into_tables_and_their_leaders_seated_at_a_final():
    club = make_club([f"Player {n}" for n in range(12)])
    scorer = scorer_of(club)
    reply = send(scorer, "start", club, members=list(club.roster.by_id), format="points")
    assert reply.url == address("club", club)
    leaders = []
    for sheet in club.sheets.order_by("name"):
        assert "Seat the leaders" not in scorer.get(address("club", club)).text
        play(sheet, p1=60, p2=50, p3=40, p4=30, p5=20, p6="won")
        leaders += [sheet.game.seats.get(player=each).member for each in ("p6", "p5", "p4")]
    assert "Seat the leaders" in scorer.get(address("club", club)).text
    assert ticked(scorer.get(address("start", club) + "?final")) == leaders
    final = send(scorer, "start", club, members=leaders, format="points").url
    assert [scorer.get(f"/sheets/{each.id}/next/").url for each in club.sheets.all()] == [final] * 3


def test_settling_up_takes_whole_and_part_payments_and_takes_them_back():
    club = make_club(round_to=5)
    play_game(club, "m1", "m2", count=22)
    scorer = scorer_of(club)
    assert 'value="m2 m1 20.00"' in scorer.get(address("settle", club)).text
    refused = send(scorer, "settle", club, payer="m2", payee="m1", amount="1.000")
    assert 'value="1.000"' in refused.text
    send(scorer, "settle", club, payer="m2", payee="m1", amount="Rs. 5")
    done = send(scorer, "settle", club, transfer="m2 m1 15.00").url
    assert "Recorded: Bala paid Asha 15" in scorer.get(done).text
    assert "Mark paid" not in scorer.get(f"/sheets/{club.sheets.get().id}/settle/").text
    assert owed(club) == {"m1": 2_00, "m2": -2_00}
    assert "less than the rounding" in scorer.get(address("settle", club)).text
    assert "has changed" in send(scorer, "settle", club, transfer="m2 m1 15.00", version=1).text
    send(scorer, "settle", club, take_back=club.payments.order_by("pk")[0].pk)
    assert owed(club) == {"m1": 7_00, "m2": -7_00}
    assert "Bala paid Asha 15" in scorer.get(address("statement", club, "m2")).text


def test_members_and_settings_are_changed_on_their_pages():
    club = make_club(3)
    scorer = scorer_of(club)
    send(scorer, "settings", club, change="add", member="Zoya")
    send(scorer, "edit_member", club, "m1", change="rename", name="Nani")
    send(scorer, "edit_member", club, "m2", change="retired")
    send(scorer, "edit_member", club, "m3", change="merge", into="m4")
    assert scorer.get(address("member", club, "m3")).status_code == 404
    settings = {"change": "settings", "name": "Diwali", "currency": "₹", "round_to": 10}
    assert (
        "such as Asia/Kolkata" in send(scorer, "settings", club, **settings, time_zone="IST5").text
    )
    send(scorer, "settings", club, **settings, time_zone="Europe/London")
    send(scorer, "settings", club, change="usual", format="deals", deals=3, rules="home")
    club = now(club)
    assert [(each.name, each.status) for each in club.roster.members] == [
        ("Nani", "member"),
        ("Bala", "retired"),
        ("Zoya", "member"),
    ]
    assert (club.name, club.round_to, club.usual.terms.deals, club.usual.preset) == (
        "Diwali",
        10,
        3,
        "home",
    )
    assert send(scorer, "settings", club, change="delete").url == "/clubs/"


def test_a_replaced_link_leaves_other_phones_watching_the_sheets_too():
    club = make_club()
    ours, theirs = scorer_of(club), scorer_of(club)
    sheet = theirs.get(send(theirs, "start", club, members=["m1", "m2"], format="pool").url)
    assert "Add hand" in sheet.text
    send(ours, "share", club)
    assert "Add hand" in ours.get(sheet.request["PATH_INFO"]).text
    assert "Add hand" not in theirs.get(sheet.request["PATH_INFO"]).text


def test_a_sheet_becomes_a_club_and_another_joins_it():
    first, second = make_sheet(out_at=201, entry=50_00), make_sheet(players=["asha", "Balu"])
    scorer = phones.scorer_of(first)
    fields = {"version": 1, "idempotency_key": "k" * 32, "change": "new", "name": "Saturday"}
    replies = [scorer.post(f"/clubs/join/{first.id}/", fields) for _ in "12"]
    club = Club.objects.get()
    assert {reply.url for reply in replies} == {address("club", club)}
    assert (len(club.roster.members), club.usual.terms) == (3, first.standing.terms)
    join = f"/clubs/join/{second.id}/?club={club.id}"
    assert "Who is who" not in phones.scorer_of(second).get(join).text
    scorer.post(phones.address("become_scorer", second), {"key": second.key})
    assert '<option value="m1" selected>' in scorer.get(join).text
    scorer.post(join, {"version": 1, "change": "join", "member-p2": "m2"})
    assert sorted(second.game.seats.values_list("member", flat=True)) == ["m1", "m2"]


def test_links_have_previews_that_hold_no_key(client):
    club = make_club()
    sheet = play_game(club, "m1", "m2")

    def preview(url, client=client):
        return dict(re.findall(r'property="og:(\w+)" content="(.*?)"', client.get(url).text))

    assert preview(address("club", club))["title"] == "Saturday"
    assert preview(f"/sheets/{sheet.id}/")["description"] == "After 1 hand · Asha: 20 · Bala: −20"
    hand = preview("/check/?wild=7&cards=5H 6H 7H 8H 2C 3C 7S JD JS JH 9C 9D 4S")
    assert (hand["title"], hand["image"][:18]) == ("22 points", "http://testserver/")
    for record, url in (
        (club, address("become_scorer", club)),
        (sheet, f"/sheets/{sheet.id}/pen/"),
    ):
        said = preview(f"{url}?key={record.key}", scorer_of(club))
        assert said["url"].endswith(f"/{record.id}/")
        assert record.key not in str(said)


def test_the_page_shares_the_text_that_the_api_gives(client):
    club = make_club(currency="₹")
    play_game(club, "m1", "m2")
    text = client.get(f"/api/v1/clubs/{club.id}/summary/").json()["text"]
    assert "Bala pays Asha ₹20" in text
    assert f'data-text="{text}"' in client.get(address("club", club)).text
