"""Shows, remarks and chat around the cards, as people really paste them."""

import json
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from checker.hands import PRESETS, HandError, parse_cards, parse_groups, parse_wild, write_cards
from checker.hands.marks import judge_typed
from checker.hands.notation import read_text, write_groups
from checker.sentences import error_sentence

CASES = json.loads((Path(__file__).parents[2] / "cases/typed_text.json").read_text("utf-8"))
GROUPS = ["3H 4H 5H", "10S JS PJ", "7C 7S 7D", "KD KS KH KC"]
SHOW = " | ".join(GROUPS)
BETWEEN_GROUPS = ["|", "\n", "\n\n", ", ", "; ", " / ", " · ", "। ", "] [", "\nSet: "]


def verdict(groups, wild="9", preset="standard"):
    try:
        return judge_typed(parse_groups(groups), parse_wild(wild), PRESETS[preset]).valid
    except HandError as error:
        return error.code


def unread(text):
    return [piece.text for piece in read_text(text).unread]


@pytest.mark.parametrize("case", CASES["valid_shows_of_four_groups"])
def test_a_show_is_split_at_what_its_writer_used(case):
    assert (len(parse_groups(case["groups"])), verdict(**case)) == (4, True)


@pytest.mark.parametrize("case", CASES["shows_refused_as_groups_not_marked"])
def test_a_show_that_marks_no_groups_is_not_judged(case):
    assert verdict(**case) == "groups_not_marked"


@given(
    st.lists(st.sampled_from(BETWEEN_GROUPS), min_size=3, max_size=3),
    st.sampled_from([" ", "-", ", ", "/", "", "\n"]),
)
def test_a_valid_show_is_never_ruled_wrong_however_it_is_marked(between, within):
    # Beside bars, a mark that also stands between cards says nothing.
    assume("|" not in between or within.strip(" ") not in [mark.strip(" ") for mark in between])
    groups = [within.join(group.split()) for group in GROUPS]
    text = "".join(group + mark for group, mark in zip(groups, [*between, ""], strict=True))
    assert verdict(text) in (True, "groups_not_marked")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("3H 4H 5H, 10S JS PJ\n7C 7S 7D, KD KS KH KC", True),
        ("3H, 4H, 5H\n10S, JS and a joker\n7C, 7S, 7D\nKD, KS, KH, KC", True),
        ("3H 4H\n5H | 10S JS PJ | 7C 7S 7D | KD KS KH KC", True),
        ("3H 4H 5H (pure) 10S JS PJ (impure) 7C 7S 7D (set) KD KS KH KC", True),
        ("Group 1: 345h Group 2: 10 J♠ joker Group 3: 7C7S7D Group 4: KD KS KH KC", True),
        ("3H-4H-5H 10S-JS-PJ 7C-7S-7D KD-KS-KH-KC", True),
        ("3H 4H 5H\n10S JS PJ\n7C 7C 7D\nKD KS KH KC", False),
        ("3H 4H 7C, 10S JS PJ, 5H 7S 7D, KD KS KH KC", False),
        ("3H 4H 5H | 10S JS PJ | 7C 7S 7D KD KS KH KC", False),
        ("3H 4H 5H, 10S JS, joker, 7C 7S 7D, KD KS KH KC", "groups_not_marked"),
        ("3H 4H 5H\n10S JS QS\n7C 7S 7D\nKD KS\nKH KC", "groups_not_marked"),
        ("3H 4H 5H 6H 7H, 8S 9S 10S JS\nQS, KS KD KC", "groups_not_marked"),
        ("3H 4H 5H 10S JS PJ 7C\n7S 7D KD KS KH KC", "groups_not_marked"),
        ("3H 4H 5H | 10S JS PJ\n7C 7S 7D | KD KS KH KC", "groups_not_marked"),
    ],
)
def test_a_verdict_is_given_only_where_the_marks_can_bear_it(text, answer):
    assert verdict(text) == answer


def test_one_group_that_is_a_valid_show_needs_no_marks():
    assert verdict("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S", "K", "ten") is True


