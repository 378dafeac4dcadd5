"""What a die looks like, as plain values."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from PIL import ImageColor

from components.dice import FACES

Rgb = tuple[int, int, int]
IVORY: Rgb = (255, 246, 227)
INK: Rgb = (36, 28, 64)
MIN_PIP_CONTRAST = 70


def rgb(text: str) -> Rgb:
    red, green, blue, *_ = ImageColor.getrgb(text)
    return red, green, blue


def _brightness(colour: Rgb) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


class SideLook(NamedTuple):
    """`mark` is the colour of its mark, and `picture` the file of a mod's drawing."""

    value: int
    wild: bool = False
    mark: Rgb | None = None
    worn: bool = False
    picture: str | None = None


@dataclass(frozen=True, slots=True)
class DieLook:
    body: Rgb = IVORY
    pips: Rgb = INK
    finish: str = "plain"
    trim: Rgb | None = None
    """The colour of the edges, where it is not the body's."""
    sides: tuple[SideLook, ...] = tuple(map(SideLook, FACES))

    @classmethod
    def of(cls, body: str, pips: str, finish: str = "plain") -> Self:
        return cls(rgb(body), rgb(pips), finish)

    def showing(self, side: int, face: int) -> Self:
        """A side that has been turned shows that face instead of its own value."""
        sides = list(self.sides)
        sides[side - 1] = sides[side - 1]._replace(value=face)
        return replace(self, sides=tuple(sides))

    def made_of(self, colour: str, finish: str) -> Self:
        """This die in a material. Its kind's colour stays on the edges, so that both can be read."""
        body = rgb(colour)
        pips = self.pips
        if abs(_brightness(body) - _brightness(pips)) < MIN_PIP_CONTRAST:
            pips = INK if _brightness(body) > 128 else IVORY
        return replace(self, body=body, pips=pips, finish=finish, trim=self.body)
