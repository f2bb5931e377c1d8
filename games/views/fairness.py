"""What a browser needs to check a finished hand's shuffle for itself."""

from collections.abc import Iterator, Sequence
from typing import Any

from checker.hands import Card
from games import reads
from games.models import Game, HandRow
from games.sentences import seat_names
from games.table.moves import Act
from games.table.shuffle import commitment_to
from games.table.turns import Turn


def evidence_of(game: Game, number: int, reader: int) -> dict[str, Any] | None:
    if not game.hand_is_over(number):
        return None
    row = HandRow.find(game.id, number)
    dealt, turns, given = row.dealt, row.turns, row.attendance.seeds
    names, before = seat_names(game, reader), reads.hand_result(game, number - 1)
    return {
        "number": number,
        "dealt": dealt,
        "hands": [(seat, names[seat], cards) for seat, cards in dealt.hands.items()],
        "starter": names[turns[0].seat],
        "draws": _closed_draws(turns),
        "given": [(names[seat], seed) for seat, seed in enumerate(given) if seed is not None],
        "play": {
            "given": given or None,
            "reader": reader,
            "lastStarter": before and before.starter,
            "steps": [step for turn in turns for step in _steps(turn)],
            "held": turns[-1].table.hands,
        },
    }


def account_of(game: Game, number: int, reader: int) -> dict[str, Any] | None:
    """The same for the showdown, which checks it without showing it."""
    if not (evidence := evidence_of(game, number, reader)):
        return None
    dealt = evidence["dealt"]
    return {
        **evidence["play"],
        "commitment": commitment_to(dealt.seeds.server),
        "seeds": vars(dealt.seeds),
        "decks": dealt.rules.decks,
        "printedJokers": dealt.rules.printed_jokers,
        "handSize": dealt.rules.hand_size,
        "starter": dealt.turn,
        "dealt": dealt.hands,
        "cut": dealt.wild,
        "open": dealt.open_card,
        "drawn": [card for pile in evidence["draws"] for card in pile],
    }


def _closed_draws(turns: Sequence[Turn]) -> list[list[Card]]:
    """From the pile as dealt, and then from each reshuffled one."""
    piles: list[list[Card]] = [[]]
    for turn in turns:
        if turn.drawn and turn.steps[0].act is Act.DRAW_CLOSED:
            piles[-1].append(turn.drawn)
        if turn.steps[-1].reshuffled:
            piles.append([])
    return piles


def _steps(turn: Turn) -> Iterator[dict[str, Any]]:
    for step in turn.steps:
        yield {"seat": step.seat, "act": step.act, "card": step.card, "reshuffled": step.reshuffled}
