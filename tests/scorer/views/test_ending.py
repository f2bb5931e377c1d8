import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from scorer import exports
from scorer.ledger import actions
from scorer.models import Sheet
from tests.scorer.evenings import pool_of_seven, pool_of_three
from tests.scorer.factories import act, make_sheet, play

pytestmark = pytest.mark.django_db
HOSTILE = ("नानी", "=SUM(A1)", "<b>Raj</b>", "O'Neil, Jr", '"><script>x</script>')


def address(page, sheet):
    return reverse(f"scorer:{page}", args=[sheet.id])


def words(response):
    text = html.unescape(re.sub(r"<[^>]*>", " ", response.text))
    return " ".join(text.replace("\N{MINUS SIGN}", "-").replace("\xd7", "x").split())


def upload(client, content, **fields):
    file = SimpleUploadedFile("a.json", content)
    return client.post(reverse("scorer:import"), {"file": file, **fields})


def as_scorer(client, sheet):
    """A copy of the sheet, which this browser may write on because it imported it."""
    upload(client, exports.export_json(sheet))
    return Sheet.objects.exclude(pk=sheet.id).get()


def choose(client, sheet, choice, **fields):
    data = {"version": stored(sheet).version, "choice": choice, **fields}
    return client.post(address("settle", sheet), data, follow=True)


def stored(sheet):
    return Sheet.objects.get(pk=sheet.id)


def test_a_viewer_sees_the_splits_side_by_side_with_their_arithmetic(client):
    response = client.get(address("settle", pool_of_three(entry=100_00, kitty=10_00)))
    page = words(response)
    assert "Pot 3 x 100 300 Kitty 300 x 10% 30 Prize 300 - 30 270" in page
    assert "Asha 4 drops left 90 270 ÷ 3 135 270 x 2 ÷ 4" in page
    assert 'name="choice"' not in response.text


def test_extra_drops_are_paid_first_when_the_prize_covers_them(client):
    sheet = play(make_sheet("pool", 3, entry=100_00), p1="won", p2=20, p3=20)
    page = words(client.get(address("settle", sheet)))
    assert "Asha 5 drops left 100 300 ÷ 3 166.67 1 x 100 + 200 ÷ 3" in page


@pytest.mark.parametrize("choice", ["finish", "equal", "custom", "paid"])
def test_a_viewer_cannot_settle(client, choice):
    sheet = pool_of_three(entry=100_00)
    assert choose(client, sheet, choice, p1="300").status_code == 403
    assert stored(sheet).version == sheet.version


def test_a_custom_split_that_does_not_add_up_keeps_what_was_typed(client):
    sheet = as_scorer(client, pool_of_three(entry=100_00))
    response = choose(client, sheet, "custom", p1="150.50", p2="100")
    assert response.status_code == 400
    assert "These add up to 250.50, but must add up to 300." in words(response)
    assert 'value="150.50"' in response.text
    assert not stored(sheet).standing.finished


@pytest.mark.parametrize("typed", ["-1", "1.234", "ten", "NaN", "1e999999", "1e-999999", "301"])
def test_a_bad_share_gets_its_message_beside_its_field(client, typed):
    sheet = as_scorer(client, pool_of_three(entry=100_00))
    response = choose(client, sheet, "custom", p1="300", p2=typed)
    assert re.search(r'id="share-p2_error"><li>Type an amount from 0 to 300', response.text)
    assert not stored(sheet).standing.finished


def test_a_custom_split_takes_hindi_digits_and_empty_shares(client):
    sheet = as_scorer(client, pool_of_three(entry=100_00))
    choose(client, sheet, "custom", p1="२००.५०", p2="99.5", p3="")
    assert stored(sheet).standing.split.shares == {"p1": 200_50, "p2": 99_50, "p3": 0}


def test_a_split_from_an_old_page_changes_nothing_and_keeps_what_was_typed(client):
    sheet = as_scorer(client, pool_of_three(entry=100_00))
    play(sheet, p1="won", p2=2, p3=2)
    response = choose(client, sheet, "custom", version=sheet.version, p1="123", p2="177")
    assert response.status_code == 409
    assert 'value="177"' in response.text
    assert not stored(sheet).standing.finished


def test_a_transfer_is_marked_and_unmarked_and_the_others_stay(client):
    sheet = play(make_sheet("points", 3, point_value=50, kitty=10_00), p1="won", p2=25, p3=80)
    sheet = as_scorer(client, sheet)
    before = words(choose(client, sheet, "finish"))
    assert "Winner Asha" in before
    assert "Asha 105 x 0.50 - 5.25 +47.25 Bala -25 x 0.50 -12.50" in before
    paid = words(choose(client, sheet, "paid", payer="p3", payee=""))
    assert "Chitra pays Asha 34.75 Mark paid Chitra pays the kitty 5.25 Paid Mark unpaid" in paid
    assert words(choose(client, sheet, "unpaid", payer="p3", payee="")) == before


