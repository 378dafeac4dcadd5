"""Drawing in design units. A screen draws all of itself every frame; caches make that cheap."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple

from PIL import Image

from game.ui.kit import bake, quads, text
from game.ui.kit.atlas import Region
from game.ui.kit.patches import Quad
from game.ui.kit.rect import Point, Rect
from game.ui.kit.renderer import Custom, Renderer
from game.ui.kit.text import Block, Edge, Text
from game.ui.kit.theme import CLEAR, CREAM, WHITE, Box, flat
from game.ui.kit.typefaces import Face

DESIGN = 1280, 720
WIDEST_STAGE, TALLEST_STAGE = 1560, 800
SMALLEST_TEXT = 10
Align = Literal["left", "center", "right"]
_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}
_WHOLE_BOX = 128


class _Style(NamedTuple):
    size: float
    color: str
    align: str
    valign: str
    face: Face
    wrap: bool
    edge: Edge


class Painter:
    """`area` is the whole window, 1280 × 720 or more. `stage` is the part of it to lay things out in."""

    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self._size = 0, 0
        self.scale = self.text_scale = 1.0
        self.area = self.stage = Rect(0, 0, *DESIGN)
        self.ground: list[Quad] = []
        self.still: list[Quad] = []
        self.live: list[Any] = []
        self.overflows: list[str] = []
        self._layer: list[Any] = self.still
        self._frame_cache: dict[Hashable, list[list[Any]]] = {}
        self._last_frame_cache: dict[Hashable, list[list[Any]]] = {}
        self._stand_ins = 0
        self._box_quads = lru_cache(2048)(self._make_box)
        self._set_text = lru_cache(2048)(self._make_text)

    def begin(self, pixels: tuple[int, int], text_scale: float) -> None:
        if pixels != self._size:
            self._size = pixels
            self.scale = max(0.25, min(pixels[0] / DESIGN[0], pixels[1] / DESIGN[1]))
            self.area = Rect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
            self.stage = self.area.centered(min(self.area.w, WIDEST_STAGE), min(self.area.h, TALLEST_STAGE))
            self.renderer.resize(pixels, self.scale)
            self._box_quads.cache_clear()
            self._set_text.cache_clear()
        self.text_scale = text_scale
        self._frame_cache, self._last_frame_cache = {}, self._frame_cache
        self.ground, self.still, self.live, self.overflows = [], [], [], []
        self._layer = self.still

    def pixels(self, rect: Rect) -> tuple[int, int, int, int]:
        """Returns left, top, width and height in the framebuffer, counted from its top."""
        scale = self.scale
        return round(rect.x * scale), round(rect.y * scale), round(rect.w * scale), round(rect.h * scale)

    def box(self, rect: Rect, look: Box, alpha: float = 1, tint: str = WHITE) -> None:
        self._layer += self._box_quads(rect, look, alpha, tint, self.renderer.atlas.generation)

    def _make_box(self, rect: Rect, look: Box, alpha: float, tint: str, _generation: int) -> list[Quad]:
        x, y, w, h = self.pixels(rect)
        if w < 1 or h < 1:
            return []
        margin = bake.box_margin(look, self.scale)
        curve = min(look.radius * self.scale, w / 2, h / 2)
        corner = math.ceil(curve + (look.lip + 2 * look.sunken + look.edge_width) * self.scale) + margin
        whole = max(_WHOLE_BOX, 2 * corner + 32)
        baked = (w if w <= whole and h <= whole and w <= 2 * h else min(w, 2 * corner + 4)), min(h, whole)
        straight = corner if h > whole else 0
        source = self._region((look, baked, straight), partial(bake.box, look, *baked, self.scale, straight))
        outer = x - margin, y - margin, w + 2 * margin, h + 2 * margin
        parts = quads.sliced(source, *outer, quads.tint(tint, alpha), corner + margin)
        if len(parts) == 9 and look.top == look.bottom == CLEAR:
            del parts[4]
        return parts

    def fill(self, rect: Rect, color: str, alpha: float = 1) -> None:
        """Draws a plain rectangle, whose size and colour may change freely."""
        x, y, w, h = self.pixels(rect)
        u, v, _, _ = self._region("fill", lambda: Image.new("RGBA", (4, 4), WHITE))
        self._layer.append(
            (x, y, x + w, y + max(h, 1), u + 2, v + 2, u + 2, v + 2, *quads.tint(color, alpha), 0)
        )

    def line(self, start: Point, end: Point, color: str, width: float = 2, alpha: float = 1) -> None:
        thick = max(1, round(width * self.scale))
        u, v, _, h = self._region(("line", thick), lambda: bake.box(flat(WHITE), 4, thick, 1))
        x, y = (start[0] + end[0]) / 2 * self.scale, (start[1] + end[1]) / 2 * self.scale
        half = math.dist(start, end) / 2 * self.scale
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        box = x - half, y - h / 2, x + half, y + h / 2
        self._layer.append((*box, u + 3, v, u + 3, v + h, *quads.tint(color, alpha), angle))

    def halo(self, center: Point, radius: float, color: str, alpha: float = 1) -> None:
        """Adds soft light to what lies below."""
        source = self._region("halo", bake.halo)
        self._place(source, center, 2 * radius * self.scale / source.w, quads.tint(color, alpha, True), 0)

    def icon(
        self, name: str, center: Point, size: float, color: str = CREAM, alpha: float = 1, angle: float = 0
    ) -> None:
        """Draws a flat icon by its Material Design name or a PNG's path. Angles are clockwise radians."""
        pixels, zoom = self._icon_size(size)
        source = self._region((name, pixels), lambda: bake.icon(name, pixels))
        self._place(source, center, zoom, quads.tint(WHITE if bake.is_file(name) else color, alpha), angle)

    def token(
        self, name: str, center: Point, size: float, color: str = CREAM, alpha: float = 1, angle: float = 0
    ) -> None:
        """Draws an icon shaded and outlined like a game piece."""
        pixels, zoom = self._icon_size(size)
        source = self._region((name, pixels, color), lambda: bake.token(name, pixels, color))
        self._place(source, center, zoom, quads.tint(WHITE, alpha), angle)

    def _icon_size(self, size: float) -> tuple[int, float]:
        """Large icons come in steps, so that zooming bakes few of them."""
        wanted = max(2, round(size * self.scale))
        step = 1 << max(0, wanted.bit_length() - 4) if wanted > 32 else 1
        pixels = min(512, -(-wanted // step) * step)
        return pixels, wanted / pixels

    def _place(
        self, source: Region, center: Point, zoom: float, color: tuple[float, ...], angle: float
    ) -> None:
        u, v, w, h = source
        x, y = center[0] * self.scale - w * zoom / 2, center[1] * self.scale - h * zoom / 2
        if zoom == 1 and not angle:
            x, y = round(x), round(y)
        self._layer.append((x, y, x + w * zoom, y + h * zoom, u, v, u + w, v + h, *color, angle))

    def picture(
        self,
        key: Hashable,
        rect: Rect,
        paint: Callable[[int, int], Image.Image],
        alpha: float = 1,
        tint: str = WHITE,
        longest: int = 2800,
    ) -> None:
        """Draws any image. `paint(width, height)` runs once a key and size, at up to `longest` pixels."""
        x, y, w, h = self.pixels(rect)
        shrink = min(1, min(longest, self.renderer.atlas.side * 0.7) / max(w, h, 1))
        size = max(1, round(w * shrink)), max(1, round(h * shrink))
        u, v, baked_w, baked_h = self._region((key, size), lambda: paint(*size))
        edge = 0 if (baked_w, baked_h) == (w, h) else 0.5
        source = u + edge, v + edge, u + baked_w - edge, v + baked_h - edge
        self._layer.append((x, y, x + w, y + h, *source, *quads.tint(tint, alpha), 0))

    def image(self, key: Hashable, image: Image.Image, rect: Rect, alpha: float = 1) -> None:
        """Draws a finished image at any size."""
        x, y, w, h = self.pixels(rect)
        u, v, wide, tall = self._region(key, lambda: image)
        self._layer.append((x, y, x + w, y + h, u, v, u + wide, v + tall, *quads.tint(WHITE, alpha), 0))

    def tile(self, key: Hashable, rect: Rect, paint: Callable[[], Image.Image]) -> None:
        """Draws a picture that meets its neighbours with no seam."""
        edges = (round(edge * self.scale) for edge in (rect.x, rect.y, rect.right, rect.bottom))
        u, v, w, h = self._region(key, paint)
        self._layer.append((*edges, u + 0.5, v + 0.5, u + w - 0.5, v + h - 0.5, *quads.tint(WHITE), 0))

    def unfinished(self) -> None:
        """Says that a stand-in was drawn, which `remembered` must not keep."""
        self._stand_ins += 1

    def _region(self, key: Hashable, paint: Callable[[], Image.Image]) -> Region:
        return self.renderer.atlas.region(key, paint)

    def text(
        self,
        content: Text,
        rect: Rect,
        size: float = 16,
        color: str = CREAM,
        align: Align = "left",
        *,
        face: Face = "body",
        wrap: bool = False,
        valign: Literal["top", "center", "bottom"] = "center",
        edge: Edge = "none",
        elide: bool = False,
    ) -> Rect:
        """Shrinks to fit, and returns the room taken. Text cut short goes in `overflows`, unless `elide`."""
        style = _Style(size, color, align, valign, face, wrap, edge)
        made, taken, fits = self._set_text(
            content, rect, style, self.text_scale, self.renderer.atlas.generation
        )
        if not fits and not elide:
            self.overflows.append(text.plain(content))
        self._layer += made
        return taken

    def heading(
        self, content: Text, rect: Rect, size: float = 24, color: str = CREAM, align: Align = "left"
    ) -> Rect:
        return self.text(content, rect, size, color, align, face="head", edge="shadow")

    def title(
        self, content: Text, rect: Rect, size: float = 24, color: str = CREAM, align: Align = "left"
    ) -> Rect:
        """Draws a heading that can be read over any picture."""
        return self.text(content, rect, size, color, align, face="head", edge="outline", elide=True)

    def measure(self, content: Text, size: float = 16, width: float = 1e6, face: Face = "body") -> Point:
        """Returns the width and height of text wrapped at `width`."""
        block = self._fit(content, face, size, width, 1e6, True)
        return block.width / self.scale + 1, block.height / self.scale + 1

    def _fit(self, content: Text, face: Face, size: float, w: float, h: float, wrap: bool) -> Block:
        wanted = max(4, round(size * self.text_scale * self.scale))
        smallest = max(4, int(min(size, max(SMALLEST_TEXT, size * 0.4)) * self.scale))
        return text.fit(content, face, wanted, smallest, int(w * self.scale), int(h * self.scale), wrap)

    def _make_text(
        self, content: Text, rect: Rect, style: _Style, _text_scale: float, _generation: int
    ) -> tuple[list[Quad], Rect, bool]:
        block = self._fit(content, style.face, style.size, rect.w, rect.h, style.wrap)
        across, down, size = _SHARE[style.align], _SHARE[style.valign], block.size
        wide, tall = block.width / self.scale, block.height / self.scale
        taken = Rect(rect.x + (rect.w - wide) * across, rect.y + (rect.h - tall) * down, wide, tall)
        made: list[Quad] = []
        for row, line in enumerate(block.lines):
            left = taken.x * self.scale + (block.width - line.width) * across - text.piece_margin(size)
            y = round(taken.y * self.scale + size * (row * text.LEADING - 0.15))
            for piece in line.pieces:
                key = piece.text, style.face, size, style.edge
                u, v, w, h = self._region(key, partial(text.bake_piece, *key))
                x, color = round(left + piece.x), quads.tint(piece.color or style.color)
                made.append((x, y, x + w, y + h, u, v, u + w, v + h, *color, 0))
        return made, taken, block.fits

    def above(self) -> AbstractContextManager[None]:
        """Draw on the upper layer: over everything else, and cheaper for things that move every frame."""
        return self._on(self.live)

    def beneath(self) -> AbstractContextManager[None]:
        """Draw on the ground: under everything else, and not painted again when what is on it changes."""
        return self._on(self.ground)

    @contextmanager
    def _on(self, layer: list[Any]) -> Iterator[None]:
        before, self._layer = self._layer, layer
        try:
            yield
        finally:
            self._layer = before

    def remembered(self, draw: Callable[..., None], *arguments: Hashable) -> None:
        """Call `draw`, or reuse what it drew last frame from equal arguments."""
        key = draw, arguments, self.scale, self.text_scale, self.renderer.atlas.generation
        outputs, cached = self._outputs(), self._last_frame_cache.get(key)
        if cached is None:
            starts, stand_ins = [len(output) for output in outputs], self._stand_ins
            draw(*arguments)
            if stand_ins != self._stand_ins:
                return
            cached = [output[start:] for output, start in zip(outputs, starts, strict=True)]
        else:
            for output, kept in zip(outputs, cached, strict=True):
                output += kept
        self._frame_cache[key] = cached

    def _outputs(self) -> tuple[list[Any], ...]:
        """Returns the lists that drawing adds to."""
        return self._layer, self.overflows

    def custom(self, draw: Callable[[], None], sight: object) -> None:
        """Run OpenGL calls at this point of the upper layer. They must leave the screen bound."""
        self.live.append(Custom(draw, sight))

    @contextmanager
    def moved(
        self,
        dx: float = 0,
        dy: float = 0,
        *,
        zoom: float = 1,
        angle: float = 0,
        alpha: float = 1,
        about: Point = (0, 0),
    ) -> Iterator[None]:
        """Shift, zoom, turn or fade what is drawn inside, with no baking. Spots stay where they were."""
        layer, start = self._layer, len(self._layer)
        yield
        if dx or dy or angle or zoom != 1 or alpha != 1:
            pivot = about[0] * self.scale, about[1] * self.scale
            shift = round(dx * self.scale), round(dy * self.scale)
            alpha = min(1, max(0, alpha))
            layer[start:] = [
                mark if callable(mark) else quads.transformed(mark, pivot, shift, zoom, angle, alpha)
                for mark in layer[start:]
            ]

    @contextmanager
    def squashed(self, amount: float, foot: Point) -> Iterator[None]:
        """Make what is drawn inside wider and lower by this share, or with less than 0 taller."""
        layer, start = self._layer, len(self._layer)
        yield
        pivot = foot[0] * self.scale, foot[1] * self.scale
        layer[start:] = [
            mark if callable(mark) else quads.stretched(mark, pivot, 1 + amount, 1 - amount)
            for mark in layer[start:]
        ]

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        layer, start = self._layer, len(self._layer)
        yield
        x, y, w, h = self.pixels(rect)
        visible = (
            mark if callable(mark) else quads.clipped(mark, x, y, x + w, y + h) for mark in layer[start:]
        )
        layer[start:] = filter(None, visible)
