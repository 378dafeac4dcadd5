"""Holding and using consumables."""

from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar, Self

from components.core import Cell, Entity, Gone
from components.dice import FACES
from components.economy import Consumable
from components.events import Prevented, Targeted, Used
from components.progress import Stage
from systems.definitions.pieces import ConsumableDef
from systems.engine.activation import announce, resolve
from systems.engine.command import CellField, Command, Position, entry_at
from systems.engine.registrar import Registrar
from systems.engine.spawning import spawn_defined
from systems.grammar.behaviour import words_for
from systems.grammar.context import Context
from systems.grammar.counts import all_hold, describe_conditions
from systems.grammar.effect import run_body
from systems.grammar.english import a_or_an
from systems.grammar.filters import standing_in
from systems.shapes import ALL
from systems.store.errors import Refused, SystemFailed
from systems.store.places import cell_of, slots
from systems.world.figures import Figure
from systems.world.model import Face
from systems.world.outcome import Signal
from systems.world.world import World

POCKETS = Figure("pockets", 2, "the room for consumables", high=6, added="room for {more} consumable{s}")
ANY_STAGE_OF_PLAY: tuple[Stage, ...] = ("map", "level", "tally", "pick", "shop")


def held_consumables(world: World) -> list[Entity]:
    return [entity for entity, _ in world.query(Consumable) if not world.has(entity, Gone)]


def has_pocket_room(world: World) -> bool:
    return len(held_consumables(world)) < world.figure(POCKETS)


def pocket(world: World, kind: str, *components: object) -> Entity:
    return spawn_defined(world, kind, Consumable(), *components)


def _definition(world: World, consumable: Entity) -> ConsumableDef:
    return world.content.get(world.kind(consumable), ConsumableDef)


def _target_at(world: World, consumable: Entity, at: Cell) -> Entity | None:
    target = _definition(world, consumable).target
    if target is None:
        return None
    context = Context(world, consumable, ALL, target)
    there = standing_in(world, [at], target.noun or "thing")
    return next((entity for entity in there if target.passes(context, entity)), None)


def consume(world: World, consumable: Entity, at: Cell | None = None, face: int | None = None) -> None:
    """Use it up, and run its body from the chosen cell."""
    definition = _definition(world, consumable)
    signal = Signal("used", at and _target_at(world, consumable, at), at, face=face)
    world.add(consumable, Gone(at))
    world.outcome.gone.append(consumable)
    aim = definition.target if definition.target and definition.shape.is_self else definition.filter
    shape = ALL if at is None else definition.shape
    run_body(definition.body, Context(world, consumable, shape, aim, signal))


class OnConsumable(Command):
    stages: ClassVar[tuple[Stage, ...] | None] = ANY_STAGE_OF_PLAY
    consumable: Position

    def chosen(self, world: World) -> Entity:
        return entry_at(held_consumables(world), self.consumable, "consumable")


class Use(OnConsumable):
    """Use a consumable, on a cell and with a face if it needs them."""

    verb = "use"
    at: CellField | None = None
    face: Face | None = None

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        for position, consumable in enumerate(held_consumables(world)):
            definition = _definition(world, consumable)
            cells = [cell_of(world, slot) for slot in slots(world)] if definition.target else [None]
            for at in cells:
                if at is None or _target_at(world, consumable, at) is not None:
                    faces = FACES if definition.needs_face else (None,)
                    yield from (cls(consumable=position, at=at, face=face) for face in faces)

    def check(self, world: World) -> None:
        consumable = self.chosen(world)
        definition = _definition(world, consumable)
        self._check_aim(world, consumable, definition)
        if not all_hold(definition.when, Context(world, consumable, ALL, definition.filter)):
            when = describe_conditions(definition.when, words_for(world.content, definition.id))
            raise Refused(f"{definition.name} can be used only {when}.")
        with suppress(SystemFailed):  # Using it will report the mod's fault. Listing it must not.
            self._check_it_does_something(world, consumable, definition)

    def _check_it_does_something(self, world: World, consumable: Entity, definition: ConsumableDef) -> None:
        with world.transaction(keep=False, previewing=True) as trial:
            consume(world, consumable, self.at, self.face)
            resolve(world)
        if trial.certain and all(isinstance(event, Targeted | Prevented) for event in trial.events):
            reasons = (event.reason for event in trial.events if isinstance(event, Prevented))
            where = " there" if self.at else ""
            raise Refused(next(reasons, f"{definition.name} would do nothing{where} now."))

    def _check_aim(self, world: World, consumable: Entity, definition: ConsumableDef) -> None:
        if definition.target is None:
            if self.at is not None:
                raise Refused(f"{definition.name} takes no cell.")
        elif self.at is None or _target_at(world, consumable, self.at) is None:
            target = definition.target.describe(words_for(world.content, definition.id))
            raise Refused(f"{definition.name} must be used on {a_or_an(target)}.")
        if definition.needs_face != (self.face is not None):
            raise Refused(f"{definition.name} {'needs a' if definition.needs_face else 'takes no'} face.")

    def apply(self, world: World) -> None:
        consumable = self.chosen(world)
        world.emit(Used(consumable, world.kind(consumable), self.at))
        consume(world, consumable, self.at, self.face)
        announce(world, "used")


def register(game: Registrar) -> None:
    game.component("consumable", Consumable)
    game.figure(POCKETS)
    game.event(Used)
    game.trigger("used", "when a consumable is used", "A consumable has done its work.")
    game.command(Use)
    game.preventable("use", "forbids the use of consumables")
