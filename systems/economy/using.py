"""What using a consumable and using an item share: the choices, and checking them."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple, Self

from components.core import Cell, Entity
from components.dice import Die, Sides
from components.events import Activated, Event, Prevented, Targeted
from systems.dice.faces import check_in_play, values_in_play, values_of
from systems.engine.activation import resolve
from systems.engine.command import CellField, Command, Position
from systems.grammar.behaviour import words_for
from systems.grammar.context import Context
from systems.grammar.counts import Conditions, all_hold, describe_conditions
from systems.grammar.effect import CHOICES, Body, Choice, asked_by, every_effect
from systems.grammar.english import a_or_an
from systems.grammar.filters import Filter, standing_in
from systems.shapes import Shape
from systems.store.errors import Refused, SystemFailed
from systems.store.language import reads_english, tr, tr_later
from systems.store.places import cell_of, dice, free_cells, occupant_at, slots
from systems.store.tags import read_tags
from systems.world.model import Face
from systems.world.outcome import USE, Signal
from systems.world.world import World

_LACKING = {
    "side": tr_later("{name} needs a side."),
    "face": tr_later("{name} needs a face."),
    "to": tr_later('{name} needs a second die ("to").'),
    "to_side": tr_later('{name} needs a second side ("to_side").'),
}
_SURPLUS = {
    "side": tr_later("{name} takes no side."),
    "face": tr_later("{name} takes no face."),
    "to": tr_later('{name} takes no second die ("to").'),
    "to_side": tr_later('{name} takes no second side ("to_side").'),
}


class Usable(NamedTuple):
    """The player may use `source` while `when` holds, on something in `reach` that passes `target`.

    `body` has all that it may do.
    """

    source: Entity
    target: Filter | None
    reach: Shape
    when: Conditions
    body: Body

    @property
    def asks(self) -> tuple[Choice, ...]:
        return asked_by(self.body)

    @property
    def takes_a_bare_face(self) -> bool:
        """A mark's side may be named by its face alone."""
        asking = [effect for effect in every_effect(self.body) if effect.asks]
        return bool(asking) and not any(hasattr(effect, "side") for effect in asking)

    def target_at(self, world: World, at: Cell | None) -> Entity | None:
        if self.target is None or at is None:
            return None
        context = Context(world, self.source, self.reach, self.target)
        there = standing_in(world, [at], self.target.noun or "thing") if at in context.area() else ()
        return next((entity for entity in there if self.target.passes(context, entity)), None)


def _sides_at(world: World, at: Cell | None) -> range:
    """Return the numbers of the sides of the die in this cell. There are none without a die."""
    die = at and occupant_at(world, at)
    return range(1, len(values_of(world, die)) + 1 if die and world.has(die, Die) else 0)


