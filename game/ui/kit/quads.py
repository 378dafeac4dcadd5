"""Geometry on finished quads, in pixels."""

import math
from functools import lru_cache
from itertools import pairwise, product

from game.ui.kit.atlas import Region
from game.ui.kit.patches import Quad
from game.ui.kit.theme import rgba


@lru_cache(1024)
def tint(color: str, alpha: float = 1, additive: bool = False) -> tuple[float, float, float, float]:
    red, green, blue, opacity = rgba(color)
    opacity *= min(1, max(0, alpha))
    return red * opacity, green * opacity, blue * opacity, 0 if additive else opacity


def sliced(
    source: Region, x: int, y: int, w: int, h: int, color: tuple[float, ...], corner: int
) -> list[Quad]:
    """Returns a picture stretched over a larger box, with its corners left as they are."""

    def spans(start: int, length: int, origin: int, baked: int) -> list[tuple[tuple[int, int], ...]]:
        cuts = [(0, 0), (length, baked)]
        if length != baked:
            cuts[1:1] = (corner, corner), (length - corner, baked - corner)
        return list(pairwise((start + shown, origin + taken) for shown, taken in cuts))

    return [
        (x0, y0, x1, y1, u0, v0, u1, v1, *color, 0)
        for ((y0, v0), (y1, v1)), ((x0, u0), (x1, u1)) in product(
            spans(y, h, source.y, source.h), spans(x, w, source.x, source.w)
        )
    ]


def transformed(
    quad: Quad,
    pivot: tuple[float, float],
    shift: tuple[float, float],
    zoom: float,
    angle: float,
    alpha: float,
) -> Quad:
    x0, y0, x1, y1, u0, v0, u1, v1, red, green, blue, opacity, turn = quad
    dx, dy = ((x0 + x1) / 2 - pivot[0]) * zoom, ((y0 + y1) / 2 - pivot[1]) * zoom
    if angle:
        dx, dy = dx * math.cos(angle) - dy * math.sin(angle), dx * math.sin(angle) + dy * math.cos(angle)
    x, y = pivot[0] + shift[0] + dx, pivot[1] + shift[1] + dy
    w, h = (x1 - x0) * zoom / 2, (y1 - y0) * zoom / 2
    color = red * alpha, green * alpha, blue * alpha, opacity * alpha
    return x - w, y - h, x + w, y + h, u0, v0, u1, v1, *color, turn + angle


def stretched(quad: Quad, pivot: tuple[float, float], across: float, down: float) -> Quad:
    (x0, y0, x1, y1), (x, y) = quad[:4], pivot
    return x + (x0 - x) * across, y + (y0 - y) * down, x + (x1 - x) * across, y + (y1 - y) * down, *quad[4:]


def clipped(quad: Quad, left: float, top: float, right: float, bottom: float) -> Quad | None:
    """A turned quad is kept or dropped whole, by its centre."""
    x0, y0, x1, y1 = quad[:4]
    if quad[12]:
        return quad if left <= (x0 + x1) / 2 <= right and top <= (y0 + y1) / 2 <= bottom else None
    if x0 >= left and y0 >= top and x1 <= right and y1 <= bottom:
        return quad
    box = max(x0, left), max(y0, top), min(x1, right), min(y1, bottom)
    if box[0] >= box[2] or box[1] >= box[3]:
        return None
    u0, v0, u1, v1 = quad[4:8]
    du, dv = (u1 - u0) / (x1 - x0), (v1 - v0) / (y1 - y0)
    source = (
        u0 + (box[0] - x0) * du,
        v0 + (box[1] - y0) * dv,
        u0 + (box[2] - x0) * du,
        v0 + (box[3] - y0) * dv,
    )
    return *box, *source, *quad[8:]
