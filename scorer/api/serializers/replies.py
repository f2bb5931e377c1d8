"""What each call on a sheet gives. The sheet itself holds no sentence, so it has one ETag."""

from functools import cached_property
from typing import Any, Protocol, cast, get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework.fields import SkipField
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    DictField,
    HyperlinkedIdentityField,
    IntegerField,
    ListField,
    Serializer,
    SerializerMethodField,
)

from checker.api.fields import CardCode, CardList, RuleValues
from rummy_site.common.api.paging import PageSerializer
from rummy_site.common.api.serializers import SENTENCE
from rummy_site.common.typed import write_amount
from scorer import reads
from scorer.api.serializers.requests import FORMATS, RESULTS
from scorer.history import Change
from scorer.ledger import settlement
from scorer.ledger.corrections import Choice
from scorer.ledger.entries import Entry, Hand, Opening, SplitMethod
from scorer.ledger.fold import Line
from scorer.ledger.proposals import wild_of
from scorer.ledger.replay import Ledger
from scorer.ledger.standing import Player, Standing
from scorer.models import Sheet
from scorer.sentences import correction_effects

_POSITION = "Its place in the history. It orders hands and lines together."
_ONLY_ONCE = "Null in a repeat, after other writes."


class _HasStanding(Protocol):
    @property
    def standing(self) -> Standing: ...


@extend_schema_field({"type": "string", "pattern": r"^-?\d+\.\d\d$", "example": "100.00"})
class Amount(CharField):
    def to_representation(self, value: Any) -> str:
        return write_amount(value)


class TermsSerializer(Serializer[Any]):
    out_at = IntegerField(allow_null=True)
    deals = IntegerField(allow_null=True)
    point_value = Amount()
    entry = Amount()
    kitty = Amount(help_text="The per cent set aside.")


class PlayerSerializer(Serializer[Any]):
    id = CharField(help_text="Permanent. Everything else names players by it.")
    name = CharField()
    member = SerializerMethodField(help_text="Their id in the sheet's club. Null in a preview.")
    total = IntegerField(help_text="In deals, chips.")
    out = BooleanField(help_text="Also after leaving.")
    left = SerializerMethodField()
    cancelled = BooleanField(help_text="A latecomer whose entry a correction struck out.")
    drops_left = SerializerMethodField(help_text="Null except in a pool with drops.")
    must_play = SerializerMethodField()
    may_rejoin = SerializerMethodField()
    net = SerializerMethodField(help_text="Up or down. While a pot is unwon, the entries paid.")
    entries = IntegerField(help_text="How many times they paid the entry.")
    hands = IntegerField()
    wins = IntegerField()
    drops = IntegerField()
    average = SerializerMethodField(help_text="Points against them in a hand.")

    def get_member(self, player: Player) -> str | None:
        return cast(str | None, self.context["members"].get(player.id))

    def get_left(self, player: Player) -> bool:
        return player.left and not player.cancelled

    def get_drops_left(self, player: Player) -> int | None:
        return self._standing.drops_left(player)

    def get_must_play(self, player: Player) -> bool:
        return self._standing.must_play(player)

    def get_may_rejoin(self, player: Player) -> bool:
        return self._standing.may_rejoin(player)

    @extend_schema_field(Amount)
    def get_net(self, player: Player) -> str:
        return write_amount(self.context["nets"][player.id])

    def get_average(self, player: Player) -> float:
        return round(player.average, 2)

    @property
    def _standing(self) -> Standing:
        standing: Standing = self.context["standing"]
        return standing


class ScoreSerializer(Serializer[Any]):
    result = ChoiceField(RESULTS)
    points = IntegerField(help_text="What the hand cost.")
    value_points = IntegerField(help_text="What their value cards collect from each other player.")
    deal_show = BooleanField()
    cards = CardList()
    groups = ListField(child=CardList())
    finish = CardCode(allow_null=True)


class ResultSerializer(ScoreSerializer):
    change = IntegerField(help_text="What it did to the total, value cards included.")
    value_change = IntegerField(help_text="The part of `change` that everyone's value cards bring.")
    struck = BooleanField(help_text="A correction struck it out, so it doesn't count.")


class _ResultsField(DictField):
    child = ResultSerializer()

    def get_attribute(self, instance: Any) -> dict[str, Any]:
        """Each score of a line, with what it did to the total."""
        by_value = instance.value_changes(self.context["standing"].terms.format)
        return {
            player: {
                **vars(score),
                "change": instance.changes[player],
                "value_change": by_value.get(player, 0),
                "struck": player in instance.struck,
            }
            for player, score in instance.event.scores.items()
        }


