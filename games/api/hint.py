"""The move that Hard would make in the person's seat."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api.shapes import CardCode
from games import reads, writes
from games.api.requests import ACTS
from games.api.views import _GameView
from games.coach.hints import hint
from games.coach_sentences import move_sentence, reason_sentence
from games.models import Status
from games.table.moves import Act


class HintSerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField(help_text="Of the game that the hint is for.")
    move = serializers.ChoiceField(ACTS)
    card = CardCode(allow_null=True, help_text="With `discard`.")
    finish = CardCode(allow_null=True, help_text="With `declare`.")
    groups = serializers.ListField(
        child=serializers.ListField(child=CardCode()), allow_null=True, help_text="With `declare`."
    )
    message = serializers.CharField(help_text="The move, as a sentence.")
    reason = serializers.CharField(help_text="Why, as a sentence.")
    reason_code = serializers.CharField(help_text="Such as `dead_pair`. More may be added.")


class HintView(_GameView):
    @extend_schema(summary="Get a hint", responses=HintSerializer)
    def get(self, request: Request, **_address: str) -> Response:
        """What Hard would do now, from what seat 0 can see. It changes nothing."""
        game = self.record
        if (view := reads.view_of(game)) is None:
            waiting = game.status == Status.WAITING
            raise writes.OutOfTurn(
                writes.Untimely.DEAL_FIRST if waiting else writes.Untimely.MATCH_OVER
            )
        advised = hint(view, game.standing)
        move = advised.move
        return Response(
            {
                "version": game.version,
                "move": move.act,
                "card": move.card if move.act is Act.DISCARD else None,
                "finish": move.card if move.act is Act.DECLARE else None,
                "groups": move.groups or None,
                "message": move_sentence(move),
                "reason": reason_sentence(advised, view),
                "reason_code": advised.reason.why,
            }
        )
