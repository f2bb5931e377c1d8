from urllib.parse import quote, unquote

import pytest
from django.core.exceptions import ValidationError
from django.http import HttpResponse, QueryDict
from django.template.loader import render_to_string
from django.test import RequestFactory
from django.utils import translation
from hypothesis import given, reject
from hypothesis import strategies as st

from checker.hands import OPTIONS, PRESETS, RulesError, resolve_rules
from checker.house_rules import HouseRulesForm, describe_rules, rules_from_request, rules_query
from checker.house_rules.links import COOKIE_NAME
from checker.sentences.house_rules import PRESET_NAMES, PRESET_SUMMARIES, WORDINGS

POOL_201 = {"first_drop": 25, "middle_drop": 50}
OWN_PAGE = "http://testserver/check/"
OWN_RULES = "rules=online&ace_points=1"


def values_of(option):
    return (
        st.sampled_from(option.choices) if option.choices else st.integers(option.low, option.high)
    )


@st.composite
def any_rules(draw):
    names = draw(st.lists(st.sampled_from(list(OPTIONS)), max_size=8, unique=True))
    chosen = {name: draw(values_of(OPTIONS[name])) for name in names}
    try:
        return resolve_rules(draw(st.sampled_from(list(PRESETS))), chosen)
    except RulesError:
        reject()


def visit(query="", cookie=None, referer=""):
    request = RequestFactory().get(f"/check/?{query}", headers={"Referer": referer})
    if cookie is not None:
        request.COOKIES[COOKIE_NAME] = quote(cookie, safe="")
    return request


def cookie_set_by(request):
    response = HttpResponse()
    HouseRulesForm.from_request(request).remember(request, response)
    return response.cookies.get(COOKIE_NAME)


def page(query, **options):
    form = HouseRulesForm(QueryDict(query), **options)
    return render_to_string("checker/house_rules.html", {"form": form})


def test_every_preset_and_every_rule_with_a_choice_has_words():
    assert set(PRESET_NAMES) == set(PRESET_SUMMARIES) == set(PRESETS)
    assert set(WORDINGS) == {name for name, option in OPTIONS.items() if len(option.choices) != 1}
    for name, wording in WORDINGS.items():
        named_values = {value for value in OPTIONS[name].choices if type(value) is not int}
        assert named_values <= set(wording.values), name


@given(any_rules())
def test_link_reproduces_any_rules_whatever_the_reader_remembers(rules):
    assert rules_from_request(visit(rules_query(rules), cookie=OWN_RULES)) == rules


@given(any_rules())
def test_link_and_description_hold_only_the_differences_that_matter(rules):
    preset, *settings = rules_query(rules).split("&")
    assert len(describe_rules(rules).differences) == len(settings)
    for setting in settings:
        form = HouseRulesForm(QueryDict("&".join({preset, *settings} - {setting})))
        assert not form.is_valid() or form.resolve() != rules


@pytest.mark.parametrize(
    ("preset", "chosen", "query"),
    [
        ("standard", {}, "rules=standard"),
        ("strict", {"first_drop": 10, "ace_points": 10}, "rules=strict&first_drop=10"),
        ("standard", {"decks": 3}, "rules=standard&decks=3"),
        ("standard", {"decks": 3, "tunnelas": False}, "rules=standard&decks=3&tunnelas=false"),
        (
            "standard",
            {"deal_show": True, "valid_loser": 2, "first_open_joker": True},
            "rules=online",
        ),
    ],
)
def test_link_starts_from_the_nearest_preset(preset, chosen, query):
    assert rules_query(resolve_rules(preset, chosen)) == query


def test_blank_leaves_a_rule_to_the_format_and_a_typed_default_does_not():
    form = HouseRulesForm(QueryDict("rules=strict&first_drop=20&middle_drop=&large_sets=false"))
    assert (form.preset, form.chosen) == ("strict", {"first_drop": 20, "large_sets": False})
    rules = form.resolve(POOL_201)
    assert (rules.first_drop, rules.middle_drop) == (20, 50)


