"""What the table's script is told, in the reader's language. All of it comes from seat 0's view."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from checker.sentences import card_name
from checker.templatetags.cards import draw_card
from games.models import Game
from games.reads import arrangement_of
from games.sentences import objection_sentence, seat_names, step_sentence
from games.table.legality import IllegalMove, Objection, objection
from games.table.moves import Act, Move
from games.table.table import MISSES_TO_DROP
from games.table.view import Scene, SeatView, scenes
from games.views.hand_state import hand_state
from scorer.ledger.scores import counts_value_cards
from scorer.sentences import result_name


def table_state(game: Game, view: SeatView, since: int = 0) -> dict[str, Any]:
    """`steps` leaves out the first `since`, which the page has. Each holds the scene it left."""
    names = seat_names(game)
    first, *later = scenes(view)
    over = view.turn is None
    return {
        "version": game.version,
        "over": over,
        "dealt": _scene(first, view),
        "steps": [
            {
                "number": number,
                "seat": step.seat,
                "act": step.act,
                "face": draw_card(step.card, view.jokers) if step.card else None,
                "sentence": step_sentence(step, names),
                "scene": _scene(scene, view),
            }
            for number, (step, scene) in enumerate(zip(view.history, later, strict=True), 1)
            if number > since
        ],
        "hand": None if over else _hand(game, view),
        "drawn": _drawn(view),
        "prompt": _ending(view, names) if over else _prompt(view),
        "objections": _objections(view),
        "drop": _drop(view),
    }


def _hand(game: Game, view: SeatView) -> dict[str, Any]:
    pay = counts_value_cards(game.standing)
    return hand_state(view, arrangement_of(game), value_cards_pay=pay)


def _scene(scene: Scene, view: SeatView) -> dict[str, Any]:
    return {
        "open": [draw_card(card, view.jokers) for card in scene.open_cards],
        "closed": scene.closed_count,
        "turn": scene.turn,
        "results": {
            seat: {"code": result, "name": result_name(result)}
            for seat, result in scene.results.items()
        },
    }


def _drawn(view: SeatView) -> dict[str, str] | None:
    if not view.must_throw:
        return None
    card = view.cards[-1]
    sentence = _("Your new card: %(card)s.") % {"card": card_name(card)}
    return {"face": draw_card(card, view.jokers), "sentence": sentence}


def _prompt(view: SeatView) -> str:
    if view.must_throw:
        return _("Raise a card, then discard it or declare.")
    if view.misses == MISSES_TO_DROP - 1:
        return _("Your turn. Miss this one too and you are dropped.")
    return _("Your turn. Take a card from either pile.")


def _ending(view: SeatView, names: list[str]) -> str:
    if (winner := view.winner) is None:
        return _("The hand is over, with no winner.")
    if winner == view.seat:
        return _("You win the hand!")
    return _("%(name)s wins the hand.") % {"name": names[winner]}


def _objections(view: SeatView) -> dict[Act, str]:
    """Why each button can't be used now, whatever card is raised."""
    moves = [Move(act) for act in Act]
    return {
        move.act: objection_sentence(IllegalMove(reason, move))
        for move in moves
        if (reason := objection(view, move)) and reason is not Objection.NOT_IN_HAND
    }


def _drop(view: SeatView) -> dict[str, Any]:
    price = view.drop_points
    cost = ngettext(
        "You sit out the rest of this hand, and it costs you %(points)d point.",
        "You sit out the rest of this hand, and it costs you %(points)d points.",
        price,
    )
    return {"price": price, "cost": cost % {"points": price}}
