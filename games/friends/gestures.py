"""What people signal to each other: a fixed reaction, or that their screen is off.

Neither is a move, so both leave `version` alone.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from django.utils import timezone

from games.models import Game, PhaseError, WrongPhase, check_friends
from rummy_site.common import records
from rummy_site.common.codec import as_json, from_json


class Reaction(StrEnum):
    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    WELL_PLAYED = "well_played"
    OH_NO = "oh_no"
    HA_HA = "ha_ha"
    THANKS = "thanks"
    WE_ARE_WAITING = "we_are_waiting"
    ONE_MOMENT = "one_moment"


@dataclass(frozen=True)
class Gesture:
    """A seat's latest. It is stored under these field names."""

    reaction: Reaction | None = None
    reacted: str = ""  # the time
    looking: bool = True


def gestures_of(game: Game) -> list[Gesture]:
    """By seat."""
    if game.gestures_json:
        return list(from_json(tuple[Gesture, ...], game.gestures_json))
    return [Gesture()] * len(game.company.seats)


def make_gesture(game: Game, seat: int, reaction: Reaction | None, *, looking: bool) -> Game:
    """Only once a hand has been dealt, since until then the seats may move."""
    check_friends(game)
    if not game.hand_number:
        raise PhaseError(WrongPhase.DEAL_FIRST)
    said = Gesture(reaction, timezone.now().isoformat()) if reaction else None
    with records.locked(Game, game.id) as latest:
        gestures = gestures_of(latest)
        if (made := replace(said or gestures[seat], looking=looking)) != gestures[seat]:
            gestures[seat] = made
            records.touch(Game, game.id, gestures_json=as_json(gestures))
    return Game.find(game.id)
