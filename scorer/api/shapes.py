"""The schema of the replies that `replies` builds."""

from typing import Any, get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    DictField,
    FloatField,
    IntegerField,
    ListField,
    Serializer,
)

from checker.api.shapes import CardCode, RuleValues
from scorer.api.requests import FORMATS, RESULTS
from scorer.ledger.entries import Entry, SplitMethod

_POSITION = "Its place in the history. It orders hands and lines together."
_WARNINGS = "Sentences about cards that the players hold more often than the decks allow."


@extend_schema_field({"type": "string", "pattern": r"^-?\d+\.\d\d$", "example": "100.00"})
class Amount(CharField):
    """An amount in a reply."""


class TermsSerializer(Serializer[Any]):
    out_at = IntegerField(allow_null=True)
    deals = IntegerField(allow_null=True)
    point_value = Amount()
    entry = Amount()
    kitty = Amount(help_text="The per cent set aside.")


class PlayerSerializer(Serializer[Any]):
    id = CharField(help_text="Permanent. Everything else names players by it.")
    name = CharField()
    total = IntegerField(help_text="In deals, chips.")
    out = BooleanField(help_text="Also after leaving.")
    left = BooleanField()
    cancelled = BooleanField(help_text="A latecomer whose entry a correction struck out.")
    drops_left = IntegerField(allow_null=True, help_text="Null except in a pool with drops.")
    must_play = BooleanField()
    may_rejoin = BooleanField()
    net = Amount(help_text="Up or down. While a pot is unwon, the entries paid.")
    entries = IntegerField(help_text="How many times they paid the entry.")
    hands = IntegerField()
    wins = IntegerField()
    drops = IntegerField()
    average = FloatField(help_text="Points against them in a hand.")


class ResultSerializer(Serializer[Any]):
    result = ChoiceField(RESULTS)
    points = IntegerField(help_text="What the hand cost.")
    change = IntegerField(help_text="What it did to the total, value cards included.")
    value_points = IntegerField(help_text="What their value cards collect from each other player.")
    value_change = IntegerField(help_text="The part of `change` that everyone's value cards bring.")
    struck = BooleanField(help_text="A correction struck it out, so it doesn't count.")
    deal_show = BooleanField()
    cards = ListField(child=CardCode())
    groups = ListField(child=ListField(child=CardCode()))
    finish = CardCode(allow_null=True)


class HandSerializer(Serializer[Any]):
    number = IntegerField(help_text="Never used again, even after an undo.")
    position = IntegerField(help_text=_POSITION)
    dealer = CharField()
    wild = CharField(allow_null=True)
    results = DictField(child=ResultSerializer())
    totals = DictField(child=IntegerField(), help_text="After this hand.")
    went_out = ListField(child=CharField())
    corrected = BooleanField()
    void = BooleanField(help_text="A correction struck out the whole hand.")


class LineSerializer(Serializer[Any]):
    kind = ChoiceField(["rejoin", "arrival", "departure", "rule_change"])
    position = IntegerField(help_text=_POSITION)
    player = CharField(allow_null=True)
    changes = DictField(child=IntegerField())
    totals = DictField(child=IntegerField(), help_text="After this line.")
    void = BooleanField(help_text="A correction cancelled it.")


class SplitSerializer(Serializer[Any]):
    method = ChoiceField(get_args(SplitMethod))
    shares = DictField(child=Amount())


class SplitOffersSerializer(Serializer[Any]):
    equal = DictField(child=Amount(), required=False)
    drops = DictField(child=Amount(), required=False)


class TransferSerializer(Serializer[Any]):
    to = CharField(allow_null=True, help_text="Null for the kitty.")
    amount = Amount()
    paid = BooleanField()

    def get_fields(self) -> dict[str, Any]:
        payer = CharField(allow_null=True, help_text="Null when the kitty pays back.")
        return {"from": payer, **super().get_fields()}


class StandingSerializer(Serializer[Any]):
    status = ChoiceField(["playing", "finished"])
    winners = ListField(child=CharField())
    dealer = CharField(help_text="Of the next hand.")
    starter = CharField()
    start_for_newcomer = IntegerField(allow_null=True, help_text="Null when nobody may come in.")
    play_off = BooleanField(help_text="The deals are over, and those still in are tied.")
    short_of_cards = BooleanField(help_text="The decks can't deal to everyone who is in.")
    pot = Amount()
    kitty = Amount(help_text="The amount set aside.")
    players = PlayerSerializer(many=True, help_text="In the order of play.")
    split = SplitSerializer(allow_null=True)
    transfers = TransferSerializer(many=True)


class SheetSerializer(StandingSerializer):
    id = CharField(help_text="Whoever knows it may read the sheet.")
    version = IntegerField()
    format = ChoiceField(FORMATS)
    terms = TermsSerializer()
    rules = RuleValues(help_text="For the next hand.")
    can_undo = BooleanField()
    can_redo = BooleanField()
    hand_count = IntegerField()
    hands = HandSerializer(many=True, help_text="The latest 50, oldest first.")
    lines = LineSerializer(many=True, help_text="What else happened among those hands.")


class SheetWithKeySerializer(SheetSerializer):
    key = CharField(help_text="Needed for writing. No later reply holds it.")


class SheetAfterHandSerializer(SheetSerializer):
    warnings = ListField(child=CharField(), required=False, help_text=_WARNINGS)


class HandPreviewSerializer(StandingSerializer):
    warnings = ListField(child=CharField(), required=False, help_text=_WARNINGS)
    hand = HandSerializer()


class ChoiceSerializer(StandingSerializer):
    effects = ListField(child=CharField(), help_text="Sentences, following `Accept-Language`.")


class ChoicesSerializer(Serializer[Any]):
    keep = ChoiceSerializer()
    recompute = ChoiceSerializer()


class CorrectionPreviewSerializer(Serializer[Any]):
    needs_decision = BooleanField(help_text="If false, the two choices are the same.")
    choices = ChoicesSerializer()


class ChangeSerializer(Serializer[Any]):
    position = IntegerField()
    kind = ChoiceField([entry.kind for entry in get_args(Entry)])
    time = DateTimeField()
    undone = BooleanField()
    message = CharField(help_text="A sentence in the language of `Accept-Language`.")


class SheetAfterUndoSerializer(SheetSerializer):
    undone = ChangeSerializer(allow_null=True, help_text="Null in a repeat, after other writes.")


class SheetAfterRedoSerializer(SheetSerializer):
    redone = ChangeSerializer(allow_null=True, help_text="Null in a repeat, after other writes.")


class _Page(Serializer[Any]):
    count = IntegerField()
    next = CharField(allow_null=True, help_text="The next page's address.")
    previous = CharField(allow_null=True)


class HandPageSerializer(_Page):
    results = HandSerializer(many=True)


class HistoryPageSerializer(_Page):
    results = ChangeSerializer(many=True)
