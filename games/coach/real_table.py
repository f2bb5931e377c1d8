"""A hand of real cards, seen as a seat at a table that is only partly known."""

from collections.abc import Sequence

from checker.hands import PRINTED_JOKER, Card, Rules, Wild
from games.table.moves import Act, Step
from games.table.view import SeatView

# With no history to go by, a hand past its first turn is taken to be this far on at least.
_FEWEST_TURNS_GONE = 3
# Only the number of past turns is weighed, so any card can stand for what was thrown.
_PAST_TURN = (Step(0, Act.DRAW_CLOSED), Step(0, Act.DISCARD, PRINTED_JOKER))


def seat_at_real_table(
    cards: Sequence[Card],
    wild: Wild,
    rules: Rules,
    *,
    players: int,
    first_turn: bool,
    open_card: Card | None = None,
    seen: Sequence[Card] = (),
) -> SeatView:
    turns = 0 if first_turn else max(len(seen) // players, _FEWEST_TURNS_GONE)
    return SeatView(
        rules,
        wild,
        seat=0,
        cards=tuple(cards),
        open_pile=(open_card,) if open_card else (),
        closed_count=0,
        seats=tuple(range(players)),
        results={},
        turn=0,
        history=_PAST_TURN * turns,
        has_drawn=not first_turn,
        moves_known=False,
        also_seen=tuple(seen),
    )
