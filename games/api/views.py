"""Start a game, play it, look back at its hands, and end or delete it; and advice on real cards."""

from collections import Counter
from itertools import chain
from typing import Any

from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import APIException, NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api.errors import engine_error, groups_must_be_marked, hand_error
from checker.hands import HandError, RulesError
from checker.hands.marks import judge_typed
from games import reads, writes
from games.api import examples
from games.api.serializers import coach, record, replies, requests
from games.bots.levels import Level
from games.coach.advice import advise
from games.coach.hints import hint
from games.daily.reads import computer_outcome, today_named
from games.models import Game, PhaseError, Status, WrongPhase
from games.reads import review_of
from games.record import facts, judging
from games.sentences import objection_sentence
from games.sentences.set_deals import not_today_sentence
from games.set_deals import FIRST
from games.table.legality import IllegalMove, Objection
from games.table.moves import Act, Move
from rummy_site.common.api.errors import field_error
from rummy_site.common.api.serializers import VersionSerializer
from rummy_site.common.api.views import ApiView, CreatingView, RecordView
from rummy_site.common.rates import ADVICE
from rummy_site.common.records import RecordGone
from scorer.api.errors import refusal
from scorer.ledger.entries import Format
from scorer.ledger.errors import LedgerError
from scorer.ledger.opening import make_terms


class GamesView(CreatingView):
    @extend_schema(
        summary="Start a game",
        request=requests.NewGameSerializer,
        responses={201: replies.GameWithKeySerializer},
        examples=examples.NEW_GAME,
    )
    def post(self, request: Request) -> Response:
        """Keep the `key` of the reply: every other call needs it, reading too."""
        body = requests.NewGameSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        fields = body.validated_data
        opponents, rules = list(map(Level, fields["opponents"])), fields["rules"]
        try:
            terms = make_terms(Format(fields["format"]), fields["out_at"], fields["deals"])
            game = writes.create_game(
                terms, opponents, rules.preset, rules.chosen, self.idempotency_key, self.charge
            )
        except (LedgerError, RulesError) as error:
            raise refusal(error) from error
        reply = self.shown(replies.GameWithKeySerializer, game)
        return self.created(reply, reverse("api:game", args=[game.id]))


class SetDealsView(CreatingView):
    @extend_schema(
        summary="Start today's deal, or the first game",
        request=requests.SetDealSerializer,
        responses={201: replies.GameWithKeySerializer},
        examples=examples.SET_DEAL,
    )
    def post(self, request: Request) -> Response:
        """A game of one hand, already dealt, with the same cards and computer play for everyone."""
        body = requests.SetDealSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        name = body.validated_data["name"]
        if name != FIRST and not today_named(name):
            raise field_error("name", "not_today", not_today_sentence())
        game = writes.create_set_deal(name, self.idempotency_key, self.charge)
        reply = self.shown(replies.GameWithKeySerializer, game)
        return self.created(reply, reverse("api:game", args=[game.id]))


class _GameView(RecordView[Game]):
    model = Game
    open_methods = ("OPTIONS",)

    def finalize_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().finalize_response(*args, **kwargs)
        add_never_cache_headers(response)
        return response

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, RecordGone):
            exc = NotFound(_("There is no such game. It may have been deleted."))
        elif isinstance(exc, IllegalMove | PhaseError):
            exc = _objection(exc)
        return super().handle_exception(exc)


def _objection(error: IllegalMove | PhaseError) -> APIException:
    attr = "move"
    if error.objection is Objection.GROUPS_ARE_NOT_THE_HAND:
        attr = "groups"
    elif error.objection in (Objection.NOT_IN_HAND, Objection.JUST_PICKED_UP):
        declaring = isinstance(error, IllegalMove) and error.move.act is Act.DECLARE
        attr = "finish" if declaring else "card"
    return field_error(attr, error.objection.value, objection_sentence(error))


class OneGameView(_GameView):
    @extend_schema(summary="Read a game", responses=replies.GameSerializer)
    def get(self, request: Request, **_address: str) -> Response:
        """As the person's seat sees it."""
        return Response(self.shown(replies.GameSerializer, self.record))

    @extend_schema(summary="Delete a game", parameters=[VersionSerializer], responses={204: None})
    def delete(self, request: Request, **_address: str) -> Response:
        """For good, with all its hands."""
        _fields, attempt = self.read_write(VersionSerializer)
        writes.delete_game(self.record, attempt.version)
        return Response(status=204)


