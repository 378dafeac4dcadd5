"""Where dice rest in the tray: each has a column, and a locked one waits on the rail above it."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.ui.dice.throw import Bounds, Point

LARGEST = 70.0
MOST_IN_A_ROW = 13
RAIL_SHARE = 0.46
PITCH = 1.3


@dataclass(frozen=True)
class LineUp:
    """Locking a die moves no other, so a quick run of clicks never misses."""

    bounds: Bounds
    count: int

    @cached_property
    def rows(self) -> int:
        return 1 if self.count <= MOST_IN_A_ROW else 2

    @cached_property
    def columns(self) -> int:
        return max(1, math.ceil(self.count / self.rows))

    @cached_property
    def size(self) -> float:
        _, _, width, height = self.bounds
        return min(LARGEST, width / self.columns / PITCH, height * RAIL_SHARE / self.rows / 1.36)

    @cached_property
    def rail(self) -> Bounds:
        left, top, width, height = self.bounds
        return left, top, width, height * RAIL_SHARE

    def place(self, rank: int, locked: bool) -> Point:
        left, top, width, height = self.bounds
        row, column = divmod(rank, self.columns)
        band = height * RAIL_SHARE
        x = left + width / 2 + (column - (self.columns - 1) / 2) * self.size * PITCH
        return x, top + (0 if locked else band) + (row + 0.5) * band / self.rows
