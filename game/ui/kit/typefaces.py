"""Chooses a font for each letter: the game's own, then a mod's, then the system's."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import ImageFont

from game.fonts import BODY_FONTS, HEADING_FONTS, FontFile, system_fonts

Face = Literal["body", "head"]
_SHIPPED: dict[Face, tuple[FontFile, ...]] = {"body": BODY_FONTS, "head": HEADING_FONTS}
_mod_fonts: list[FontFile] = []


class TextRun(NamedTuple):
    """A run is a stretch of letters that are drawn in one font."""

    text: str
    font: ImageFont.FreeTypeFont


def set_mod_fonts(paths: Iterable[Path]) -> bool:
    """Returns whether they differ from the last ones."""
    fonts = [FontFile(str(path)) for path in paths]
    if fonts == _mod_fonts:
        return False
    _mod_fonts[:] = fonts
    _font_with.cache_clear()
    return True


_open = lru_cache(192)(FontFile.open)


def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return _open(_SHIPPED[face][0], size)


@lru_cache(8192)
def _font_with(letter: str, face: Face) -> FontFile | None:
    if letter.isascii() and letter.isprintable():
        return _SHIPPED[face][0]
    brought = next((file for file in (*_SHIPPED[face], *_mod_fonts) if file.has(letter)), None)
    return brought or next((file for file in system_fonts() if file.has(letter)), None)


def runs(word: str, face: Face, size: int) -> list[TextRun]:
    """A letter that no font has becomes a question mark."""
    found = []
    for file, letters in groupby(word, lambda letter: _font_with(letter, face)):
        text = "".join(letters)
        found.append(TextRun(text, _open(file, size)) if file else TextRun("?" * len(text), font(face, size)))
    return found
