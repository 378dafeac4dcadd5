"""Breaks text into lines that fit a box, and draws its pieces. Sizes here are in pixels."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from game.fonts import letters_to_draw
from game.ui.kit import typefaces
from game.ui.kit.typefaces import Face

Edge = Literal["none", "shadow", "outline"]
LEADING = 1.22
_LONGEST_WORD = 16
# A shape such as "ROOK 1" is one word, and so are words that a no-break space joins.
_WORDS = re.compile(r"\n|[^\S\n]+|[A-Z]{3,12} \d\S{0,3}|\S(?:\xa0?\S){0,199}")
# Digits are baked one by one, so that a running count needs no new pictures.
_PIECES = re.compile(r"[\d ]|[^\d ]{1,24}")


class Span(NamedTuple):
    """A span is text in its own colour. Text is never parsed for markup."""

    text: str
    color: str | None = None


Text = str | tuple[Span, ...]


class Piece(NamedTuple):
    text: str
    color: str | None
    x: float


class Line(NamedTuple):
    pieces: tuple[Piece, ...]
    width: float


class Block(NamedTuple):
    lines: tuple[Line, ...]
    size: int
    fits: bool

    @property
    def width(self) -> float:
        return max(line.width for line in self.lines)

    @property
    def height(self) -> float:
        return self.size * (1 + LEADING * (len(self.lines) - 1))


def plain(text: Text) -> str:
    return text if isinstance(text, str) else "".join(span.text for span in text)


def use_mod_fonts(paths: Iterable[Path]) -> bool:
    """Returns whether the fonts changed, in which case text that was already drawn is out of date."""
    if changed := typefaces.set_mod_fonts(paths):
        _advance.cache_clear()
        fit.cache_clear()
    return changed


@lru_cache(16384)
def _advance(piece: str, face: Face, size: int) -> float:
    """Small text is hinted to whole pixels, which can all but close a space."""
    width = sum(run.font.getlength(run.text) for run in typefaces.runs(piece, face, size))
    return max(width, size * 0.28 * len(piece) * (piece[:1] == " "))


def _words(text: Text, face: Face, size: int, width: float) -> Iterator[list[Span]]:
    """Yields words, gaps and line ends as pieces. A word wider than a line comes letter by letter."""
    word: list[Span] = []
    for span in (Span(text),) if isinstance(text, str) else text:
        for found in _WORDS.findall(letters_to_draw(span.text)):
            found = found.replace("\xa0", " ")
            if found.isspace():
                yield word
                yield [Span(found if found == "\n" else " " * len(found))]
                word = []
            elif _advance(found, face, size) > width:
                yield from ([Span(letter, span.color)] for letter in found)
            else:
                word += [Span(piece, span.color) for piece in _PIECES.findall(found)]
    yield word


def _break_lines(text: Text, face: Face, size: int, width: float) -> list[Line]:
    lines: list[Line] = []
    pieces: list[Piece] = []
    x = end = 0.0
    for word in filter(None, _words(text, face, size, width)):
        advances = [_advance(span.text, face, size) for span in word]
        if word[0].text == "\n" or (pieces and not word[0].text.isspace() and x + sum(advances) > width):
            lines.append(Line(tuple(pieces), end))
            pieces, x, end = [], 0.0, 0.0
        if word[0].text.isspace():
            x += advances[0] if pieces else 0
            continue
        for span, advance in zip(word, advances, strict=True):
            pieces.append(Piece(span.text, span.color, x))
            x = end = x + advance
    return [*lines, Line(tuple(pieces), end)]


def _splits_a_word(text: Text, face: Face, size: int, width: float) -> bool:
    """A longer run of letters may be a seed, or a script without spaces, and can break anywhere."""
    return any(
        len(word) <= _LONGEST_WORD and _advance(word, face, size) > width for word in plain(text).split()
    )


@lru_cache(2048)
def fit(text: Text, face: Face, size: int, smallest: int, width: float, height: float, wrap: bool) -> Block:
    """Returns the text at the largest size that fits. What does not fit at `smallest` is cut short."""
    while True:
        block = Block(tuple(_break_lines(text, face, size, width if wrap else math.inf)), size, True)
        whole = size <= smallest or not wrap or not _splits_a_word(text, face, size, width)
        if whole and block.width <= width + 1 and block.height <= height + 1:
            return block
        if size <= smallest:
            return _cut_short(text, face, size, width, height if wrap else 0)
        guess = size - 1 if wrap else int(size * min(width / max(block.width, 1), height / block.height))
        size = max(smallest, min(size - 1, guess))


def _cut_short(text: Text, face: Face, size: int, width: float, height: float) -> Block:
    dots = _advance("…", face, size)
    room = max(1, int((height - size) / (size * LEADING)) + 1)
    *lines, last = _break_lines(text, face, size, width - dots)[:room]
    ending = Line((*last.pieces, Piece("…", None, last.width)), last.width + dots)
    return Block((*lines, ending), size, False)


def piece_margin(size: int) -> int:
    return size // 8 + 1


def bake_piece(piece: str, face: Face, size: int, edge: Edge) -> Image.Image:
    """Draws white letters on a baseline `size` pixels down. The edge is black, so tinting leaves it so."""
    margin = piece_margin(size)
    mask = Image.new("L", (math.ceil(_advance(piece, face, size)) + 2 * margin, math.ceil(size * 1.4) + 1))
    alpha, drop = Image.new("L", mask.size), max(1, round(size / 14))
    x: float = margin
    for letters, font in typefaces.runs(piece, face, size):
        ImageDraw.Draw(mask).text((x, size), letters, 255, font, "ls")
        if edge == "outline":
            ImageDraw.Draw(alpha).text((x, size + drop / 2), letters, 205, font, "ls", stroke_width=drop)
        x += font.getlength(letters)
    if edge == "shadow":
        alpha.paste(120, (0, drop), mask)
    alpha.paste(255, mask=mask)
    return Image.merge("RGBa", [mask, mask, mask, alpha])
