"""A slot, an item or a die, reduced to what decides how it is drawn."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from components.core import Cell, Number
from components.dice import FACES
from components.plot import Facing
from game.view.things import ItemView, SlotView, ThingView
from systems.definitions.pieces import DieDef

Sort = Literal["slot", "item", "die"]
RESTING_FACE = 5


class Piece(NamedTuple):
    """Equal pieces look the same, so a piece is its own cache key.

    `worn`, `wild_sides` and `never_up` hold the numbers of a die's sides. A blank's `face` is 0.
    """

    sort: Sort
    id: int
    kind: str
    at: Cell
    level: int = 1
    facing: Facing = "up"
    augments: tuple[str, ...] = ()
    targets: tuple[Cell, ...] = ()
    off: bool = False
    doom: int | None = None
    face: int | None = None
    locked: bool = False
    held: bool = False
    void: bool = False
    marks: tuple[str | None, ...] = (None,) * 6
    worn: frozenset[int] = frozenset()
    growth: Number = 0
    side: int | None = None
    values: tuple[int, ...] = FACES
    wild_sides: tuple[int, ...] = ()
    never_up: frozenset[int] = frozenset()
    pictures: tuple[str | None, ...] = ()

    def mark_on(self, side: int) -> str | None:
        return dict(enumerate(self.marks, 1)).get(side)

    @property
    def top_side(self) -> int:
        """Until it is thrown, a die shows the side that says most about it."""
        return self.side or max(range(1, len(self.values) + 1), key=self._interest)

    def _interest(self, side: int) -> tuple[int, ...]:
        value = self.values[side - 1]
        special = self.mark_on(side) or any(self.pictures[side - 1 : side])
        usual = self.values == FACES and value == RESTING_FACE
        typical = side not in self.never_up and side not in self.wild_sides
        return typical, bool(special), bool(value), self.values.count(value), usual, value


def _weightless(weights: Sequence[Number]) -> frozenset[int]:
    return frozenset(side for side, weight in enumerate(weights, 1) if not weight)


def new_die(kind: DieDef) -> Piece:
    """Returns a die of this kind as it is bought."""
    sides = kind.opening_sides
    return Piece("die", 0, kind.id, (0, 0))._replace(
        values=sides.values,
        wild_sides=sides.wild,
        never_up=_weightless(kind.weights),
        marks=tuple(side.mark for side in kind.sides),
        pictures=tuple(side.art for side in kind.sides),
    )


def piece_of(thing: ThingView) -> Piece:
    piece = Piece(
        "slot", thing.id, thing.kind, thing.at, augments=thing.augments, off=thing.off, doom=thing.doom
    )
    if isinstance(thing, SlotView):
        return piece
    if isinstance(thing, ItemView):
        return piece._replace(
            sort="item", level=thing.level, facing=thing.facing, targets=thing.targets, growth=thing.growth
        )
    return piece._replace(
        sort="die",
        level=thing.level,
        face=thing.face,
        locked=thing.locked,
        held=thing.held,
        void=thing.void,
        marks=thing.marks,
        worn=thing.void_sides,
        side=thing.side,
        values=thing.values,
        wild_sides=thing.wild_sides,
        never_up=_weightless(thing.weights),
        pictures=thing.pictures,
    )
