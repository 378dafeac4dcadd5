"""The zigzag that stands for a spark."""

import math
from itertools import pairwise

from game.ui.kit import Point, Ui, motion, theme

SPARK_COLOR = "#ffe45e"
_STEP = 15


def draw_bolt(ui: Ui, start: Point, end: Point, clear: float, reached: float = 1, flip: bool = False) -> None:
    """It keeps `clear` of both ends, to hide neither piece, and goes the share `reached` of its way."""
    length = math.dist(start, end)
    if length <= 2 * clear:
        return
    along = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    steps = min(14, max(3, round((length - 2 * clear) / _STEP)))
    width = min(4, max(2, length * 0.055))
    swing = width * (-1.6 if flip else 1.6)
    corners = []
    for step in range(round(steps * reached) + 1):
        far = motion.lerp(clear, length - clear, step / steps)
        aside = 0 if step in (0, steps) else swing * (-1) ** step
        corners.append(
            (start[0] + along[0] * far - along[1] * aside, start[1] + along[1] * far + along[0] * aside)
        )
    for color, thick in ((theme.INK, width + 3.5), (SPARK_COLOR, width)):
        for one, other in pairwise(corners):
            ui.line(one, other, color, thick)


def draw_crackle(start: Point, end: Point, clear: float, ui: Ui, progress: float) -> None:
    """The bolt shoots out, flickers and fades."""
    still = ui.settings.reduced_motion
    with ui.moved(alpha=3 - 3 * progress):
        ui.halo(start, clear * 3, SPARK_COLOR, 0.5 * (1 - progress))
        ui.halo(end, clear * 4, SPARK_COLOR, 0.5 * motion.hop(progress))
        reached = 1 if still else min(1, 0.25 + progress * 4)
        draw_bolt(ui, start, end, clear, reached, flip=not still and int(progress * 7) % 2 == 1)
