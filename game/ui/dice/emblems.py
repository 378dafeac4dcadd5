"""What is printed on a side: pips, a numeral or a mod's picture. Flat and solid dice share these."""

import math
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.drawings.render import Look
from game.ui.dice.look import INK, IVORY, DieLook
from game.ui.kit import typefaces
from game.ui.stickers import Sticker, size_for

_FINE = 3
_WHITE = 255, 255, 255
_PAIRS = {
    2: [(-1, -1)],
    4: [(-1, -1), (1, -1)],
    6: [(-1, -1), (1, -1), (-1, 0)],
    8: [(-1, -1), (1, -1), (-1, 0), (0, -1)],
}
"""Each of these pips has another opposite it, and an odd face adds one in the middle."""


class Emblem(NamedTuple):
    """A triangle has no room for pips, so it bears a `numeral`."""

    value: int
    wild: bool
    picture: str | None
    numeral: bool

    @property
    def takes_ink(self) -> bool:
        """Such an emblem is painted white, to be tinted with the colour of the die's pips."""
        return not (self.wild or self.picture)


def emblem_of(look: DieLook, side: int) -> Emblem:
    shown = look.sides[side - 1]
    return Emblem(shown.value, shown.wild, shown.picture, len(look.sides) > 6)


def pips_of(face: int) -> list[tuple[int, int]]:
    half = _PAIRS.get(face - face % 2, [])
    return [*half, *((-x, -y) for x, y in half), *[(0, 0)] * (face % 2)]


def picture_on(emblem: Emblem, pixels: float) -> Sticker | None:
    return Sticker(emblem.picture, size_for(pixels), Look(None, shadow=False)) if emblem.picture else None


def paint_emblem(emblem: Emblem, pixels: int) -> Image.Image:
    """Of a side with a picture, it paints only the numeral that lies over it."""
    size, ink = pixels * _FINE, _WHITE if emblem.takes_ink else INK
    picture = Image.new("RGBA", (size, size), (*ink, 0))
    pen = ImageDraw.Draw(picture)
    if emblem.picture:
        if emblem.value:
            _numeral(pen, emblem.value, size * 0.78, size * 0.76, size * 0.44, outlined=True)
    elif emblem.numeral and emblem.value:
        _numeral(pen, emblem.value, size / 2, size / 2, size * 0.94, outlined=emblem.wild)
    else:
        radius = size * (0.15 if emblem.value == 1 else 0.122)
        for across, down in pips_of(emblem.value):
            x, y = size * (0.5 + 0.315 * across), size * (0.5 + 0.315 * down)
            if emblem.wild:
                pen.polygon(_star(x, y, radius * (2.2 if emblem.value == 1 else 1.42)), ink)
            else:
                pen.circle((x, y), radius, ink)
    return picture.reduce(_FINE)


def _numeral(pen: ImageDraw.ImageDraw, value: int, x: float, y: float, size: float, outlined: bool) -> None:
    font, stroke = typefaces.font("head", max(1, round(size))), round(size * 0.08) * outlined
    left, top, right, bottom = font.getbbox(str(value))
    corner = x - (left + right) / 2, y - (top + bottom) / 2
    pen.text(corner, str(value), IVORY if outlined else _WHITE, font, stroke_width=stroke, stroke_fill=INK)


def _star(x: float, y: float, radius: float) -> list[tuple[float, float]]:
    spokes = ((math.tau * tenth / 10, radius * (0.52 if tenth % 2 else 1)) for tenth in range(10))
    return [(x + length * math.sin(angle), y - length * math.cos(angle)) for angle, length in spokes]
