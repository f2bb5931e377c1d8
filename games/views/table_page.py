"""The table's page: who sits where, and what is special about this hand."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from checker.hands import PRINTED_JOKER
from games.friends.sentences import REACTIONS
from games.models import PERSON, WATCHER, Game
from games.reads import view_of
from games.sentences import level_name, seat_name, seat_names
from games.sentences.notices import cut_sentence, tie_break_sentence
from games.sentences.set_deals import game_name
from games.table.view import SeatView
from games.views.table_state import table_state
from scorer.ledger.entries import Format

# Clockwise from the reader, by the number of other seats.
_PLACES = {
    1: ["top"],
    2: ["top-left", "top-right"],
    3: ["left", "top", "right"],
    4: ["left", "top-left", "top-right", "right"],
    5: ["left", "top-left", "top", "top-right", "right"],
}


def table_page(request: HttpRequest, game: Game, seat: int = PERSON) -> HttpResponse:
    view = view_of(game, seat)
    if view is None:
        return redirect("games:game", game.id)
    state = table_state(game, view)
    own, *others = _seats(game, view)
    names = seat_names(game, seat)
    notes = tie_break_sentence(game.standing, names), cut_sentence(view.wild, view.rules)
    context = {
        "game": game,
        "view": view,
        "state": state,
        "hand": state["hand"],
        "title": _title(game),
        "in_chips": game.standing.terms.format is Format.DEALS,
        "own": own,
        "is_seated": seat != WATCHER,
        "may_host": game.company.may_host(seat),
        "reactions": REACTIONS,
        "opponents": others,
        "aces_are_wild": view.wild == PRINTED_JOKER and view.rules.aces_wild_on_printed_cut,
        "notes": [note for note in notes if note],
    }
    return render(request, "games/table/page.html", context)


def _title(game: Game) -> str:
    if game.set_deal:
        return game_name(game)
    name = _("Tie-break") if game.standing.in_play_off else game_name(game)
    return " · ".join([name, _("Hand %(number)s") % {"number": game.hand_number}])


def _seats(game: Game, view: SeatView) -> list[dict[str, Any]]:
    """In the order of play, the reader's first. A watcher stands behind seat 0."""
    players, levels = game.standing.players, game.levels
    first = PERSON if view.seat == WATCHER else view.seat
    order = [*range(first, len(players)), *range(first)]
    return [
        {
            "number": seat,
            "place": place,
            "name": seat_name(game, seat, view.seat),
            "level": level_name(levels[seat]) if seat in levels else "",
            "total": players[seat].total,
            "dealt_in": seat in view.seats,
            "out": players[seat].out,
        }
        for seat, place in zip(order, ["own", *_PLACES[len(players) - 1]], strict=True)
    ]
