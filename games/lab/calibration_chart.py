"""The picture of the calibration, for the docs. It needs the `train` extra."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure as Picture

from .calibration import GOAL, Figure, Tenth

_UNITS: Mapping[Figure, str] = {"cost": "cost, in points", "chance": "chance of winning, in 100"}


def draw(results: Mapping[tuple[int, str, Figure], list[Tenth]], file: Path) -> None:
    """`results` are by seats, the turn, and the figure."""
    picture = Picture(figsize=(10, 6.5), layout="constrained")
    panels = picture.subplots(2, 2, sharey=True)
    for (seats, turn, figure), tenths in results.items():
        panel = panels[list(_UNITS).index(figure)][int(turn == "later")]
        points = (
            [t.forecast for t in tenths],
            [t.miss for t in tenths],
            [t.margin for t in tenths],
        )
        panel.errorbar(*points, marker="o", markersize=3, elinewidth=0.5, label=f"{seats} seats")
        panel.set(title="First turn" if turn == "first" else "Later turns")
        panel.set(xlabel=f"Forecast {_UNITS[figure]}", ylabel="Outcome less forecast")
    for panel in panels.flat:
        panel.axhspan(-GOAL, GOAL, color="0.92", zorder=0)
        panel.axhline(0, color="0.5", linewidth=0.5)
    picture.legend(*panels[0][0].get_legend_handles_labels(), loc="outside lower center", ncols=5)
    picture.savefig(file, dpi=90)