class Using(Command):
    """It may need a cell, a `side` of the die there, a `face`, or a second die and side."""

    at: CellField | None = None
    face: Face | None = None
    side: Position | None = None
    to: CellField | None = None
    to_side: Position | None = None

    @abstractmethod
    def usable(self, world: World) -> Usable:
        """Raises `Refused` if the command names nothing that can be used."""

    @abstractmethod
    def use(self, world: World) -> None:
        """Do what it does, with nobody told that it was used."""

    @abstractmethod
    def context(self, world: World) -> Context:
        """Its conditions are tried in this."""

    def ways(self, world: World) -> Iterator[Self | Iterable[Self]]:
        """Each side is listed once, with the first way to make any further choices that works."""
        usable = self.usable(world)
        for at in [cell_of(world, slot) for slot in slots(world)] if usable.target else [None]:
            if at is not None and usable.target_at(world, at) is None:
                continue
            use = self.model_copy(update={"at": at})
            if usable.takes_a_bare_face and not (at and world.has(occupant_at(world, at), Sides)):
                yield from (use.model_copy(update={"face": face}) for face in values_in_play(world))
            elif "side" in usable.asks:
                for side in _sides_at(world, at):
                    yield use.model_copy(update={"side": side}).completions(world)
            else:
                yield from use.completions(world)

    def completions(self, world: World) -> Iterator[Self]:
        """Yield it with every face, and every side of another die, that it still lacks. None is checked."""
        asks = self.usable(world).asks
        faces = values_in_play(world) if "face" in asks and self.face is None else (self.face,)
        others: list[tuple[Cell | None, int | None]] = [(self.to, self.to_side)]
        if "to" in asks and self.to_side is None:
            cells = [self.to] if self.to else [cell_of(world, die) for die in dice(world)]
            others = [(at, side) for at in cells if at != self.at for side in _sides_at(world, at)]
        for face in faces:
            for to, to_side in others:
                yield self.model_copy(update={"face": face, "to": to, "to_side": to_side})

    def check(self, world: World) -> None:
        usable = self.usable(world)
        name, words = (
            world.definition(usable.source).name,
            words_for(world.content, world.kind(usable.source)),
        )
        if usable.target is None and self.at is not None:
            raise Refused(tr("{name} takes no cell.", name=name))
        if usable.target is not None and usable.target_at(world, self.at) is None:
            where = "" if usable.reach.is_all else f" {usable.reach.everyday_words}"
            exactly = f"{name} must be used on {a_or_an(usable.target.describe(words))}{where}."
            raise Refused(
                read_tags(exactly) if reads_english() else tr("{name} cannot be used there.", name=name)
            )
        self._check_choices(world, name, usable)
        if not all_hold(usable.when, self.context(world)):
            exactly = f"{name} can be used only {describe_conditions(usable.when, words)}."
            raise Refused(
                read_tags(exactly) if reads_english() else tr("{name} cannot be used now.", name=name)
            )
        with suppress(SystemFailed):  # Using it will report the mod's fault. Listing it must not.
            self._check_it_does_something(world, name)

    def _check_it_does_something(self, world: World, name: str) -> None:
        with world.transaction(keep=False, previewing=True) as trial:
            self.use(world)
            resolve(world)
        if trial.certain and all(map(self._is_idle, trial.events)):
            reasons = (event.reason for event in trial.events if isinstance(event, Prevented))
            raise Refused(next(reasons, None) or self._why_idle(world, name))

    def _why_idle(self, world: World, name: str) -> str:
        if not free_cells(world) and any(effect.needs_a_free_slot for effect in self.usable(world).body):
            return tr("{name} would do nothing now: every slot is taken.", name=name)
        if self.at:
            return tr("{name} would do nothing there now.", name=name)
        return tr("{name} would do nothing now.", name=name)

    @staticmethod
    def _is_idle(event: Event) -> bool:
        return isinstance(event, Targeted | Prevented) or (
            isinstance(event, Activated) and event.trigger == USE
        )

    def _check_choices(self, world: World, name: str, usable: Usable) -> None:
        by_face = usable.takes_a_bare_face and self.side is None
        needed = ("face",) if by_face else usable.asks
        for choice in CHOICES:
            if (choice in needed) != (getattr(self, choice) is not None):
                raise Refused(tr((_LACKING if choice in needed else _SURPLUS)[choice], name=name))
        if self.face is not None:
            check_in_play(world, self.face)
        if self.to is not None and self.to == self.at:
            raise Refused(tr("Choose two different dice."))
        for at, side in ((self.at, self.side), (self.to, self.to_side)):
            if side is not None and side not in (sides := _sides_at(world, at)):
                raise Refused(
                    tr("That die has sides 1 to {count}.", count=len(sides))
                    if sides
                    else tr("There is no die there.")
                )

    def signal(self, world: World, trigger: str) -> Signal:
        die = self.to and occupant_at(world, self.to)
        other = (die, self.to_side) if die and self.to_side else None
        return Signal(
            trigger,
            self.usable(world).target_at(world, self.at),
            self.at,
            face=self.face,
            side=self.side,
            other=other,
        )
