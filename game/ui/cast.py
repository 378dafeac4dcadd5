"""Paints a drawing, and brings it to life."""

import math
from typing import NamedTuple
from zlib import crc32

from game.drawings.render import PALE, Look
from game.ui.kit import Rect, Ui, theme
from game.ui.stickers import Sticker, Stickers, size_for

BEATS = 8
"""An idle thing can change this often in a second, so that most frames repaint nothing of it."""
BLINK_BEATS, THROB_BEATS = 37, 8
BOB = (0,) * 3 + (1,) * 7 + (0,) * 3 + (-1,) * 7
BOB_HEIGHT = 0.018
_PLACEHOLDER = theme.flat("#8078b030", 999)


class Rim(NamedTuple):
    color: str = PALE
    throbs: bool = False


class Pose(NamedTuple):
    """`lift` counts steps of `BOB_HEIGHT`. `flushed` lightens a rim that throbs."""

    lift: int = 0
    eyes_shut: bool = False
    flushed: bool = False


STILL = Pose()
_POSES = [
    Pose(BOB[beat % len(BOB)], beat % BLINK_BEATS == 0, beat % THROB_BEATS < THROB_BEATS // 2)
    for beat in range(math.lcm(len(BOB), BLINK_BEATS, THROB_BEATS))
]


def beat(ui: Ui) -> int:
    """No pose changes until this does, so what is alive can be remembered by it."""
    return int(ui.idle_time * BEATS)


def restart_beat(ui: Ui) -> None:
    """No pose changes for a whole beat, which leaves those frames to other work."""
    ui.idle_time = beat(ui) / BEATS


def pose_of(ui: Ui, name: str) -> Pose:
    """Things of different names are out of step."""
    if ui.settings.reduced_motion:
        return STILL
    return _POSES[(beat(ui) + crc32(name.encode(errors="replace"))) % len(_POSES)]


def sticker_of(ui: Ui, path: str, side: float, rim: Rim, grey: bool = False) -> Sticker:
    return Sticker(path, size_for(side * ui.scale), Look(theme.FAINT if grey else rim.color, grey=grey))


def posed(ui: Ui, stickers: Stickers, usual: Sticker, rim: Rim, pose: Pose) -> Sticker:
    """Returns the usual sticker until the one for the pose is ready."""
    if pose.eyes_shut:
        wanted = usual._replace(look=usual.look._replace(eyes_shut=True))
    elif rim.throbs and pose.flushed:
        wanted = usual._replace(look=usual.look._replace(rim=theme.lighter(rim.color, 0.5)))
    else:
        return usual
    if stickers.get(wanted):
        return wanted
    stickers.order(wanted)
    ui.unfinished()
    return usual


def paint_if_ready(ui: Ui, stickers: Stickers, sticker: Sticker, square: Rect, alpha: float = 1) -> bool:
    """Paints it, or for now another size of it. Returns false if there is neither."""
    shown = stickers.nearest(sticker)
    if shown != sticker:
        ui.unfinished()
    if image := shown and stickers.get(shown):
        ui.image((shown, stickers.edition), image, square, alpha)
    return bool(image)


def paint(ui: Ui, stickers: Stickers, sticker: Sticker, square: Rect, alpha: float) -> None:
    if not paint_if_ready(ui, stickers, sticker, square, alpha):
        ui.box(square.centered(round(square.w * 0.6)), _PLACEHOLDER, alpha)
