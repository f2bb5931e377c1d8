"""End a sheet and settle up."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from rummy_site.common.api.serializers import VersionSerializer
from scorer.api.serializers import requests
from scorer.api.serializers.replies import SheetSerializer, SplitOffersSerializer
from scorer.api.views.base import Fields, SheetView
from scorer.ledger import actions
from scorer.ledger.entries import Payment, Split
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.settlement import split_offers
from scorer.ledger.standing import Standing


class SplitsView(SheetView):
    @extend_schema(summary="List the ways to split a pool", responses=SplitOffersSerializer)
    def get(self, request: Request, **_address: str) -> Response:
        """Each survivor's share by each method. Empty where no split is possible."""
        offers = split_offers(self.find().standing)
        return Response(SplitOffersSerializer(offers).data)

    @extend_schema(
        summary="Split a pool", request=requests.NewSplitSerializer, responses=SheetSerializer
    )
    def post(self, request: Request, **_address: str) -> Response:
        """It ends the sheet. `custom` shares must add up to the pot without the kitty."""
        return self.write(requests.NewSplitSerializer, _split)


class FinishView(SheetView):
    @extend_schema(summary="Stop playing", request=VersionSerializer, responses=SheetSerializer)
    def post(self, request: Request, **_address: str) -> Response:
        """End a points sheet, or deals before the last one."""
        return self.write(VersionSerializer, lambda standing, _sent: actions.finish(standing))


class PaymentsView(SheetView):
    @extend_schema(
        summary="Mark a transfer as paid",
        request=requests.PaymentSerializer,
        responses=SheetSerializer,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """With `paid` false, take the mark off. The other transfers stay as they are."""
        return self.write(requests.PaymentSerializer, _mark)


def _split(standing: Standing, sent: Fields) -> Split:
    return actions.split(standing, sent["method"], sent.get("shares"))


def _mark(standing: Standing, sent: Fields) -> Payment:
    payment = actions.mark_paid(standing, sent["from"], sent["to"], paid=sent["paid"])
    if sent.get("amount", payment.amount) != payment.amount:
        raise LedgerError(Refusal.NO_SUCH_TRANSFER, "amount")
    return payment
