"""The move that Hard would make in the person's seat."""

from typing import Any

from rest_framework import serializers

from checker.api.shapes import CardCode
from games.api.replies import Reply
from games.api.requests import ACTS
from games.coach.hints import hint
from games.coach_sentences import move_sentence, reason_sentence
from games.models import Game
from games.table.moves import Act
from games.table.view import View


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


def hint_reply(game: Game, view: View) -> Reply:
    advised = hint(view, game.standing)
    move = advised.move
    return {
        "version": game.version,
        "move": move.act,
        "card": move.card if move.act is Act.DISCARD else None,
        "finish": move.card if move.act is Act.DECLARE else None,
        "groups": move.groups or None,
        "message": move_sentence(move),
        "reason": reason_sentence(advised, view),
        "reason_code": advised.reason.why,
    }
