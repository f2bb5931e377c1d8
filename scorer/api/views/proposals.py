"""Counts that players send in. They need no key, and count for nothing until the scorer saves."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from checker.answers import NO_WILD
from rummy_site.common.api.errors import field_error
from rummy_site.common.api.serializers import VersionSerializer
from rummy_site.common.rates import HANDS
from rummy_site.common.records import StaleVersion
from scorer import writes
from scorer.api.errors import check_counts
from scorer.api.serializers.replies import SheetSerializer
from scorer.api.serializers.requests import NewProposalSerializer
from scorer.api.views.base import Fields, SheetView
from scorer.ledger.proposals import first_wild, wild_of
from scorer.models import Sheet


class ProposalView(SheetView):
    open_methods = ("PUT", "DELETE", "OPTIONS")
    rate = HANDS
    own_errors = {"403": "The scorer has turned this off, or the call came from another origin."}

    @extend_schema(
        summary="Send in a count", request=NewProposalSerializer, responses=SheetSerializer
    )
    def put(self, request: Request, player: str, **_address: str) -> Response:
        """It replaces this player's earlier one, and changes the `ETag` but not the `version`."""
        sheet, fields = self._read(NewProposalSerializer)
        claim = fields["claim"]
        wild = str(fields["wild"] or NO_WILD) if "wild" in fields else ""
        if (claim.cards or claim.groups) and not (wild := wild or first_wild(sheet.proposals)):
            sentence = NewProposalSerializer().fields["wild"].error_messages["required"]
            raise field_error("wild", "required", str(sentence))
        sheet.standing.player(player)
        check_counts({player: claim}, wild_of(wild), lambda: sheet.standing)
        return Response(self.shown(SheetSerializer, writes.propose(sheet, player, claim, wild)))

    @extend_schema(
        summary="Take a count back",
        parameters=[VersionSerializer],
        responses={200: SheetSerializer},
    )
    def delete(self, request: Request, player: str, **_address: str) -> Response:
        """For one that was sent under the wrong name."""
        sheet, _fields = self._read(VersionSerializer)
        return Response(self.shown(SheetSerializer, writes.propose(sheet, player, None)))

    def _read(self, serializer: type[VersionSerializer]) -> tuple[Sheet, Fields]:
        sheet = self.find()
        fields, attempt = self.read_write(serializer)
        if attempt.version != sheet.version:
            raise StaleVersion
        return sheet, fields
