from itertools import count

import pytest
from django.urls import reverse

from scorer import reads
from scorer.ledger import actions
from scorer.ledger.entries import Result
from scorer.models import Sheet
from tests.scorer.factories import act, make_sheet, play

pytestmark = pytest.mark.django_db

HAND = {"p1-result": "won", "p2-points": "25", "p3-result": "first_drop"}
CARDS = "AS 2S 3S 4H 5H 6H 9C 9D 9S KH KD 7C 2D"
SHOW = "AS 2S 3S | 4H 5H 6H | 9C 9D 9S | KH KD KS 7C"
_keys = count()


@pytest.fixture
def scoring(client):
    def scoring(*arguments, **options):
        sheet = make_sheet(*arguments, **options)
        client.post(reverse("scorer:become_scorer", args=[sheet.id]), {"key": sheet.key})
        return sheet

    return scoring


def post(client, sheet, typed, key=None, seen=None):
    sent = {"seen": seen or sheet.standing.entry_count, "idempotency_key": key or f"k{next(_keys)}"}
    return client.post(reverse("scorer:save_hand", args=[sheet.id]), {**typed, **sent})


def save(*arguments, **options):
    return post(*arguments, **options).json()


def preview(client, sheet, typed):
    return client.get(reverse("scorer:preview_hand", args=[sheet.id]), typed).json()


def totals(sheet):
    return {p.name: p.total for p in Sheet.objects.get(pk=sheet.pk).standing.players}


def test_a_count_in_devanagari_digits_is_read(client, scoring):
    sheet = scoring()
    assert save(client, sheet, {**HAND, "p2-points": "२५"}) == {"outcome": "saved", "seen": 2}
    assert totals(sheet) == {"Asha": 0, "Bala": 25, "Chitra": 20}


@pytest.mark.parametrize("points", ["81", "1", "-5", "2.5", "²", "ten", "9" * 600, ""])
def test_an_impossible_count_is_refused_beside_its_player(client, scoring, points):
    sheet = scoring()
    reply = save(client, sheet, {**HAND, "p2-points": points})
    assert (reply["outcome"], list(reply["problems"])) == ("refused", ["p2"])
    assert set(totals(sheet).values()) == {0}


def test_a_hand_with_no_winner_is_refused_as_a_whole(client, scoring):
    reply = save(client, scoring(), {**HAND, "p1-result": "first_drop"})
    assert list(reply["problems"]) == ["hand"]


def test_a_repeat_is_one_hand_and_does_not_vouch_for_later_ones(client, scoring):
    sheet = scoring()
    first = save(client, sheet, HAND, key="same")
    play(Sheet.objects.get(pk=sheet.pk), p1=10, p2="won", p3=10)
    assert save(client, sheet, HAND, key="same") == first
    assert totals(sheet) == {"Asha": 10, "Bala": 25, "Chitra": 30}


def test_a_phone_that_missed_a_hand_is_shown_it_and_may_then_save(client, scoring):
    sheet = scoring()
    play(sheet, p1=10, p2="won", p3=12)
    reply = save(client, sheet, HAND)
    assert reply["outcome"] == "conflict"
    assert reply["changes"] == ["Hand 1: Asha 10, Bala (won), Chitra 12."]
    assert totals(sheet)["Bala"] == 0
    assert save(client, sheet, HAND, seen=reply["seen"])["outcome"] == "saved"


def test_renaming_and_reseating_neither_block_a_hand_nor_move_its_scores(client, scoring):
    sheet = scoring()
    act(act(sheet, actions.rename, "p2", "Balu"), actions.reseat, ["p3", "p2", "p1"])
    assert save(client, sheet, HAND) == {"outcome": "saved", "seen": 4}
    assert totals(sheet) == {"Asha": 0, "Balu": 25, "Chitra": 20}


def test_a_payment_does_not_block_a_hand(client, scoring):
    sheet = play(scoring("points", point_value=100), p1="won", p2=10, p3=10)
    act(sheet, actions.mark_paid, "p2", "p1")
    assert save(client, sheet, HAND)["outcome"] == "saved"


def test_cards_are_counted_and_a_show_judged_and_both_stay_attached(client, scoring):
    sheet = scoring()
    typed = {"wild": "7D", "p1-groups": SHOW, "p2-cards": CARDS, "p3-groups": CARDS}
    assert save(client, sheet, typed)["outcome"] == "saved"
    won, counted, wrong = reads.entries_of(Sheet.objects.get(pk=sheet.pk))[-1].scores.values()
    assert (won.result, len(won.groups)) == (Result.WON, 4)
    assert (counted.points, " ".join(counted.cards)) == (2, CARDS)
    assert wrong.result is Result.WRONG_SHOW


def test_cards_are_not_counted_without_the_wild_card(client, scoring):
    reply = save(client, scoring(), {**HAND, "p2-points": "", "p2-cards": CARDS})
    assert reply["problems"] == {"hand": "Which card is wild? The count depends on it."}


def test_the_preview_says_who_would_go_out_and_writes_nothing(client, scoring):
    sheet = play(scoring(), p1="won", p2=80, p3=70)
    assert preview(client, sheet, {"p2-points": "25", "p3-result": "first_drop"})["totals"] == {
        "p2": {"total": 105, "note": "Out", "out": True},
        "p3": {"total": 90, "note": "Must play", "out": False},
    }
    assert totals(sheet)["Bala"] == 80


def test_the_preview_of_a_points_hand_pays_the_winner(client, scoring):
    after = preview(client, scoring("points"), HAND)["totals"]
    assert [each["total"] for each in after.values()] == [45, -25, -20]


def test_the_preview_of_a_correction_counts_a_player_who_has_since_gone_out(client, scoring):
    sheet = play(play(scoring(), p1="won", p2=80, p3=2), p1="won", p2=80, p3=2)
    reply = preview(client, sheet, {"number": 1, "wild": "7D", "p2-cards": CARDS})
    assert (reply["scores"]["p2"]["points"], reply["totals"]) == (2, {})


@pytest.mark.parametrize(
    ("format_", "preset", "offered", "missing"),
    [
        ("pool", "standard", ["first_drop", "Middle drop"], ["sat_out", 'press="deal_show']),
        ("points", "online", ["sat_out", 'press="deal_show'], ["Missed three turns"]),
        ("deals", "standard", ["Missed three turns"], ["first_drop", "Middle drop"]),
    ],
)
def test_the_keys_follow_the_table(client, scoring, format_, preset, offered, missing):
    page = client.get(reverse("scorer:new_hand", args=[scoring(format_, 3, preset).id])).text
    keys = page[page.index("pad-keys") : page.index("<dialog")]
    assert [word for word in [*offered, *missing] if word in keys] == offered


def test_a_viewer_can_neither_open_the_pad_nor_save(client):
    sheet = make_sheet()
    assert client.get(reverse("scorer:new_hand", args=[sheet.id])).status_code == 403
    assert post(client, sheet, HAND).status_code == 403
    assert set(totals(sheet).values()) == {0}
