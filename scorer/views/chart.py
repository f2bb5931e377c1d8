"""The geometry of the chart of totals. `chart.html` draws it, in units of a phone's pixels."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from rummy_site.common.words import figure
from scorer.ledger.entries import Arrival, Hand, Opening, Rejoin
from scorer.ledger.fold import Line
from scorer.ledger.standing import Standing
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


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


@dataclass(frozen=True)
class Tick:
    at: int
    text: str


@dataclass(frozen=True)
class Series:
    player: Named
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
    return draw(standing.players, runs, len(numbers), lambda n: str(numbers[n - 1]), 5, out_at)


def draw(
    players: Sequence[Named],
    runs: dict[str, list[Run]],
    steps: int,
    label: Callable[[int], str],
    most_labels: int,
    out_at: int | None = None,
) -> TotalsChart:
    """The steps are hands or evenings, and `label` names one by its place, from 1."""
    totals = [total for each in runs.values() for run in each for _, total in run]
    frame = _Frame(steps, _levels(min(totals), max(*totals, out_at or 0)))
    step = _round_step(steps, most_labels)
    return TotalsChart(
        series=_series(players, runs, frame),
        totals=[Tick(frame.y(level), figure(level)) for level in frame.levels],
        hands=[Tick(frame.x(n), label(n)) for n in range(step, steps + 1, step)],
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


def _series(players: Sequence[Named], runs: dict[str, list[Run]], frame: _Frame) -> list[Series]:
    ends = {player: each[-1][-1] for player, each in runs.items()}
    drawn = sorted((p for p in players if p.id in runs), key=lambda p: -ends[p.id][1])
    series, names = [], labels([player.name for player in players], LONGEST_LABEL)
    heights = spread([frame.y(ends[player.id][1]) for player in drawn])
    for player, label_at in zip(drawn, heights, strict=True):
        hands, total = ends[player.id]
        path = "".join(map(frame.path, runs[player.id]))
        end = frame.x(hands), frame.y(total)
        seat = players.index(player)
        series.append(Series(player, seat, path, end, label_at, names[seat]))
    return series


def _levels(low: int, high: int) -> range:
    step = _round_step(high - low, 6)
    return range(low // step * step, max(high, low + 1) + step, step)


def _round_step(span: int, most_steps: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most_steps >= span))
