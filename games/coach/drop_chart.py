"""What each kind of deal came to when played out. `manage.py drop_chart` writes the figures."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

CHART_FILE = Path(__file__).with_name("drop_chart.json")


@dataclass(frozen=True)
class Row:
    pure: bool
    jokers: int  # 2 stands for two or more
    deals: int
    mean: float  # points won; below 0 for a loss
    margin: float  # of a 95% interval

    @property
    def low(self) -> float:
        return self.mean - self.margin

    @property
    def high(self) -> float:
        return self.mean + self.margin

    def call(self, price: int) -> Literal["drop", "close", "play"]:
        """Takes a side only when the whole interval does."""
        if self.high < -price:
            return "drop"
        return "play" if self.low > -price else "close"


@dataclass(frozen=True)
class DropChart:
    seats: int
    hands: int
    rows: tuple[Row, ...]


@cache
def drop_charts() -> tuple[DropChart, ...]:
    return tuple(
        DropChart(each["seats"], each["hands"], tuple(Row(**row) for row in each["rows"]))
        for each in json.loads(CHART_FILE.read_text())
    )
