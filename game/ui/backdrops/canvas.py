"""The canvas that motifs paint on. Places are fractions of its width and height; lengths, of its height."""

import math
import random
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.ui.kit import bake
from game.ui.kit.rect import Point
from game.ui.kit.theme import darker, faded, mix

Outline = Callable[[float], float]
HORIZON = 0.72


class Landscape(NamedTuple):
    name: str
    sky_top: str
    sky_bottom: str
    land: str
    accent: str
    scenery: tuple[str, ...]


class Canvas:
    def __init__(self, landscape: Landscape, width: int, height: int) -> None:
        self.landscape = landscape
        self.width, self.height = width, height
        self.aspect = width / height
        self.random = random.Random(landscape.name)
        sky = Image.new("RGB", (1, height), landscape.sky_bottom)
        fading = Image.linear_gradient("L").rotate(180).resize((1, int(height * HORIZON) + 1))
        sky.paste(landscape.sky_top, (0, 0), fading)
        self.image = sky.resize((width, height), Image.Resampling.NEAREST)
        self._pen = ImageDraw.Draw(self.image, "RGBA")
        self.ground: Outline = lambda _x: 0.9

    def land(self, nearness: float) -> str:
        """Far land takes on the sky's colour, and the nearest is in shadow."""
        hazy = mix(self.landscape.sky_bottom, self.landscape.land, min(1, 0.35 + nearness))
        return darker(hazy, max(0, nearness - 0.5) * 0.8)

    def spread(self, count: float) -> list[float]:
        """Returns uneven places across the canvas: `count` for each height's worth of width."""
        total = max(1, round(count * self.aspect))
        return [(index + self.random.uniform(0.15, 0.85)) / total for index in range(total)]

    def swell(self, level: float, height: float, waves: float) -> Outline:
        """Returns a rolling line around `level`."""
        first, second = self.random.uniform(0, math.tau), self.random.uniform(0, math.tau)
        pace = waves * self.aspect * math.tau
        return lambda x: (
            level + height * (math.sin(x * pace + first) + 0.4 * math.sin(x * pace * 2.3 + second))
        )

    def polygon(self, points: Iterable[Point], color: str) -> None:
        self._pen.polygon([(x * self.width, y * self.height) for x, y in points], color)

    def shape(self, origin: Point, size: float, offsets: Iterable[Point], color: str) -> None:
        x, y = origin
        self.polygon(((x + dx * size / self.aspect, y + dy * size) for dx, dy in offsets), color)

    def below(self, outline: Outline, color: str) -> None:
        self.polygon([(0, 1.1), *((step / 160, outline(step / 160)) for step in range(161)), (1, 1.1)], color)

    def oval(self, center: Point, radius: float, color: str, wide: float = 1) -> None:
        self._pen.ellipse(self._bounds(center, radius * wide, radius), color)

    def arc(
        self, center: Point, radius: float, color: str, line: float, span: Point, wide: float = 1
    ) -> None:
        self._pen.arc(
            self._bounds(center, radius * wide, radius), *span, color, max(1, round(line * self.height))
        )

    def _bounds(self, center: Point, across: float, down: float) -> tuple[float, float, float, float]:
        x, y = center[0] * self.width, center[1] * self.height
        return (
            x - across * self.height,
            y - down * self.height,
            x + across * self.height,
            y + down * self.height,
        )

    def glow(self, center: Point, radius: float, color: str, strength: float = 0.6, wide: float = 1) -> None:
        left, top, right, bottom = map(round, self._bounds(center, radius * wide, radius))
        mask = bake.halo().getchannel(0).point(lambda level: int(level * strength))
        size = max(1, right - left), max(1, bottom - top)
        self.image.paste(color, (left, top), mask.resize(size, Image.Resampling.BILINEAR))

    def stamp(self, icon: str, foot: Point, size: float, color: str, opacity: float = 1) -> None:
        """Paints an icon's silhouette, standing on a point."""
        mask = bake.icon_mask(icon, max(4, round(size * self.height)))
        mask = mask.crop(mask.getbbox())
        corner = round(foot[0] * self.width - mask.width / 2), round(foot[1] * self.height - mask.height)
        self._pen.bitmap(corner, mask.point(lambda level: int(level * opacity)), faded(color, 1))
