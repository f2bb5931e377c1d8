import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from checker.hands import PRESETS
from rummy_site.pages import examples, guide
from tests.checker.hands import exhaustive, integer_program

STANDARD = PRESETS["standard"]


@pytest.fixture(autouse=True)
def _drawn_afresh():
    """A response has the context of only what was drawn for it."""
    guide._chapters.cache_clear()


@pytest.fixture
def page(client):
    return client.get("/rules/")


def text_of(response):
    return " ".join(unescape(strip_tags(response.text)).split())


def test_every_entry_in_the_contents_leads_to_a_section(page):
    entries = re.findall(r'<li><a class="button" href="#([\w-]+)"', page.text)
    assert "glossary" in entries
    assert entries == re.findall(r'<section id="([\w-]+)"', page.text)


def test_the_cards_called_jokers_are_exactly_the_jokers():
    assert set(examples.JOKERS.split()) == exhaustive.jokers(examples.WILD, STANDARD)


def test_each_meld_is_of_the_kind_that_its_heading_teaches(page):
    for kind, groups in page.context["melds"].items():
        assert {group.kind for group in groups} == {kind}
    assert {group.kind for group in page.context["mostly_jokers"]} == {"impure"}


@pytest.mark.parametrize(
    ("name", "safe_kinds", "points"),
    [
        ("no_pure", [], 58),
        ("pure_only", ["pure"], 62),
        ("two_sequences", ["pure", "impure", "set"], 20),
        ("capped", [], 80),
    ],
)
def test_each_losing_hand_shows_what_its_heading_teaches(page, name, safe_kinds, points):
    grouping = page.context["hands"][name]["grouping"]
    expected = exhaustive.count(examples.LOSING_HANDS[name].split(), examples.WILD, STANDARD)
    assert [group.kind for group in grouping.groups if not group.counted] == safe_kinds
    assert grouping.points == expected.points == points
    assert f"= {expected.raw_points}" in text_of(page)


def test_each_show_is_valid_or_has_only_the_fault_that_it_teaches(page):
    for name, show in page.context["shows"].items():
        expected = [] if name in {"valid", "only_sequences"} else [name]
        assert [fault.code for fault in show["verdict"].faults] == expected
        assert all(sentence in text_of(page) for sentence in show["faults"])


def test_the_long_sequence_would_have_won_if_split(page):
    assert page.context["shows"]["too_few_sequences"]["verdict"].best.declarable


def test_the_disputed_hand_is_counted_under_every_preset_of_its_size(page):
    costs = re.findall(r"The hand above costs (\d+) points", text_of(page))
    cards = examples.DISPUTED_HAND.split()
    presets = [rules for rules in PRESETS.values() if rules.hand_size == len(cards)]
    expected = [exhaustive.count(cards, examples.WILD, rules).points for rules in presets]
    assert list(map(int, costs)) == expected
    assert len(set(expected)) > 1


@pytest.mark.parametrize(("preset", "points"), [("ten", 19), ("twenty_one", 20)])
def test_other_sizes_are_counted_under_their_own_rules(page, preset, points):
    hand, cards = page.context["sizes"][preset], examples.OTHER_SIZES[preset].split()
    expected = integer_program.count(cards, examples.WILD, PRESETS[preset])
    assert hand["grouping"].points == expected.points == points
    assert f"rules={preset}" in hand["link"]


def test_each_special_show_is_drawn(page):
    drawn = [hand["grouping"].special_show for _, hand in page.context["special_shows"]]
    assert drawn == ["three_tunnelas", "eight_dublees", "eight_jokers"]


def test_value_cards_are_shown_with_what_they_collect(page):
    figures = re.findall(r"(\d+) from each player", text_of(page))
    assert figures == ["10", "25", "20", "30", "40", "100"]


def test_examples_keep_to_the_standard_rules_whatever_is_asked_for(client):
    strict = client.get("/rules/?rules=strict")
    assert strict.context["hands"]["no_pure"]["grouping"].points == 58


def test_the_hindi_page_has_no_english_left(client):
    page = client.get("/rules/", headers={"accept-language": "hi"})
    main = page.text[page.text.index("<main") : page.text.index("</main>")]
    assert "प्योर सीक्वेंस" in main
    assert re.findall(r"[a-z]{2,}", unescape(strip_tags(main))) == []
