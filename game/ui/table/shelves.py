"""Where each offer lies in the shop: items on the stall, and supplies in the list beside the plot."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.kit import Rect
from game.view.state import OfferView

_GAP = 8
_USUAL_CARDS, _MOST_CARDS = 4, 6
_USUAL_ROWS, _MOST_ROWS = 3, 7
_Ware = tuple[str, str, int]


class Place(NamedTuple):
    """`position` is its offer's, or None if that has been sold."""

    position: int | None
    rect: Rect
    on_stall: bool


class Shelves:
    """An offer keeps its place when another is bought, so that nothing slides under the pointer."""

    def __init__(self, type_of: Callable[[str], str]) -> None:
        self._type_of = type_of
        self._wares: list[_Ware] = []
        self.opened: str | None = None
        """This is the shelf with a heading that the stall shows, in place of the shop's own items."""

    def clear(self) -> None:
        self._wares, self.opened = [], None

    def open(self, shelf: str | None) -> None:
        self.opened = shelf

    @property
    def headed(self) -> list[str]:
        """These are the shelves with headings that were stocked, sold out or not."""
        return list(dict.fromkeys(shelf for _, shelf, _ in self._wares if self._type_of(shelf) == "shelf"))

    def lay_out(self, offers: Sequence[OfferView], stall: Rect, side: Rect) -> list[Place]:
        """Supplies that crowd their list spill onto the stall. Hands stay, since they need least room."""
        present = _wares(offers)
        if not set(present) <= set(self._wares):
            order = {"item": 0, "hand": 2}
            self._wares = sorted(present, key=lambda ware: order.get(self._type_of(ware[0]), 1))
        headed = self.headed
        wares = [ware for ware in self._wares if ware[1] not in headed]
        count = len(wares)
        items = sum(self._type_of(kind) == "item" for kind, _, _ in wares)
        cards = max(items, min(_MOST_CARDS, count - _USUAL_ROWS), count - _MOST_ROWS)
        rows = side.rows(max(_USUAL_ROWS, count - cards), 5)
        if self.opened in headed:
            opened = [ware for ware in self._wares if ware[1] == self.opened]
            wares, cards = opened + wares[cards:], len(opened)
        rects = [*_cards(stall, cards), *rows]
        return [
            Place(present.index(ware) if ware in present else None, rect, index < cards)
            for index, (ware, rect) in enumerate(zip(wares, rects, strict=False))
        ]


def _cards(stall: Rect, count: int) -> list[Rect]:
    if count > _MOST_CARDS:
        return stall.grid(math.ceil(count / 2), 2, _GAP)[:count]
    width = min(stall.w, count * (stall.w + _GAP) / _USUAL_CARDS - _GAP)
    return stall.centered(width, stall.h).columns(count, _GAP)


def _wares(offers: Sequence[OfferView]) -> list[_Ware]:
    seen: Counter[tuple[str, str]] = Counter()
    wares = []
    for offer in offers:
        key = offer.kind, offer.shelf
        wares.append((*key, seen[key]))
        seen[key] += 1
    return wares
