"""Paints a drawing, and brings it to life."""

import math
from typing import NamedTuple
from zlib import crc32

from game.drawings.render import PALE, Look
from game.ui.kit import Rect, Ui, theme
from game.ui.stickers import Sticker, Stickers, size_for

BEATS = 8
"""Idle things move this often in a second, all at once, so that most frames repaint nothing."""
BOB_BEATS, BLINK_BEATS, THROB_BEATS = 20, 37, 8
BOB_HEIGHT = 0.018
_PLACEHOLDER = theme.flat("#8078b030", 999)


class Rim(NamedTuple):
    color: str = PALE
    throbs: bool = False


class Pose(NamedTuple):
    """`lift` is a share of the height. `flushed` lightens a rim that throbs."""

    lift: float = 0
    eyes_shut: bool = False
    flushed: bool = False


def beat_of(ui: Ui) -> int:
    return int(ui.time * BEATS)


def pose_at(beat: int, name: str) -> Pose:
    """Things of different names are out of step."""
    own = beat + crc32(name.encode(errors="replace"))
    lift = BOB_HEIGHT * math.sin(own % BOB_BEATS / BOB_BEATS * math.tau)
    return Pose(lift, own % BLINK_BEATS == 0, beat % THROB_BEATS < THROB_BEATS // 2)


def sticker_of(ui: Ui, path: str, side: float, rim: Rim, grey: bool = False) -> Sticker:
    return Sticker(path, size_for(side * ui.scale), Look(theme.FAINT if grey else rim.color, grey=grey))


def posed(stickers: Stickers, usual: Sticker, rim: Rim, pose: Pose) -> Sticker:
    """Returns the usual sticker until the one for the pose is ready."""
    look = usual.look._replace(eyes_shut=pose.eyes_shut)
    if rim.throbs and pose.flushed:
        look = usual.look._replace(rim=theme.lighter(rim.color, 0.5))
    wanted = usual._replace(look=look)
    stickers.order(wanted)
    return wanted if stickers.get(wanted) else usual


def paint(ui: Ui, stickers: Stickers, sticker: Sticker, square: Rect, alpha: float) -> None:
    shown = stickers.nearest(sticker)
    if shown != sticker:
        ui.unfinished()
    if shown and (image := stickers.get(shown)):
        ui.image((shown, stickers.edition), image, square, alpha)
    else:
        ui.box(square.centered(round(square.w * 0.6)), _PLACEHOLDER, alpha)
