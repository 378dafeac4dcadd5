"""Which part of the plot is in view, and how large."""

import math
from collections.abc import Collection
from functools import lru_cache

from components.core import Cell
from game.ui.kit import Point, Rect
from game.ui.table.island import extent_of

LARGEST_FIT, LARGEST = 104, 170
ZOOM_STEP = 1.3


@lru_cache(16)
def fitting_size(view: Rect, extent: Rect) -> int:
    return max(4, int(min(LARGEST_FIT, view.w / extent.w, view.h / extent.h)))


class Camera:
    """Fits every slot until the player zooms in. Cell sizes are whole, so that few tiles are baked."""

    def __init__(self) -> None:
        self.view = Rect(0, 0, 1, 1)
        self.extent = Rect(0, 0, 1, 1)
        """The island's bounding box, in cells."""
        self._chosen_size: int | None = None
        self._lean = 0.0
        self._middle: Point = (0.5, 0.5)

    def frame(self, view: Rect, cells: Collection[Cell], lean: float = 0) -> None:
        """The island stands up to `lean` right of the view's middle, as far as there is room."""
        self._lean = lean
        self.view, self.extent = view, extent_of(cells)
        if self._chosen_size and self._chosen_size <= self._fitting_size:
            self._chosen_size = None
        self._keep_in_view()

    @property
    def _fitting_size(self) -> int:
        return fitting_size(self.view, self.extent)

    @property
    def zoomed(self) -> bool:
        return self._chosen_size is not None

    @property
    def size(self) -> int:
        return self._chosen_size or self._fitting_size

    @property
    def origin(self) -> Point:
        """Where the corner of cell (0, 0) is on screen."""
        (x, y), size = self.view.center, self.size
        return round(x - self._middle[0] * size), round(y - self._middle[1] * size)

    def rect(self, cell: Cell) -> Rect:
        (x, y), size = self.origin, self.size
        return Rect(x + cell[0] * size, y + cell[1] * size, size, size)

    def cell_at(self, point: Point) -> Cell | None:
        (x, y), size = self.origin, self.size
        cell = math.floor((point[0] - x) / size), math.floor((point[1] - y) / size)
        return cell if self.view.holds(point) else None

    def point(self, cell: Cell) -> Point:
        """Returns the cell's centre, or the nearest place to it that is in view."""
        (x, y), view = self.rect(cell).center, self.view
        return min(max(x, view.x), view.right), min(max(y, view.y), view.bottom)

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """What is under `about` stays there."""
        about = about if about and self.view.holds(about) else self.view.center
        before = self.size
        after = min(LARGEST, round(before * ZOOM_STEP**steps))
        self._chosen_size = after if after > self._fitting_size * 1.08 else None
        shift = 1 - self.size / before
        self.pan((about[0] - self.view.center[0]) * shift, (about[1] - self.view.center[1]) * shift)

    def pan(self, dx: float, dy: float) -> None:
        self._middle = self._middle[0] - dx / self.size, self._middle[1] - dy / self.size
        self._keep_in_view()

    def reveal(self, cell: Cell) -> None:
        rect, view = self.rect(cell), self.view
        self.pan(
            max(0, view.x - rect.x) - max(0, rect.right - view.right),
            max(0, view.y - rect.y) - max(0, rect.bottom - view.bottom),
        )

    def _keep_in_view(self) -> None:
        def kept(middle: float, centre: float, cells: float, room: float) -> float:
            slack = max(0, cells - room / self.size) / 2
            return min(max(middle, centre - slack), centre + slack)

        (x, y), extent = self.extent.center, self.extent
        x -= min(self._lean, max(0, self.view.w - extent.w * self.size) / 2) / self.size
        self._middle = (
            kept(self._middle[0], x, extent.w, self.view.w),
            kept(self._middle[1], y, extent.h, self.view.h),
        )
