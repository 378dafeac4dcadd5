"""Short-lived drawing: flying numbers, beams, hopping pieces and swelling figures."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Literal

from game.ui.kit import Point, Rect, Ui, motion, theme
from game.ui.table.tags import Tag, Tags

MOST = 24
BUMP_SECONDS = 0.3
MOTION_SECONDS = 0.32
Draw = Callable[[Ui, float], None]
Style = Literal["squash", "hop", "pop", "slide", "spin", "shudder"]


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
        self.tags = Tags()
        self._fading: list[_Fading] = []
        self._bumps: dict[Hashable, float] = {}

    def add(self, life: float, draw: Draw) -> None:
        """`draw` is given its progress, from 0 to 1."""
        self._fading.append(_Fading(draw, life))
        del self._fading[:-MOST]

    def number(self, text: str, color: str, start: Point, end: Point | None = None, size: int = 22) -> None:
        self.tags.add(Tag(text, color, size, start, end))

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
        self.motions, self._fading, self._bumps, self.tags = {}, [], {}, Tags()

    def update(self, seconds: float) -> None:
        for fading in self._fading:
            fading.age += seconds
        self.tags.update(seconds)
        for each in self.motions.values():
            each.age += seconds
        self._fading = [fading for fading in self._fading if fading.age < fading.life]
        self.motions = {key: each for key, each in self.motions.items() if each.age < MOTION_SECONDS}
        self._bumps = {key: age + seconds for key, age in self._bumps.items() if age < BUMP_SECONDS}

    def draw(self, ui: Ui) -> None:
        for fading in self._fading:
            fading.draw(ui, fading.age / fading.life)
        self.tags.draw(ui)

    def swelling(
        self, ui: Ui, key: Hashable, about: Point, amount: float = 0.25
    ) -> AbstractContextManager[None]:
        """What is drawn inside swells and rocks for a moment after `bump(key)`."""
        if key not in self._bumps or ui.settings.reduced_motion:
            return nullcontext()
        progress = self._bumps[key] / BUMP_SECONDS
        swell = amount * motion.hop(progress)
        return ui.moved(zoom=1 + swell, angle=0.3 * swell * math.cos(progress * 9), about=about)

    @contextmanager
    def moving(self, ui: Ui, entity: int, tile: Rect) -> Iterator[None]:
        """Applies a piece's motion to what is drawn inside."""
        each = self.motions[entity]
        progress = 1 if ui.settings.reduced_motion else each.age / MOTION_SECONDS
        arc, left = motion.hop(progress), 1 - motion.ease_out(progress)
        dx = dy = angle = squash = 0.0
        zoom = 1.0
        match each.style:
            case "squash":
                squash = 0.34 * math.sin(progress * 3 * math.pi) * (1 - progress)
                dy, zoom = -0.12 * tile.h * motion.hop(progress * 1.5 - 0.4), 1 + 0.14 * arc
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
        with (
            ui.moved(dx, dy, zoom=zoom, angle=angle, about=tile.center),
            ui.squashed(squash, tile.at(0.5, 0.9)),
        ):
            yield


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
