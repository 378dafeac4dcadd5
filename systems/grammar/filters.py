"""Filters: which of the things in a shape count."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ValidationInfo, create_model

from components.core import Cell, Entity, Kind
from components.dice import Die
from components.modifiers import BossModifier, Modifier
from components.plot import Item, Placed, Slot
from systems.grammar.english import Naming
from systems.store.cache import Anything, Reads
from systems.store.places import augments_of, cell_of, holder_of, occupant_at, slot_at
from systems.world.model import Model, read_by, reading
from systems.world.vocabulary import Registry, Vocabulary, derived
from systems.world.world import World

Noun = Literal["thing", "item", "die", "slot", "free", "augment", "material", "mark", "boss", "modifier"]

_NOUN_WORDS: dict[Noun, tuple[str, str]] = {
    "thing": ("item or die", "items or dice"),
    "item": ("item", "items"),
    "die": ("die", "dice"),
    "slot": ("slot", "slots"),
    "free": ("free slot", "free slots"),
    "augment": ("<augment>augment</augment>", "<augment>augments</augment>"),
    "material": ("<material>material</material>", "<material>materials</material>"),
    "mark": ("side mark", "side marks"),
    "boss": ("boss rule", "boss rules"),
    "modifier": ("rule in force", "rules in force"),
}
OFF_THE_PLOT: dict[Noun, type] = {"boss": BossModifier, "modifier": Modifier}
"""These sorts stand in no cell, so every shape finds them."""


@dataclass(slots=True)
class Viewpoint:
    """A filter looks at things from here: `source` is the entity that asks."""

    world: World
    source: Entity

    @property
    def holder(self) -> Entity:
        """What "itself" means: an augment's host, or else the source."""
        return holder_of(self.world, self.source)

    @property
    def at(self) -> Cell | None:
        return cell_of(self.world, self.source)


@dataclass(frozen=True)
class Criterion:
    """One key that a filter may have.

    `value` is the type of what is written after it. `describe` words it with `{}` for the noun:
    `"{} showing 6"`. `reads` are the types of component that its test reads, beyond the places of the thing
    and of the asker. `passes_only` gives the one sort of thing that can pass, if there is one, for a
    description to name.
    """

    name: str
    value: Any
    test: Callable[[Viewpoint, Entity, Any], bool]
    describe: Callable[[Naming, Any], str]
    doc: str
    reads: Reads = (Anything,)
    passes_only: Callable[[Naming, Any], Noun | None] = lambda words, value: None


CRITERIA: Registry[str, Criterion] = Registry("filter keys")


@dataclass(frozen=True, slots=True)
class Filter:
    noun: Noun | None = None
    tests: tuple[tuple[Criterion, Any], ...] = ()

    def passes(self, context: Viewpoint, entity: Entity, noun: Noun = "thing") -> bool:
        """`noun` applies if the filter has none of its own."""
        if not is_a(context.world, entity, self.noun or noun):
            return False
        return not self.tests or bool(self.matching(context, (entity,)))

    def matching(self, context: Viewpoint, entities: Sequence[Entity]) -> Sequence[Entity]:
        """Those that pass its keys, of some that are already of the right sort."""
        world = context.world
        if world.cache.reads is not None:
            world.cache.declare(map(world.place_of, (context.source, *entities)))
        for criterion, value in self.tests:
            if entities:
                world.cache.declare(criterion.reads)
            test = criterion.test
            entities = [entity for entity in entities if test(context, entity, value)]
        return entities

    def mentions(self, name: str) -> bool:
        return any(criterion.name == name for criterion, _ in self.tests)

    def describe(self, words: Naming, noun: Noun = "thing", *, plural: bool = False) -> str:
        noun = self.noun or noun
        if noun == "thing" and not words.content.is_of_1_0:
            noun = next(filter(None, (key.passes_only(words, value) for key, value in self.tests)), noun)
        return self.qualify(words, _NOUN_WORDS[noun][plural])

    def qualify(self, words: Naming, text: str) -> str:
        for criterion, value in self.tests:
            text = criterion.describe(words, value).replace("{}", text)
        return text


ANYTHING = Filter()


def is_a(world: World, entity: Entity, noun: Noun) -> bool:
    row = world.row(entity)
    match noun:
        case "thing":
            return Item in row or Die in row
        case "item":
            return Item in row
        case "die":
            return Die in row
        case "free":
            return Slot in row and occupant_at(world, row[Slot].at) is None
        case "boss":
            return BossModifier in row
        case _:
            return Kind in row and world.definition(entity).type == noun


def standing_in(world: World, cells: Iterable[Cell], noun: Noun) -> list[Entity]:
    """The entities of this sort in these cells."""
    if noun in OFF_THE_PLOT:
        return [entity for entity, _ in world.query(OFF_THE_PLOT[noun])]
    if noun in ("thing", "item", "die"):
        found = [entity for cell in cells for entity in world.index.get((Placed, cell), ())]
    elif noun in ("slot", "free"):
        found = [entity for cell in cells for entity in world.index.get((Slot, cell), ())]
    else:
        hosts = (host for cell in cells for host in (slot_at(world, cell), occupant_at(world, cell)))
        found = [augment for host in hosts if host is not None for augment in augments_of(world, host)]
    return found if noun in ("thing", "slot") else [entity for entity in found if is_a(world, entity, noun)]


@derived
def filter_model(vocabulary: Vocabulary) -> type[BaseModel]:
    keys: dict[str, Any] = {name: (criterion.value, None) for name, criterion in vocabulary[CRITERIA].items()}
    keys["is"] = (Noun | None, None)
    return create_model("Filter", __base__=Model, **keys)


def _filter(value: object, info: ValidationInfo) -> Filter:
    if not isinstance(value, dict):
        raise ValueError('must be a table such as { is = "die" }')
    known = reading(info)
    criteria = known.vocabulary[CRITERIA]
    table = {known.word("filter key", key, ["is", *criteria]): entry for key, entry in value.items()}
    model = filter_model(known.vocabulary).model_validate(table, context=known)
    tests = tuple((criterion, getattr(model, name)) for name, criterion in criteria.items() if name in table)
    return Filter(getattr(model, "is"), tests)


FilterField = Annotated[Filter, read_by(_filter, dict[str, Any])]
