"""Where the sides of an unfolded die lie. Folded up, each net is the solid, with its sides in place."""

import math
from typing import NamedTuple

from game.ui.dice.flat import Outline, middle_of
from game.ui.kit import Point, Rect

_TALL = math.sqrt(3) / 2
_NETS: dict[int, tuple[tuple[float, int, Outline], ...]] = {
    6: ((1, 1, "square"), (2, 1, "square"), (1, 0, "square"),
        (1, 2, "square"), (0, 1, "square"), (3, 1, "square")),
    8: ((1, 0, "up"), (0, 1, "down"), (0.5, 1, "up"), (1, 1, "down"),
        (2.5, 1, "up"), (2, 1, "down"), (1.5, 1, "up"), (1.5, 2, "down")),
}  # fmt: skip
"""Each side has its left end in edges, its row and its outline."""


class Flap(NamedTuple):
    side: int
    rect: Rect
    outline: Outline

    @property
    def middle(self) -> Point:
        return middle_of(self.rect, self.outline)

    @property
    def core(self) -> Rect:
        """This part of it overlaps no other flap's."""
        return self.rect.centered(self.rect.w / (1 if self.outline == "square" else 2), self.rect.h)


def unfold(sides: int, room: Rect) -> list[Flap]:
    """Returns the flaps in the order of the sides, as large as they fit."""
    net, tall = _NETS[sides], 1 if sides == 6 else _TALL
    across = max(x for x, _, _ in net) + 1
    width = int(min(room.w / across, room.h / 3 / tall))
    height = round(width * tall)
    left, top, _, _ = room.centered(width * across, height * 3)
    return [
        Flap(side, Rect(left + x * width, top + row * height, width, height), outline)
        for side, (x, row, outline) in enumerate(net, 1)
    ]
