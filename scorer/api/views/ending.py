"""End a sheet and settle up."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from scorer.api import requests
from scorer.api.base import Fields, SheetView
from scorer.api.keyed import VersionSerializer
from scorer.api.replies import amounts
from scorer.api.shapes import SheetSerializer, SplitOffersSerializer
from scorer.ledger import actions
from scorer.ledger.entries import Payment, Split
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.settlement import split_offers
from scorer.ledger.standing import Standing

_SPLIT = requests.NewSplitSerializer()
_PAYMENT = requests.PaymentSerializer()
_VERSION = VersionSerializer()


class SplitsView(SheetView):
    @extend_schema(summary="List the ways to split a pool", responses=SplitOffersSerializer)
    def get(self, request: Request, **_address: str) -> Response:
        """Each survivor's share by each method. Empty where no split is possible."""
        offers = split_offers(self.find().standing)
        return Response({method: amounts(offer.shares) for method, offer in offers.items()})

    @extend_schema(summary="Split a pool", request=_SPLIT, responses=SheetSerializer)
    def post(self, request: Request, **_address: str) -> Response:
        """It ends the sheet. `custom` shares must add up to the pot without the kitty."""
        return self.write(_SPLIT, _split)


class FinishView(SheetView):
    @extend_schema(summary="Stop playing", request=_VERSION, responses=SheetSerializer)
    def post(self, request: Request, **_address: str) -> Response:
        """End a points sheet, or deals before the last one."""
        return self.write(_VERSION, lambda standing, _sent: actions.finish(standing))


class PaymentsView(SheetView):
    @extend_schema(summary="Mark a transfer as paid", request=_PAYMENT, responses=SheetSerializer)
    def post(self, request: Request, **_address: str) -> Response:
        """With `paid` false, take the mark off. The other transfers stay as they are."""
        return self.write(_PAYMENT, _mark)


def _split(standing: Standing, sent: Fields) -> Split:
    return actions.split(standing, sent["method"], sent.get("shares"))


def _mark(standing: Standing, sent: Fields) -> Payment:
    payment = actions.mark_paid(standing, sent["from"], sent["to"], paid=sent["paid"])
    if sent.get("amount", payment.amount) != payment.amount:
        raise LedgerError(Refusal.NO_SUCH_TRANSFER, "amount")
    return payment
