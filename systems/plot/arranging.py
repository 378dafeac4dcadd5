"""The player's own arranging: move, rotate, merge and undo."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import ClassVar, Self

from pydantic import Field

from components.core import Attached, Cell, Entity
from components.events import Merged, Undone
from components.plot import Item, Placed, UndoStep
from components.progress import Progress, Round, Stage
from components.proposals import Move, Rotate
from systems.engine.command import CellField, Command
from systems.engine.proposing import refuse_if_prevented
from systems.engine.registrar import Registrar
from systems.plot.merging import merge_items
from systems.plot.moving import shift, turn_item
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.places import free_cells, items, occupant_at, occupants, on_grid, slot_at
from systems.world.world import World

MOST_UNDO_STEPS = 50
"""Each step is part of every save, so a long spell of arranging must not pile them up."""


def cell_text(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


def check_slot(world: World, cell: Cell) -> None:
    if not on_grid(cell):
        raise Refused(tr("{cell} is off the plot.", cell=cell_text(cell)), plain=tr("That is off the plot."))
    if slot_at(world, cell) is None:
        raise Refused(
            tr("There is no slot at {cell}.", cell=cell_text(cell)), plain=tr("There is no slot there.")
        )


def occupant_or_refuse(world: World, cell: Cell) -> Entity:
    check_slot(world, cell)
    occupant = occupant_at(world, cell)
    if occupant is None:
        raise Refused(
            tr("Nothing stands at {cell}.", cell=cell_text(cell)), plain=tr("Nothing stands there.")
        )
    return occupant


def occupied_cells(world: World) -> Iterator[Cell]:
    return (world.of(occupant, Placed).at for occupant in occupants(world))


class Arranging(Command):
    """Allowed in the shop, and before a round's first roll."""

    stages: ClassVar[tuple[Stage, ...] | None] = ("level", "shop")

    @classmethod
    def check_stage(cls, world: World) -> None:
        super().check_stage(world)
        if world.one(Progress).stage == "level" and world.one(Round).rolled:
            raise Refused(tr("The plot is fixed until the round ends."))


class Undoable(Arranging):
    keeps_undo = True

    @staticmethod
    def remember(world: World, *touched: Entity | None) -> None:
        hosts = [entity for entity in touched if entity is not None]
        entities = [*hosts, *(attached for host in hosts for attached in world.lookup((Attached, host)))]
        world.spawn(UndoStep(tuple((entity, world.components(entity)) for entity in entities)))
        for forgotten, _ in world.query(UndoStep)[:-MOST_UNDO_STEPS]:
            world.delete(forgotten)


class FromTo(Undoable):
    source: CellField = Field(alias="from")
    to: CellField

    @classmethod
    def each_way(cls, source: Cell, destinations: Iterable[Cell]) -> Iterator[Self]:
        return (cls.model_validate({"from": source, "to": to}) for to in destinations if to != source)

    def subject(self, world: World) -> Entity | None:
        return occupant_at(world, self.source)

    def check(self, world: World) -> None:
        mover = occupant_or_refuse(world, self.source)
        check_slot(world, self.to)
        if self.source == self.to:
            raise Refused(tr("It stands there already."))
        world.vet(Move(mover, None, self.to))
        if (other := occupant_at(world, self.to)) is not None:
            world.vet(Move(other, None, self.source))


class MoveCommand(FromTo):
    """Move an item or a die to another slot, swapping with what stands there."""

    verb = "move"

    @classmethod
    def candidates(cls, world: World) -> Iterable[Iterable[Self]]:
        for at in occupied_cells(world):
            yield cls.each_way(at, chain(free_cells(world), occupied_cells(world)))

    def apply(self, world: World) -> None:
        mover, other = occupant_or_refuse(world, self.source), occupant_at(world, self.to)
        self.remember(world, mover, other)
        shift(world, {mover: self.to} if other is None else {mover: self.to, other: self.source})


class Merge(FromTo):
    """Make two items of a kind into one, with all that either has gained or suffered."""

    verb = "merge"

    @classmethod
    def candidates(cls, world: World) -> Iterable[Iterable[Self]]:
        alike: dict[str, list[Cell]] = {}
        for item in items(world):
            alike.setdefault(world.kind(item), []).append(world.of(item, Placed).at)
        return (cls.each_way(at, cells) for cells in alike.values() if len(cells) > 1 for at in cells)

    def check(self, world: World) -> None:
        pair = occupant_or_refuse(world, self.source), occupant_or_refuse(world, self.to)
        if not all(world.has(entity, Item) for entity in pair):
            raise Refused(tr("Only items merge."))
        if world.kind(pair[0]) != world.kind(pair[1]):
            one, other = (world.definition(entity).name for entity in pair)
            raise Refused(tr("Only two of a kind merge; these are {one} and {other}.", one=one, other=other))
        refuse_if_prevented(world, self.verb, pair[1])
        super().check(world)

    def apply(self, world: World) -> None:
        item, into = occupant_or_refuse(world, self.source), occupant_or_refuse(world, self.to)
        self.remember(world, item, into)
        merge_items(world, item, into)


class RotateCommand(Undoable):
    """Give an item a quarter turn clockwise."""

    verb = "rotate"
    at: CellField

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(at=world.of(item, Placed).at) for item in items(world))

    def subject(self, world: World) -> Entity | None:
        return occupant_at(world, self.at)

    def check(self, world: World) -> None:
        item = occupant_or_refuse(world, self.at)
        if not world.has(item, Item):
            raise Refused(tr("Only items rotate."))
        world.vet(Rotate(item, None, 1))

    def apply(self, world: World) -> None:
        item = occupant_or_refuse(world, self.at)
        self.remember(world, item)
        turn_item(world, item, 1)


class Undo(Undoable):
    """Take back the last move, rotation or merge."""

    verb = "undo"

    def check(self, world: World) -> None:
        if not world.query(UndoStep):
            raise Refused(tr("There is nothing to undo."))

    def apply(self, world: World) -> None:
        step_entity, step = world.query(UndoStep)[-1]
        world.delete(step_entity)
        for entity, components in step.before:
            world.reinstate(entity, components)
        world.emit(Undone())


def forget_arranging(world: World) -> None:
    for entity, _ in world.query(UndoStep):
        world.delete(entity)


def register(game: Registrar) -> None:
    game.component("undo_step", UndoStep)
    game.event(Merged, Undone)
    game.command(MoveCommand, Merge, RotateCommand, Undo)
    game.preventable("merge", "being <merge>merged</merge>")
