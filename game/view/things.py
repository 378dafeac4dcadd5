"""Views of the slots of the plot, and of the items and dice that stand on them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from components.core import Cell, Entity, Level, Number
from components.dice import Locked, Side, Sides
from components.plot import Facing, Growth, Item, Placed, Slot, StandIn
from game.view.plain import plain
from systems.definitions.pieces import DieDef
from systems.dice.faces import held_face, values_of, void_sides, weights_of
from systems.dice.forging import marks_of
from systems.dice.wild import is_choosable
from systems.economy.usable_items import uses_left
from systems.engine.fields import STATE_FIELDS, Section
from systems.plot.augments import doom_of
from systems.store.places import augments_of, parts_of
from systems.world.areas import area_of
from systems.world.figures import OFF
from systems.world.working import face_of, is_void, side_up
from systems.world.world import World

ModFields = Mapping[str, Any]
"""The fields that mods add to a view, by name, as JSON values."""


class SlotView(NamedTuple):
    id: Entity
    kind: str
    at: Cell
    augments: tuple[str, ...]
    off: bool
    doom: int | None
    mod_fields: ModFields


class ItemView(NamedTuple):
    id: Entity
    kind: str
    at: Cell
    augments: tuple[str, ...]
    off: bool
    doom: int | None
    mod_fields: ModFields
    level: int
    facing: Facing
    targets: tuple[Cell, ...]
    growth: Number
    uses: int | None
    mimics: str | None


class DieView(NamedTuple):
    """`values`, `weights`, `marks` and `pictures` have an entry for each side. Sides are numbered from 1.

    `face` differs from the value of the `side` that is up when the die has been turned to a value it lacks.
    """

    id: Entity
    kind: str
    at: Cell
    augments: tuple[str, ...]
    off: bool
    doom: int | None
    mod_fields: ModFields
    level: int
    face: int | None
    locked: bool
    held_face: int | None
    void: bool
    wild: bool
    weights: tuple[Number, ...]
    marks: tuple[str | None, ...]
    side: int | None
    values: tuple[int, ...]
    wild_sides: tuple[int, ...]
    void_sides: frozenset[int]
    pictures: tuple[str | None, ...]

    @property
    def held(self) -> bool:
        return self.held_face is not None


ThingView = SlotView | ItemView | DieView
_Shared = tuple[Entity, str, Cell, tuple[str, ...], bool, int | None, ModFields]


def mod_fields_of(world: World, entity: Entity, section: Section | None) -> ModFields:
    found: dict[str, Any] = {}
    for field in world.content.vocabulary[STATE_FIELDS].values():
        if field.section == section and (value := field.read(world, entity)) is not None:
            found.setdefault(field.name, plain(value))
    return MappingProxyType(found)


def _shared(world: World, entity: Entity, at: Cell, section: Section) -> _Shared:
    """Returns the fields that all three views begin with."""
    attached = augments_of(world, entity)
    augments = tuple(world.kind(each) for each in attached if not world.has(each, Side)) if attached else ()
    off, doom = bool(world.figure(OFF, entity)), doom_of(world, entity) if augments else None
    return entity, world.kind(entity), at, augments, off, doom, mod_fields_of(world, entity, section)


def view_slot(world: World, slot: Entity) -> SlotView:
    return SlotView._make(_shared(world, slot, world.of(slot, Slot).at, "slots"))


def view_item(world: World, item: Entity) -> ItemView:
    return ItemView(
        *_shared(world, item, world.of(item, Placed).at, "items"),
        level=world.of(item, Level).value,
        facing=world.of(item, Item).facing,
        targets=area_of(world, item).cells,
        growth=world.of(item, Growth).amount,
        uses=uses_left(world, item),
        mimics=next((world.kind(part) for part in parts_of(world, item) if world.has(part, StandIn)), None),
    )


def view_die(world: World, die: Entity) -> DieView:
    return DieView(
        *_shared(world, die, world.of(die, Placed).at, "dice"),
        level=world.of(die, Level).value,
        face=face_of(world, die),
        locked=world.has(die, Locked),
        held_face=held_face(world, die),
        void=is_void(world, die),
        wild=is_choosable(world, die),
        weights=weights_of(world, die),
        marks=_marks(world, die),
        side=side_up(world, die),
        values=values_of(world, die),
        wild_sides=world.of(die, Sides).wild,
        void_sides=void_sides(world, die),
        pictures=_pictures(world, die),
    )


def _marks(world: World, die: Entity) -> tuple[str | None, ...]:
    marks = marks_of(world, die)
    return tuple(
        [world.kind(marks[n + 1]) if n + 1 in marks else None for n in range(len(values_of(world, die)))]
    )


def _pictures(world: World, die: Entity) -> tuple[str | None, ...]:
    """A side loses its picture when it is recut."""
    definition, values = world.content.get(world.kind(die), DieDef), values_of(world, die)
    opening = zip(definition.sides, definition.opening_sides.values, values, strict=False)
    pictures = [side.art if was == now else None for side, was, now in opening]
    return (*pictures, *[None] * (len(values) - len(pictures)))
