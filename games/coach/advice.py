"""Advice on a hand of real cards, seen as a seat at a table that is only partly known."""

from collections.abc import Sequence
from dataclasses import dataclass

from checker.hands import Card, Rules, Wild
from checker.hands.distance import Distances
from checker.hands.possible import check_copies, check_count
from games.bots.dropping import DropChoice, weigh_drop
from games.bots.knowledge import knowledge_of
from games.table.moves import Act, Step
from games.table.view import View

from .hints import Hint, hint

# With no history to go by, a hand past its first turn is taken to be this far on at least.
_FEWEST_TURNS_GONE = 3


@dataclass(frozen=True)
class Advice:
    view: View
    distance: int  # with one card over a hand: after the advised discard
    useful: dict[Card, int]  # the cards that would lower it, with their live copies
    hint: Hint
    drop: DropChoice | None  # before the draw, where drops are on


def advise(
    cards: Sequence[Card],
    wild: Wild,
    rules: Rules,
    *,
    players: int = 2,
    open_card: Card | None = None,
    seen: Sequence[Card] = (),
    first_turn: bool = True,
) -> Advice:
    """`seen` are cards known to be out of play. Raises HandError for impossible cards."""
    check_count(cards, rules, one_more_allowed=True)
    pile = (*seen, open_card) if open_card else tuple(seen)
    check_copies([*cards, *pile], rules)
    turns = 0 if first_turn else max(len(seen) // players, _FEWEST_TURNS_GONE)
    view = View(
        rules,
        wild,
        seat=0,
        cards=tuple(cards),
        open_pile=(open_card,) if open_card else (),
        closed_count=0,
        seats=tuple(range(players)),
        results={},
        turn=0,
        history=(Step(0, Act.DRAW_CLOSED),) * turns,
        has_drawn=not first_turn,
        also_seen=tuple(seen),
    )
    advised, kept = hint(view), list(cards)
    if advised.move.card:
        kept.remove(advised.move.card)
    distances, live = Distances(wild, rules), knowledge_of(view).live
    useful = {card: live[card] for card in distances.useful(kept) if live[card]}
    may_drop = rules.drops and not view.must_throw
    return Advice(view, distances.of(kept), useful, advised, weigh_drop(view) if may_drop else None)
