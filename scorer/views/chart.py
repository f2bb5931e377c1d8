"""The geometry of the chart of totals. `chart.html` draws it, in units of a phone's pixels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from rummy_site.common.words import figure
from scorer.ledger.entries import Arrival, Hand, Opening, Rejoin
from scorer.ledger.fold import Line
from scorer.ledger.standing import Player, Standing
from scorer.sentences.headings import labels

WIDTH, HEIGHT = 320, 330
TOP, BOTTOM, RIGHT = 16, 294, 232
DIGIT_WIDTH = 7
LABEL_HEIGHT = 17
LONGEST_LABEL = 8
MOST_STRETCHES = 100  # about one for every two pixels
COLOURS, DASHES, MARKERS = 10, 4, 5  # no two of twenty players share both dash and marker

Point = tuple[int, int]  # hands played, total
Run = list[Point]


@dataclass(frozen=True)
class Tick:
    at: int
    text: str


@dataclass(frozen=True)
class Series:
    player: Player
    seat: int
    path: str
    end: tuple[int, int]
    label_at: int
    label: str

    @property
    def classes(self) -> str:
        return f"colour-{self.seat % COLOURS} dash-{self.seat % DASHES}"

    @property
    def marker(self) -> str:
        return f"marker-{self.seat % MARKERS}"


@dataclass(frozen=True)
class TotalsChart:
    series: list[Series]
    totals: list[Tick]
    hands: list[Tick]
    out_line: Tick | None
    left: int
    right: int = RIGHT
    bottom: int = BOTTOM
    width: int = WIDTH
    height: int = HEIGHT


@dataclass(frozen=True)
class _Frame:
    hands: int
    levels: range

    @property
    def left(self) -> int:
        return 6 + DIGIT_WIDTH * max(len(figure(level)) for level in self.levels)

    def x(self, hands: int) -> int:
        return round(self.left + (RIGHT - self.left) * hands / self.hands)

    def y(self, total: int) -> int:
        low, high = self.levels[0], self.levels[-1]
        return round(BOTTOM - (BOTTOM - TOP) * (total - low) / (high - low))

    def path(self, run: Run) -> str:
        return "M" + " ".join(f"{self.x(hands)},{self.y(total)}" for hands, total in thinned(run))


def chart_of(standing: Standing, lines: Iterable[Line]) -> TotalsChart | None:
    """None until a hand has been played."""
    counting = [line for line in lines if not line.void]
    numbers = [line.event.number for line in counting if isinstance(line.event, Hand)]
    if not numbers:
        return None
    runs, out_at = runs_of(counting), standing.terms.out_at
    totals = [total for each in runs.values() for run in each for _, total in run]
    frame = _Frame(len(numbers), _levels(min(totals), max(*totals, out_at or 0)))
    step = _round_step(len(numbers), 5)
    return TotalsChart(
        series=_series(standing, runs, frame),
        totals=[Tick(frame.y(level), figure(level)) for level in frame.levels],
        hands=[Tick(frame.x(n), str(numbers[n - 1])) for n in range(step, len(numbers) + 1, step)],
        out_line=Tick(frame.y(out_at), str(out_at)) if out_at else None,
        left=frame.left,
    )


def runs_of(lines: Iterable[Line]) -> dict[str, list[Run]]:
    """Each player's totals. Coming in starts a new run, so a rejoin is not drawn as a score."""
    runs: dict[str, list[Run]] = {}
    hands = 0
    for line in lines:
        if isinstance(line.event, Opening):
            runs = {player: [[(0, total)]] for player, total in line.totals.items()}
        elif isinstance(line.event, Rejoin | Arrival):
            player = line.event.player
            runs.setdefault(player, []).append([(hands, line.totals[player])])
        elif isinstance(line.event, Hand):
            hands += 1
            for player in line.changes.keys() - line.struck:
                runs.setdefault(player, [[]])[-1].append((hands, line.totals[player]))
    return runs


def thinned(run: Run) -> Run:
    """Keeps the ends, and the highest and lowest point of each stretch."""
    size = -(-len(run) // MOST_STRETCHES)
    kept = {run[0], run[-1]}
    for start in range(0, len(run), size):
        stretch = sorted(run[start : start + size], key=lambda point: point[1])
        kept |= {stretch[0], stretch[-1]}
    return sorted(kept)


def spread(heights: Sequence[int]) -> list[int]:
    """Moves labels, given from the top down, just far enough apart to be read."""
    gap = min(LABEL_HEIGHT, (BOTTOM - TOP) // len(heights))
    placed: list[int] = []
    for index, height in enumerate(heights):
        lowest = BOTTOM - gap * (len(heights) - 1 - index)
        highest = placed[-1] + gap if placed else TOP
        placed.append(min(max(height, highest), lowest))
    return placed


def _series(standing: Standing, runs: dict[str, list[Run]], frame: _Frame) -> list[Series]:
    drawn = sorted((p for p in standing.players if p.id in runs), key=lambda p: -p.total)
    series, names = [], labels([player.name for player in standing.players], LONGEST_LABEL)
    for player, label_at in zip(drawn, spread([frame.y(p.total) for p in drawn]), strict=True):
        hands, total = runs[player.id][-1][-1]
        path = "".join(map(frame.path, runs[player.id]))
        end = frame.x(hands), frame.y(total)
        seat = standing.players.index(player)
        series.append(Series(player, seat, path, end, label_at, names[seat]))
    return series


def _levels(low: int, high: int) -> range:
    step = _round_step(high - low, 6)
    return range(low // step * step, max(high, low + 1) + step, step)


def _round_step(span: int, most_steps: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most_steps >= span))
