import pytest

from checker.hands import PRESETS, Card, jokers_for, parse_cards, value_points

MARRIAGE, PAPLU = PRESETS["twenty_one"], PRESETS["home"]


@pytest.mark.parametrize(
    ("held", "value"),
    [
        # The published checks.
        ("10C 10C", 30),
        ("10C 8C", 20),
        ("10C 10C 8C", 40),
        ("9C 9C 8C 8C", 60),
        ("8C 9C 10C", 100),
        # The rest of the table.
        ("8C 9C 10C 10C 10C", 130),
        ("8C 9C 10C " * 2, 300),
        ("8C 9C 10C " * 3, 500),
        ("9C 9C 9C", 50),
        ("9S 9H 10S PJ", 0),
    ],
)
def test_what_marriage_cards_collect(held, value):
    assert value_points(parse_cards(held), Card("9C"), MARRIAGE) == value


@pytest.mark.parametrize(
    ("held", "value"), [("9C 8C 9H", 0), ("10C", 10), ("10C 10C", 25), ("10C 10C 10C", 50)]
)
def test_what_paplus_collect(held, value):
    assert value_points(parse_cards(held), Card("9C"), PAPLU) == value


@pytest.mark.parametrize(
    ("cut", "held"), [("KH", "QH KH AH"), ("AD", "KD AD 2D"), ("PJ", "KS AS 2S")]
)
def test_a_marriage_goes_round_the_ace(cut, held):
    assert value_points(parse_cards(held), Card(cut), MARRIAGE) == 100


@pytest.mark.parametrize(
    ("rules", "cut", "wild"),
    [
        (PAPLU, "9C", "9H 9D 10C"),
        (PAPLU, "KH", "KS KC AH"),
        (PAPLU, "PJ", "AS AH AD AC 2S"),
        (MARRIAGE, "AD", "AS AH AD AC KD 2D"),
    ],
)
def test_family_jokers(rules, cut, wild):
    assert jokers_for(Card(cut), rules) == set(parse_cards(f"{wild} PJ"))
