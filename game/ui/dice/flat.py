"""A die seen from the front, as it stands on the plot or on a card, and a single side of one."""

import math
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from game.ui import cast
from game.ui.dice.emblems import emblem_of, paint_emblem, picture_on
from game.ui.dice.finishes import pattern
from game.ui.dice.look import DieLook, Rgb
from game.ui.kit import Point, Rect, Ui, theme
from game.ui.stickers import Stickers

Outline = Literal["square", "up", "down"]
"""A side is a square, or a triangle that points up or down."""

_INK, _SHADE = "#1b1233", "#4a3f8f"
_FINE = 3
_TRIANGLES: dict[Outline, tuple[Point, ...]] = {
    "up": ((0.5, 0), (1, 1), (0, 1)),
    "down": ((0, 0), (1, 0), (0.5, 1)),
}
_MIDDLES: dict[Outline, float] = {"square": 1 / 2, "up": 0.63, "down": 0.37}


class _Coat(NamedTuple):
    colour: Rgb
    finish: str
    trim: Rgb | None
    mark: Rgb | None


def _hex(colour: Rgb) -> str:
    return f"#{bytes(colour).hex()}"


def middle_of(rect: Rect, outline: Outline) -> Point:
    return rect.at(0.5, _MIDDLES[outline])


def draw_flat_die(ui: Ui, stickers: Stickers, look: DieLook, side: int, rect: Rect, alpha: float = 1) -> None:
    colour = _hex(look.trim or look.body)
    if len(look.sides) == 6:
        ui.picture(("cube", colour), rect, lambda w, _h: _cube(colour, w), alpha)
        draw_side(ui, stickers, look, side, Rect.around(rect.at(0.5, 0.44), rect.w * 0.84), "square", alpha)
    else:
        whole = rect.centered(round(rect.w * 1.14))
        ui.picture(("octahedron", colour), whole, lambda w, _h: _octahedron(colour, w), alpha)
        front = Rect.around(whole.at(0.5, 0.385), whole.w * 0.9, whole.h * 0.77)
        draw_side(ui, stickers, look, side, front, "up", alpha)


def draw_side(
    ui: Ui, stickers: Stickers, look: DieLook, side: int, rect: Rect, outline: Outline, alpha: float = 1
) -> None:
    """The ground and the emblem are baked apart, so that a new face costs nothing."""
    shown, emblem = look.sides[side - 1], emblem_of(look, side)
    coat = _Coat(look.body, "rainbow" if shown.wild else look.finish, look.trim, shown.mark)
    ui.picture((coat, outline), rect, lambda w, h: _ground(coat, outline, w, h), alpha)
    front = Rect.around(middle_of(rect, outline), rect.w * (0.76 if outline == "square" else 0.5))
    ink = _hex(look.pips) if emblem.takes_ink else theme.WHITE
    strength = alpha * (0.3 if shown.worn else 1)
    if picture := picture_on(emblem, front.w * ui.scale):
        cast.paint(ui, stickers, picture, front, strength)
    ui.picture(emblem, front, lambda w, _h: paint_emblem(emblem, w), strength, ink)
    if shown.worn:
        ui.line(front.at(0.1, 0.9), front.at(0.9, 0.1), theme.RED, rect.w / 15, alpha)


def _mask(outline: Outline, size: tuple[int, int], inset: float) -> Image.Image:
    mask, (width, height) = Image.new("L", size), size
    if outline == "square":
        box = inset, inset, max(inset, width - 1 - inset), max(inset, height - 1 - inset)
        ImageDraw.Draw(mask).rounded_rectangle(box, max(0, width * 0.21 - inset), 255)
        return mask
    centre, scale = 2 / 3 if outline == "up" else 1 / 3, 1 - 3 * inset / height
    corners = [(0.5 + (x - 0.5) * scale, centre + (y - centre) * scale) for x, y in _TRIANGLES[outline]]
    ImageDraw.Draw(mask).polygon([(x * width, y * height) for x, y in corners], 255)
    return _rounded(mask)


def _rounded(mask: Image.Image) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(mask.width / 45)).point(lambda level: 255 * (level > 127))


def _ground(coat: _Coat, outline: Outline, width: int, height: int) -> Image.Image:
    """Paints the outline, a band for the trim and one for the mark, and then the finish."""
    size = width * _FINE, height * _FINE
    picture, line = Image.new("RGBA", size, theme.faded(_INK, 0)), max(_FINE, size[0] * 0.045)
    paint = Image.new("RGBA", size, coat.colour)
    paint.alpha_composite(pattern(coat.finish).convert("RGBA").resize(size))
    if coat.mark:
        paint = Image.blend(paint, Image.new("RGBA", size, coat.mark), 0.25)
    bands = [Image.new("RGBA", size, colour) for colour in (_INK, coat.trim, coat.mark) if colour]
    for depth, layer in enumerate([*bands, paint]):
        picture.paste(layer, mask=_mask(outline, size, depth * line * (1 if outline == "square" else 0.8)))
    return picture.reduce(_FINE)


def _cube(colour: str, pixels: int) -> Image.Image:
    """Paints what shows of a cube under its front side."""
    side = pixels * _FINE
    picture = Image.new("RGBA", (side, side), theme.faded(_INK, 0))
    box, line = (side * 0.08, side * 0.2, side * 0.92, side * 0.98), max(_FINE, round(side * 0.04))
    ImageDraw.Draw(picture).rounded_rectangle(box, side * 0.18, theme.mix(colour, _SHADE, 0.55), _INK, line)
    return picture.reduce(_FINE)


def _octahedron(colour: str, pixels: int) -> Image.Image:
    """Paints the three sides that show around an octahedron's front one."""
    side = pixels * _FINE
    picture = Image.new("RGBA", (side, side), theme.faded(_INK, 0))
    pen, angles = ImageDraw.Draw(picture), [math.tau * sixth / 6 for sixth in range(8)]
    corners = [(side * (0.5 + 0.48 * math.sin(a)), side * (0.5 - 0.48 * math.cos(a))) for a in angles]
    for first, shade in (0, 0.4), (2, 0.62), (4, 0.22):
        pen.polygon([*corners[first : first + 3], (side / 2, side / 2)], theme.mix(colour, _SHADE, shade))
    pen.line(corners, _INK, max(_FINE, round(side * 0.036)), "curve")
    return picture.reduce(_FINE)