def test_a_choice_sent_twice_counts_once(client):
    sheet = as_scorer(client, pool_of_three(entry=100_00))
    for _ in range(2):
        response = choose(client, sheet, "drops", version=sheet.version, idempotency_key="k")
        assert "Winners by agreement" in words(response)
    assert stored(sheet).version == sheet.version + 1


@pytest.mark.parametrize("choice", ["", "finish", "paid"])
def test_a_choice_that_the_sheet_does_not_offer_is_refused(client, choice):
    sheet = as_scorer(client, pool_of_three(entry=100_00))
    response = choose(client, sheet, choice, payer="nobody")
    assert (response.status_code, stored(sheet).version) == (400, sheet.version)
    assert 'class="notice bad"' in response.text


@pytest.mark.parametrize(("format_", "choice"), [("pool", "equal"), ("deals", "finish")])
def test_a_sheet_with_no_stakes_ends_without_amounts(client, format_, choice):
    sheet = as_scorer(client, play(make_sheet(format_, 2), p1="won", p2=20))
    assert f'name="choice" value="{choice}"' in client.get(address("settle", sheet)).text
    page = words(choose(client, sheet, choice))
    assert "Winner" in page
    assert not re.search("Pot|pays|End the sheet", page)


def test_tied_leaders_share_the_banner_and_the_rank(client):
    sheet = play(play(make_sheet("points", 3), p1="won", p2=0, p3=20), p1=0, p2="won", p3=20)
    response = client.get(address("settle", act(sheet, actions.finish)))
    assert "Joint winners: Asha, Bala\n1. Asha: 20\n1. Bala: 20\n3. Chitra:" in response.text


def test_stats_give_hands_wins_drops_and_average(client):
    page = words(client.get(address("stats", pool_of_seven())))
    assert "नानी 5 2 2 15.0" in page
    assert "Out at 201" in page


def test_stats_before_the_first_hand_say_so(client):
    assert "The chart begins" in words(client.get(address("stats", make_sheet())))


@pytest.mark.parametrize("language", ["en", "hi"])
def test_hostile_names_stay_text_on_every_page(client, language):
    sheet = play(make_sheet("pool", HOSTILE, entry=100), p1=2, p2=2, p3="won", p4=80, p5=80)
    sheet = as_scorer(client, sheet)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    pages = [client.get(address(page, sheet)) for page in ("settle", "stats")]
    for response in [*pages, choose(client, sheet, "drops")]:
        assert not re.search("<b>Raj|<script>x|&amp;lt;", response.text)
        assert all(name in words(response) for name in HOSTILE)


def test_an_export_imports_as_a_new_sheet_that_only_this_browser_writes_on(client):
    sheet = make_sheet("points", HOSTILE)
    response = upload(client, client.get(address("export_json", sheet)).content)
    copy = Sheet.objects.exclude(pk=sheet.id).get()
    assert (response.url, copy.standing) == (address("sheet", copy), sheet.standing)
    assert choose(Client(), copy, "finish").status_code == 403
    assert choose(client, sheet, "finish").status_code == 403
    assert choose(client, copy, "finish").status_code == 200


def test_a_double_tap_on_import_makes_one_sheet_and_another_file_another(client):
    first, second = (exports.export_json(make_sheet(players=count)) for count in (2, 3))
    page = client.get(reverse("scorer:import")).text
    key = re.search(r'name="idempotency_key" value="(\w+)"', page)[1]
    urls = [upload(client, each, idempotency_key=key).url for each in (first, first, second)]
    assert urls[0] == urls[1] != urls[2]
    assert Sheet.objects.count() == 4


def test_an_old_export_makes_a_new_sheet_and_leaves_the_later_hands_alone(client):
    sheet = play(make_sheet(), p1="won", p2=10, p3=20)
    old = exports.export_json(sheet)
    later = play(sheet, p1=30, p2="won", p3=40)
    upload(client, old)
    assert Sheet.objects.get(pk=sheet.id).standing == later.standing
    assert Sheet.objects.exclude(pk=sheet.id).get().standing == sheet.standing


def test_a_viewer_can_download_the_csv(client):
    response = client.get(address("export_csv", pool_of_three()))
    assert response.content.endswith(b"Total,100,100,150\r\n")


@pytest.mark.parametrize(
    ("start", "padding", "message"),
    [
        (b"", 0, "This file is empty"),
        (b"GIF89a", 0, "This is a picture"),
        (b"{}", exports.MAX_FILE_BYTES, "This file is too large"),
    ],
)
def test_a_bad_file_gets_its_message_beside_the_field(client, start, padding, message):
    response = upload(client, start + b" " * padding)
    assert response.status_code == 400
    assert f'id="import-error" role="alert">{message}' in response.text
    assert not Sheet.objects.exists()


def test_importing_nothing_asks_for_a_file(client):
    assert "Choose a file." in client.post(reverse("scorer:import")).text
