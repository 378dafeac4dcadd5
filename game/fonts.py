"""The font files that text can be drawn in, and which letters each of them has."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

_PROBE_SIZE = 16
_NOT_A_LETTER = "\uffff"
_NO_BREAK_SPACES = dict.fromkeys(map(ord, "\u2007\u202f"), "\u00a0")
_ARROWS = str.maketrans("→←", "»«")
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")
_UNSUITABLE = re.compile("italic|oblique|lastresort", re.IGNORECASE)


class FontFile(NamedTuple):
    """`axes` set a variable font's weight, and then its width."""

    path: str
    axes: tuple[float, ...] = ()

    def open(self, size: int) -> ImageFont.FreeTypeFont:
        font = ImageFont.truetype(self.path, size, layout_engine=ImageFont.Layout.BASIC)
        if self.axes:
            font.set_variation_by_axes(list(self.axes))
        return font

    @property
    def readable(self) -> bool:
        return _probe(self.path) is not None

    def has(self, letter: str) -> bool:
        """A font draws a letter that it lacks just as it draws a non-character."""
        if (probe := _probe(self.path)) is None:
            return False
        font, missing = probe
        try:
            return bytes(font.getmask(letter)) != missing
        except OSError:
            return False


@cache
def _probe(path: str) -> tuple[ImageFont.FreeTypeFont, bytes] | None:
    try:
        font = FontFile(path).open(_PROBE_SIZE)
        return font, bytes(font.getmask(_NOT_A_LETTER))
    except (OSError, ValueError):
        return None


def _packaged(package: str, name: str, *axes: float) -> FontFile:
    return FontFile(str(files(package) / "files" / name), axes)


def _with_companions(package: str, name: str, weight: float, width: float) -> tuple[FontFile, ...]:
    """Nunito is rounded like our own two fonts. Noto Sans has the rest of Latin, Cyrillic and Greek."""
    return (
        _packaged(package, name),
        _packaged("fontpkg_nunito", "Nunito[wght].ttf", weight),
        _packaged("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf", weight - 100, width),
    )


BODY_FONTS = _with_companions("font_fredoka_one", "FredokaOne-Regular.ttf", weight=950, width=100)
HEADING_FONTS = _with_companions("fontpkg_lilita_one", "LilitaOne-Regular.ttf", weight=1000, width=88)


@cache
def system_fonts() -> list[FontFile]:
    """Bold sans-serif fonts come first, since they look the most like ours."""
    from find_system_fonts_filename import get_system_fonts_filename

    try:
        paths = [path for path in get_system_fonts_filename() if not _UNSUITABLE.search(Path(path).name)]
    except Exception:  # Each system's font service fails in its own way, and text can do without it.
        return []
    return [FontFile(path) for path in sorted(paths, key=_likeness)]


def _likeness(path: str) -> tuple[bool, bool, int, str]:
    name = Path(path).name.lower()
    return "sans" not in name, "bold" not in name, len(name), name


def letters_to_draw(text: str) -> str:
    """Composes the accents, and drops joiners and other marks that have no shape."""
    if text.isascii():
        return text
    composed = unicodedata.normalize("NFC", _VARIATION_SELECTORS.sub("", text))
    visible = "".join(letter for letter in composed if unicodedata.category(letter) != "Cf")
    return visible.translate(_NO_BREAK_SPACES | _ARROWS)


def missing_letters(text: str, extra: Sequence[FontFile] = ()) -> str:
    """Gives the letters of the text that are in neither the game's fonts nor the `extra` ones."""
    unusual = (
        each for each in dict.fromkeys(letters_to_draw(text)) if not (each.isascii() or each.isspace())
    )
    return "".join(each for each in unusual if not any(font.has(each) for font in (*BODY_FONTS, *extra)))
