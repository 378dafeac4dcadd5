"""Finds what has changed in a layer since it was painted, and which quads will mend it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress, pairwise, product, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# Left, top, right, bottom in pixels; the same in the atlas; premultiplied r, g, b, a; clockwise radians.
Quad = tuple[float, ...]
FIELDS = 13
Table = NDArray[np.float32]
Flags = NDArray[np.bool_]
Area = tuple[int, int, int, int]
"""It is left, top, right and bottom, in pixels."""
_DAMAGE_GRID = 4, 3


class Patch(NamedTuple):
    area: Area
    quads: Table
    is_on_top: bool
    """Whether the quads go over what the area shows. Otherwise it is wiped first."""


class Patcher:
    """It remembers the quads of one layer from frame to frame."""

    def __init__(self) -> None:
        self.quads: list[Quad] = []
        self._table = table_of([])
        self._bounds = _bounds(self._table)

    def patches(self, quads: list[Quad], spoilt: Sequence[Area], size: tuple[int, int]) -> list[Patch]:
        """The areas that are `spoilt` are mended too, even if no quad there has changed."""
        if not spoilt and quads == self.quads:
            return []
        is_new, gone = self._take_in(quads)
        gone = np.vstack([gone, *spoilt])
        damage = _damage(np.vstack([gone, self._bounds[is_new]]), size)
        return [self._patch(area, is_new, gone) for area in damage]

    def _patch(self, area: Area, is_new: Flags, gone: Table) -> Patch:
        rows = _touching(self._bounds, *area)
        is_on_top = not _touching(gone, *area).any() and _are_on_top(self._bounds[rows], is_new[rows])
        return Patch(area, self._table[rows & is_new if is_on_top else rows], is_on_top)

    def _take_in(self, quads: list[Quad]) -> tuple[Flags, Table]:
        """Brings the table up to date. Returns which of its rows are new, and the bounds of what went.

        A quad that has changed its place in the order counts as gone too, so that its area is wiped.
        Most are the very objects of the last frame, which caches kept, and their rows are only moved.
        """
        before, self.quads = self.quads, quads
        old, new = (np.fromiter(map(id, each), np.int64, len(each)) for each in (before, quads))
        _, old_rows, new_rows = np.intersect1d(old, new, return_indices=True)
        stale_rows = np.delete(np.arange(len(before)), old_rows)
        fresh_rows = np.delete(np.arange(len(quads)), new_rows)
        went = [before[row] for row in stale_rows.tolist()]
        came = [quads[row] for row in fresh_rows.tolist()]
        is_gone, is_new = np.zeros(len(before), np.bool_), np.zeros(len(quads), np.bool_)
        is_gone[stale_rows], is_new[fresh_rows] = _absent(went, set(came)), _absent(came, set(went))
        gone = self._bounds[is_gone]
        if reordered := _differing(_without(before, is_gone), _without(quads, is_new)):
            gone = np.vstack([gone, _bounds(table_of(reordered))])
        sources = np.empty(len(quads), np.intp)
        sources[new_rows], sources[fresh_rows] = old_rows, len(before) + np.arange(len(came))
        added = table_of(came)
        self._table = np.vstack([self._table, added]).take(sources, axis=0)
        self._bounds = np.vstack([self._bounds, _bounds(added)]).take(sources, axis=0)
        return is_new, gone


def _absent(quads: list[Quad], others: set[Quad]) -> list[bool]:
    return [quad not in others for quad in quads]


def _without(quads: list[Quad], is_dropped: Flags) -> list[Quad]:
    return list(compress(quads, (~is_dropped).tobytes()))


def _differing(first: list[Quad], second: list[Quad]) -> list[Quad]:
    """Returns the quads of both lists from each place at which they differ."""
    if first == second:
        return []
    return [quad for pair in zip_longest(first, second) if pair[0] != pair[1] for quad in pair if quad]


def table_of(quads: list[Quad]) -> Table:
    return np.fromiter(chain.from_iterable(quads), np.float32, len(quads) * FIELDS).reshape(-1, FIELDS)


def _bounds(table: Table) -> Table:
    center, half = (table[:, 0:2] + table[:, 2:4]) / 2, abs(table[:, 2:4] - table[:, 0:2]) / 2
    reach = half * abs(np.cos(table[:, 12:])) + half[:, ::-1] * abs(np.sin(table[:, 12:])) + 1
    return np.hstack([center - reach, center + reach])


def _touching(bounds: Table, left: int, top: int, right: int, bottom: int) -> Flags:
    return (bounds[:, 0] < right) & (bounds[:, 2] > left) & (bounds[:, 1] < bottom) & (bounds[:, 3] > top)


def _are_on_top(bounds: Table, is_new: Flags) -> bool:
    """New quads that no old one lies over can be painted on what is there."""
    new, first = bounds[is_new], is_new.argmax()
    return not any(_touching(new, *old).any() for old in bounds[first:][~is_new[first:]])


def _damage(changed: Table, size: tuple[int, int]) -> list[Area]:
    """Returns, for each cell of a coarse grid, the box around what changed in it."""
    cells = _cells(*size)
    starts, ends = np.maximum(changed[:, :2], cells[..., :2]), np.minimum(changed[:, 2:], cells[..., 2:])
    is_within = np.asarray((starts < ends).all(axis=2, keepdims=True))
    starts, ends = np.where(is_within, starts, np.inf).min(axis=1), np.where(is_within, ends, 0).max(axis=1)
    boxes = np.hstack([starts, np.ceil(ends)])[is_within.any(axis=(1, 2))]
    return list(map(tuple, boxes.astype(int).tolist()))


@lru_cache(1)
def _cells(w: int, h: int) -> Table:
    """Each is in a list of its own, for numpy to pair it with every quad."""
    columns, rows = _DAMAGE_GRID
    across = pairwise(w * column // columns for column in range(columns + 1))
    down = pairwise(h * row // rows for row in range(rows + 1))
    cells = [[(left, top, right, bottom)] for (top, bottom), (left, right) in product(down, across)]
    return np.array(cells, np.float32)
