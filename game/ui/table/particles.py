"""The named styles of particle: bursts for events, and streams that rise from a thing."""

import math
from typing import NamedTuple

from game.ui.kit import Point, Rect, Ui, theme
from game.ui.kit.effects import Effects


class Style(NamedTuple):
    icon: str
    speed: float
    gravity: float
    size: float
    bright: bool = False


STYLES = {
    "sparks": Style("star-four-points", 240, 380, 14, bright=True),
    "embers": Style("rhombus", 110, -260, 11, bright=True),
    "blaze": Style("water", 120, -420, 30, bright=True),
    "stars": Style("star", 200, 120, 16, bright=True),
    "leaves": Style("leaf", 150, 160, 17),
    "smoke": Style("cloud", 70, -110, 22),
    "bubbles": Style("circle-outline", 70, -160, 14),
    "shards": Style("triangle", 380, 900, 15),
    "coins": Style("circle-multiple", 260, 800, 17),
}
_GOLDEN = 0.618034


def burst(effects: Effects, style: str, at: Point, color: str, count: int = 10) -> None:
    icon, speed, gravity, size, _ = STYLES.get(style, STYLES["sparks"])
    effects.burst(at, color, count, icon=icon, speed=speed, gravity=gravity, size=size)


def draw_stream(ui: Ui, style: str, rect: Rect, color: str, count: int, size: float) -> None:
    """Particles that rise through `rect`. They are worked out from the time alone, so they need no state."""
    icon, *_, bright = STYLES.get(style, STYLES["sparks"])
    time = 0.3 if ui.settings.reduced_motion else ui.time
    for index in range(count):
        cycle, risen = divmod(time * (1.1 + 0.5 * (index * 0.37 % 1)) + index * _GOLDEN, 1)
        across = (index + 0.5) / count + 0.4 * math.sin(cycle * 2.3 + index + risen * 4) / count
        at = rect.at(across, 1 - risen)
        with ui.moved(zoom=min(1, risen * 7) * (1.1 - risen), alpha=2.5 * (1 - risen), about=at):
            ui.icon(icon, at, size, color)
            if bright:
                ui.icon(icon, (at[0], at[1] + size * 0.12), size * 0.55, theme.mix(color, "#fff3a0", 0.8))
