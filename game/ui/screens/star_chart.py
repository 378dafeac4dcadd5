"""The map's web as geometry: where each dot lies, and which can be reached from which."""

import math
import random
from collections.abc import Iterator

from PIL import Image

from components.map import Columns, Dot
from game.ui.backdrops.canvas import Canvas, Landscape
from game.ui.kit import Point, Rect, theme

Place = tuple[int, int]
MOST_COLUMNS = 8


class StarChart:
    """`columns` are as in the run's state. An endless map shows only the columns around `here`."""

    def __init__(self, columns: Columns, here: Place, seed: str) -> None:
        self._columns, self._seed = columns, seed
        first = max(0, min(here[0] - 2, len(columns) - MOST_COLUMNS))
        self.shown = range(first, min(len(columns), first + MOST_COLUMNS))
        self._fractions = {
            (column, row): self._scatter(column, row)
            for column in self.shown
            for row in range(len(columns[column]))
        }

    @property
    def places(self) -> list[Place]:
        return list(self._fractions)

    def dot(self, place: Place) -> Dot:
        return self._columns[place[0]][place[1]]

    def onward(self, place: Place) -> list[Place]:
        following = ((place[0] + 1, row) for row in self.dot(place).next)
        return [each for each in following if each in self._fractions]

    def reach(self, place: Place) -> set[Place]:
        """Returns the place itself, and all that it leads to."""
        found = {place}
        for each in self._fractions:
            if each in found:
                found.update(self.onward(each))
        return found

    def paths(self) -> Iterator[tuple[Place, Place]]:
        return ((start, end) for start in self._fractions for end in self.onward(start))

    def point(self, place: Place, field: Rect) -> Point:
        return field.at(*self._fractions[place])

    def room(self, place: Place) -> float:
        """Returns the share of the field's height that the dot has to itself."""
        return min(0.3, 1 / len(self._columns[place[0]]))

    def _scatter(self, column: int, row: int) -> Point:
        """A dot lies a little off the grid, as in a constellation, but too little for paths to cross."""
        chance, count = random.Random(f"{self._seed!a} {column} {row}"), len(self._columns[column])
        across = (self.shown.index(column) + 0.5 + chance.uniform(-0.1, 0.1)) / len(self.shown)
        return across, 0.5 + (row - (count - 1) / 2 + chance.uniform(-0.03, 0.03)) * self.room((column, row))


def shortened(start: Point, end: Point, by: float) -> tuple[Point, Point]:
    share = by / max(1, math.dist(start, end))
    return along(start, end, share), along(end, start, share)


def along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def paint_night_sky(width: int, height: int) -> Image.Image:
    canvas = Canvas(Landscape("chart", "#0a0820", "#1a1240", theme.INK, theme.GOLD, ()), width, height)
    chance = canvas.random
    for x in canvas.spread(6):
        color = chance.choice((theme.PURPLE, theme.BLUE, theme.PINK))
        canvas.glow(
            (x, 0.75 - 0.55 * x + chance.uniform(-0.15, 0.15)), chance.uniform(0.25, 0.45), color, 0.15
        )
    for ring in range(1, 9):
        canvas.arc((-0.1, 0.42), ring * 0.27, "#a79fd014", 0.002, (-80, 80))
    for x in canvas.spread(190):
        canvas.oval(
            (x, chance.random()),
            chance.uniform(0.0005, 0.0018),
            theme.faded(theme.CREAM, chance.uniform(0.15, 0.8)),
        )
    return canvas.image
