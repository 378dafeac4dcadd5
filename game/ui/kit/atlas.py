"""One texture that holds every baked picture, so that no quad needs a change of texture."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from arcade.gl import Context
from PIL import Image

from game.ui.kit.textures import like_the_screen

_GUTTER = 1


class Region(NamedTuple):
    x: int
    y: int
    w: int
    h: int


class OutOfRations(Exception):
    """The atlas has baked as many pictures as it was allowed."""


class Atlas:
    """Packs pictures on shelves. When full it starts again, which bounds its memory."""

    def __init__(self, gl: Context, side: int) -> None:
        self.texture = like_the_screen(gl, (side, side))
        self.side = side
        self.generation = 0
        self._regions: dict[Hashable, Region] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._floor = 0
        self._rations = math.inf

    def clear(self) -> None:
        self.generation += 1
        self._regions.clear()
        self._shelves.clear()
        self._floor = 0

    def region(self, key: Hashable, bake: Callable[[], Image.Image]) -> Region:
        if key not in self._regions:
            self._rations -= 1
            if self._rations < 0:
                raise OutOfRations
            self._regions[key] = self._add(bake())
        return self._regions[key]

    @contextmanager
    def rationed(self, pictures: int) -> Iterator[None]:
        """Inside, asking for more new pictures than this raises `OutOfRations`."""
        self._rations = pictures
        try:
            yield
        finally:
            self._rations = math.inf

    def _add(self, image: Image.Image) -> Region:
        if image.mode == "RGB":  # What is opaque needs no multiplying.
            image = image.convert("RGBA")
        elif image.mode != "RGBa":
            image = image.convert("RGBA").convert("RGBa")
        w, h = (min(length + 2 * _GUTTER, self.side) for length in image.size)
        x, y = self._find_room(w, h)
        framed = image.crop((-_GUTTER, -_GUTTER, w - _GUTTER, h - _GUTTER))
        self.texture.write(framed.tobytes(), viewport=(x, y, w, h))
        return Region(x + _GUTTER, y + _GUTTER, w - 2 * _GUTTER, h - 2 * _GUTTER)

    def _find_room(self, w: int, h: int) -> tuple[int, int]:
        step = 8 if h <= 64 else 32
        height = -(-h // step) * step
        x, y = self._shelves.get(height, (self.side, 0))
        if x + w > self.side:
            if self._floor + height > self.side:
                self.clear()
            x, y = 0, self._floor
            self._floor += height
        self._shelves[height] = x + w, y
        return x, y
