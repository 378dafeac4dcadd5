"""Pictures of boxes and icons, made once at the size in pixels at which they are shown."""

import math
from functools import lru_cache

import numpy as np
from fonticon_mdi7 import MDI7
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from game.drawings.pictures import BadPicture, read_picture
from game.ui.kit.theme import INK, Box, darker, lighter, rgba

Field = NDArray[np.float32]
UNKNOWN_ICON = "help-rhombus"
_THICKEN = [min(255, max(0, level - 5) * 9) for level in range(256)]


def box_margin(look: Box, scale: float) -> int:
    """Returns the pixels that a box's shadow and glow need around it."""
    return math.ceil(max(look.shadow * 1.5, look.glow_width) * scale) + 1


def box(look: Box, width: int, height: int, scale: float, straight: int = 0) -> Image.Image:
    """The gradient leaves out `straight` pixels at each end, so that the middle can be stretched."""
    margin, lip = box_margin(look, scale), round(look.lip * scale)
    x = np.arange(-margin, width + margin, dtype=np.float32)[None, :] + np.float32(0.5)
    y = np.arange(-margin, height + margin, dtype=np.float32)[:, None] + np.float32(0.5)

    def distance(top: float, tall: float) -> Field:
        radius = min(look.radius * scale, width / 2, tall / 2)
        dx, dy = abs(x - width / 2) - width / 2 + radius, abs(y - top - tall / 2) - tall / 2 + radius
        outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
        return np.asarray(outside + np.minimum(np.maximum(dx, dy), 0) - radius, np.float32)

    picture = np.zeros((height + 2 * margin, width + 2 * margin, 4), np.float32)
    whole, face = distance(0, height), distance(0, height - lip)
    inside = _cover(face)
    if look.shadow:
        blur = look.shadow * scale
        _paint_over(picture, rgba("#05030c"), 0.55 * _soft(distance(blur / 2, height), blur))
    if look.glow_width:
        _paint_over(picture, rgba(look.glow), np.clip(1 - abs(whole) / (look.glow_width * scale), 0, 1) ** 2)
    if lip:
        _paint_over(picture, rgba(darker(look.bottom, 0.42)), _cover(whole))
    down = np.clip((y - straight) / max(1, height - lip - 2 * straight), 0, 1)[..., None]
    _paint_over(picture, np.array(rgba(look.top)) * (1 - down) + np.array(rgba(look.bottom)) * down, inside)
    if look.sunken:
        depth = look.sunken * scale
        _paint_over(
            picture, rgba("#05030c"), 0.5 * inside * (1 - _soft(distance(depth / 2, height + depth), depth))
        )
    _paint_over(picture, rgba(look.edge), inside - _cover(face + look.edge_width * scale))
    return Image.frombytes("RGBa", picture.shape[1::-1], (picture * 255 + 0.5).astype(np.uint8).tobytes())


def _cover(distance: Field) -> Field:
    return np.asarray(np.clip(0.5 - distance, 0, 1), np.float32)


def _soft(distance: Field, blur: float) -> Field:
    amount = np.clip(0.5 - distance / (2 * blur), 0, 1)
    return np.asarray(amount * amount * (3 - 2 * amount), np.float32)


def _paint_over(picture: Field, color: tuple[float, ...] | Field, cover: Field) -> None:
    """Paint over a picture whose colours are already multiplied by their alpha."""
    paint = np.array(color, np.float32)
    alpha = cover[..., None] * paint[..., 3:]
    paint[..., 3] = 1
    picture += (paint - picture) * alpha


@lru_cache(1)
def halo() -> Image.Image:
    """Returns a soft white spot."""
    axis = np.linspace(-1, 1, 96)
    strength = np.clip(1 - np.hypot(axis[None, :], axis[:, None]), 0, 1) ** 2
    return white(Image.fromarray((strength * 255).astype(np.uint8)))


def white(mask: Image.Image) -> Image.Image:
    return Image.merge("RGBa", [mask] * 4)


@lru_cache(24)
def _icon_font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(MDI7.__font_file__, size, layout_engine=ImageFont.Layout.BASIC)


def _glyph(name: str) -> str:
    """The package keeps each icon as an attribute that ends in its character."""
    return "" if name.startswith("_") else str(vars(MDI7).get(name.replace("-", "_"), ""))[-1:]


def icon_mask(name: str, size: int) -> Image.Image:
    glyph = _glyph(name) or _glyph(UNKNOWN_ICON)
    margin = size // 6 + 1
    mask = Image.new("L", (size + 2 * margin,) * 2)
    origin = margin, margin + size * 0.875  # The font's square stands an eighth below its baseline.
    ImageDraw.Draw(mask).text(origin, glyph, 255, _icon_font(size), "ls")
    return mask


def icon(name: str, size: int) -> Image.Image:
    """Returns a white icon to tint, or a mod's own picture."""
    return _from_file(name, size) if is_file(name) else white(icon_mask(name, size))


def token(name: str, size: int, color: str) -> Image.Image:
    """Returns an icon as a game piece: shaded, outlined, with a shadow."""
    if is_file(name):
        return _from_file(name, size)
    mask = icon_mask(name, size)
    outline = mask.filter(ImageFilter.GaussianBlur(max(0.7, size * 0.03))).point(_THICKEN)
    picture = Image.new("RGBA", mask.size, INK)
    shadow = Image.new("L", mask.size)
    shadow.paste(150, (0, round(size * 0.05)), outline)
    shadow = shadow.filter(ImageFilter.BoxBlur(size * 0.04))
    shadow.paste(255, mask=outline)
    ramp = Image.linear_gradient("L").resize(mask.size)
    low, high = (Image.new("RGBA", mask.size, end) for end in (darker(color, 0.14), lighter(color, 0.5)))
    picture.paste(Image.composite(low, high, ramp), mask=mask)
    picture.putalpha(shadow)
    return picture


def is_file(name: str) -> bool:
    return name.lower().endswith(".png")


def _from_file(path: str, size: int) -> Image.Image:
    try:
        source = read_picture(path)
    except BadPicture:
        return icon(UNKNOWN_ICON, size)
    ratio = size / max(source.size)
    fitted = max(1, round(source.width * ratio)), max(1, round(source.height * ratio))
    return source.resize(fitted, Image.Resampling.LANCZOS)
