"""The surfaces that a die can have: a painted pattern, and how it takes the light."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

TILE = 96
Field = NDArray[np.float64]
Paint = tuple[Field | float, Field | float, Field | float, Field | float]
"""Red, green, blue and coverage of what is laid over the body's colour."""


def _noise(cells: int, seed: int, stretch: int = 1) -> Field:
    coarse = np.random.default_rng(seed).random((cells * stretch, cells), dtype=np.float32)
    return np.asarray(Image.fromarray(coarse).resize((TILE, TILE), Image.Resampling.BICUBIC), np.float64)


def _shaded(amount: Field) -> Paint:
    """The shade is white where the amount is positive, and black where it is negative."""
    light = (amount > 0).astype(np.float64)
    return light, light, light, np.abs(amount)


def _plain(u: Field, v: Field) -> Paint:
    return 1, 1, 1, 0


def _glass(u: Field, v: Field) -> Paint:
    slant = u + v
    streaks = (np.abs(slant - 0.45) < 0.2) * 0.45 + (np.abs(slant - 0.88) < 0.06) * 0.45
    return _shaded(streaks + 0.3 * np.maximum(np.abs(u), np.abs(v)) ** 4)


def _metal(u: Field, v: Field) -> Paint:
    return _shaded(0.3 * np.sin((u + v) * 3.2) + 0.22 * (_noise(2, 1, stretch=30) - 0.5))


def _marble(u: Field, v: Field) -> Paint:
    veins = np.abs(np.sin(2.4 * (u + 0.6 * v) + 3.4 * _noise(4, 2) + 0.9 * _noise(12, 3)))
    return 0.25, 0.25, 0.38, 0.62 * (1 - veins) ** 4 + 0.12 * _noise(6, 4)


def _wood(u: Field, v: Field) -> Paint:
    rings = np.sin(17 * v + 5 * _noise(3, 5) + 1.5 * np.sin(2 * u))
    return 0.2, 0.09, 0.02, 0.36 * np.clip(rings, 0, 1) ** 2 + 0.16 * _noise(3, 6, stretch=16)


def _stone(u: Field, v: Field) -> Paint:
    return _shaded(0.4 * _noise(7, 7) + 0.34 * _noise(28, 8) - 0.44)


def _glow(u: Field, v: Field) -> Paint:
    return 1, 1, 1, 0.55 * np.exp(-2.2 * (u * u + v * v))


def _rainbow(u: Field, v: Field) -> Paint:
    red, green, blue = (0.68 + 0.32 * np.cos(2.4 * (u + v) + 2.094 * third) for third in range(3))
    return red, green, blue, 0.85


def _stripes(u: Field, v: Field) -> Paint:
    return _shaded(0.2 * np.clip(5 * np.sin(8 * (u + v)), -1, 1))


def _speckle(u: Field, v: Field) -> Paint:
    return _shaded(np.clip(7 * (_noise(26, 9) - 0.84), 0, 0.7) - np.clip(7 * (_noise(22, 10) - 0.86), 0, 0.4))


@dataclass(frozen=True)
class Finish:
    paint: Callable[[Field, Field], Paint]
    gloss: float = 0.55
    glow: float = 0.0
    opacity: float = 1.0


FINISHES = {
    "plain": Finish(_plain),
    "glass": Finish(_glass, gloss=1.0, glow=0.6, opacity=0.76),
    "metal": Finish(_metal, gloss=1.0),
    "marble": Finish(_marble, gloss=0.7),
    "wood": Finish(_wood, gloss=0.15),
    "stone": Finish(_stone, gloss=0.05),
    "glow": Finish(_glow, glow=0.85),
    "rainbow": Finish(_rainbow, gloss=0.8, glow=0.3),
    "stripes": Finish(_stripes),
    "speckle": Finish(_speckle),
}


def surface(name: str) -> tuple[float, float, float, float]:
    """Returns a finish as the shader takes it: tile, gloss, glow, opacity. An unknown one is plain."""
    known = name if name in FINISHES else "plain"
    finish = FINISHES[known]
    return list(FINISHES).index(known), finish.gloss, finish.glow, finish.opacity


@cache
def pattern(name: str) -> Image.Image:
    """Returns what a finish lays over the body's colour, premultiplied. An unknown one is plain."""
    u, v = np.meshgrid(np.linspace(-1, 1, TILE), np.linspace(-1, 1, TILE))
    paint = FINISHES.get(name, FINISHES["plain"]).paint
    *colour, cover = (np.clip(np.broadcast_to(part, u.shape), 0, 1) for part in paint(u, v))
    pixels = np.dstack([*(channel * cover for channel in colour), cover]) * 255
    return Image.frombytes("RGBa", (TILE, TILE), pixels.astype(np.uint8).tobytes())


def pattern_strip() -> NDArray[np.uint8]:
    """Returns every finish's pattern side by side, as premultiplied RGBA."""
    return np.hstack([np.asarray(pattern(name)) for name in FINISHES])
