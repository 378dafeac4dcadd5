"""Effects that make, change and destroy slots."""

from typing import Annotated, Literal

from pydantic import Field

from components.core import Cell, Entity
from components.plot import HEIGHT, WIDTH
from systems.engine.registrar import Registrar
from systems.grammar.amounts import THE_LEVEL, Scaling
from systems.grammar.context import Context, Words
from systems.grammar.effect import Aimed, Effect
from systems.grammar.english import a_or_an, ending, listed
from systems.plot.destroying import destroy
from systems.plot.slots import change_slot, edge_cells, make_slot
from systems.store.places import distance, empty_among
from systems.world.model import ONE_OR_MORE, ShapeField, SlotRef

MIDDLE = (WIDTH // 2, HEIGHT // 2)
_EDGE_WORDS = {"nearest": "at the plot's nearest edge", "random": "somewhere along the plot's edge"}
Kinds = Annotated[tuple[SlotRef, ...], ONE_OR_MORE, Field(min_length=1)]


def _sort_of_slot(kinds: tuple[str, ...], words: Words) -> str:
    return listed((words.name(kind).removesuffix(" Slot") for kind in kinds), "or")


class MakeSlot(Effect):
    """Makes slots in the empty cells of its shape. With `touching`, only where they adjoin the plot."""

    kind: Kinds
    shape: ShapeField | None = None
    pick: Literal["all", "random", "nearest"] = "all"
    count: Scaling = THE_LEVEL
    touching: bool = False

    def _cells(self, context: Context) -> list[Cell]:
        world, area, count = context.world, context.area(self.shape), self.count.times(context.level)
        if self.touching:
            empty = [cell for cell in edge_cells(world) if cell in area.members]
        else:
            empty = empty_among(world, area.cells)
        if self.pick == "nearest":
            return sorted(empty, key=lambda cell: distance(context.at or MIDDLE, cell))[:count]
        return world.sample(empty, count) if self.pick == "random" else empty

    def apply(self, context: Context) -> list[Entity]:
        world = context.world
        kinds = ((cell, world.pick(self.kind)) for cell in self._cells(context))
        made = (make_slot(world, cell, kind, context.source) for cell, kind in kinds if kind)
        return [slot for slot in made if slot is not None]

    def describe(self, words: Words) -> str:
        shape, count = self.shape or words.shape, self.count.times(words.level)
        sort = _sort_of_slot(self.kind, words)
        slots = f"{a_or_an(sort)} slot" if self.acts_on_one(words) else f"{count} {sort} slots"
        if shape.is_one_cell:
            return f"makes {slots} {shape.where}"
        where = "" if shape.is_all else f" of {shape.label}"
        if self.touching:
            where += " beside the plot"
        if self.pick == "all":
            return f"fills the empty cells{where} with {sort} slots"
        if self.touching and shape.is_all:
            return f"makes {slots} {_EDGE_WORDS[self.pick]}"
        which = "the nearest" if self.pick == "nearest" else "a random" if count == 1 else "random"
        return f"makes {slots} in {which} empty cell{ending(count)}{where}"

    def acts_on_one(self, words: Words) -> bool:
        one = self.pick != "all" and self.count.times(words.level) == 1
        return one or (self.shape or words.shape).is_one_cell


class ChangeSlot(Aimed):
    """Turns slots, or the slots under the things selected, into `kind` or a random one of several."""

    acts_on = "slot"
    kind: Kinds

    def suits(self, context: Context, target: Entity) -> bool:
        return context.world.kind(target) not in self.kind

    def act(self, context: Context, target: Entity) -> Entity | None:
        kind = context.world.pick(self.kind)
        return target if kind and change_slot(context.world, target, kind, context.source) else None

    def describe(self, words: Words) -> str:
        return f"turns {self.whom(words)} {_sort_of_slot(self.kind, words)}"


class DestroySlot(Aimed):
    """Destroys slots, and the items on them. A die finds another slot."""

    acts_on = "slot"

    def act(self, context: Context, target: Entity) -> Entity | None:
        return target if destroy(context.world, target, context.source) else None

    def describe(self, words: Words) -> str:
        return f"destroys {self.whom(words)}"


def register(game: Registrar) -> None:
    game.effect("make_slot", MakeSlot)
    game.effect("change_slot", ChangeSlot)
    game.effect("destroy_slot", DestroySlot)
