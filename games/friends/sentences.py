"""Reactions, and what the table is waiting for, in the reader's language."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from games.friends.gestures import Reaction
from games.models import Game, Status
from games.progress import awaited
from games.sentences import seat_name
from rummy_site.common.words import listed

REACTIONS = {
    Reaction.HELLO: ("😀", pgettext_lazy("reaction", "Hello!")),
    Reaction.GOOD_LUCK: ("😉", pgettext_lazy("reaction", "Good luck!")),
    Reaction.WELL_PLAYED: ("😎", pgettext_lazy("reaction", "Well played!")),
    Reaction.OH_NO: ("😮", pgettext_lazy("reaction", "Oh no!")),
    Reaction.HA_HA: ("😂", pgettext_lazy("reaction", "Ha ha!")),
    Reaction.THANKS: ("😊", pgettext_lazy("reaction", "Thank you!")),
    Reaction.WE_ARE_WAITING: ("⏳", pgettext_lazy("reaction", "We’re waiting!")),
    Reaction.ONE_MOMENT: ("✋", pgettext_lazy("reaction", "One moment!")),
}


def away_sentence(game: Game, seat: int, reader: int) -> str:
    if not game.has_stand_ins:
        own, other = _("You are away, and sit out."), _("%(name)s is away, and sits out.")
    else:
        own = _("You are away. A computer plays for you.")
        other = _("%(name)s is away. A computer plays that seat.")
    return own if seat == reader else other % {"name": seat_name(game, seat, reader)}


def turn_sentence(game: Game, turn: int, reader: int) -> str:
    if game.company.seats[turn].away:
        return _("Everyone is away, so the table has stopped.")
    if turn == reader:
        return _("It is your turn.")
    return _("It is %(name)s’s turn.") % {"name": seat_name(game, turn, reader)}


def waiting_sentence(game: Game, reader: int) -> str:
    """Between hands, and after the last."""
    if game.status == Status.FINISHED:
        return _("A rematch has been called.") if game.company.rematch else ""
    ready, away = game.company.ready, game.company.away
    if not ready:
        return _("The next hand is dealt when everyone is ready.")
    if reader not in ready:
        return _("Ready: %(names)s") % {"names": _names(game, ready, reader)}
    if late := awaited(game.company, game.standing):
        return _("Waiting for %(names)s") % {"names": _names(game, late, reader)}
    return _("A hand needs two players. Away: %(names)s") % {"names": _names(game, away, reader)}


def _names(game: Game, seats: list[int], reader: int) -> str:
    return listed(seat_name(game, seat, reader) for seat in seats)
