"""The tongues that rise from a score large enough to win the level by itself."""

import math
from functools import partial

import numpy as np
from PIL import Image

from game.ui.kit import Rect, Ui, theme

_FRAMES, _FRAMES_A_SECOND = 18, 20
_LAYERS = ("#f0402b", 1.0, 0.0), ("#ff9636", 0.66, 2.1), ("#ffe27a", 0.36, 4.4)


def draw_blaze(ui: Ui, box: Rect, height: int) -> None:
    """Call it before drawing `box`, which hides the roots."""
    frame = 0 if ui.settings.reduced_motion else int(ui.time * _FRAMES_A_SECOND) % _FRAMES
    rect = Rect(box.x + 2, box.y - height, box.w - 4, height + 10)
    ui.picture(("blaze", frame), rect, partial(_paint, frame / _FRAMES * math.tau), longest=420)


def _paint(phase: float, width: int, height: int) -> Image.Image:
    """Every wave makes whole turns of `phase`, so the frames loop."""
    across = np.linspace(0, 1, width, dtype=np.float32)[None, :]
    up = np.linspace(1, 0, height, dtype=np.float32)[:, None]
    taper = np.sqrt(np.clip(np.minimum(across, 1 - across) * 9, 0, 1))
    x = across * width / 22 * (52 / height) ** 0.5 + 0.3 * up * np.sin(up * 6 - 2 * phase + across * 9)
    picture = Image.new("RGBA", (width, height), theme.faded(_LAYERS[0][0], 0))
    for color, reach, offset in _LAYERS:
        tongues = 1 - abs(np.sin(x * 2.1 + offset * 0.2))
        surge = 0.62 + 0.22 * np.sin(x * 1.7 + phase + offset) + 0.16 * np.sin(x * 2.9 - 2 * phase)
        top = (0.16 + 0.84 * reach * (0.3 + 0.7 * tongues) * surge) * taper
        cover = np.clip((top - up) * height / 1.5, 0, 1)
        picture.paste(color, mask=Image.fromarray((cover * 255).astype(np.uint8)))
    return picture
