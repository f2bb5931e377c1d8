"""Start a game, play it, look back at its hands, and end or delete it; and advice on real cards."""

from collections import Counter
from itertools import chain

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api.errors import engine_error, groups_must_be_marked, hand_error
from checker.hands import HandError, RulesError
from checker.hands.marks import judge_typed
from games import reads, writes
from games.api import examples
from games.api.base import GameView, SeatingView
from games.api.serializers import coach, hands, record, replies, requests
from games.coach.advice import advise
from games.coach.hints import hint
from games.daily.reads import computer_outcome, today_named
from games.models import PERSON, Game
from games.reads import review_of
from games.record import facts, judging
from games.sentences.set_deals import not_today_sentence
from games.set_deals import FIRST
from games.table.legality import Objection
from games.table.moves import Act, Move
from rummy_site.common.api.errors import field_error
from rummy_site.common.api.serializers import VersionSerializer
from rummy_site.common.api.views import ApiView
from rummy_site.common.rates import ADVICE


class GamesView(SeatingView):
    @extend_schema(
        summary="Start a game",
        request=requests.NewGameSerializer,
        responses={201: replies.GameWithKeySerializer},
        examples=examples.NEW_GAME,
    )
    def post(self, request: Request) -> Response:
        """Keep the `key` of the reply: every other call needs it, reading too."""
        return self.create_game()


class SetDealsView(SeatingView):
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
        return self.seated(writes.create_set_deal(name, self.idempotency_key, self.charge), PERSON)


class OneGameView(GameView):
    @extend_schema(summary="Read a game", responses=replies.GameSerializer)
    def get(self, request: Request, **_address: str) -> Response:
        """As the key's seat sees it. A deadline that has passed is enforced first."""
        return self.reply(self.record)

    @extend_schema(summary="Delete a game", parameters=[VersionSerializer], responses={204: None})
    def delete(self, request: Request, **_address: str) -> Response:
        """For good, with all its hands. Only the host may."""
        _fields, attempt = self.read_write(VersionSerializer)
        writes.delete_game(self.record, attempt.version, self.seat)
        return Response(status=204)


class MovesView(GameView):
    @extend_schema(
        summary="Make a move",
        request=requests.MoveSerializer,
        responses=replies.GameSerializer,
        examples=examples.MOVE,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """Returns once it is a person's turn again, or the hand is over.

        At a table of people `deal` says that this seat is ready, and its `version` is not checked.
        """
        fields, attempt = self.read_write(requests.MoveSerializer)
        if fields["move"] == requests.DEAL:
            game = writes.deal(self.record, attempt, fields.get("seed", ""), self.seat)
        else:
            card, groups = fields["card"] or fields["finish"], fields["groups"] or ()
            if groups and (view := reads.view_of(self.record, self.seat)):
                with groups_must_be_marked("groups"):
                    judge_typed(groups, view.wild, view.rules)
            move = Move(Act(fields["move"]), card, groups)
            game = writes.play(self.record, attempt, move, self.seat)
        return self.reply(game)


class HintView(GameView):
    rate = ADVICE
    own_errors = {
        "400": "It is not this seat's turn.",
        "403": "The key is wrong, or hints are off at this table.",
    }

    @extend_schema(summary="Get a hint", responses=coach.HintSerializer)
    def get(self, request: Request, **_address: str) -> Response:
        """What Expert would do now, from what this seat can see. It makes no move.

        The hand is marked as played with hints, which leaves `version` alone.
        """
        view = writes.view_for_hint(self.record, self.seat)
        advised, context = hint(view, self.record.standing), {"game": self.record, "view": view}
        return Response(coach.HintSerializer(advised, context=context).data)


class ArrangementView(GameView):
    changes_record = False

    @extend_schema(
        summary="Save the arrangement",
        request=requests.ArrangingSerializer,
        responses=hands.ArrangementSerializer,
    )
    def put(self, request: Request, **_address: str) -> Response:
        """How this seat has grouped its cards. It is no move, and leaves `version` alone."""
        body = requests.ArrangingSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        game, fields = self.record, body.validated_data
        view, groups = reads.view_of(game, self.seat), fields["groups"]
        if view is None or fields.get("hand", game.hand_number) != game.hand_number:
            raise field_error("hand", "hand_not_in_play", _("That hand is not in play."))
        if Counter(chain(*groups)) != Counter(view.cards):
            sentence = _("The groups must be exactly the cards in your hand.")
            raise field_error("groups", Objection.GROUPS_ARE_NOT_THE_HAND.value, sentence)
        writes.arrange(game, game.hand_number, groups, self.seat)
        return Response(hands.ArrangementSerializer(groups).data)


class PastHandView(GameView):
    @extend_schema(summary="Read a hand's result", responses=hands.HandResultSerializer)
    def get(self, request: Request, number: int, **_address: str) -> Response:
        """Hands are numbered from 1 up to that of `last_result`."""
        if not (result := reads.hand_result(self.record, number)):
            raise _not_over()
        return Response(hands.HandResultSerializer(result, context={"rules": result.rules}).data)


class ReviewView(GameView):
    rate = ADVICE

    @extend_schema(summary="Review a hand", responses=coach.ReviewSerializer)
    def get(self, request: Request, number: int, **_address: str) -> Response:
        """This seat's costliest decisions, and every turn face up. Only once the hand is over."""
        if not (review := review_of(self.record, number, self.seat)):
            raise _not_over()
        return Response(coach.ReviewSerializer(review).data)


class GameRecordView(GameView):
    rate = ADVICE
    own_errors = {"404": "There is no such game, or it is a table of people."}

    @extend_schema(summary="Read a game's record", responses=record.GameRecordSerializer)
    def get(self, request: Request, **_address: str) -> Response:
        """The person's results and mistakes. Each call reviews some more hands."""
        if self.record.with_friends:
            sentence = _("The record holds only games against the computer.")
            raise NotFound(sentence, "not_in_the_record")
        only = Game.objects.filter(pk=self.record.id)
        judging.review_some(only)
        reply = {"hands": facts.hands_of(only), "computer": computer_outcome(self.record)}
        return Response(record.GameRecordSerializer(reply).data)


def _not_over() -> NotFound:
    return NotFound(_("No hand with this number is over yet."), "unknown_hand")


class EndMatchView(GameView):
    @extend_schema(
        summary="End the match", request=VersionSerializer, responses=replies.GameSerializer
    )
    def post(self, request: Request, **_address: str) -> Response:
        """A hand in play is given up unscored. In points, the leader wins. Only the host may."""
        _fields, attempt = self.read_write(VersionSerializer)
        return self.reply(writes.end_match(self.record, attempt, self.seat))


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
