"""Mixes any number of channels down to two."""

import numpy as np

from game.ui.audio.synth import Samples

_HALF_POWER = 0.5**0.5
# These are each speaker's shares of the left and the right: front, centre, surround and the bass effects.
_SHARES = {
    "L": (1, 0), "R": (0, 1), "C": (_HALF_POWER, _HALF_POWER),
    "l": (_HALF_POWER, 0), "r": (0, _HALF_POWER), "c": (0.5, 0.5), "b": (0, 0),
}  # fmt: skip
_WAV_ORDER = {2: "LR", 3: "LRC", 4: "LRlr", 5: "LRClr", 6: "LRCblr", 7: "LRCbclr", 8: "LRCblrlr"}
_OGG_ORDER = _WAV_ORDER | {3: "LCR", 5: "LCRlr", 6: "LCRlrb", 7: "LCRlrcb", 8: "LCRlrlrb"}


def mixdown_matrix(channels: int, file_format: str) -> Samples:
    """It has a row for each channel. Each column adds up to 1, so the mix cannot clip."""
    speakers = (_OGG_ORDER if file_format == "OGG" else _WAV_ORDER).get(channels, "C" * channels)
    shares = np.array([_SHARES[speaker] for speaker in speakers], dtype=np.float32)
    return np.asarray(shares / shares.sum(axis=0), dtype=np.float32)
