"""Rectangles for layout, in design units: x grows to the right and y downward."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(center: Point, w: float, h: float | None = None) -> Rect:
        h = w if h is None else h
        return Rect(center[0] - w / 2, center[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def center(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, across: float, down: float) -> Point:
        """Returns the point at these fractions of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def moved(self, dx: float, dy: float) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> Rect:
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centered(self, w: float, h: float | None = None) -> Rect:
        return Rect.around(self.center, w, h)

    def overlap(self, other: Rect) -> Rect:
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    def cut_top(self, h: float, gap: float = 0) -> tuple[Rect, Rect]:
        """Returns the piece cut off and what is left, as for the other three cuts."""
        return Rect(self.x, self.y, self.w, h), Rect(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple[Rect, Rect]:
        return Rect(self.x, self.bottom - h, self.w, h), Rect(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple[Rect, Rect]:
        return Rect(self.x, self.y, w, self.h), Rect(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple[Rect, Rect]:
        return Rect(self.right - w, self.y, w, self.h), Rect(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0) -> list[Rect]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def shares(self, weights: Sequence[float], gap: float = 0) -> list[Rect]:
        """Returns columns whose widths are in proportion to `weights`."""
        widths = [(self.w - gap * (len(weights) - 1)) * weight / sum(weights) for weight in weights]
        lefts = accumulate((w + gap for w in widths), initial=self.x)
        return [Rect(x, self.y, w, self.h) for x, w in zip(lefts, widths, strict=False)]

    def rows(self, count: int, gap: float = 0) -> list[Rect]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list[Rect]:
        """Returns equal cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]