class HandSerializer(Serializer[Any]):
    number = IntegerField(source="event.number", help_text="Never used again, even after an undo.")
    position = IntegerField(help_text=_POSITION)
    dealer = CharField(source="event.dealer")
    wild = CharField(source="event.wild", allow_null=True)
    results = _ResultsField()
    totals = DictField(child=IntegerField(), help_text="After this hand.")
    went_out = ListField(child=CharField())
    corrected = BooleanField()
    void = BooleanField(help_text="A correction struck out the whole hand.")


class LineSerializer(Serializer[Any]):
    kind = ChoiceField(["rejoin", "arrival", "departure", "rule_change"], source="event.kind")
    position = IntegerField(help_text=_POSITION)
    player = CharField(source="event.player", allow_null=True)
    changes = DictField(child=IntegerField())
    totals = DictField(child=IntegerField(), help_text="After this line.")
    void = BooleanField(help_text="A correction cancelled it.")


class SplitSerializer(Serializer[Any]):
    method = ChoiceField(get_args(SplitMethod))
    shares = DictField(child=Amount())


class SplitOffersSerializer(Serializer[Any]):
    equal = DictField(child=Amount(), source="equal.shares", required=False)
    drops = DictField(child=Amount(), source="drops.shares", required=False)


class TransferSerializer(Serializer[Any]):
    to = CharField(source="payee", allow_null=True, help_text="Null for the kitty.")
    amount = Amount()
    paid = BooleanField()

    def get_fields(self) -> dict[str, Any]:
        payer = CharField(
            source="payer", allow_null=True, help_text="Null when the kitty pays back."
        )
        return {"from": payer, **super().get_fields()}


class StandingSerializer(Serializer[Any]):
    status = SerializerMethodField()
    winners = SerializerMethodField()
    dealer = CharField(source="standing.dealer", help_text="Of the next hand.")
    starter = CharField(source="standing.starter")
    start_for_newcomer = IntegerField(
        source="standing.start_for_newcomer",
        allow_null=True,
        help_text="Null when nobody may come in.",
    )
    play_off = BooleanField(
        source="standing.in_play_off", help_text="The deals are over, and those still in are tied."
    )
    short_of_cards = BooleanField(
        source="standing.short_of_cards", help_text="The decks can't deal to everyone who is in."
    )
    pot = SerializerMethodField()
    kitty = SerializerMethodField(help_text="The amount set aside.")
    players = SerializerMethodField(help_text="In the order of play.")
    split = SplitSerializer(source="standing.split", allow_null=True)
    transfers = SerializerMethodField()

    @extend_schema_field(ChoiceField(["playing", "finished"]))
    def get_status(self, of: _HasStanding) -> str:
        return "finished" if of.standing.finished else "playing"

    def get_winners(self, of: _HasStanding) -> list[str]:
        return [player.id for player in of.standing.winners]

    @extend_schema_field(Amount)
    def get_pot(self, of: _HasStanding) -> str:
        return write_amount(settlement.pot(of.standing))

    @extend_schema_field(Amount)
    def get_kitty(self, of: _HasStanding) -> str:
        return write_amount(settlement.kitty(of.standing))

    @extend_schema_field(PlayerSerializer(many=True))
    def get_players(self, of: _HasStanding) -> Any:
        members = reads.members_of(of) if isinstance(of, Sheet) else {}
        context = {
            "standing": of.standing,
            "nets": settlement.nets(of.standing),
            "members": members,
        }
        return PlayerSerializer(of.standing.players, many=True, context=context).data

    @extend_schema_field(TransferSerializer(many=True))
    def get_transfers(self, of: _HasStanding) -> Any:
        return TransferSerializer(settlement.transfers(of.standing), many=True).data


