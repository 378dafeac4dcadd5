"""What a die looks like, as plain values."""

from dataclasses import dataclass, replace
from typing import Self

from PIL import ImageColor

Rgb = tuple[int, int, int]
IVORY: Rgb = (255, 246, 227)
INK: Rgb = (36, 28, 64)
MIN_PIP_CONTRAST = 70


def rgb(text: str) -> Rgb:
    red, green, blue, *_ = ImageColor.getrgb(text)
    return red, green, blue


def _brightness(colour: Rgb) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


@dataclass(frozen=True, slots=True)
class DieLook:
    body: Rgb = IVORY
    pips: Rgb = INK
    finish: str = "plain"
    trim: Rgb | None = None
    """The colour of the edges, where it is not the body's."""
    marks: tuple[Rgb | None, ...] = (None,) * 6
    """The colour of each side's mark, for faces 1 to 6."""
    worn: frozenset[int] = frozenset()

    @classmethod
    def of(cls, body: str, pips: str, finish: str = "plain") -> Self:
        return cls(rgb(body), rgb(pips), finish)

    def made_of(self, colour: str, finish: str) -> Self:
        """This die in a material. Its kind's colour stays on the edges, so that both can be read."""
        body = rgb(colour)
        pips = self.pips
        if abs(_brightness(body) - _brightness(pips)) < MIN_PIP_CONTRAST:
            pips = INK if _brightness(body) > 128 else IVORY
        return replace(self, body=body, pips=pips, finish=finish, trim=self.body)
