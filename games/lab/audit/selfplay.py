"""Play a seeded hand with the real table, bots and ledger, and hand it to the auditor."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from random import Random

from games.bots.levels import BOTS, Level, computer_moves
from games.table.match import deal_next, player_at, score_hand
from games.table.moves import Move
from games.table.shuffle import Seeds
from games.table.table import Table
from scorer.ledger.entries import Format, Terms
from scorer.ledger.fold import open_sheet
from scorer.ledger.opening import start_sheet
from scorer.ledger.replay import append
from scorer.ledger.standing import Standing

from .auditor import audit
from .figures import tally
from .transcript import Breach, Played, Position, Scored, Transcript, Violation

TABLE_SIZES = (2, 3, 4, 5, 6)
_MOST_MOVES = 3000  # several times what three passes through the largest pack take


@dataclass(frozen=True)
class Finding:
    seed: int
    tally: Counter[str]
    violation: Violation | None = None


@dataclass(frozen=True)
class Simulation:
    """A hand depends on these and on its own seed alone, so any one can be played again."""

    players: tuple[int, ...] = TABLE_SIZES
    levels: tuple[Level, ...] = tuple(Level)
    preset: str = "standard"

    def examine(self, seed: int) -> Finding:
        try:
            transcript = self.play(seed)
            audit(transcript)
        except Violation as violation:
            return Finding(seed, Counter(), violation)
        except Exception as error:  # noqa: BLE001 (a long run must not lose the seed of a crash)
            return Finding(seed, Counter(), Violation(Breach.CRASHED, repr(error)))
        return Finding(seed, tally(transcript))

    def play(self, seed: int) -> Transcript:
        names = [f"Seat {seat}" for seat in range(self.players[seed % len(self.players)])]
        standing, _ = open_sheet(start_sheet(names, Terms(Format.POINTS), self.preset))
        dealt = deal_next(standing, Seeds("audit", str(seed)), None)
        chances = {seat: Random(f"{seed}:{seat}") for seat in dealt.hands}
        bots = {seat: BOTS[each.choice(self.levels)](each) for seat, each in chances.items()}
        moves = islice(computer_moves(dealt, bots, standing), _MOST_MOVES)
        return transcribe(standing, dealt, moves)


def transcribe(standing: Standing, dealt: Table, moves: Iterable[tuple[Move, Table]]) -> Transcript:
    """`moves` pairs each move with the table after it."""
    table, played = dealt, []
    for move, table in moves:
        played.append(Played(move.act.value, move.card, move.groups, _position(table)))
    seeds, scores = dealt.seeds, _scores(standing, table)
    return Transcript(
        dealt.rules, seeds.server, seeds.player, _position(dealt), tuple(played), scores
    )


def _position(table: Table) -> Position:
    return Position(table.hands, table.wild, table.open_pile, table.closed, table.turn)


def _scores(standing: Standing, table: Table) -> dict[int, Scored]:
    if not table.is_over or not (hand := score_hand(standing, table)):
        return {}
    after, _ = append(standing, hand)
    scores = {}
    for seat in table.hands:
        player = player_at(standing, seat)
        score, change = hand.scores[player.id], player_at(after, seat).total - player.total
        scores[seat] = Scored(score.result.value, score.points, change)
    return scores