class MovesView(_GameView):
    @extend_schema(
        summary="Make a move",
        request=requests.MoveSerializer,
        responses=replies.GameSerializer,
        examples=examples.MOVE,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """Returns once it is the person's turn again, or the hand is over."""
        fields, attempt = self.read_write(requests.MoveSerializer)
        if fields["move"] == requests.DEAL:
            game = writes.deal(self.record, attempt, fields.get("seed", ""))
        else:
            card, groups = fields["card"] or fields["finish"], fields["groups"] or ()
            if groups and (view := reads.view_of(self.record)):
                with groups_must_be_marked("groups"):
                    judge_typed(groups, view.wild, view.rules)
            game = writes.play(self.record, attempt, Move(Act(fields["move"]), card, groups))
        return Response(self.shown(replies.GameSerializer, game))


class HintView(_GameView):
    rate = ADVICE

    @extend_schema(summary="Get a hint", responses=coach.HintSerializer)
    def get(self, request: Request, **_address: str) -> Response:
        """What Hard would do now, from what seat 0 can see. It makes no move.

        The hand is marked as played with hints, which leaves `version` alone.
        """
        if view := reads.view_of(self.record):
            writes.note_hint(self.record)
            advised, context = hint(view, self.record.standing), {"game": self.record, "view": view}
            return Response(coach.HintSerializer(advised, context=context).data)
        if self.record.status == Status.WAITING:
            raise PhaseError(WrongPhase.DEAL_FIRST)
        raise PhaseError(WrongPhase.MATCH_OVER)


class ArrangementView(_GameView):
    changes_record = False

    @extend_schema(
        summary="Save the arrangement",
        request=requests.ArrangingSerializer,
        responses=replies.ArrangementSerializer,
    )
    def put(self, request: Request, **_address: str) -> Response:
        """How the person has grouped their cards. It is no move, and leaves `version` alone."""
        body = requests.ArrangingSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        game, fields = self.record, body.validated_data
        view, groups = reads.view_of(game), fields["groups"]
        if view is None or fields.get("hand", game.hand_number) != game.hand_number:
            raise field_error("hand", "hand_not_in_play", _("That hand is not in play."))
        if Counter(chain(*groups)) != Counter(view.cards):
            sentence = _("The groups must be exactly the cards in your hand.")
            raise field_error("groups", Objection.GROUPS_ARE_NOT_THE_HAND.value, sentence)
        writes.arrange(game, game.hand_number, groups)
        return Response(replies.ArrangementSerializer(groups).data)


class PastHandView(_GameView):
    @extend_schema(summary="Read a hand's result", responses=replies.HandResultSerializer)
    def get(self, request: Request, number: int, **_address: str) -> Response:
        """Hands are numbered from 1 up to that of `last_result`."""
        if not (result := reads.hand_result(self.record, number)):
            raise _not_over()
        return Response(replies.HandResultSerializer(result, context={"rules": result.rules}).data)


class ReviewView(_GameView):
    rate = ADVICE

    @extend_schema(summary="Review a hand", responses=coach.ReviewSerializer)
    def get(self, request: Request, number: int, **_address: str) -> Response:
        """The person's costliest decisions, and every turn face up. Only once the hand is over."""
        if not (review := review_of(self.record, number)):
            raise _not_over()
        return Response(coach.ReviewSerializer(review).data)


class GameRecordView(_GameView):
    rate = ADVICE

    @extend_schema(summary="Read a game's record", responses=record.GameRecordSerializer)
    def get(self, request: Request, **_address: str) -> Response:
        """The person's results and mistakes. Each call reviews some more hands."""
        only = Game.objects.filter(pk=self.record.id)
        judging.review_some(only)
        hands = facts.hands_of(only)
        reply = {"hands": hands, "computer": computer_outcome(self.record)}
        return Response(record.GameRecordSerializer(reply).data)


def _not_over() -> NotFound:
    return NotFound(_("No hand with this number is over yet."), "unknown_hand")


class EndMatchView(_GameView):
    @extend_schema(
        summary="End the match", request=VersionSerializer, responses=replies.GameSerializer
    )
    def post(self, request: Request, **_address: str) -> Response:
        """A hand in play is given up unscored. In points, the leader wins."""
        _fields, attempt = self.read_write(VersionSerializer)
        return Response(self.shown(replies.GameSerializer, writes.end_match(self.record, attempt)))


class AdviceView(ApiView):
    rate = ADVICE
    cross_origin_methods = ("GET", "HEAD", "POST")

    @extend_schema(
        summary="Advise on a hand",
        request=requests.AdviceRequestSerializer,
        responses=coach.AdviceReplySerializer,
        examples=examples.ADVICE,
    )
    def post(self, request: Request) -> Response:
        """How far the hand is from a declaration, which cards would help, and what to do now."""
        body = requests.AdviceRequestSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        asked = body.validated_data
        rules, seen = asked["rules"].resolve(), asked.get("seen", ())
        try:
            advice = advise(
                asked["cards"],
                asked["wild"],
                rules,
                players=asked["players"],
                open_card=asked["open"],
                seen=seen,
                first_turn=asked["first_turn"],
            )
        except HandError as error:
            sent = {"cards": asked["cards"], "open": [asked["open"]], "seen": seen}
            raise hand_error(error, sent) from error
        except RulesError as error:
            raise engine_error(error, "players") from error
        return Response(coach.AdviceReplySerializer(advice).data)
