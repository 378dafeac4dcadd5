"""Shapes: which cells an item targets. Offsets are written for an item that faces up."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from components.core import Cell
from components.plot import FACINGS, HEIGHT, WIDTH, Facing
from systems.store.language import tr, tr_later
from systems.store.names import unknown

LONGEST = max(WIDTH, HEIGHT) - 1


class Area(tuple[Cell, ...]):
    """These are cells of the grid, in reading order. `members` has them as a set."""

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        self.cells, self.members = tuple(self), frozenset(self)

    def __contains__(self, cell: object) -> bool:
        return cell in self.members


NOWHERE = Area()


@dataclass(frozen=True)
class ShapeKind:
    """A family of shapes. `covers(x, y, n)` says whether the offset belongs to the one of size n."""

    name: str
    covers: Callable[[int, int, int], bool]
    doc: str
    sized: bool = True


def _steps(x: int, y: int) -> int:
    return max(abs(x), abs(y))


KING = ShapeKind("king", lambda x, y, n: 0 < _steps(x, y) <= n, "Every cell within n steps.")
ROOK = ShapeKind("rook", lambda x, y, n: x * y == 0 and 0 < _steps(x, y) <= n, "Up to n cells in a plus.")
BISHOP = ShapeKind("bishop", lambda x, y, n: 0 < abs(x) == abs(y) <= n, "Up to n cells along each diagonal.")
_SELF = ShapeKind("self", lambda x, y, n: x == y == 0, "Its own cell.", sized=False)
_ALL = ShapeKind("all", lambda x, y, n: _steps(x, y) > 0, "Every other cell.", sized=False)
SHAPE_KINDS = (
    KING,
    ROOK,
    BISHOP,
    ShapeKind(
        "queen",
        lambda x, y, n: (x * y == 0 or abs(x) == abs(y)) and 0 < _steps(x, y) <= n,
        "Rook and bishop together.",
    ),
    ShapeKind("knight", lambda x, y, n: abs(x * y) == 2, "The eight leaps of a knight.", sized=False),
    ShapeKind("ray", lambda x, y, n: x == 0 and 0 < -y <= n, "Up to n cells straight ahead."),
    ShapeKind("tail", lambda x, y, n: x == 0 and 0 < y <= n, "Up to n cells straight behind."),
    ShapeKind("line", lambda x, y, n: x == 0 and 0 < abs(y) <= n, "Up to n cells ahead and behind."),
    ShapeKind("wings", lambda x, y, n: y == 0 and 0 < abs(x) <= n, "Up to n cells to either side."),
    ShapeKind("cone", lambda x, y, n: abs(x) <= -y <= n and y < 0, "A wedge that opens ahead, n deep."),
    ShapeKind("ring", lambda x, y, n: _steps(x, y) == n, "The cells exactly n steps away."),
    _SELF,
    _ALL,
)
_NEIGHBOURS = {
    (0, -1): tr_later("ahead of it"),
    (1, 0): tr_later("to its right"),
    (0, 1): tr_later("behind it"),
    (-1, 0): tr_later("to its left"),
}


_EVERYDAY = {
    "self": (tr_later("here"), tr_later("here")),
    "all": (tr_later("on the plot"), tr_later("on the plot")),
    "king": (tr_later("around it"), tr_later("within {n} cells")),
    "rook": (tr_later("beside it"), tr_later("up to {n} cells straight out")),
    "bishop": (tr_later("diagonal to it"), tr_later("up to {n} cells diagonally")),
    "queen": (tr_later("around it"), tr_later("up to {n} cells out in a star")),
    "knight": (tr_later("a knight's leap away"), tr_later("a knight's leap away")),
    "ray": (tr_later("ahead"), tr_later("up to {n} cells ahead")),
    "tail": (tr_later("behind it"), tr_later("up to {n} cells behind")),
    "line": (tr_later("ahead or behind"), tr_later("up to {n} cells ahead or behind")),
    "wings": (tr_later("on either side"), tr_later("up to {n} cells to either side")),
    "cone": (tr_later("in front"), tr_later("in the wedge ahead")),
    "ring": (tr_later("around it"), tr_later("exactly {n} cells away")),
}
"""These are the everyday words for a family at size 1, and at any larger size."""


def turned(offset: Cell, facing: Facing) -> Cell:
    x, y = offset
    for _ in range(FACINGS.index(facing)):
        x, y = -y, x
    return x, y


@dataclass(frozen=True, eq=False)
class Shape:
    """A union of families, each with its size, and of single offsets. Compare shapes by their `text`."""

    parts: tuple[tuple[ShapeKind, int], ...] = ()
    extra: tuple[Cell, ...] = ()
    _offsets: dict[Facing, frozenset[Cell]] = field(default_factory=dict, repr=False)
    _wider: dict[int, "Shape"] = field(default_factory=dict, repr=False)

    @property
    def is_self(self) -> bool:
        return self is SELF

    @property
    def is_all(self) -> bool:
        return self is ALL

    @property
    def text(self) -> str:
        """The form that `parse_shape` reads."""
        return " + ".join([*self._names(), *(f"{x},{y}" for x, y in self.extra)]) or "0,0"

    @property
    def label(self) -> str:
        """The form that descriptions use. A built-in family is tagged with its name."""
        names = [
            f"<{kind.name}>{name.upper()}</{kind.name}>" if kind.name.isalpha() else name.upper()
            for (kind, _), name in zip(self.parts, self._names(), strict=True)
        ]
        return " + ".join([*names, "its PATTERN"] if self.extra else names)

    @property
    def where(self) -> str:
        """As in "in KING 1" or "to its right"."""
        if not self.parts and len(self.extra) == 1 and self.extra[0] in _NEIGHBOURS:
            return _NEIGHBOURS[self.extra[0]]
        others = Shape(tuple(part for part in self.parts if part[0] is not _SELF), self.extra)
        if others.parts == self.parts:
            return "" if self.is_all else f"in {self.label}"
        return "here" if self.is_self else f"here and {others.where}"

    @property
    def everyday_words(self) -> str:
        """As in "beside it" or "up to 3 cells ahead"."""
        if len(self.parts) == 1 and not self.extra and self.parts[0][0].name in _EVERYDAY:
            kind, size = self.parts[0]
            return tr(_EVERYDAY[kind.name][size > 1], n=size)
        if self.is_one_cell and self.extra and self.extra[0] in _NEIGHBOURS:
            return tr(_NEIGHBOURS[self.extra[0]])
        return tr("in its reach")

    @cached_property
    def turns(self) -> bool:
        """Whether its facing matters."""
        return self is not ALL and self.offsets() != self.offsets("right")

    @property
    def is_one_cell(self) -> bool:
        return len(self.offsets()) == 1

    def _names(self) -> Iterable[str]:
        return (f"{kind.name} {size}" if kind.sized else kind.name for kind, size in self.parts)

    def _upward_offsets(self) -> Iterable[Cell]:
        span = range(-LONGEST, LONGEST + 1)
        for kind, size in self.parts:
            yield from ((x, y) for y in span for x in span if kind.covers(x, y, size))
        yield from self.extra

    def offsets(self, facing: Facing = "up") -> frozenset[Cell]:
        if facing not in self._offsets:
            upward = self._upward_offsets() if facing == "up" else self.offsets()
            self._offsets[facing] = frozenset(turned(offset, facing) for offset in upward)
        return self._offsets[facing]

    def area(self, at: Cell | None, facing: Facing = "up") -> Area:
        """The grid's cells in this shape as seen from `at`; from nowhere, the whole grid."""
        return _WHOLE_GRID if at is None else _area(self, at, facing if self.turns else "up")

    def widened(self, by: int) -> "Shape":
        """Each size grows, and never falls below 1. A shape with no size gains a KING instead."""
        if by == 0 or self.is_self or self.is_all:
            return self
        by = min(by, LONGEST)
        if by not in self._wider:
            parts = [(kind, max(1, min(size + by, LONGEST))) for kind, size in self.parts]
            if by > 0 and not any(kind.sized for kind, _ in parts):
                parts.append((KING, by))
            self._wider[by] = Shape(tuple(parts), self.extra)
        return self._wider[by]