@pytest.mark.parametrize("case", [*CASES["a_note_is_never_one_more_card"], *CASES["cards"]])
def test_every_listed_way_of_writing_is_read(case):
    assert write_cards(parse_cards(case["text"])) == case["cards"]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("5S joker as 6S 7S", "5S PJ 7S"),
        ("Ah as Ad, joker as Ks", "AH AS AD PJ AS KS"),
        ("4H 5H as pure sequence, 6H = set", "4H 5H 6H"),
        ("Joker set: 2C 2D\nSet (9s): 9C\nWith joker: 3S\nSet 2 7C", "2C 2D 9C 3S 7C"),
        ("Sequence of hearts: 3 4 5\n♠ = 5 6", "3H 4H 5H 5S 6S"),
        ("4 5 joker hearts, 10 J joker of spades", "4H 5H PJ 10S JS PJ"),
        ("♠ 4 5 🃏 7; do joker", "4S 5S PJ 7S PJ PJ"),
        ("a joker 5 of hearts", "PJ 5H"),
        ("Ravi's hand: 4H 5H\nRavi K: 6H 7H\nRaja: 8H 9H", "4H 5H 6H 7H 8H 9H"),
        ("Hi, my 13 cards: 4H. Is this a valid show or not?", "4H"),
        ("5s kh (as 6s) 7s", "5S KH 7S"),
        ("kh as 2s 3s", "KH AS 2S 3S"),
        ("5S PJ=6S 7S", "5S PJ 7S"),
        ("4 5 6 ♠ 9 10 J ♥", "4S 5S 6S 9H 10H JH"),
        ("♠4 5 6 ♥9 10 J", "4S 5S 6S 9H 10H JH"),
        ("2 3 4♥ 5 6 7♠", "2H 3H 4H 5S 6S 7S"),
        ("hukum 4 5 6 7H 7D", "4S 5S 6S 7H 7D"),
        ("JQKh A23s, hukum 456", "JH QH KH AS 2S 3S 4S 5S 6S"),
        ("लाल पान का इक्का, काला पान 5", "AH 5S"),
        ("It's 4 5 6 hearts and 2 jokers. Is this valid?", "4H 5H 6H PJ PJ"),
        ("28/12/2026, 21:41 - +91 98765 43210: 4H 5H", "4H 5H"),
        ("Asha, [28.12.26 21:41]\n* 4H 5H", "4H 5H"),
        ("Asha: 1) 4H 5H 2) 6H", "4H 5H 6H"),
        ("5. 6. 7 of spades", "5S 6S 7S"),
    ],
)
def test_others_of_each_kind_are_read(text, cards):
    assert write_cards(parse_cards(text)) == cards


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        *((case["text"], [case["text"].split()[-1]]) for case in CASES["still_refused"]),
        ("4H 5X 6H 7Y J", ["5X", "7Y", "J"]),
        ("Wild: 9♦\n4H 5H\nFinish card: 2D", ["Wild: 9♦", "Finish card: 2D"]),
        ("Trump: 9D\n4H 5H", ["Trump"]),
        ("4H 3D is joker", ["3D is joker"]),
        ("4H 3C (cut card)", ["(cut card)"]),
        ("JS QS 3S with joker", ["with joker"]),
        ("5H 6H (+ joker)", ["(+ joker)"]),
        ("5H 6H (Kx Qx) 🤡", ["Kx", "Qx", "🤡"]),
        ("4H 5H 6H (2D)", ["(2D)"]),
        ("5S (joker for 6S) 7S", ["(joker for 6S)"]),
        ("(4H 5H 9D) (joker)", ["(joker)"]),
        ("hukum 4 5 6 9 10 J♦", ["hukum 4 5 6 9 10 J♦"]),
        ("4H 5 6 7S", ["5", "6"]),
        ("7 7 7♦", ["7"]),
        ("5 6 💎 7 8 9♥", ["5", "6"]),
    ],
)
def test_every_piece_that_could_mean_two_things_is_named(text, pieces):
    assert unread(text) == pieces
    with pytest.raises(HandError) as refused:
        parse_cards(text)
    assert all(f"“{piece}”" in error_sentence(refused.value) for piece in pieces)


def test_the_readable_cards_keep_their_groups_beside_a_typo():
    reading = read_text(SHOW.replace("JS", "JX").replace(" | ", "\n"))
    assert (write_groups(reading.groups), reading.group_to_mend) == (SHOW.replace("JS ", ""), 1)


@pytest.mark.parametrize(
    ("text", "wild"),
    [
        *((case["text"], case["wild"]) for case in CASES["wild"]),
        *[("7s", "7S"), ("7's", "7"), ("7s are wild", "7"), ("joker is 7", "7")],
        *[
            ("paper joker", "PJ"),
            ("the cut is a joker", "PJ"),
            ("no cut card", None),
            ("koi joker nahi", None),
        ],
    ],
)
def test_the_wild_card_is_read_among_its_words(text, wild):
    assert parse_wild(text) == wild
