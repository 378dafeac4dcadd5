"""Decodes a mod's PNG, for the window and for `mod check` alike."""

from pathlib import Path

from PIL import Image, ImageOps

from game.drawings.limits import LARGEST_ICON


class BadPicture(Exception):
    """The message says what is wrong with the file."""


def read_picture(path: str | Path) -> Image.Image:
    """Gives the picture in 8-bit RGBA, the right way up."""
    try:
        with Image.open(path, formats=["PNG"]) as source:
            if max(source.size) > LARGEST_ICON:
                raise BadPicture(f"it is larger than {LARGEST_ICON} pixels a side")
            upright = ImageOps.exif_transpose(source)
            return _from_deep_grey(upright) if upright.mode.startswith("I") else upright.convert("RGBA")
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        raise BadPicture("it is damaged or cut short; export it again") from error


def _from_deep_grey(source: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit greys at 255, which turns nearly all of them white."""
    levels, clear = source.convert("I"), source.info.get("transparency")
    grey = levels.point([level >> 8 for level in range(2**16)], "L")
    alpha = levels.point([0 if level == clear else 255 for level in range(2**16)], "L")
    return Image.merge("RGBA", [grey, grey, grey, alpha])
