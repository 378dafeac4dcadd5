"""Fonts, and breaking text into lines that fit a box. Sizes here are in pixels."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFont

Face = Literal["body", "head"]
Edge = Literal["none", "shadow", "outline"]
LEADING = 1.22
_FILES: dict[Face, tuple[str, str]] = {
    "body": ("font_fredoka_one", "files/FredokaOne-Regular.ttf"),
    "head": ("fontpkg_lilita_one", "files/LilitaOne-Regular.ttf"),
}
# A shape such as "ROOK 1" is one word, and so is "level 1".
_WORDS = re.compile(r"\n|[^\S\n]+|(?:[A-Z]{3,12}|level) \d\S{0,3}|\S{1,200}")
# Digits are baked one by one, so that a running count needs no new pictures.
_PIECES = re.compile(r"[\d ]|[^\d ]{1,24}")
_STAND_INS = {"→": "»", "←": "«"}
_UNUSUAL = re.compile(r"[^\s!-~]")


class Span(NamedTuple):
    """A run of text in its own colour. Text is never parsed for markup."""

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


@lru_cache(96)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    package, name = _FILES[face]
    return ImageFont.truetype(str(files(package) / name), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(16384)
def _advance(piece: str, face: Face, size: int) -> float:
    """Small text is hinted to whole pixels, which can all but close a space."""
    return max(font(face, size).getlength(piece), size * 0.28 * len(piece) * (piece[:1] == " "))


@lru_cache(1024)
def _drawable(letter: str, face: Face) -> str:
    """The fonts draw a letter that they lack as a blank or a box, just as they draw a non-character."""
    typeface = font(face, 16)
    missing = bytes(typeface.getmask(letter)) == bytes(typeface.getmask("\uffff"))
    return _STAND_INS.get(letter, "?") if missing else letter


def _words(text: Text, face: Face, size: int, width: float) -> Iterator[list[Span]]:
    """Words, gaps and line ends, each as pieces. A word wider than a line comes letter by letter."""
    word: list[Span] = []
    for span in (Span(text),) if isinstance(text, str) else text:
        for found in _WORDS.findall(_UNUSUAL.sub(lambda found: _drawable(found[0], face), span.text)):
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


@lru_cache(2048)
def fit(text: Text, face: Face, size: int, smallest: int, width: float, height: float, wrap: bool) -> Block:
    """The text at the largest size that fits. What does not fit at `smallest` is cut short."""
    while True:
        block = Block(tuple(_break_lines(text, face, size, width if wrap else math.inf)), size, True)
        if block.width <= width + 1 and block.height <= height + 1:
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
    """White letters on a baseline `size` pixels down. The edge is black, so tinting leaves it so."""
    margin, typeface = piece_margin(size), font(face, size)
    mask = Image.new("L", (math.ceil(_advance(piece, face, size)) + 2 * margin, math.ceil(size * 1.4) + 1))
    ImageDraw.Draw(mask).text((margin, size), piece, 255, typeface, "ls")
    alpha, drop = Image.new("L", mask.size), max(1, round(size / 14))
    if edge == "outline":
        ImageDraw.Draw(alpha).text((margin, size + drop / 2), piece, 205, typeface, "ls", stroke_width=drop)
    elif edge == "shadow":
        alpha.paste(120, (0, drop), mask)
    alpha.paste(255, mask=mask)
    return Image.merge("RGBa", [mask, mask, mask, alpha])
