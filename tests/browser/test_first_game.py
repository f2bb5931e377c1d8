"""Someone who has never played does only what the table points at."""

import pytest
from playwright.sync_api import expect

from games import reads
from games.models import Game
from games.table.moves import Act

from .table_steps import draw, move, phase, raise_card
from .test_table_fit import MISFITS

POINTED_AT = "[data-phase=turn] button.pointed-at, #full-result"


def begin(page):
    page.goto("/play/")
    page.evaluate("""localStorage["table-settings"] = '{"pace": 0, "clock": 30, "warn": false}'""")
    page.locator("form[action$='/first/'] button:visible").press("Enter")
    phase(page, "turn")


@pytest.mark.parametrize("language", ["en", "hi"])
def test_following_the_prompts_wins_a_hand_on_the_smallest_phone(open_phone, language):
    page, prompts = open_phone(language, viewport={"width": 320, "height": 553}), []
    page.emulate_media(reduced_motion="reduce")
    begin(page)
    while page.locator("#lesson-next").is_visible():
        prompts.append(page.inner_text("#prompt"))
        assert page.evaluate(MISFITS, False) == []
        page.locator("#lesson-next").tap()
    assert len(set(prompts)) == 5
    expect(page.locator(".turn-clock:visible")).to_have_count(0)

    while (pointed := page.wait_for_selector(POINTED_AT)).get_attribute("id") != "full-result":
        assert page.evaluate(MISFITS, False) == []
        prompts.append(page.inner_text("#prompt"))
        pointed.press("Enter")
        page.wait_for_function(
            "said => document.getElementById('prompt').textContent !== said", arg=prompts[-1]
        )
    result = reads.hand_result(Game.objects.get())
    assert result.winner == 0
    assert {step.act for step in result.history if step.seat == 0} == set(Act) - {"drop", "miss"}


def test_the_prompts_follow_a_learner_who_goes_their_own_way(phone):
    begin(phone)
    draw(phone)
    expect(phone.locator("#lesson-next")).to_be_hidden()
    raise_card(phone, "PJ")
    expect(phone.locator("#prompt")).to_contain_text("put it back")
    expect(phone.locator(".pointed-at")).to_have_attribute("data-code", "PJ")
    move(phone, "t")
    phone.reload()
    expect(phone.locator(".pile.pointed-at")).to_have_count(1)
    expect(phone.locator("#lesson-next")).to_be_hidden()
