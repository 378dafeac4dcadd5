"""Choosing the things that an effect acts on or a count counts, and wording that choice."""

from collections.abc import Sequence
from typing import Literal

from components.core import Entity, Kind
from components.dice import Die
from components.economy import Consumable
from components.modifiers import BossModifier, Modifier
from components.plot import Placed
from systems.grammar.context import Context, Words
from systems.grammar.english import a_or_an
from systems.grammar.filters import ANYTHING, OFF_THE_PLOT, Filter, FilterField, Noun, standing_in
from systems.shapes import Shape
from systems.store.cache import cached
from systems.store.places import cell_of, dice, distance, items, occupants
from systems.store.store import POSITIONS
from systems.world.areas import area_of
from systems.world.model import Model, ShapeField
from systems.world.working import VOID, is_void
from systems.world.world import World

On = Literal["targets", "self", "subject", "cause", "hand", "done", "stake"]
Pick = Literal["all", "random", "nearest", "farthest", "highest", "lowest", "first", "last"]

_FEW_CELLS = 24
_OCCUPANTS = {"thing": occupants, "item": items, "die": dice}
_ON_WORDS = {"subject": "it", "cause": "the cause", "stake": "the stake"}
_OWN_CELL_WORDS = {"item": "itself", "die": "itself", "material": "this die", "mark": "this die"}


def in_area(context: Context, shape: Shape | None, filter: Filter, noun: Noun) -> list[Entity]:
    """What passes the filter in a shape, in reading order. Only consumables see void dice unasked."""
    world, noun = context.world, filter.noun or noun
    if shape is None and context.marked is not None:
        found: Sequence[Entity] = standing_in(world, context.marked, noun)
    else:
        found = _within(world, context.source, shape or context.shape, noun)
    if filter.tests:
        found = filter.matching(context, found)
    if noun not in ("thing", "die") or not world.is_modified(VOID):
        return list(found)
    if filter.mentions("void") or world.has(context.source, Consumable):
        return list(found)
    return [entity for entity in found if not is_void(world, entity)]


@cached()
def _within(world: World, source: Entity, shape: Shape | None, noun: Noun) -> Sequence[Entity]:
    area = area_of(world, source, shape)
    is_wide = len(area.cells) > _FEW_CELLS
    world.cache.declare(
        (Kind, BossModifier, Modifier, *POSITIONS) if is_wide or noun in OFF_THE_PLOT else area.cells
    )
    if is_wide and noun in _OCCUPANTS:
        return [e for e in _OCCUPANTS[noun](world) if world.of(e, Placed).at in area.members]
    return standing_in(world, area.cells, noun)


class Selection(Model):
    """With no `shape` or `filter`, it uses those of its ability. With a `shape`, it starts afresh."""

    on: On = "targets"
    shape: ShapeField | None = None
    filter: FilterField | None = None

    def filter_within(self, inherited: Filter) -> Filter:
        if self.filter is not None:
            return self.filter
        return inherited if self.on == "targets" and self.shape is None else ANYTHING

    def selected(self, context: Context, noun: Noun = "thing") -> list[Entity]:
        filter = self.filter_within(context.filter)
        if self.on == "targets" and (self.shape or not context.signal.is_aimed):
            return in_area(context, self.shape, filter, noun)
        named = [entity for entity in self._named(context) if context.world.exists(entity)]
        return named if self.filter is None else [e for e in named if filter.passes(context, e, noun)]

    def _named(self, context: Context) -> tuple[Entity, ...]:
        signal = context.signal
        if self.on == "done":
            return context.done
        if self.on == "stake":
            return context.stake
        if self.on == "hand":
            return signal.hand.dice if signal.hand else ()
        if self.on == "self":
            return (context.holder,)
        entity = signal.cause if self.on == "cause" else signal.subject
        return () if entity is None else (entity,)

    def is_own_cell(self, words: Words) -> bool:
        return self.on == "self" or (self.on == "targets" and (self.shape or words.shape).is_self)

    def noun_phrase(self, words: Words, noun: Noun = "thing", *, plural: bool = False) -> str:
        """As in "matched die in KING 1"."""
        filter = self.filter_within(words.filter)
        if self.on == "hand":
            return f"{filter.describe(words, 'die', plural=plural)} in it"
        text = filter.describe(words, noun, plural=plural)
        shape = self.shape or words.shape
        if self.on != "targets" or (filter.noun or noun) in OFF_THE_PLOT:
            return text
        if words.marked and self.shape is None:
            return f"marked {text}"
        if shape.is_all:
            return (
                f"other {text}"
                if words.type == "item" and (filter.noun or noun) in ("item", "slot")
                else text
            )
        return f"{text} on it" if shape.is_self and words.type == "slot" else f"{text} {shape.where}"

    def is_one_thing(self, words: Words) -> bool:
        """Whether it can select no more than one."""
        if self.on == "targets":
            return (self.shape or words.shape).is_one_cell
        return words.done_one if self.on == "done" else self.on != "hand"

    def object_phrase(self, words: Words, noun: Noun = "thing") -> str:
        """As in "every item in KING 1", "itself" or "its die"."""
        if self.on == "done":
            return "it" if words.done_one else "them"
        if self.on in _ON_WORDS:
            return _ON_WORDS[self.on]
        if self.is_own_cell(words):
            return self._own_phrase(words, noun)
        one = self.noun_phrase(words, noun)
        if self.is_one_thing(words):
            return f"the {one}"
        if one.startswith("other "):
            return f"all {self.noun_phrase(words, noun, plural=True)}"
        return f"every {one}".replace("every item or die", "everything")

    def group_phrase(self, words: Words, noun: Noun = "thing") -> str:
        """As in "the dice in KING 1", for what is added up over them."""
        if self.on == "done" or self.is_one_thing(words):
            return self.object_phrase(words, noun).replace("itself", "it")
        return f"the {self.noun_phrase(words, noun, plural=True)}".replace("items or dice", "items and dice")

    def _own_phrase(self, words: Words, noun: Noun) -> str:
        filter = self.filter_within(words.filter)
        if words.named:
            return "it"
        if words.type == "consumable":
            return a_or_an((self.filter or words.filter).describe(words, noun))
        if words.type == "slot":
            return "itself" if self.on == "self" else f"its {filter.describe(words, noun)}"
        if filter.tests or filter.noun not in (None, "thing", "item", "die"):
            return f"its {filter.describe(words, noun)}"
        return _OWN_CELL_WORDS.get(words.type, "its host")


def picked(context: Context, found: list[Entity], pick: Pick, count: int) -> list[Entity]:
    """Narrow a selection. Dice rank by face, and other things by level; ties go by reading order."""
    world = context.world
    if pick == "random":
        return world.sample(found, count)
    if pick in ("first", "last"):
        return (found if pick == "first" else found[::-1])[:count]

    def rank(entity: Entity) -> int:
        if pick in ("nearest", "farthest"):
            return distance(context.at or (0, 0), cell_of(world, entity) or (0, 0))
        die = world.get(entity, Die)
        return world.level(entity) if die is None else die.face or 0

    return sorted(found, key=rank, reverse=pick in ("farthest", "highest"))[:count]
