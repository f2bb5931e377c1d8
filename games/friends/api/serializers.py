"""What each call takes. The reply is always the game."""

from rest_framework import serializers

from games.api.serializers.replies import REACTIONS
from games.api.serializers.requests import PLAYERS, SeedField
from rummy_site.common.api.serializers import StrictSerializer, TextField, VersionSerializer


class SittingDownSerializer(StrictSerializer):
    invite = TextField(help_text="From the host.")
    name = TextField(help_text="At a club's table, a member's name seats that member.")


class SeatChangeSerializer(VersionSerializer):
    player = serializers.ChoiceField(PLAYERS, help_text="`person` leaves the seat free.")


class StartSerializer(StrictSerializer):
    seed = SeedField(default="", help_text="As with the move `deal`.")


class GestureSerializer(StrictSerializer):
    reaction = serializers.ChoiceField(REACTIONS, default=None, allow_null=True)
    looking = serializers.BooleanField(default=True, help_text="False while the screen is off.")
