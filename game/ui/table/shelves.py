"""Where each offer lies in the shop."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from game.ui.kit import Rect
from game.view.state import OfferView

_GAP = 8
_MOST_IN_A_ROW = 7
_LETTERS_ON_A_TALL_CARD, _LETTERS_ON_A_LOW_CARD = 110, 72
_WIDEST = 1.45
_Ware = tuple[str, str, int]


class Shelves:
    """An offer keeps its place when another is bought, so that nothing slides under the pointer."""

    def __init__(self, type_of: Callable[[str], str], text_of: Callable[[str], str]) -> None:
        self._type_of, self._text_of = type_of, text_of
        self._wares: list[_Ware] = []

    def clear(self) -> None:
        self._wares = []

    def lay_out(self, offers: Sequence[OfferView], room: Rect) -> list[tuple[int | None, Rect]]:
        """Returns each place, with the position of its offer, or None if that has been sold."""
        present = _wares(offers)
        if not set(present) <= set(self._wares):
            self._wares = sorted(present, key=lambda ware: self._type_of(ware[0]) != "item")
        positions = (present.index(ware) if ware in present else None for ware in self._wares)
        return list(zip(positions, self._places(room), strict=False))

    def _places(self, room: Rect) -> list[Rect]:
        """Items have most to say, so they take the taller top row."""
        count = len(self._wares)
        if count > 2 * _MOST_IN_A_ROW:
            return room.grid(math.ceil(count / 3), 3, _GAP)
        if count <= 5:
            return room.columns(count, _GAP) if count > 2 else room.columns(3, _GAP)
        top, bottom = room.cut_top(round(room.h * 0.57), _GAP)
        return [
            *self._row(top, self._wares[: count // 2], _LETTERS_ON_A_TALL_CARD),
            *self._row(bottom, self._wares[count // 2 :], _LETTERS_ON_A_LOW_CARD),
        ]

    def _row(self, row: Rect, wares: Sequence[_Ware], letters: int) -> list[Rect]:
        """A card with more than so many letters is wider than the rest."""
        lengths = (0 if self._type_of(kind) == "hand" else len(self._text_of(kind)) for kind, _, _ in wares)
        return row.shares([min(max(1, length / letters), _WIDEST) for length in lengths], _GAP)


def _wares(offers: Sequence[OfferView]) -> list[_Ware]:
    seen: Counter[tuple[str, str]] = Counter()
    wares = []
    for offer in offers:
        key = offer.kind, offer.shelf
        wares.append((*key, seen[key]))
        seen[key] += 1
    return wares
