"""Each job in Firefox and WebKit: online, and with the pack saved and the server stopped."""

from collections import Counter

from tests.browser.offline.conftest import require_pack
from tests.browser.offline.steps import totals_on_server
from tests.browser.test_checker import HAND, SHOW

from .steps import (
    add_hand,
    deal,
    draw,
    go_offline,
    go_online,
    held_cards,
    pick,
    put_down_drawn_card,
    save_pack,
    start_sheet,
    totals,
)


def test_a_pool_is_scored_to_its_winner(phone):
    sheet = start_sheet(phone)
    assert sheet.startswith("/device/") == phone.is_offline
    add_hand(phone, "won 4 2 full_count", 1)
    phone.open(sheet)
    assert totals(phone) == [0, 42, 80]
    add_hand(phone, "won full_count full_count", 2)
    assert totals(phone) == [0, 122, 160]
    phone.expect("main", "WINNER Asha")


def test_a_server_sheet_is_scored_through_a_lost_network(new_phone):
    phone = new_phone
    require_pack(phone.site)
    save_pack(phone)
    sheet = start_sheet(phone)
    add_hand(phone, "won full_count 1 0", 1)
    go_offline(phone)
    add_hand(phone, "won middle_drop 1 0", 2)
    phone.tap("#rejoin-p2")
    phone.expect("#last-known", "They include 2 changes")
    assert totals(phone) == [0, 21, 20]
    go_online(phone)
    phone.wait("return !document.querySelector('#last-known')")
    assert totals_on_server(phone.site, sheet.split("/")[2]) == [0, 21, 20]


def test_a_hand_is_counted_and_a_show_is_judged(phone):
    phone.open("/check/")
    pick(phone, f"3C {HAND}")
    phone.expect("[data-headline]", "22 points")

    phone.open(f"/check/?mode=show&wild=3C&cards={SHOW}")
    phone.expect("[data-headline]", "WRONG SHOW")
    assert len(phone.texts('.faulty [data-card="9C"]')) == 2


def play_one_turn(phone):
    """False if the computer won meanwhile."""
    deal(phone)
    if not (dealt := held_cards(phone, 13)):
        return False
    held = draw(phone)
    drawn = phone.find(".hand-card.drawn").get_dom_attribute("data-code")
    assert Counter(held) == Counter([*dealt, drawn])
    phone.open(phone.path)
    assert held_cards(phone, 14) == held
    put_down_drawn_card(phone, "discard")
    kept = held_cards(phone, 13)
    assert kept in (dealt, [])
    return bool(kept)


def test_a_hand_is_played_to_a_wrong_show(phone):
    # The shuffle is not seeded, and about one deal in 3,000 is won at once.
    assert any(play_one_turn(phone) for _ in range(3))
    assert phone.path.startswith("/device/") == phone.is_offline
    draw(phone)
    put_down_drawn_card(phone, "declare")
    phone.tap("dialog[open] .button.danger")
    phone.expect("#last-move", "You made a wrong show.")
    phone.tap("#full-result")
    phone.expect(".seat-result header", "Wrong show · 80 points")
    phone.tap("#fairness button")
    assert phone.find(".findings > *").get_dom_attribute("data-finding") == "fair"
