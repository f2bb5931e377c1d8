"""A table's house rules, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal

from .cards import PRINTED_JOKER, Card
from .errors import RulesError, RulesErrorCode

RuleValue = bool | int | str


@dataclass(frozen=True)
class Option:
    """The values that one rule may take: some choices, or else whole numbers in a range."""

    choices: tuple[RuleValue, ...] = ()
    low: int = 0
    high: int = 0

    def allows(self, value: object) -> bool:
        # Types are compared too, because True == 1 in Python.
        if self.choices:
            return type(value) is type(self.choices[0]) and value in self.choices
        return type(value) is int and self.low <= value <= self.high


_YES_OR_NO = Option((True, False))
_PENALTY = Option(low=1, high=1000)

OPTIONS: Mapping[str, Option] = MappingProxyType(
    {
        "hand_size": Option((10, 13, 21)),
        "sequences_needed": Option((1, 2, 3)),
        "pure_needed": Option((1, 2, 3)),
        "decks": Option((1, 2, 3)),
        "printed_jokers": Option(low=0, high=6),
        "wild_cards": Option(("rank", "opposite_colour")),
        "wild_neighbours": Option(("none", "upper", "both")),
        "aces_wild_on_printed_cut": _YES_OR_NO,
        "wild_in_place_is_pure": _YES_OR_NO,
        "joker_only_groups": _YES_OR_NO,
        "large_sets": _YES_OR_NO,
        "tunnelas": _YES_OR_NO,
        "ace_points": Option((10, 1)),
        "without_pure": Option(("count_all", "full_count", "melds_safe")),
        "pure_only": Option(("pure_safe", "melds_safe", "nothing_safe")),
        "joker_finish": _YES_OR_NO,
        "full_count": _PENALTY,
        "wrong_show": _PENALTY,
        "drops": _YES_OR_NO,
        "first_drop": _PENALTY,
        "middle_drop": _PENALTY,
        "valid_loser": Option((0, 2)),
        "round_to": Option((1, 5)),
        "deal_show": _YES_OR_NO,
        "first_open_joker": _YES_OR_NO,
        "wrong_show_pays": Option(("winner", "everyone")),
        "value_cards": Option(("none", "paplu", "marriage")),
    }
)


def _check_value(name: str, value: object) -> None:
    if name not in OPTIONS:
        raise RulesError(RulesErrorCode.UNKNOWN_RULE, name)
    if not OPTIONS[name].allows(value):
        raise RulesError(RulesErrorCode.BAD_RULE_VALUE, name, value=value, option=OPTIONS[name])


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Every house rule; docs/rules.md says what each means. The defaults are `standard`."""

    hand_size: int = 13
    sequences_needed: int = 2
    pure_needed: int = 1
    decks: int = 2
    printed_jokers: int = 2
    wild_cards: Literal["rank", "opposite_colour"] = "rank"
    wild_neighbours: Literal["none", "upper", "both"] = "none"
    aces_wild_on_printed_cut: bool = True
    wild_in_place_is_pure: bool = True
    joker_only_groups: bool = True
    large_sets: bool = False
    tunnelas: bool = False
    ace_points: int = 10
    without_pure: Literal["count_all", "full_count", "melds_safe"] = "count_all"
    pure_only: Literal["pure_safe", "melds_safe", "nothing_safe"] = "pure_safe"
    joker_finish: bool = True
    full_count: int = 80
    wrong_show: int = 80
    drops: bool = True
    first_drop: int = 20
    middle_drop: int = 40
    valid_loser: int = 0
    round_to: int = 1
    deal_show: bool = False
    first_open_joker: bool = False
    wrong_show_pays: Literal["winner", "everyone"] = "winner"
    value_cards: Literal["none", "paplu", "marriage"] = "none"

    def __post_init__(self) -> None:
        for name, value in self.as_dict().items():
            _check_value(name, value)
        if self.printed_jokers > 2 * self.decks:
            raise RulesError(
                RulesErrorCode.TOO_MANY_PRINTED_JOKERS,
                "printed_jokers",
                decks=self.decks,
                allowed=2 * self.decks,
            )
        if self.pure_needed > self.sequences_needed:
            raise RulesError(
                RulesErrorCode.MORE_PURE_THAN_SEQUENCES,
                "pure_needed",
                pure_needed=self.pure_needed,
                sequences_needed=self.sequences_needed,
            )
        if not self._value_cards_are_jokers:
            raise RulesError(
                RulesErrorCode.VALUE_CARDS_NOT_JOKERS, "value_cards", value_cards=self.value_cards
            )

    @property
    def has_special_shows(self) -> bool:
        """Three tunnelas, eight dublees and eight jokers; and with them, dublees at all."""
        return self.hand_size == 21

    @property
    def needs_cut_suit(self) -> bool:
        return self.wild_cards != "rank" or self.wild_neighbours != "none"

    @property
    def _value_cards_are_jokers(self) -> bool:
        if self.value_cards == "marriage":
            return (self.wild_cards, self.wild_neighbours) == ("rank", "both")
        return self.value_cards == "none" or self.wild_neighbours != "none"

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS}