GRID: tuple[Cell, ...] = tuple((x, y) for y in range(HEIGHT) for x in range(WIDTH))
SELF = Shape(((_SELF, 1),))
ALL = Shape(((_ALL, 1),))


_WHOLE_GRID = Area(GRID)


@lru_cache(maxsize=1024)
def _area(shape: Shape, at: Cell, facing: Facing) -> Area:
    if shape.is_all:
        cells = [cell for cell in GRID if cell != at]
    else:
        moved = sorted([(at[1] + y, at[0] + x) for x, y in shape.offsets(facing)])
        cells = [GRID[y * WIDTH + x] for y, x in moved if 0 <= x < WIDTH and 0 <= y < HEIGHT]
    return Area(cells)


def parse_shape(text: str, kinds: Mapping[str, ShapeKind]) -> Shape:
    """Read `king 1`, `rook 2 + knight` or `0,-1 + 1,-2`."""
    parts: list[tuple[ShapeKind, int]] = []
    extra: list[Cell] = []
    for piece in text.lower().split("+"):
        if "," in piece:
            extra.append(_parse_offset(piece))
        else:
            parts.append(_parse_part(piece, kinds))
    shape = Shape(tuple(parts), tuple(offset for offset in extra if offset != (0, 0)))
    return next((same for same in (SELF, ALL) if shape.parts == same.parts and not shape.extra), shape)


def _parse_offset(piece: str) -> Cell:
    try:
        x, y = map(int, piece.split(","))
    except ValueError:
        raise ValueError(f'an offset is two whole numbers, not "{piece.strip()}"') from None
    return x, y


def _parse_part(piece: str, kinds: Mapping[str, ShapeKind]) -> tuple[ShapeKind, int]:
    name, _, size = " ".join(piece.split()).partition(" ")
    kind = kinds.get(name)
    if kind is None:
        raise ValueError(unknown("shape", name, kinds))
    if not kind.sized:
        if size:
            raise ValueError(f'the shape "{name}" takes no size')
        return kind, 1
    if size not in map(str, range(1, 100)):
        raise ValueError(f'the shape "{name}" needs a size of 1 or more, as in "{name} 1"')
    return kind, min(int(size), LONGEST)
