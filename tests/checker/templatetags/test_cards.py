import re

import pytest
from django.template import Context, Template
from django.utils import translation
from django.utils.html import strip_tags

from checker.hands import CARDS, Card, best_grouping, jokers_for, resolve_rules
from checker.sentences import card_name, kind_name

RULES = resolve_rules()
TWO_SEQUENCES = "5H 6H 7H 8H JS QS KS 3C 3D 3S 9C 9D 4S"


def draw(tag, **context):
    return Template("{% load cards %}{% " + tag + " %}").render(Context(context))


def draw_hand(text, wild=None):
    grouping = best_grouping([Card(code) for code in text.split()], wild, RULES)
    return draw("grouping hand wild rules", hand=grouping, wild=wild, rules=RULES)


def words(html):
    return " ".join(strip_tags(html).replace("&nbsp;", " ").split())


def cards_in(html):
    return re.findall(r'data-card="(\w+)"', html)


def sum_in(html):
    terms, total = words(re.search(r'<p class="sum">.*?</p>', html)[0]).split(" = ")
    return sorted(map(int, terms.split(" + "))), int(total)


@pytest.mark.parametrize(
    ("card", "classes"),
    [
        ("10S", "card"),
        ("10C", "card"),
        ("AH", "card red"),
        ("AD", "card red"),
        ("7C", "card wild"),
        ("7H", "card red wild"),
        ("PJ", "card printed wild"),
    ],
)
def test_card_has_its_colour_and_every_joker_a_badge(card, classes):
    html = draw("card card jokers", card=card, jokers=jokers_for(Card("7D"), RULES))
    assert f'class="{classes}"' in html


def test_every_card_has_its_own_spoken_name_in_each_language():
    names = set()
    for language in ["en", "hi"]:
        with translation.override(language):
            names |= {re.search('aria-label="(.*?)"', draw("card c", c=c))[1] for c in CARDS}
    assert len(names) == 2 * 53


def test_wild_card_is_spoken_as_a_joker():
    seven = Card("7H")
    html = draw("card card jokers", card=seven, jokers={seven})
    assert f'aria-label="{card_name(seven)} (joker)"' in html


def test_row_keeps_order_and_twins():
    assert cards_in(draw("cards row", row=["KD", "2S", "KD"])) == ["KD", "2S", "KD"]


def test_grouping_shows_every_card_once_with_labels_and_the_sum():
    html = draw_hand(TWO_SEQUENCES)
    assert sorted(cards_in(html)) == sorted(TWO_SEQUENCES.split())
    assert words(html).count(str(kind_name("pure"))) == 2
    assert "Loose cards" in html
    assert "still counts" not in html
    assert sum_in(html) == ([4, 9, 9], 22)


def test_grouping_of_fourteen_cards_shows_the_discard():
    html = draw_hand(f"{TWO_SEQUENCES} KD")
    assert cards_in(html.partition("group discard")[2]) == ["KD"]


def test_capped_hand_marks_counted_melds_and_sums_to_the_uncapped_count():
    html = draw_hand("KH KS KD QC QD QS 10H 10C 8S 8D 6C 4H 2S")
    assert html.count("still counts") == 2
    assert sum_in(html) == ([2, 4, 6, 8, 8, *[10] * 8], 108)
    assert "80" in html.partition('class="reasons"')[2]
