"""Renders a drawing as a sticker, with its rim and its shadow.

These functions share no state, so any thread may call them. resvg keeps the GIL while it draws.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from io import BytesIO
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import tostring

import resvg_py
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.drawings.pictures import BadPicture, read_picture
from game.drawings.svg import read_svg
from game.paths import ASSETS

KEEPER = ASSETS / "art" / "keeper.svg"
SCARECROW = ASSETS / "art" / "scarecrow.svg"
TROPHY = ASSETS / "art" / "trophy.svg"
MEDAL = ASSETS / "art" / "medal.svg"
STAND_IN = ASSETS / "art" / "stand_in.svg"
INK = "#1b1233"
PALE = "#fff6e3"
MARGIN = 0.06
"""This share of a sticker's side is left on each edge, for the rim and the shadow."""

_RIM = 0.022
_SHADOW_DROP, _SHADOW_BLUR, _SHADOW_STRENGTH = 0.022, 0.01, 0.45
_SOLID = 160
"""What is more transparent than this, such as a glow, gets no rim."""
_SMOOTH_FROM = 200
"""A smaller sticker is drawn at twice its size, and then reduced."""
_LID = 0.032
_NO_EYES = ".eyes { display: none }"
_ONLY_EYES = "svg { visibility: hidden } .eyes { visibility: visible }"


class Look(NamedTuple):
    """`rim` is a colour, or None for no rim."""

    rim: str | None = PALE
    shadow: bool = True
    eyes_shut: bool = False
    grey: bool = False
    silhouette: bool = False


USUAL = Look()


def render(path: str | Path, size: int, look: Look = USUAL) -> Image.Image:
    """Gives an RGBA square of `size` pixels. A file that cannot be drawn gives the stand-in."""
    scale = 2 if size < _SMOOTH_FROM else 1
    side = size * scale
    margin = round(side * MARGIN)
    try:
        figure = render_bare(path, side - 2 * margin, eyes_shut=look.eyes_shut)
    except BadPicture:
        figure = render_bare(STAND_IN, side - 2 * margin)
    figure = ImageOps.expand(figure, margin)
    if look.silhouette:
        figure = _filled(INK, figure.getchannel("A"))
    elif look.grey:
        grey = ImageOps.colorize(figure.convert("L"), INK, "#b9b6c9")
        figure = Image.merge("RGBA", (*grey.split(), figure.getchannel("A")))
    return _backed(figure, look).reduce(scale)


def render_bare(path: str | Path, size: int, *, eyes_shut: bool = False) -> Image.Image:
    """Gives the drawing alone, filling its square. Raises `BadPicture`."""
    if Path(path).suffix.lower() == ".png":
        return _squared(read_picture(path), size)
    source = tostring(read_svg(path), encoding="unicode")
    if not eyes_shut:
        return _rasterize(source, size)
    face = _rasterize(source, size, _NO_EYES)
    face.alpha_composite(_filled(INK, _lids(_rasterize(source, size, _ONLY_EYES).getchannel("A"))))
    return face


@cache
def _style_sheet() -> str:
    return (ASSETS / "art" / "style.css").read_text("utf-8")


def _rasterize(source: str, size: int, rules: str = "") -> Image.Image:
    try:
        png = resvg_py.svg_to_bytes(
            source,
            width=size,
            height=size,
            dpi=96,
            style_sheet=_style_sheet() + rules,
            skip_system_fonts=True,
        )
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in the renderer is no Exception, and its class has no module.
        raise BadPicture(f"it cannot be drawn ({error!s:.80})") from None
    return _squared(Image.open(BytesIO(png)).convert("RGBA"), size)


def _squared(picture: Image.Image, size: int) -> Image.Image:
    width, height = (max(1, round(side * size / max(picture.size))) for side in picture.size)
    square = Image.new("RGBA", (size, size))
    fitted = picture.resize((width, height), Image.Resampling.LANCZOS)
    square.paste(fitted, ((size - width) // 2, (size - height) // 2))
    return square


def _filled(colour: str, mask: Image.Image) -> Image.Image:
    layer = Image.new("RGBA", mask.size, colour)
    layer.putalpha(mask)
    return layer


def _runs(projection: Sequence[int]) -> list[tuple[int, int]]:
    runs = (list(run) for filled, run in groupby(range(len(projection)), projection.__getitem__) if filled)
    return [(run[0], run[-1] + 1) for run in runs]


def _islands(mask: Image.Image, left: int = 0, top: int = 0) -> Iterator[tuple[int, int, int, int]]:
    """Gives the box of each part that empty rows or columns set apart."""
    for (x0, x1), (y0, y1) in product(*map(_runs, mask.getprojection())):
        if (x1 - x0, y1 - y0) == mask.size:
            yield left, top, left + x1, top + y1
        else:
            yield from _islands(mask.crop((x0, y0, x1, y1)), left + x0, top + y0)


def _lids(eyes: Image.Image) -> Image.Image:
    """Pillow draws a curve with jagged edges, so the lids are drawn large and then reduced."""
    scale = 3
    lids = Image.new("L", (eyes.width * scale, eyes.height * scale))
    thickness = max(1, round(lids.width * _LID))
    for box in _islands(eyes):
        left, top, right, bottom = (edge * scale for edge in box)
        middle, sag = (top + bottom) / 2, (right - left) / 3
        ImageDraw.Draw(lids).arc((left, middle - sag, right, middle + sag), 0, 180, 255, thickness)
    return lids.reduce(scale)


def _backed(figure: Image.Image, look: Look) -> Image.Image:
    side = figure.width
    outline = figure.getchannel("A").point(lambda alpha: alpha if alpha > _SOLID else 0)
    sticker = Image.new("RGBA", figure.size)
    if look.rim:
        outline = _widened(outline, side * _RIM)
    if look.shadow:
        dropped = ImageChops.offset(outline, 0, round(side * _SHADOW_DROP))
        soft = dropped.filter(ImageFilter.GaussianBlur(side * _SHADOW_BLUR))
        sticker = _filled(INK, soft.point(lambda alpha: round(alpha * _SHADOW_STRENGTH)))
    if look.rim:
        sticker.alpha_composite(_filled(look.rim, outline))
    sticker.alpha_composite(figure)
    return sticker


def _widened(mask: Image.Image, radius: float) -> Image.Image:
    """Pillow's own filter widens by a square, which would blunt every curve."""
    wide = mask
    for angle in (step * math.tau / 16 for step in range(16)):
        moved = ImageChops.offset(mask, round(radius * math.cos(angle)), round(radius * math.sin(angle)))
        wide = ImageChops.lighter(wide, moved)
    return wide.filter(ImageFilter.GaussianBlur(0.6))
