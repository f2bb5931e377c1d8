"""Serializer fields for cards, groups, the wild card and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from checker.api import schemas
from checker.api.errors import engine_error
from checker.hands import (
    CARDS,
    PRESETS,
    Card,
    HandError,
    Rank,
    Rules,
    RulesError,
    Wild,
    parse_cards,
    parse_groups,
    parse_wild,
    resolve_rules,
)

_Value = TypeVar("_Value")
# Programs send plain codes, which a look-up reads far faster than the parser.
_CARD_BY_CODE: dict[str, Card] = {card: card for card in CARDS}
_WILD_BY_CODE: dict[str, Wild] = {**_CARD_BY_CODE, **{rank: rank for rank in Rank}}


class _TypedField(serializers.Field[_Value, Any, Any, Any]):
    """Reads what a person may type. Cards are their own codes, so writing needs no work."""

    default_error_messages = {
        "not_one_card": _("“%(text)s” must be exactly one card."),
        "too_many_items": _("A list here holds at most {limit} items."),
        "too_long": _("Text here holds at most {limit} characters."),
    }

    def to_internal_value(self, data: Any) -> _Value:
        try:
            return self.read(data)
        except HandError as error:
            raise engine_error(error) from error

    def to_representation(self, value: _Value) -> _Value:
        return value

    def read(self, data: object) -> _Value:
        raise NotImplementedError

    def _card(self, text: object) -> Card:
        if not isinstance(text, str):
            self.fail("invalid")
        if card := _CARD_BY_CODE.get(text):
            return card
        cards = parse_cards(self._short(text))
        if len(cards) != 1:
            sentence = self.error_messages["not_one_card"] % {"text": text}
            raise ValidationError(sentence, "unreadable_card")
        return cards[0]

    def _cards(self, data: object) -> tuple[Card, ...]:
        if isinstance(data, str):
            codes = self._short(data).split(" ")
            if not all(code in _CARD_BY_CODE for code in codes):
                return parse_cards(data)
            return tuple(map(self._card, codes))
        return tuple(map(self._card, self._list(data)))

    def _list(self, data: object) -> list[Any]:
        if not isinstance(data, list):
            self.fail("invalid")
        if len(data) > schemas.MAX_ITEMS:
            self.fail("too_many_items", limit=schemas.MAX_ITEMS)
        return data

    def _short(self, text: str) -> str:
        if len(text) > schemas.MAX_CHARACTERS:
            self.fail("too_long", limit=schemas.MAX_CHARACTERS)
        return text


@extend_schema_field(schemas.TYPED_CARD)
class CardField(_TypedField[Card]):
    default_error_messages = {"invalid": _('Give one card as text, such as "10H".')}

    def read(self, data: object) -> Card:
        return self._card(data)


@extend_schema_field(schemas.TYPED_CARDS)
class CardsField(_TypedField[tuple[Card, ...]]):
    default_error_messages = {
        "invalid": _('Give the cards as text, "4H 5H 6H", or as a list, ["4H", "5H", "6H"].')
    }

    def read(self, data: object) -> tuple[Card, ...]:
        return self._cards(data)


@extend_schema_field(schemas.TYPED_GROUPS)
class GroupsField(_TypedField[tuple[tuple[Card, ...], ...]]):
    default_error_messages = {
        "invalid": _("Give a list of groups of cards, or one text with | between the groups."),
        "empty_group": _("Every group needs at least one card."),
    }

    def read(self, data: object) -> tuple[tuple[Card, ...], ...]:
        if isinstance(data, str):
            return parse_groups(self._short(data))
        groups = tuple(map(self._cards, self._list(data)))
        if not all(groups):
            self.fail("empty_group")
        return groups


@extend_schema_field(schemas.TYPED_WILD)
class WildField(_TypedField[Wild]):
    """Null means that no card was cut, so it is never the same as leaving the field out."""

    default_error_messages = {
        "required": _('Say what is wild: a card ("9C"), a rank ("9"), "PJ", or null for none.'),
        "invalid": _('Say what is wild: a card ("9C"), a rank ("9"), "PJ", or null for none.'),
    }

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"allow_null": True, **kwargs})

    def read(self, data: object) -> Wild:
        if not isinstance(data, str) or not data.strip():
            self.fail("invalid")
        return _WILD_BY_CODE.get(data) or parse_wild(self._short(data))


@dataclass(frozen=True, slots=True)
class RulesChoice:
    """A preset and the values chosen over it, kept apart until the format is known."""

    preset: str = "standard"
    chosen: Mapping[str, Any] = field(default_factory=dict)

    def resolve(self) -> Rules:
        """The rules of a hand in no format, or a 400 pinned to the rule at fault."""
        if not self.chosen and self.preset in PRESETS:
            return PRESETS[self.preset]
        try:
            return resolve_rules(self.preset, self.chosen)
        except RulesError as error:
            attr = f"rules.{error.name}" if error.name in self.chosen else "rules"
            raise engine_error(error, attr) from error


_STANDARD = RulesChoice()


@extend_schema_field(schemas.RULES_CHOICE)
class RulesField(serializers.Field[RulesChoice, Any, Any, Any]):
    """Gives a RulesChoice. Names and values are checked when that is resolved."""

    default_error_messages = {
        "invalid": _('Give a preset’s name, or an object with "preset" and any house rules.')
    }

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"required": False, "allow_null": True, **kwargs})

    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        if data is None or data is serializers.empty:
            return True, _STANDARD
        return False, data

    def to_internal_value(self, data: Any) -> RulesChoice:
        chosen = dict(data) if isinstance(data, dict) else {"preset": data}
        preset = chosen.pop("preset", "standard")
        if not isinstance(preset, str):
            self.fail("invalid")
        return RulesChoice(preset, chosen)


@extend_schema_field(schemas.CARD_CODE)
class CardCode(serializers.CharField):
    """A card in a reply."""


@extend_schema_field(schemas.ALL_RULES)
class RuleValues(serializers.DictField):
    """Every house rule with its value, in a reply."""


class CardList(serializers.ListField):
    child = CardCode()
