"""Enter, read, correct and delete hands, or see first what that would do."""

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from checker.hands import Wild
from rummy_site.common.api.errors import Conflict
from rummy_site.common.api.paging import PAGE_PARAMETER, asked_page
from rummy_site.common.records import Attempt, already_applied
from scorer import reads, writes
from scorer.api import examples
from scorer.api.errors import check_counts
from scorer.api.serializers import replies, requests
from scorer.api.views.base import Fields, SheetView
from scorer.ledger import actions
from scorer.ledger.corrections import past_hand, propose_correction
from scorer.ledger.entries import Entry, Hand
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.replay import Ledger, append
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.sentences.notices import card_notices


class HandsView(SheetView):
    @extend_schema(
        operation_id="sheets_hands_list",
        summary="List the hands",
        parameters=[PAGE_PARAMETER],
        responses=replies.HandPageSerializer,
    )
    def get(self, request: Request, **_address: str) -> Response:
        """Fifty to a page, oldest first."""
        sheet = self.find()
        numbers = reads.line_rows(sheet).filter(number__isnull=False).order_by("number")
        page = asked_page(request, numbers.values_list("number", flat=True))
        lines = reads.latest_lines(sheet, len(page), before=page[-1] + 1) if page else []
        page.object_list = [line for line in lines if isinstance(line.event, Hand)]
        context = {"request": request, "standing": sheet.standing}
        return Response(replies.HandPageSerializer(page, context=context).data)

    @extend_schema(
        summary="Enter a hand",
        request=requests.NewHandSerializer,
        responses=replies.SheetAfterHandSerializer,
        examples=examples.HAND,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """A loser has `points`, or `cards` to be counted. The table's rules price the rest."""
        fields, attempt = self.read_write(requests.NewHandSerializer)
        sheet = writes.write(self.record, attempt, lambda standing: _new_hand(standing, fields))
        # A repeat that comes after other writes no longer finds its hand at the end.
        is_last = sheet.version == attempt.version + 1
        hand = reads.last_entry(sheet) if is_last and "wild" in fields else None
        warnings = _warnings(hand, sheet.standing)
        return Response(self.shown(replies.SheetAfterHandSerializer, sheet, warnings=warnings))


class HandView(SheetView):
    @extend_schema(summary="Read a hand", responses=replies.HandSerializer)
    def get(self, request: Request, number: int, **_address: str) -> Response:
        """With the cards that were attached to it."""
        sheet = self.find()
        if not (line := reads.line_of_hand(sheet, number)):
            raise LedgerError(Refusal.UNKNOWN_HAND, number=number)
        return Response(replies.HandSerializer(line, context={"standing": sheet.standing}).data)

    @extend_schema(
        summary="Correct a hand",
        request=requests.CorrectionSerializer,
        responses=replies.SheetSerializer,
    )
    def put(self, request: Request, number: int, **_address: str) -> Response:
        """If a later elimination, rejoin or start would change, a 409 asks for `on_conflict`."""
        fields, attempt = self.read_write(requests.CorrectionSerializer)
        sheet, wild = self.record, None
        # A repeat or a stale write is answered as such, whatever its cards count now.
        if attempt.version == sheet.version and not already_applied(sheet, attempt):
            wild = _check_correction(sheet, number, fields)
        return self._correct(attempt, number, fields, wild)

    @extend_schema(
        summary="Delete a hand",
        parameters=[requests.HandDeletionSerializer],
        responses={200: replies.SheetSerializer},
    )
    def delete(self, request: Request, number: int, **_address: str) -> Response:
        """Like a correction, it may need `on_conflict`, and undo takes it back."""
        fields, attempt = self.read_write(requests.HandDeletionSerializer)
        return self._correct(attempt, number, fields, None)

    def _correct(self, attempt: Attempt, number: int, fields: Fields, wild: Wild) -> Response:
        claims, on_conflict = fields.get("results"), fields["on_conflict"]
        try:
            sheet = writes.correct_hand(self.record, attempt, number, claims, wild, on_conflict)
        except writes.NeedsDecision as asked:
            sentence = _(
                "This changes what happened later. Send it again with “on_conflict”: "
                "“keep” or “recompute”."
            )
            response = self.handle_exception(Conflict(sentence, "needs_decision"))
            context = {"before": _ledger(self.record)}
            choices = replies.ChoicesSerializer(asked.proposal, context=context)
            response.data["choices"] = choices.data
            return response
        return Response(self.shown(replies.SheetSerializer, sheet))


class HandPreviewView(SheetView):
    changes_record = False

    @extend_schema(
        summary="Preview a hand",
        request=requests.TrialHandSerializer,
        responses=replies.HandPreviewSerializer,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """The hand as it would be scored, and the standings after it. Nothing is saved."""
        body = requests.TrialHandSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        before = self.record.standing
        entry = _new_hand(before, body.validated_data)
        after, line = append(before, entry)
        ledger = Ledger(after, (line,) if line else ())
        context = {"warnings": _warnings(entry, before)}
        return Response(replies.HandPreviewSerializer(ledger, context=context).data)


class CorrectionPreviewView(SheetView):
    changes_record = False

    @extend_schema(
        operation_id="sheets_hands_correction_preview",
        summary="Preview a correction",
        request=requests.TrialCorrectionSerializer,
        responses=replies.CorrectionPreviewSerializer,
    )
    def post(self, request: Request, number: int, **_address: str) -> Response:
        """What each choice would do. Nothing is saved."""
        body = requests.TrialCorrectionSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        sheet, fields = self.record, body.validated_data
        wild = _check_correction(sheet, number, fields)
        proposal = propose_correction(reads.entries_of(sheet), number, fields["results"], wild)
        context = {"before": _ledger(sheet)}
        return Response(replies.CorrectionPreviewSerializer(proposal, context=context).data)


def _ledger(sheet: Sheet) -> Ledger:
    return Ledger(sheet.standing, tuple(reads.all_lines(sheet)))


def _warnings(hand: Entry | None, table: Standing) -> list[str]:
    return card_notices(hand.number, hand.scores, table) if isinstance(hand, Hand) else []


def _new_hand(standing: Standing, fields: Fields) -> Hand:
    hand = actions.add_hand(standing, fields["results"], fields.get("wild"))
    check_counts(fields["results"], hand.wild, lambda: standing)
    return hand


def _check_correction(sheet: Sheet, number: int, fields: Fields) -> Wild:
    """Gives the hand's wild card, which stays as it was unless another is sent."""
    line = reads.line_of_hand(sheet, number)
    if not (line and isinstance(hand := line.event, Hand)):
        raise LedgerError(Refusal.UNKNOWN_HAND, number=number)
    wild: Wild = fields.get("wild", hand.wild)
    claims = fields["results"] or {}
    check_counts(claims, wild, lambda: past_hand(reads.entries_of(sheet), number).before, hand)
    return wild
