"""Who sits at the table, and under which rules."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api.fields import RulesChoice
from checker.hands import resolve_rules
from scorer.api.serializers import requests
from scorer.api.serializers.replies import SheetSerializer
from scorer.api.views.base import Fields, SheetView
from scorer.ledger import actions
from scorer.ledger.entries import RuleChange
from scorer.ledger.opening import rules_for_table
from scorer.ledger.standing import Standing


class PlayersView(SheetView):
    @extend_schema(
        summary="Add a latecomer", request=requests.NameSerializer, responses=SheetSerializer
    )
    def post(self, request: Request, **_address: str) -> Response:
        """In a pool they pay an entry, and start on the sheet's `start_for_newcomer`."""
        return self.write(
            requests.NameSerializer, lambda standing, sent: actions.arrive(standing, sent["name"])
        )


class PlayerView(SheetView):
    @extend_schema(
        summary="Rename a player", request=requests.NameSerializer, responses=SheetSerializer
    )
    def patch(self, request: Request, player: str, **_address: str) -> Response:
        """Their id stays the same."""
        return self.write(
            requests.NameSerializer,
            lambda standing, sent: actions.rename(standing, player, sent["name"]),
        )


class RejoinsView(SheetView):
    @extend_schema(
        summary="Rejoin", request=requests.PlayerChoiceSerializer, responses=SheetSerializer
    )
    def post(self, request: Request, **_address: str) -> Response:
        """For a player whose `may_rejoin` is true."""
        return self.write(
            requests.PlayerChoiceSerializer,
            lambda standing, sent: actions.rejoin(standing, sent["player"]),
        )


class DeparturesView(SheetView):
    @extend_schema(
        summary="Leave the table",
        request=requests.PlayerChoiceSerializer,
        responses=SheetSerializer,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """The player keeps a points total, and forfeits an entry."""
        return self.write(
            requests.PlayerChoiceSerializer,
            lambda standing, sent: actions.leave(standing, sent["player"]),
        )


class SeatsView(SheetView):
    @extend_schema(
        summary="Change seats or the dealer",
        request=requests.SeatsSerializer,
        responses=SheetSerializer,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """Players who are out may be left out of `order`, and go last."""
        return self.write(
            requests.SeatsSerializer,
            lambda standing, sent: actions.reseat(standing, sent["order"], sent["dealer"]),
        )


class HouseRulesView(SheetView):
    @extend_schema(
        summary="Change the house rules",
        request=requests.RuleChangeSerializer,
        responses=SheetSerializer,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """From the next hand on. A preset starts afresh; without one, only named rules change."""
        return self.write(requests.RuleChangeSerializer, _change_rules)


def _change_rules(standing: Standing, sent: Fields) -> RuleChange:
    choice = sent["rules"]
    if isinstance(choice, RulesChoice):
        seats = len(standing.still_in)
        rules = rules_for_table(standing.terms, seats, choice.preset, choice.chosen)
    else:
        rules = resolve_rules(chosen={**standing.rules.as_dict(), **choice})
    return actions.change_rules(standing, rules)
