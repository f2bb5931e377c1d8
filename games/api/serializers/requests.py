"""What each call takes. The table, not a serializer, judges whether a move is allowed."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from checker.api.fields import CardField, CardsField, GroupsField, RulesField, WildField
from games.bots.levels import Level
from games.friends.company import FOR_A_PERSON, LONGEST_CLOCK, SHORTEST_CLOCK
from games.table.moves import Act
from games.writes import LONGEST_SEED
from rummy_site.common.api.errors import field_error
from rummy_site.common.api.serializers import (
    StrictSerializer,
    TextField,
    VersionSerializer,
    WholeNumberField,
)
from scorer.api.serializers.requests import FORMATS
from scorer.ledger.limits import FEWEST_PLAYERS, MOST_PLAYERS

DEAL = "deal"
ACTS = [act.value for act in Act]
LEVELS = [level.value for level in Level]
PLAYERS = [*LEVELS, FOR_A_PERSON]
_FIELDS_OF_MOVE = {DEAL: ("seed",), Act.DISCARD: ("card",), Act.DECLARE: ("finish", "groups")}


@extend_schema_field({"type": "string", "maxLength": LONGEST_SEED})
class SeedField(TextField):
    """Taken exactly as sent, spaces and all, since the player will hash it."""

    def to_internal_value(self, data: Any) -> str:
        if len(seed := super().to_internal_value(data)) > LONGEST_SEED:
            sentence = _("Text here holds at most {limit} characters.")
            raise ValidationError(sentence.format(limit=LONGEST_SEED), "too_long")
        return seed


class NewGameSerializer(StrictSerializer):
    format = serializers.ChoiceField(FORMATS)
    opponents = serializers.ListField(
        child=serializers.ChoiceField(PLAYERS),
        help_text="One to five, for seats 1 and on: a computer's level, or a seat for a person.",
    )
    rules = RulesField()
    out_at = WholeNumberField(default=None, allow_null=True, help_text="Pool only. Usually 101.")
    deals = WholeNumberField(default=None, allow_null=True, help_text="Deals only. Usually 2.")
    name = TextField(default="", help_text="Of seat 0.")
    clock = serializers.IntegerField(
        default=None,
        allow_null=True,
        min_value=SHORTEST_CLOCK,
        max_value=LONGEST_CLOCK,
        help_text="Seconds for a turn, and for being ready once someone else is.",
    )
    hints = serializers.BooleanField(default=False, help_text="Allows them at a table of people.")


class SetDealSerializer(StrictSerializer):
    name = TextField(
        help_text="`first`; or the player's date as YYYY-MM-DD, which must be today somewhere."
    )


class MoveSerializer(VersionSerializer):
    move = serializers.ChoiceField([DEAL, *ACTS])
    seed = SeedField(required=False, help_text="With `deal`: any text. Left out, it is empty.")
    card = CardField(default=None, allow_null=True, help_text="With `discard`.")
    finish = CardField(default=None, allow_null=True, help_text="With `declare`.")
    groups = GroupsField(default=None, allow_null=True, help_text="With `declare`, as laid out.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        takes = _FIELDS_OF_MOVE.get(attrs["move"], ())
        for name in ("seed", "card", "finish", "groups"):
            words, given = {"move": attrs["move"], "name": name}, attrs.get(name) is not None
            if given and name not in takes:
                sentence = _("The move “%(move)s” takes no “%(name)s”.")
                raise field_error(name, "not_for_this_move", sentence % words)
            if not given and name in takes and name != "seed":
                sentence = _("The move “%(move)s” needs “%(name)s”.")
                raise field_error(name, "required", sentence % words)
        return attrs


class ArrangingSerializer(StrictSerializer):
    hand = WholeNumberField(required=False, help_text="Its number. Usually the hand in play.")
    groups = GroupsField(help_text="Every card that the seat holds.")


class AdviceRequestSerializer(StrictSerializer):
    cards = CardsField()
    wild = WildField()
    rules = RulesField()
    players = serializers.IntegerField(
        default=FEWEST_PLAYERS, min_value=FEWEST_PLAYERS, max_value=MOST_PLAYERS
    )
    open = CardField(default=None, allow_null=True, help_text="The top card of the open pile.")
    seen = CardsField(required=False, help_text="Other cards known to be out of play.")
    first_turn = serializers.BooleanField(default=False, help_text="A drop would be a first drop.")
