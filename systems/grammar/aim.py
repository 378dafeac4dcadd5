"""How an intent chooses the cells that it marks."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from components.core import Cell, Entity, Number
from components.dice import Die
from components.plot import Item
from components.progress import Receipts
from systems.grammar.amounts import ONE, Steady
from systems.grammar.context import Context, Words
from systems.grammar.english import a_or_an
from systems.grammar.filters import ANYTHING, FilterField
from systems.grammar.selection import Pick, Selection, picked
from systems.store.places import beside, cell_of, occupant_at, reading_order, slot_cells
from systems.world.model import Model, ShapeField
from systems.world.world import World


def count_beside(world: World, entity: Entity, sort: type) -> int:
    """Return how many of the cells that share a side with the entity's hold a thing with this component."""
    at = cell_of(world, entity)
    return sum(world.has(occupant_at(world, cell), sort) for cell in beside(at)) if at else 0


def _merit(world: World, entity: Entity) -> tuple[Number, int, int]:
    """A thing is judged by the share of the last bank that its kind made, and then by rank and price."""
    receipt = world.one(Receipts)
    points = max(1, receipt.pot + receipt.hands + sum(line.points for line in receipt.banked))
    mult = max(1, 1 + sum(line.mult for line in receipt.banked))
    share = sum(
        Fraction(line.points) / points + Fraction(line.mult) / mult + 1 - 1 / Fraction(max(1, line.xmult))
        for line in receipt.banked
        if line.source == world.kind(entity)
    )
    return share, world.level(entity), world.definition(entity).price


def _company(world: World, entity: Entity) -> int:
    return count_beside(world, entity, Item if world.has(entity, Die) else Die)


class Aim(Model):
    """It picks `count` of what passes `filter` in `shape`, and spares those that pass `unless`.

    It marks their cells, and the slots in the shape `spread` around each. `best` goes by the last bank, and
    `busiest` by the dice beside an item or the items beside a die. Marks that `follow` are chosen afresh as
    the player arranges. Those that `stay` pile up from round to round, and those that `cling` go with the
    things picked, wherever they are moved.
    """

    shape: ShapeField | None = None
    filter: FilterField = ANYTHING
    pick: Pick | Literal["best", "busiest"] = "all"
    count: Steady = ONE
    unless: FilterField | None = None
    spread: ShapeField | None = None
    follow: bool = False
    stay: bool = False
    cling: bool = False

    def cells(self, context: Context, kept: tuple[Cell, ...] = ()) -> tuple[Cell, ...]:
        """Return the cells to mark, in reading order. Those that are `kept` are marked already."""
        world = context.world
        found = self._selection().selected(replace(context, marked=None))
        chosen = self._picked(context, [each for each in found if cell_of(world, each) not in kept])
        if self.unless is not None:
            noun = self.filter.noun or "thing"
            chosen = [each for each in chosen if not self.unless.passes(context, each, noun)]
        cells = {at for each in chosen if (at := cell_of(world, each)) is not None}
        if self.spread is not None:
            cells = cells.union(*(self.spread.area(at).cells for at in cells))
        return tuple(sorted(cells.union(kept) & slot_cells(world), key=reading_order))

    def _selection(self) -> Selection:
        return Selection.model_construct(shape=self.shape, filter=self.filter)

    def _picked(self, context: Context, found: list[Entity]) -> list[Entity]:
        world, count = context.world, self.count.times(context.level)
        match self.pick:
            case "all":
                return found
            case "random":
                return world.sample(found, count, "intents")
            case "best":
                return sorted(found, key=lambda each: _merit(world, each), reverse=True)[:count]
            case "busiest":
                return sorted(found, key=lambda each: -_company(world, each))[:count]
        return picked(context, found, self.pick, count)

    def describe(self, words: Words) -> str:
        count, selection = self.count.times(words.level), self._selection()
        things = selection.noun_phrase(words, plural=count != 1)
        if self.pick == "all":
            text = selection.object_phrase(words)
        elif self.pick == "random":
            text = a_or_an(f"random {things}") if count == 1 else f"{count} random {things}"
        else:
            text = f"the {self.pick} {things}" if count == 1 else f"the {count} {self.pick} {things}"
        if self.unless is not None:
            text += f", but no {self.unless.describe(words, self.filter.noun or 'thing')}"
        if self.spread is not None:
            text += f", and the slots {self.spread.where} from there"
        return text + ", for the rest of the level" * self.stay