# A preset lists only what it names, so that a format's defaults can show through the rest.
# Stored links name presets, so a released one never changes.
_NAMED_BY_PRESET: Mapping[str, Mapping[str, RuleValue]] = {
    "standard": {},
    "online": {"deal_show": True, "valid_loser": 2, "first_open_joker": True, "drops": True},
    "strict": {
        "wild_in_place_is_pure": False,
        "joker_only_groups": False,
        "joker_finish": False,
        "without_pure": "full_count",
        "wrong_show_pays": "everyone",
    },
    "home": {
        "first_drop": 10,
        "round_to": 5,
        "wild_cards": "opposite_colour",
        "wild_neighbours": "upper",
        "value_cards": "paplu",
    },
    "ten": {
        "hand_size": 10,
        "sequences_needed": 1,
        "full_count": 60,
        "wrong_show": 60,
        "first_drop": 15,
        "middle_drop": 30,
    },
    "twenty_one": {
        "hand_size": 21,
        "sequences_needed": 3,
        "pure_needed": 3,
        "decks": 3,
        "wild_neighbours": "both",
        "value_cards": "marriage",
        "full_count": 120,
        "wrong_show": 120,
        "first_drop": 30,
        "middle_drop": 70,
    },
}


# What a format brings with it, beneath any preset. Other pools, and points, bring nothing.
FORMAT_DEFAULTS: Mapping[str, Mapping[str, RuleValue]] = {
    "short_pool": {"first_drop": 15, "middle_drop": 30, "full_count": 60, "wrong_show": 60},
    "long_pool": {"first_drop": 25, "middle_drop": 50},
    "deals": {"drops": False},
}


def resolve_rules(
    preset: str = "standard",
    chosen: Mapping[str, Any] | None = None,
    format_defaults: Mapping[str, Any] | None = None,
) -> Rules:
    """Later wins: `standard`, the format's defaults, what the preset names, what was chosen."""
    if not isinstance(preset, str) or preset not in _NAMED_BY_PRESET:
        raise RulesError(RulesErrorCode.UNKNOWN_PRESET, "preset", value=preset)
    values: dict[str, Any] = {**_NAMED_BY_PRESET[preset], **(chosen or {})}
    for name, value in values.items():
        _check_value(name, value)
    if values.get("hand_size", Rules.hand_size) == Rules.hand_size:
        values = {**(format_defaults or {}), **values}
    decks = values.get("decks", Rules.decks)
    derived = {"printed_jokers": decks, "tunnelas": decks == 3}
    return Rules(**{**derived, **values})


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {name: resolve_rules(name) for name in _NAMED_BY_PRESET}
)


def copies_of(card: Card, rules: Rules) -> int:
    """How many of this card the decks hold."""
    return rules.printed_jokers if card == PRINTED_JOKER else rules.decks


def check_table_size(players: int, rules: Rules) -> None:
    """Refuse a table where the deal would leave no cut card, open card and first draw."""
    if 52 * rules.decks + rules.printed_jokers < players * rules.hand_size + 3:
        raise RulesError(RulesErrorCode.TOO_FEW_CARDS, "decks", players=players, decks=rules.decks)