def test_blank_shows_the_value_that_would_apply():
    assert 'placeholder="20 (preset)"' in page("")
    assert 'placeholder="25 (preset)"' in page("", format_defaults=POOL_201)
    assert ">Makes it impure (preset)<" in page("rules=strict")


def test_page_has_a_field_for_every_worded_rule():
    html = page("")
    assert [name for name in WORDINGS if f'name="{name}"' not in html] == []


def test_numbers_may_be_typed_in_devanagari():
    assert HouseRulesForm({"first_drop": " १५ "}).chosen == {"first_drop": 15}


def test_posted_rules_are_read():
    assert rules_from_request(RequestFactory().post("/", {"rules": "strict"})) == PRESETS["strict"]


def test_remembered_rules_apply_only_when_the_link_names_none():
    assert rules_from_request(visit("cards=4H", OWN_RULES)) == resolve_rules(
        "online", {"ace_points": 1}
    )
    assert rules_from_request(visit("decks=3", OWN_RULES)) == resolve_rules(
        "standard", {"decks": 3}
    )


@pytest.mark.parametrize("cookie", ["rules=nope", "rules=strict&decks=9", "%ff\0", "a&" * 2000])
def test_broken_cookie_is_ignored(cookie):
    assert rules_from_request(visit(cookie=cookie)) == PRESETS["standard"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("rules=nope", "“nope” is not a choice for “House rules”"),
        ("decks=9", "“9” is not a choice for “Decks”"),
        ("drops=maybe", "“maybe” is not a choice"),
        ("hand_size=12", "“12” is not a choice"),
        ("first_drop=0", "“Points for a first drop” must be a whole number from 1"),
        ("first_drop=1.5", "not “1.5”"),
        ("first_drop=%25s", "not “%s”"),
        pytest.param("first_drop=" + "9" * 5000, "99…”", id="huge number"),
        ("decks=1&printed_jokers=5", "joker"),
    ],
)
def test_broken_link_is_refused_naming_the_cause(query, cause):
    with pytest.raises(ValidationError) as caught:
        rules_from_request(visit(query, cookie=OWN_RULES))
    assert cause in caught.value.messages[0]
    assert cause in page(query)


def test_text_from_a_link_stays_text():
    assert "<b>" not in page("rules=<b>&decks=<b>&first_drop=<b>")


def test_change_made_in_the_form_is_remembered_where_scripts_can_read_it():
    cookie = cookie_set_by(
        visit("rules=strict&first_drop=20&decks=&rules_shown=", referer=OWN_PAGE)
    )
    assert unquote(cookie.value) == "rules=strict&first_drop=20"
    assert not cookie["httponly"]


@pytest.mark.parametrize(
    ("query", "referer"),
    [
        pytest.param("rules=strict", OWN_PAGE, id="link"),
        pytest.param("rules=strict&rules_shown=", "", id="copied address"),
        pytest.param("rules=strict&rules_shown=", "https://chat.example/", id="other site"),
        pytest.param("rules=strict&rules_shown=", "http://[", id="broken referer"),
        pytest.param("rules=strict&rules_shown=rules%3Dstrict", OWN_PAGE, id="sent back unchanged"),
        pytest.param("decks=9&rules_shown=", OWN_PAGE, id="invalid"),
    ],
)
def test_nothing_else_overwrites_the_remembered_rules(query, referer):
    assert cookie_set_by(visit(query, OWN_RULES, referer)) is None


def test_description_names_the_preset_and_each_difference():
    assert str(describe_rules(PRESETS["online"])) == "App-style rules"
    assert str(describe_rules(resolve_rules("strict", {"first_drop": 10, "round_to": 5}))) == (
        "Strict rules, with these changes. "
        "Rounding of counts: To the nearest five; Points for a first drop: 10."
    )


def test_description_follows_the_language():
    with translation.override("hi"):
        description = describe_rules(resolve_rules("strict", {"ace_points": 1}))
    assert (description.preset, description.differences) == ("सख़्त", ("इक्के के पॉइंट: 1",))
