"""Effects that move, swap and rotate items."""

from typing import Annotated, Literal

from pydantic import Field

from components.core import Cell, Entity
from components.dice import Die
from components.plot import Item, Placed
from systems.engine.registrar import Registrar
from systems.grammar.context import Context, Words
from systems.grammar.effect import Aimed, Effect
from systems.plot.moving import bearing, move_item, move_items, rotate_item
from systems.shapes import turned
from systems.store.places import free_cells, is_present, occupant_at, slot_at
from systems.world.areas import facing_of

_WAY_WORDS = {
    "ahead": "one cell ahead",
    "back": "one cell back",
    "away": "one cell away",
    "closer": "one cell closer",
    "random": "to a random free slot",
}


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class MoveItems(Aimed):
    """Moves items a cell, swapping with an item in the way. `ahead` and `back` go by the source's facing."""

    acts_on = "item"
    to: Literal["ahead", "back", "away", "closer", "random"] = "ahead"

    def chosen(self, context: Context) -> list[Entity]:
        """The foremost go first, so that a row moves as one."""
        chosen = super().chosen(context)
        if self.to == "random":
            return chosen

        def lead(item: Entity) -> int:
            at = context.world.of(item, Placed).at
            return -sum(place * step for place, step in zip(at, self._step(context, at), strict=True))

        return sorted(chosen, key=lead)

    def _step(self, context: Context, at: Cell) -> Cell:
        if self.to in ("ahead", "back"):
            return turned((0, -1 if self.to == "ahead" else 1), facing_of(context.world, context.source))
        here, way = context.at or at, 1 if self.to == "away" else -1
        return way * _sign(at[0] - here[0]), way * _sign(at[1] - here[1])

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, at = context.world, context.world.of(target, Placed).at
        dx, dy = self._step(context, at)
        to = world.pick(free_cells(world)) if self.to == "random" else (at[0] + dx, at[1] + dy)
        if to is None or (self.to == "closer" and to == context.at):
            return None
        return target if move_item(world, target, to, context.source) else None

    def describe(self, words: Words) -> str:
        return f"moves {self.whom(words)} {_WAY_WORDS[self.to]}".replace("moves itself", "moves")


class Swap(Aimed):
    """Changes places with an item."""

    acts_on = "item"

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, holder = context.world, context.holder
        if not world.has(holder, Item) or not is_present(world, holder):
            return None
        return target if move_item(world, holder, world.of(target, Placed).at, context.source) else None

    def describe(self, words: Words) -> str:
        return f"swaps places with {self.whom(words)}"


class Orbit(Effect):
    """Moves every item in its shape one slot clockwise around it, passing over dice."""

    def apply(self, context: Context) -> list[Entity]:
        world, here = context.world, context.at or (0, 0)
        slotted = (cell for cell in context.area().cells if slot_at(world, cell))
        ring = [cell for cell in slotted if not world.has(occupant_at(world, cell), Die)]
        ring.sort(key=lambda cell: bearing(here, cell))
        riders = {cell: item for cell in ring if (item := occupant_at(world, cell)) is not None}
        moves = {riders[cell]: ring[(n + 1) % len(ring)] for n, cell in enumerate(ring) if cell in riders}
        return list(moves) if len(ring) > 1 and move_items(world, moves, context.source) else []

    def describe(self, words: Words) -> str:
        return f"moves every item {words.shape.where} one slot clockwise"

    def acts_on_one(self, words: Words) -> bool:
        return False


class RotateItems(Aimed):
    """Rotates items by quarter `turns` clockwise, or to face a `random` way, which may be the same."""

    acts_on = "item"
    turns: Annotated[int, Field(strict=True, ge=1, le=3)] | Literal["random"] = 1

    def act(self, context: Context, target: Entity) -> Entity | None:
        turns = context.world.pick(range(4)) if self.turns == "random" else self.turns
        return target if turns and rotate_item(context.world, target, turns, context.source) else None

    def describe(self, words: Words) -> str:
        how = {1: "", 2: " half a turn", 3: " anticlockwise", "random": " to face a random way"}[self.turns]
        return f"rotates {self.whom(words)}{how}"


def register(game: Registrar) -> None:
    game.effect("move", MoveItems)
    game.effect("swap", Swap)
    game.effect("orbit", Orbit)
    game.effect("rotate", RotateItems)
