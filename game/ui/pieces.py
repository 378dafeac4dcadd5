"""A slot, an item or a die, reduced to what decides how it is drawn."""

from typing import Literal, NamedTuple

from components.core import Cell, Number
from components.plot import Facing
from game.view.things import ItemView, SlotView, ThingView

Sort = Literal["slot", "item", "die"]


class Piece(NamedTuple):
    """Equal pieces look the same, so a piece is its own cache key. `worn` holds a die's void faces."""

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
    )
