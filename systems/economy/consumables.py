"""Holding and using consumables."""

from collections.abc import Iterable
from typing import ClassVar, Self

from components.core import Entity, Gone
from components.economy import Consumable, LastUsed
from components.events import Used
from components.progress import Stage
from systems.definitions.pieces import ConsumableDef
from systems.economy.using import Usable, Using
from systems.engine.activation import announce
from systems.engine.command import Command, Position, entry_at
from systems.engine.registrar import Registrar
from systems.engine.spawning import spawn_defined
from systems.grammar.context import Context
from systems.grammar.effect import run_body
from systems.shapes import ALL
from systems.world.figures import Figure
from systems.world.outcome import Signal
from systems.world.world import World

POCKETS = Figure("pockets", 2, "the room for consumables", high=6, added="room for {more} consumable{s}")
_UNAIMED = Signal("used")
ANY_STAGE_OF_PLAY: tuple[Stage, ...] = ("map", "level", "tally", "pick", "shop")


def held_consumables(world: World) -> list[Entity]:
    return [entity for entity, _ in world.query(Consumable) if not world.has(entity, Gone)]


def has_pocket_room(world: World) -> bool:
    return len(held_consumables(world)) < world.figure(POCKETS)


def pocket(world: World, kind: str, *components: object) -> Entity:
    return spawn_defined(world, kind, Consumable(), *components)


def _definition(world: World, consumable: Entity) -> ConsumableDef:
    return world.content.get(world.kind(consumable), ConsumableDef)


def consume(world: World, consumable: Entity, signal: Signal = _UNAIMED) -> None:
    """Use it up, and run its body from the chosen cell."""
    definition, at = _definition(world, consumable), signal.at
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


class Use(Using, OnConsumable):
    """Use a consumable. It may need a cell, a `side` of the die there, a `face`, or a second die and side."""

    verb = "use"
    stages = ANY_STAGE_OF_PLAY

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self | Iterable[Self]]:
        for position in range(len(held_consumables(world))):
            yield from cls(consumable=position).ways(world)

    def usable(self, world: World) -> Usable:
        definition = _definition(world, consumable := self.chosen(world))
        return Usable(consumable, definition.target, ALL, definition.when, definition.body)

    def context(self, world: World) -> Context:
        return Context(world, self.chosen(world), ALL, _definition(world, self.chosen(world)).filter)

    def use(self, world: World) -> None:
        consume(world, self.chosen(world), self.signal(world, "used"))

    def apply(self, world: World) -> None:
        consumable = self.chosen(world)
        world.emit(Used(consumable, world.kind(consumable), self.at))
        self.use(world)
        world.put(LastUsed(world.kind(consumable)))
        announce(world, "used")


def register(game: Registrar) -> None:
    game.component("consumable", Consumable)
    game.component("last_used", LastUsed)
    game.figure(POCKETS)
    game.event(Used)
    game.trigger("used", "when a consumable is used", "A consumable has done its work.")
    game.command(Use)
    game.preventable("use", "forbids the use of consumables")
