import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rummy_site.common.records import Attempt
from scorer import writes
from scorer.ledger import actions
from tests.scorer.factories import act, claims, make_sheet, play, play_many

from .phones import address, now, scorer_of, send

pytestmark = pytest.mark.django_db


def column_sums(table):
    rows = [table.brought_forward, *([cell.text for cell in row.cells] for row in table.rows)]
    return [sum(map(number, column)) for column in zip(*filter(None, rows), strict=True)]


def number(text):
    return int(text.replace("\N{MINUS SIGN}", "-") or 0)


def bala_is_out():
    sheet = play(make_sheet(), p1="won", p2=80, p3=10)
    return play(sheet, p1="won", p2=80, p3=10)


def test_columns_add_up_on_every_page_of_a_long_sheet(client):
    sheet = play_many(act(play_many(make_sheet("points"), 4), actions.arrive, "Late"), 50)
    latest = client.get(address("sheet", sheet)).context["table"]
    earlier = client.get(address("sheet", sheet), {"before": latest.earlier}).context["table"]
    assert column_sums(latest) == [player.total for player in sheet.standing.players]
    assert column_sums(earlier) == [number(total) for total in latest.brought_forward]
    assert (len(earlier.rows), earlier.earlier) == (4, None)


def test_starting_chips_are_part_of_each_column(client):
    sheet = play(make_sheet("deals"), p1="won", p2=30, p3=5)
    assert column_sums(client.get(address("sheet", sheet)).context["table"]) == [195, 130, 155]


def test_a_rejoin_is_offered_counts_once_and_has_its_own_line():
    sheet = bala_is_out()
    scorer = scorer_of(sheet)
    assert "Rejoin Bala on 21" in scorer.get(address("sheet", sheet)).text
    for _ in range(2):
        reply = send(scorer, "rejoin", sheet, player="p2", idempotency_key="twice")
    table = scorer.get(reply.url).context["table"]
    assert [row.caption for row in table.rows] == ["", "", "Bala rejoined on 21."]
    assert column_sums(table) == [0, 21, 20]


def test_a_reload_after_someone_goes_out_keeps_the_offer_and_the_drop_values():
    sheet = make_sheet(rules={"first_drop": 10, "middle_drop": 30})
    sheet = play(play(sheet, p1="won", p2=80, p3=10), p1="won", p2=80, p3=10)
    scorer = scorer_of(sheet)
    for _ in range(2):
        assert "Rejoin Bala on 21" in scorer.get(address("sheet", sheet)).text
        keypad = scorer.get(address("new_hand", sheet)).text
        assert 'data-result="first_drop" data-price="10"' in keypad
        assert 'data-result="middle_drop" data-price="30"' in keypad


def test_a_struck_score_is_struck_through(client):
    sheet = play(play(make_sheet(), p1="won", p2=80, p3=10), p1="won", p2=5, p3=10)
    sheet = play(sheet, p1="won", p2=7, p3=10)
    corrected = claims(p1="won", p2=80, p3=10)
    sheet = writes.correct_hand(sheet, Attempt(sheet.version), 2, corrected, None, "recompute")
    assert "<del>7</del>" in client.get(address("sheet", sheet)).text


def test_undo_names_what_it_takes_back_even_after_other_undos():
    sheet = act(bala_is_out(), actions.rejoin, "p2")
    scorer = scorer_of(sheet)
    for named in ("Bala rejoined", "Hand 2", "Hand 1"):
        assert scorer.get(address("sheet", sheet)).context["to_undo"].startswith(named)
        send(scorer, "undo", now(sheet))
    assert scorer.get(address("sheet", sheet)).context["to_undo"] is None


def test_a_stale_undo_takes_nothing_back():
    seen = make_sheet()
    latest = play(seen, p1="won", p2=5, p3=6)
    assert "The sheet has changed" in send(scorer_of(seen), "undo", seen).text
    assert now(seen).version == latest.version


def test_the_page_takes_as_many_queries_for_a_long_sheet_as_for_a_short_one():
    def queries(hands):
        sheet = play_many(make_sheet("points"), hands)
        scorer = scorer_of(sheet)
        with CaptureQueriesContext(connection) as made:
            scorer.get(address("sheet", sheet))
        return len(made)

    assert queries(2) <= queries(51) == queries(70)


def test_an_unchanged_poll_is_one_query_and_no_body(django_assert_num_queries):
    sheet = make_sheet()
    scorer = scorer_of(sheet)
    with django_assert_num_queries(1):
        reply = scorer.get(address("poll", sheet), {"version": sheet.version})
    assert (reply.status_code, reply.content) == (204, b"")


@pytest.mark.parametrize("before", ["0", "x", "9" * 5000, "²"])
def test_a_strange_page_of_hands_still_shows_the_standings(client, before):
    assert "Bala" in client.get(address("sheet", bala_is_out()), {"before": before}).text


@pytest.mark.parametrize("page", ["sheet", "table", "again"])
def test_names_stay_text(page):
    sheet = play(make_sheet(players=["<b>Raj</b>", "<i>Dev", "Om"]), p1=80, p2="won", p3=2)
    sheet = play(sheet, p1=80, p2="won", p3=2)
    text = scorer_of(sheet).get(address(page, sheet)).text
    assert "&lt;b&gt;Raj" in text
    assert "<b>Raj" not in text
    assert "<i>Dev" not in text


def test_viewers_share_a_board_that_is_never_the_scorers_nor_in_another_language(client):
    sheet = play_many(make_sheet("points"), 1)
    scorer, poll = scorer_of(sheet), address("poll", sheet) + "?version=1&watching"
    assert "watching" not in scorer.get(address("poll", sheet)).text
    assert "?version=2&amp;touches=0&amp;watching" in client.get(address("sheet", sheet)).text
    first, second = scorer.get(poll), client.get(poll)
    assert (bool(first.templates), bool(second.templates)) == (True, False)
    assert first.text == second.text
    assert "csrf" not in first.text
    assert "बाज़ी" in client.get(poll, headers={"Accept-Language": "hi"}).text
    play_many(sheet, 1)
    assert 'id="hand-2"' in client.get(poll).text


def test_a_rows_link_is_the_address_of_its_hand(client):
    sheet = play_many(make_sheet("points"), 1)
    link = reverse("scorer:hand", args=[sheet.id, 1])
    assert f'href="{link}"' in client.get(address("sheet", sheet)).text


def test_a_page_that_names_the_current_version_is_not_drawn_again(client):
    sheet = play_many(make_sheet("points"), 1)

    def asked_with(version):
        return client.get(address("settle", sheet), headers={"Sheet-Version": version})

    assert asked_with("2").status_code == 204
    assert (asked_with("1").status_code, asked_with("1")["Sheet-Version"]) == (200, "2")
