"""The island that the slots lie on.

It is laid from patches that are centred on the corners of cells. A patch depends only on which of the four
cells at its corner are land, so fifteen pictures make any shape.
"""

from collections.abc import Collection
from functools import lru_cache, partial
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from components.core import Cell
from game.ui.kit import Point, Rect, Ui, theme
from game.ui.soils import Cliff, Soil

SHORE, CLIFF = 0.11, 0.3
"""The land reaches this share of a cell past its slots, and its cliff hangs this much lower."""
_OUTLINE, _ROUND, _LIP = 0.036, 0.2, 0.06
_OUTLINE_COLOR = "#1b1233"
_SPRIGS_FROM = 40
_AROUND = (-1, -1), (0, -1), (-1, 0), (0, 0)
Field = NDArray[np.floating[Any]]
Land = tuple[bool, ...]
"""Whether there is land to the upper left, upper right, lower left and lower right of a corner."""


def extent_of(cells: Collection[Cell]) -> Rect:
    """Returns the box around the island and its cliff, in cells."""
    xs, ys = zip(*cells or [(0, 0)], strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1 + CLIFF).inset(-SHORE)


def patches(cells: Collection[Cell]) -> dict[Cell, Land]:
    """A corner is named for the cell to its lower right."""
    corners = sorted({(x - dx, y - dy) for (x, y), (dx, dy) in product(cells, _AROUND)})
    return {(x, y): tuple((x + dx, y + dy) in cells for dx, dy in _AROUND) for x, y in corners}


def draw_island(ui: Ui, soil: Soil, cells: Collection[Cell], origin: Point, size: int) -> None:
    pixels = max(4, round(size * ui.scale))
    for (x, y), land in patches(cells).items():
        corner = origin[0] + x * size, origin[1] + y * size
        patch = Rect.around(corner, size)
        if patch.overlap(ui.area).w and patch.overlap(ui.area).h:
            ui.tile((soil, land, pixels), patch, partial(_patch, soil, land, pixels))
            if size >= _SPRIGS_FROM and sum(land) > 1 and (x * 5 + y * 3 + x * y) % 3 == 0:
                ui.icon(soil.sprig, corner, size * 0.13, soil.sprig_color)


def _patch(soil: Soil, land: Land, pixels: int) -> Image.Image:
    """Paints the bands from the back to the front."""
    if all(land):
        return Image.new("RGBA", (pixels, pixels), soil.top)
    axis = (np.arange(pixels, dtype=np.float32) + 0.5) / pixels - 0.5
    x, y = axis[None, :], axis[:, None]
    top, foot = _distance(land, x, y), _distance(land, x, y - CLIFF)
    whole = np.minimum(top, foot)
    picture = Image.new("RGBA", (pixels, pixels), theme.faded(_OUTLINE_COLOR, 0))

    def paint(color: str, distance: Field) -> None:
        picture.paste(
            color, mask=Image.fromarray((np.clip(0.5 - distance * pixels, 0, 1) * 255).astype("u1"))
        )

    paint(_OUTLINE_COLOR, whole - _OUTLINE)
    paint(soil.rock, whole)
    paint(theme.darker(soil.rock, 0.28), np.maximum(whole, _markings(soil.cliff, land, x, y)))
    drips = 0.045 * (1 + np.cos(x * 6 * np.pi)) if soil.cliff == "drips" else 0
    paint(theme.darker(soil.top, 0.26), np.maximum(whole, _distance(land, x, y - _LIP - drips)))
    paint(soil.top, top)
    return picture


def _markings(cliff: Cliff, land: Land, x: Field, y: Field) -> Field:
    """Returns the distance to the cliff's dark parts."""
    if cliff == "planks":
        return np.asarray(abs(x * 4 % 1 - 0.5) / 4 - 0.0625 + 0 * y)
    if cliff == "bricks":
        course = (y - 0.02) * 9
        joints = abs((x * 4 + np.floor(course) / 2) % 1 - 0.5) / 4
        return np.asarray(np.minimum(joints, (0.5 - abs(course % 1 - 0.5)) / 9) - 0.012)
    return -_distance(land, x, y - CLIFF * 0.62 - 0.014 * np.sin(x * 4 * np.pi))


def _distance(land: Land, x: Field, y: Field) -> Field:
    """Returns how far each point is from the shore, in cells. It is negative inland."""
    nearest = np.ones(np.broadcast_shapes(x.shape, y.shape), np.float32)
    for across, down in _quarters(land):
        dx, dy = (
            -side * at + _ROUND - SHORE + _OUTLINE if side else at * 0 - 1
            for side, at in ((across, x), (down, y))
        )
        outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
        nearest = np.minimum(nearest, outside + np.minimum(np.maximum(dx, dy), 0) - _ROUND)
    return nearest


@lru_cache(16)
def _quarters(land: Land) -> list[tuple[int, int]]:
    """Returns the way to each block of land. Two cells side by side are one block, with a straight shore."""
    cells = [(2 * dx + 1, 2 * dy + 1) for (dx, dy), present in zip(_AROUND, land, strict=True) if present]
    return list(
        {(0 if (-x, y) in cells else x, y) for x, y in cells} | {(x, 0) for x, y in cells if (x, -y) in cells}
    )
