"""Holding and using consumables."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import ClassVar, Self

from components.core import Cell, Entity, Gone
from components.dice import Die, Sides
from components.economy import Consumable
from components.events import Prevented, Targeted, Used
from components.progress import Stage
from systems.definitions.pieces import ConsumableDef
from systems.dice.faces import check_in_play, values_in_play, values_of
from systems.engine.activation import announce, resolve
from systems.engine.command import CellField, Command, Position, entry_at
from systems.engine.registrar import Registrar
from systems.engine.spawning import spawn_defined
from systems.grammar.behaviour import words_for
from systems.grammar.context import Context
from systems.grammar.counts import all_hold, describe_conditions
from systems.grammar.effect import CHOICES, run_body
from systems.grammar.english import a_or_an
from systems.grammar.filters import standing_in
from systems.shapes import ALL
from systems.store.errors import Refused, SystemFailed
from systems.store.places import cell_of, dice, occupant_at, slots
from systems.world.figures import Figure
from systems.world.model import Face
from systems.world.outcome import NO_SIGNAL, Signal
from systems.world.world import World

POCKETS = Figure("pockets", 2, "the room for consumables", high=6, added="room for {more} consumable{s}")
ANY_STAGE_OF_PLAY: tuple[Stage, ...] = ("map", "level", "tally", "pick", "shop")
_NOUNS = {"side": "side", "face": "face", "to": 'second die ("to")', "to_side": 'second side ("to_side")'}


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


def _sides_at(world: World, at: Cell | None) -> range:
    """Return the numbers of the sides of the die in this cell. There are none without a die."""
    die = at and occupant_at(world, at)
    return range(1, len(values_of(world, die)) + 1 if die and world.has(die, Die) else 0)


def consume(world: World, consumable: Entity, choices: Signal = NO_SIGNAL) -> None:
    """Use it up, and run its body from the chosen cell."""
    definition, at = _definition(world, consumable), choices.at
    signal = choices._replace(trigger="used", subject=at and _target_at(world, consumable, at))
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
    """Use a consumable. It may need a cell, a `side` of the die there, a `face`, or a second die and side."""

    verb = "use"
    at: CellField | None = None
    face: Face | None = None
    side: Position | None = None
    to: CellField | None = None
    to_side: Position | None = None

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self | Iterable[Self]]:
        """Each side is listed once, with the first way to make any further choices that works."""
        for position, consumable in enumerate(held_consumables(world)):
            definition = _definition(world, consumable)
            cells = [cell_of(world, slot) for slot in slots(world)] if definition.target else [None]
            for at in cells:
                if at is not None and _target_at(world, consumable, at) is None:
                    continue
                use, is_plain = (
                    cls(consumable=position, at=at),
                    not (at and world.has(occupant_at(world, at), Sides)),
                )
                if definition.takes_a_bare_face and is_plain:
                    yield from (use.model_copy(update={"face": face}) for face in values_in_play(world))
                elif "side" in definition.asks:
                    for side in _sides_at(world, at):
                        yield use.model_copy(update={"side": side}).completions(world)
                else:
                    yield from use.completions(world)

    def completions(self, world: World) -> Iterator[Self]:
        """Yield it with every face, and every side of another die, that it still lacks. None is checked."""
        asks = _definition(world, self.chosen(world)).asks
        faces = values_in_play(world) if "face" in asks and self.face is None else (self.face,)
        others: list[tuple[Cell | None, int | None]] = [(self.to, self.to_side)]
        if "to" in asks and self.to_side is None:
            cells = [self.to] if self.to else [cell_of(world, die) for die in dice(world)]
            others = [(at, side) for at in cells if at != self.at for side in _sides_at(world, at)]
        for face in faces:
            for to, to_side in others:
                yield self.model_copy(update={"face": face, "to": to, "to_side": to_side})

    def check(self, world: World) -> None:
        consumable = self.chosen(world)
        definition = _definition(world, consumable)
        self._check_aim(world, consumable, definition)
        self._check_choices(world, definition)
        if not all_hold(definition.when, Context(world, consumable, ALL, definition.filter)):
            when = describe_conditions(definition.when, words_for(world.content, definition.id))
            raise Refused(f"{definition.name} can be used only {when}.")
        with suppress(SystemFailed):  # Using it will report the mod's fault. Listing it must not.
            self._check_it_does_something(world, consumable, definition)

    def _check_it_does_something(self, world: World, consumable: Entity, definition: ConsumableDef) -> None:
        with world.transaction(keep=False, previewing=True) as trial:
            consume(world, consumable, self._choices(world))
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

    def _check_choices(self, world: World, definition: ConsumableDef) -> None:
        by_face = definition.takes_a_bare_face and self.side is None
        needed = ("face",) if by_face else definition.asks
        for choice in CHOICES:
            if (choice in needed) != (getattr(self, choice) is not None):
                raise Refused(
                    f"{definition.name} {'needs a' if choice in needed else 'takes no'} {_NOUNS[choice]}."
                )
        if self.face is not None:
            check_in_play(world, self.face)
        if self.to is not None and self.to == self.at:
            raise Refused("Choose two different dice.")
        for at, side in ((self.at, self.side), (self.to, self.to_side)):
            if side is not None and side not in (sides := _sides_at(world, at)):
                raise Refused(f"That die has sides 1 to {len(sides)}." if sides else "There is no die there.")

    def _choices(self, world: World) -> Signal:
        die = self.to and occupant_at(world, self.to)
        other = (die, self.to_side) if die and self.to_side else None
        return Signal("used", at=self.at, face=self.face, side=self.side, other=other)

    def apply(self, world: World) -> None:
        consumable = self.chosen(world)
        world.emit(Used(consumable, world.kind(consumable), self.at))
        consume(world, consumable, self._choices(world))
        announce(world, "used")


def register(game: Registrar) -> None:
    game.component("consumable", Consumable)
    game.figure(POCKETS)
    game.event(Used)
    game.trigger("used", "when a consumable is used", "A consumable has done its work.")
    game.command(Use)
    game.preventable("use", "forbids the use of consumables")
