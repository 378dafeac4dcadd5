"""A die seen from the front, as it stands on the plot or on a card."""

from functools import partial

from PIL import Image, ImageDraw

from game.ui.dice.finishes import pattern
from game.ui.dice.look import DieLook, Rgb
from game.ui.kit import Rect, Ui, bake, theme

_OUTLINE, _SHADE = "#1b1233", "#4a3f8f"
_FINE = 3
_PAIRS = {2: [(-1, -1)], 4: [(-1, -1), (1, -1)], 6: [(-1, -1), (1, -1), (-1, 0)]}
"""Each of these pips has another opposite it, and an odd face adds one in the middle."""


def pips_of(face: int) -> list[tuple[int, int]]:
    half = _PAIRS.get(face - face % 2, [])
    return [*half, *((-x, -y) for x, y in half), *[(0, 0)] * (face % 2)]


def _hex(colour: Rgb) -> str:
    return f"#{bytes(colour).hex()}"


def draw_flat_die(ui: Ui, look: DieLook, face: int, rect: Rect, alpha: float = 1) -> None:
    """The body and the pips are baked apart, so that a new face costs nothing."""
    body = look.body, look.trim, look.finish
    ui.picture(body, rect, lambda w, _h: _body(*body, w), alpha)
    front, worn = Rect.around(rect.at(0.5, 0.44), rect.w * 0.66), face in look.worn
    if mark := look.marks[face - 1]:
        stain = theme.faded(_hex(mark), 0.4)
        ui.box(front, theme.Box(stain, stain, _hex(mark), 2, rect.w // 9), alpha)
    ui.picture(("pips", face), front, partial(_pips, face), alpha * (0.3 if worn else 1), _hex(look.pips))
    if worn:
        ui.line(front.at(0.1, 0.9), front.at(0.9, 0.1), theme.RED, rect.w / 18, alpha)


def _body(colour: Rgb, trim: Rgb | None, finish: str, pixels: int) -> Image.Image:
    side = pixels * _FINE
    picture = Image.new("RGBA", (side, side), theme.faded(_OUTLINE, 0))
    pen, line = ImageDraw.Draw(picture), max(_FINE, round(side * 0.04))
    front = side * 0.08, side * 0.02, side * 0.92, side * 0.86
    under = theme.mix(_hex(trim or colour), _SHADE, 0.55)
    pen.rounded_rectangle((*front[:3], side * 0.98), side * 0.18, under, _OUTLINE, line)
    pen.rounded_rectangle(front, side * 0.18, colour)
    if finish != "plain":
        coat = pattern(finish).convert("RGBA").resize(picture.size)
        mask = Image.new("L", picture.size)
        ImageDraw.Draw(mask).rounded_rectangle(front, side * 0.18, 255)
        picture.paste(Image.alpha_composite(picture, coat), mask=mask)
    if trim:
        pen.rounded_rectangle(front, side * 0.18, None, trim, line * 2)
    pen.rounded_rectangle(front, side * 0.18, None, _OUTLINE, line)
    return picture.reduce(_FINE)


def _pips(face: int, width: int, height: int) -> Image.Image:
    side = width * _FINE
    mask = Image.new("L", (side, height * _FINE))
    for x, y in pips_of(face):
        ImageDraw.Draw(mask).circle((side * (0.5 + 0.3 * x), side * (0.5 + 0.3 * y)), side * 0.115, 255)
    return bake.white(mask.reduce(_FINE))
