"""What floats over every screen: particles, shake and toasts. Their chance is their own, not the run's."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from game.ui.kit import theme
from game.ui.kit.motion import clamp, ease_out
from game.ui.kit.rect import Point, Rect
from game.ui.kit.ui import Ui

MOST_PARTICLES = 90
MOST_TOASTS = 3
_TOP_MARGIN, _WIDEST_TOAST, _TALLEST_WORDS = 14.0, 692, 170
_OVERHANG = 24
"""A picture sticks out this far to the left of its toast."""
Picture = Callable[[Ui, Rect], None]


@dataclass(slots=True)
class _Particle:
    x: float
    y: float
    dx: float
    dy: float
    gravity: float
    spin: float
    icon: str
    color: str
    size: int
    life: float
    age: float = 0


@dataclass
class Toast:
    text: str
    icon: str
    color: str
    seconds: float
    picture: Picture | None
    age: float = 0


class Effects:
    def __init__(self, ui: Ui) -> None:
        self.toasts: list[Toast] = []
        self._corner: Rect | None = None
        self._take_turns = False
        self._ui = ui
        self._particles: list[_Particle] = []
        self._shake = 0.0
        self._lane: Rect | None = None
        self._random = random.Random()

    def burst(
        self,
        at: Point,
        color: str = theme.GOLD,
        count: int = 14,
        *,
        icon: str = "star-four-points",
        speed: float = 240,
        gravity: float = 420,
        size: float = 14,
        life: float = 0.7,
    ) -> None:
        """Throw particles from a point. With negative gravity they rise."""
        if self._ui.settings.reduced_motion:
            return
        uniform = self._random.uniform
        for _ in range(count):
            heading, pace = uniform(0, math.tau), speed * uniform(0.3, 1)
            flight = (
                math.cos(heading) * pace,
                math.sin(heading) * pace - gravity * 0.2,
                gravity,
                uniform(-6, 6),
            )
            pixels = round(size * self._random.choice((0.6, 0.8, 1.1)))
            self._particles.append(_Particle(*at, *flight, icon, color, pixels, life * uniform(0.6, 1.2)))
        del self._particles[:-MOST_PARTICLES]

    def shake(self, strength: float) -> None:
        """`strength` runs from 0 to 1."""
        settings = self._ui.settings
        self._shake = max(self._shake, 0 if settings.reduced_motion else clamp(strength) * settings.shake)

    def put_toasts(self, lane: Rect, corner: Rect | None = None) -> None:
        """For this frame, they hang from the top of the `lane`, and not of the window.

        With a `corner` they take turns, the newest first, and only one too long for it is in the lane.
        """
        self._lane, self._corner = lane, corner

    def toast(
        self, text: str, icon: str = "information", color: str = theme.BLUE, picture: Picture | None = None
    ) -> None:
        """A `picture` is painted in place of the icon."""
        self.drop_toast(text)
        self.toasts.append(Toast(text, icon, color, 2 + min(len(text), 200) / 22, picture))

    def drop_toast(self, text: str) -> None:
        self.toasts = [toast for toast in self.toasts if toast.text != text]

    def drop_pictured_toasts(self) -> None:
        self.toasts = [toast for toast in self.toasts if not toast.picture]

    def update(self, dt: float) -> None:
        self._shake = max(0, self._shake - dt * 2.2)
        for particle in self._particles:
            particle.age += dt
            particle.dy += particle.gravity * dt
            particle.x += particle.dx * dt
            particle.y += particle.dy * dt
        for toast in self.toasts:
            if toast.age or toast in self._shown:
                toast.age += dt
        self._particles = [particle for particle in self._particles if particle.age < particle.life]
        self.toasts = [toast for toast in self.toasts if toast.age < toast.seconds]

    @property
    def _shown(self) -> list[Toast]:
        return self.toasts[-1:] if self._take_turns else self.toasts[:MOST_TOASTS]

    @property
    def shift(self) -> tuple[int, int]:
        """Returns how far the picture is shaken, in pixels."""
        reach, time = 12 * self._shake**1.5 * self._ui.scale, self._ui.time
        return round(reach * math.sin(time * 71)), round(reach * math.cos(time * 53))

    def draw(self) -> None:
        ui = self._ui
        for each in self._particles:
            alpha = clamp(2.5 * (1 - each.age / each.life))
            ui.icon(each.icon, (each.x, each.y), each.size, each.color, alpha, each.spin * each.age)
        lane, self._lane = self._lane or ui.area.inset(_TOP_MARGIN), None
        corner, self._corner, self._take_turns = self._corner, None, self._corner is not None
        for toast in self._shown:
            card = self._card(toast, corner or lane)
            if corner and card.h > corner.h:
                card = self._card(toast, lane)
            self._draw_toast(toast, card)
            lane = lane.cut_top(card.h, 8)[1]

    def _card(self, toast: Toast, lane: Rect) -> Rect:
        lane = lane.cut_left(_OVERHANG if toast.picture else 0)[1]
        w, h = self._ui.measure(toast.text, 16, min(lane.w, _WIDEST_TOAST) - 72)
        return Rect(lane.center[0] - w / 2 - 36, lane.y, w + 72, min(h, _TALLEST_WORDS) + 26)

    def _draw_toast(self, toast: Toast, card: Rect) -> None:
        ui = self._ui
        shown = ease_out(min(toast.age + 0.05, toast.seconds - toast.age) / 0.25)
        with ui.moved(dy=0 if ui.settings.reduced_motion else (shown - 1) * 24, alpha=shown):
            ui.box(card, theme.tinted(toast.color)._replace(shadow=8, edge=toast.color))
            if toast.picture:
                toast.picture(ui, Rect.around((card.x + 6, card.center[1]), 80))
            else:
                ui.icon(toast.icon, (card.x + 27, card.center[1]), 26, toast.color)
            ui.text(toast.text, card.cut_left(30)[1].inset(20, 10), wrap=True, elide=True)