class SheetSerializer(StandingSerializer):
    id = CharField(help_text="Whoever knows it may read the sheet.")
    url = HyperlinkedIdentityField(
        "scorer:sheet", lookup_url_kwarg="sheet_id", help_text="Its page: the viewing link."
    )
    version = IntegerField()
    name = CharField(help_text="Empty unless it was given one.")
    club = CharField(source="club_id", allow_null=True, help_text="Its club's id.")
    next = CharField(source="next_id", allow_null=True, help_text="The sheet that followed it.")
    format = ChoiceField(FORMATS, source="standing.terms.format")
    terms = TermsSerializer(source="standing.terms")
    rules = RuleValues(source="standing.rules.as_dict", help_text="For the next hand.")
    can_undo = BooleanField(source="standing.can_undo")
    can_redo = BooleanField(source="standing.can_redo")
    hand_count = IntegerField(source="standing.hand_count")
    hands = SerializerMethodField(help_text="The latest 50, oldest first.")
    lines = SerializerMethodField(help_text="What else happened among those hands.")
    takes_proposals = BooleanField(help_text="Whether players may send in their counts.")
    proposals = SerializerMethodField(help_text="Sent in for the hand in play, by player.")
    proposed_wilds = SerializerMethodField(help_text="By player, from those who named one.")

    @extend_schema_field(DictField(child=ScoreSerializer()))
    def get_proposals(self, sheet: Sheet) -> dict[str, Any]:
        return {
            player: ScoreSerializer(each.score).data for player, each in sheet.proposals.items()
        }

    def get_proposed_wilds(self, sheet: Sheet) -> dict[str, str | None]:
        return {player: wild_of(each.wild) for player, each in sheet.proposals.items() if each.wild}

    @extend_schema_field(HandSerializer(many=True))
    def get_hands(self, sheet: Sheet) -> Any:
        hands = [line for line in self._lines if isinstance(line.event, Hand)]
        return HandSerializer(hands, many=True, context={"standing": sheet.standing}).data

    @extend_schema_field(LineSerializer(many=True))
    def get_lines(self, _sheet: Sheet) -> Any:
        others = [line for line in self._lines if not isinstance(line.event, Hand | Opening)]
        return LineSerializer(others, many=True).data

    @cached_property
    def _lines(self) -> list[Line]:
        return reads.latest_lines(cast(Sheet, self.instance))


class SheetWithKeySerializer(SheetSerializer):
    key = CharField(help_text="Needed for writing. No later reply holds it.")


class _WarningsField(ListField):
    def __init__(self) -> None:
        about = "Sentences about cards that the players hold more often than the decks allow."
        super().__init__(child=CharField(), required=False, help_text=about)

    def get_attribute(self, instance: Any) -> Any:
        if not self.context["warnings"]:
            raise SkipField
        return self.context["warnings"]


class SheetAfterHandSerializer(SheetSerializer):
    warnings = _WarningsField()


class HandPreviewSerializer(StandingSerializer):
    warnings = _WarningsField()
    hand = SerializerMethodField()

    @extend_schema_field(HandSerializer)
    def get_hand(self, after: Ledger) -> Any:
        return HandSerializer(after.lines[-1], context={"standing": after.standing}).data


class ChoiceSerializer(StandingSerializer):
    effects = SerializerMethodField(help_text="Sentences, following `Accept-Language`.")

    def get_effects(self, choice: Choice) -> list[str]:
        return correction_effects(self.context["before"], choice)


class ChoicesSerializer(Serializer[Any]):
    keep = ChoiceSerializer()
    recompute = ChoiceSerializer()


class CorrectionPreviewSerializer(Serializer[Any]):
    needs_decision = BooleanField(help_text="If false, the two choices are the same.")
    choices = ChoicesSerializer(source="*")


class ChangeSerializer(Serializer[Any]):
    position = IntegerField()
    kind = ChoiceField([entry.kind for entry in get_args(Entry)], source="entry.kind")
    time = DateTimeField()
    undone = SerializerMethodField()
    message = CharField(source="sentence", help_text=SENTENCE)

    def get_undone(self, change: Change) -> bool:
        return change.position in self.context["undone"]


class _SheetAfterReversalSerializer(SheetSerializer):
    @extend_schema_field(ChangeSerializer(allow_null=True))
    def get_reversed(self, _sheet: Sheet) -> Any:
        change = self.context["reversed"]
        return change and ChangeSerializer(change, context=self.context).data


class SheetAfterUndoSerializer(_SheetAfterReversalSerializer):
    undone = SerializerMethodField("get_reversed", allow_null=True, help_text=_ONLY_ONCE)


class SheetAfterRedoSerializer(_SheetAfterReversalSerializer):
    redone = SerializerMethodField("get_reversed", allow_null=True, help_text=_ONLY_ONCE)


class SummarySerializer(Serializer[Any]):
    text = CharField(help_text="Lines for a chat, following `Accept-Language`.")


class HandPageSerializer(PageSerializer):
    results = HandSerializer(many=True, source="object_list")


class HistoryPageSerializer(PageSerializer):
    results = ChangeSerializer(many=True, source="object_list")
