"""Filters: which of the things in a shape count."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import ValidationInfo

from components.core import Cell, Entity
from components.dice import Die
from components.modifiers import BossModifier
from components.plot import Item, Slot
from systems.engine.places import augments_of, cell_of, occupant_at, slot_at
from systems.vocabulary.model import read_by, reading
from systems.vocabulary.words import Words

if TYPE_CHECKING:
    from systems.engine.context import Context
    from systems.engine.world import World

Noun = Literal["thing", "item", "die", "slot", "free", "augment", "material", "mark", "boss"]

_NOUN_WORDS: dict[Noun, tuple[str, str]] = {
    "thing": ("item or die", "items or dice"),
    "item": ("item", "items"),
    "die": ("die", "dice"),
    "slot": ("slot", "slots"),
    "free": ("free slot", "free slots"),
    "augment": ("augment", "augments"),
    "material": ("material", "materials"),
    "mark": ("side mark", "side marks"),
    "boss": ("boss rule", "boss rules"),
}


@dataclass(frozen=True)
class Criterion:
    """One key that a filter may have.

    `value` is the type of what is written after it. `describe` words it with `{}` for the noun:
    `"{} showing 6"`.
    """

    name: str
    value: Any
    test: Callable[[Context, Entity, Any], bool]
    describe: Callable[[Words, Any], str]
    doc: str


@dataclass(frozen=True)
class Filter:
    noun: Noun | None = None
    tests: tuple[tuple[Criterion, Any], ...] = ()

    def passes(self, context: Context, entity: Entity, noun: Noun = "thing") -> bool:
        """`noun` applies if the filter has none of its own."""
        if not is_a(context.world, entity, self.noun or noun):
            return False
        return all(criterion.test(context, entity, value) for criterion, value in self.tests)

    def mentions(self, name: str) -> bool:
        return any(criterion.name == name for criterion, _ in self.tests)

    def describe(self, words: Words, noun: Noun = "thing", *, plural: bool = False) -> str:
        return self.qualify(words, _NOUN_WORDS[self.noun or noun][plural])

    def qualify(self, words: Words, text: str) -> str:
        for criterion, value in self.tests:
            text = criterion.describe(words, value).replace("{}", text)
        return text


ANYTHING = Filter()


def is_a(world: World, entity: Entity, noun: Noun) -> bool:
    match noun:
        case "thing":
            return world.has(entity, Item) or world.has(entity, Die)
        case "item":
            return world.has(entity, Item)
        case "die":
            return world.has(entity, Die)
        case "free":
            return world.has(entity, Slot) and occupant_at(world, cell_of(world, entity)) is None
        case "boss":
            return world.has(entity, BossModifier)
        case _:
            return world.definition(entity).type == noun


def standing_in(world: World, cells: Iterable[Cell], noun: Noun) -> list[Entity]:
    """The entities in these cells that could be of this sort."""
    if noun == "boss":
        return [entity for entity, _ in world.query(BossModifier)]
    if noun in ("thing", "item", "die"):
        return [entity for cell in cells if (entity := occupant_at(world, cell)) is not None]
    if noun in ("slot", "free"):
        return [entity for cell in cells if (entity := slot_at(world, cell)) is not None]
    hosts = (host for cell in cells for host in (slot_at(world, cell), occupant_at(world, cell)))
    return [augment for host in hosts if host is not None for augment in augments_of(world, host)]


def _filter(value: object, info: ValidationInfo) -> Filter:
    if not isinstance(value, dict):
        raise ValueError('must be a table such as { is = "die" }')
    known = reading(info)
    criteria = known.vocabulary.criteria
    table = {known.word("filter key", key, ["is", *criteria]): entry for key, entry in value.items()}
    model = known.vocabulary.filter_model.model_validate(table, context=known)
    tests = tuple((criterion, getattr(model, name)) for name, criterion in criteria.items() if name in table)
    return Filter(getattr(model, "is"), tests)


FilterField = Annotated[Filter, read_by(_filter, dict[str, Any])]
