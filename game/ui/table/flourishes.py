"""Short-lived drawing: flying numbers, beams, hopping pieces and swelling figures."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Literal

from game.ui.kit import Point, Rect, Ui, motion, theme

MOST = 36
BUMP_SECONDS = 0.3
MOTION_SECONDS = 0.32
Draw = Callable[[Ui, float], None]
Style = Literal["hop", "pop", "slide", "spin", "shudder"]


@dataclass
class _Fading:
    draw: Draw
    life: float
    age: float = 0.0


@dataclass
class Motion:
    style: Style
    origin: Point = (0, 0)
    age: float = 0.0


class Flourishes:
    def __init__(self) -> None:
        self.motions: dict[int, Motion] = {}
        self._fading: list[_Fading] = []
        self._bumps: dict[Hashable, float] = {}

    def add(self, life: float, draw: Draw) -> None:
        """`draw` is given its progress, from 0 to 1."""
        self._fading.append(_Fading(draw, life))
        del self._fading[:-MOST]

    def number(self, text: str, color: str, start: Point, end: Point | None = None, size: int = 22) -> None:
        self.add(0.75 if end else 1.1, partial(_draw_number, text, color, size, start, end))

    def beam(self, start: Point, end: Point, color: str) -> None:
        self.add(0.5, partial(_draw_beam, start, end, color))

    def glow(self, rect: Rect, color: str) -> None:
        look = theme.ring(color, round(rect.w * 0.16), 3, 8)
        self.add(0.55, lambda ui, progress: ui.box(rect, look, round(min(1, 2 - 2 * progress), 1)))

    def move(self, entity: int, style: Style, origin: Point = (0, 0)) -> None:
        if len(self.motions) < MOST:
            self.motions[entity] = Motion(style, origin)

    def bump(self, key: Hashable, delay: float = 0) -> None:
        self._bumps.setdefault(key, -delay)

    def clear(self) -> None:
        self.motions, self._fading, self._bumps = {}, [], {}

    def update(self, seconds: float) -> None:
        for fading in self._fading:
            fading.age += seconds
        for each in self.motions.values():
            each.age += seconds
        self._fading = [fading for fading in self._fading if fading.age < fading.life]
        self.motions = {key: each for key, each in self.motions.items() if each.age < MOTION_SECONDS}
        self._bumps = {key: age + seconds for key, age in self._bumps.items() if age < BUMP_SECONDS}

    def draw(self, ui: Ui) -> None:
        for fading in self._fading:
            fading.draw(ui, fading.age / fading.life)

    @contextmanager
    def swelling(self, ui: Ui, key: Hashable, about: Point, amount: float = 0.25) -> Iterator[None]:
        """What is drawn inside swells and rocks for a moment after `bump(key)`."""
        progress = 0 if ui.settings.reduced_motion else self._bumps.get(key, 0) / BUMP_SECONDS
        swell = motion.hop(progress)
        with ui.moved(
            zoom=1 + amount * swell, angle=amount * 0.3 * swell * math.cos(progress * 9), about=about
        ):
            yield

    @contextmanager
    def moving(self, ui: Ui, entity: int, tile: Rect) -> Iterator[None]:
        """Applies a piece's motion to what is drawn inside."""
        each = self.motions[entity]
        progress = 1 if ui.settings.reduced_motion else each.age / MOTION_SECONDS
        arc, left = motion.hop(progress), 1 - motion.ease_out(progress)
        dx = dy = angle = 0.0
        zoom = 1.0
        match each.style:
            case "hop":
                dy, zoom, angle = -0.2 * tile.h * arc, 1 + 0.3 * arc, 0.2 * arc * math.cos(progress * 9)
            case "pop":
                zoom = motion.overshoot(progress) + 0.2 * arc
            case "slide":
                dx, dy = (each.origin[0] - tile.center[0]) * left, (each.origin[1] - tile.center[1]) * left
            case "spin":
                angle = -left * math.pi / 2
            case "shudder":
                dx = 0.1 * tile.w * arc * math.sin(progress * 28)
        with ui.moved(dx, dy, zoom=zoom, angle=angle, about=tile.center):
            yield


def _draw_number(
    text: str, color: str, size: int, start: Point, end: Point | None, ui: Ui, progress: float
) -> None:
    """The number pops up, waits to be read, and then flies to the figure that it joins."""
    x, y, zoom = start[0], start[1] - 26, 1.0
    alpha = min(1, (1 - progress) * (12 if end else 4))
    if not ui.settings.reduced_motion:
        y += 16 - 22 * motion.ease_out(progress * 3)
        zoom = motion.overshoot(0.25 + progress * 4)
        if end:
            flown = motion.clamp((progress - 0.55) / 0.45) ** 2
            x, y, zoom = motion.lerp(x, end[0], flown), motion.lerp(y, end[1], flown), zoom - 0.3 * flown
    width = min(460, ui.measure(text, size, face="head")[0] + 18)
    x = min(max(x, width / 2), ui.area.w - width / 2)
    tag = Rect.around((0, 0), width, size + 11)
    with ui.moved(x, y, zoom=zoom, alpha=alpha):
        ui.box(tag, theme.Box(color, theme.darker(color, 0.25), theme.INK, 2, 9))
        ink = theme.INK if sum(theme.rgba(color)[:3]) > 1.98 else theme.WHITE
        ui.text(text, tag.inset(4, 2), size, ink, "center", face="head", elide=True)


def _draw_beam(start: Point, end: Point, color: str, ui: Ui, progress: float) -> None:
    head, tail = motion.ease_out(progress * 2.6), motion.ease_in_out(progress * 2 - 1)
    if ui.settings.reduced_motion:
        head, tail = 1, 0
    front, back = (
        (motion.lerp(start[0], end[0], at), motion.lerp(start[1], end[1], at)) for at in (head, tail)
    )
    ui.line(back, front, color, 8, 0.45)
    ui.line(back, front, theme.lighter(color, 0.6), 3)
    ui.halo(front, 20, color, 1 - progress)
