"""One game's part of what the record page shows."""

from typing import Any

from rest_framework.serializers import (
    BooleanField,
    ChoiceField,
    DateTimeField,
    IntegerField,
    Serializer,
)

from .hands import RESULTS


class OutcomeSerializer(Serializer[Any]):
    result = ChoiceField(RESULTS, allow_null=True, help_text="Null if the hand was void.")
    change = IntegerField(help_text="Points won, or below 0 those paid.")


class FindingsSerializer(Serializer[Any]):
    decisions = IntegerField(help_text="The person's moves, less missed turns.")
    marks = IntegerField(help_text="How many of them the review marks, which is three at most.")
    all_judged = BooleanField(help_text="False if the review ran out of steps.")
    missed_out = BooleanField(help_text="The middle drop was three missed turns.")


class RecordedHandSerializer(Serializer[Any]):
    number = IntegerField()
    time = DateTimeField(
        source="moment", help_text="When it ended; if that was not noted, when the game began."
    )
    result = ChoiceField(RESULTS)
    points = IntegerField()
    hinted = BooleanField(allow_null=True, help_text="Null if dealt before hints were noted.")
    review = FindingsSerializer(
        source="findings", allow_null=True, help_text="Null until a later call has reviewed it."
    )


class GameRecordSerializer(Serializer[Any]):
    hands = RecordedHandSerializer(
        many=True, help_text="The latest 200 at most, the latest first. None that was void."
    )
    computer = OutcomeSerializer(
        allow_null=True,
        help_text="What Hard made of seat 0's cards. Only for a day's deal, once the game is over.",
    )
