"""The effect that carries items and dice about for a round."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from components.core import Cell, Entity
from components.intents import Carried, Step
from systems.engine.registrar import Registrar
from systems.grammar.context import Context, Words
from systems.grammar.effect import Effect
from systems.plot.moving import bearing, is_movable, shift_cells
from systems.store.places import distance, free_cells, occupant_at, slot_at

_WAY_WORDS = {
    "right": "one slot to the right, and from the last to the first",
    "down": "one slot down, and from the last to the first",
    "clockwise": "one slot clockwise",
    "away": "to the farthest free slot",
}


def _around(ring: Sequence[Cell]) -> list[Step]:
    return list(zip(ring, [*ring[1:], *ring[:1]], strict=True)) if len(ring) > 1 else []


def _along(cells: Sequence[Cell], across: int) -> list[Step]:
    lines = groupby(sorted(cells, key=lambda cell: (cell[across], cell)), lambda cell: cell[across])
    return [step for _, line in lines for step in _around(list(line))]


def _clockwise(cells: Sequence[Cell]) -> list[Step]:
    """Cells are scaled up by their number, so that their middle is a whole cell."""
    many, middle = len(cells), (sum(x for x, _ in cells), sum(y for _, y in cells))
    return _around(sorted(cells, key=lambda cell: bearing(middle, (cell[0] * many, cell[1] * many))))


def _away(cells: Sequence[Cell], free: Sequence[Cell]) -> list[Step]:
    steps, left = [], list(free)
    for cell in [cell for cell in cells if cell not in free][: len(free)]:
        left.sort(key=lambda to: distance(cell, to))
        steps.append((cell, left.pop()))
    return steps


class Carry(Effect):
    """Carries the items and dice in its cells one `way`, and back at the round's end. What is fixed stays."""

    way: Literal["right", "down", "clockwise", "away"]

    def steps(self, context: Context) -> list[Step]:
        world = context.world
        slotted = (cell for cell in context.area().cells if slot_at(world, cell))
        cells = [cell for cell in slotted if is_movable(world, occupant_at(world, cell), context.source)]
        if self.way == "away":
            return _away(cells, free_cells(world))
        return _clockwise(cells) if self.way == "clockwise" else _along(cells, int(self.way == "right"))

    def apply(self, context: Context) -> list[Entity]:
        world, steps = context.world, tuple(self.steps(context))
        world.put(Carried((*world.one(Carried).moves, steps)))
        return shift_cells(world, steps)

    def describe(self, words: Words) -> str:
        where = "in the marked cells" if words.marked else words.shape.where or "on the plot"
        return f"carries what is {where} {_WAY_WORDS[self.way]}, until the round ends"

    def acts_on_one(self, words: Words) -> bool:
        return False


def register(game: Registrar) -> None:
    game.effect("carry", Carry)
