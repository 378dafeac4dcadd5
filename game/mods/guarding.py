"""Wraps a mod's code, so that its failure is laid at its own door and the run goes on."""

from collections.abc import Callable, Iterable
from typing import Any

from components.core import Entity, SwitchedOff
from systems.engine.command import Command
from systems.engine.context import Context
from systems.engine.errors import Refused
from systems.engine.schedule import Hook, note_failure
from systems.engine.world import World
from systems.vocabulary.effect import Effect


def quietly(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """For code that only answers questions, where there is no command to undo. It then answers None."""

    def asked(*arguments: object) -> Any:
        try:
            return function(*arguments)
        except Exception as error:
            return note_failure(name, error)

    return asked


def _subclass(cls: type, **methods: object) -> Any:
    return type(cls.__name__, (cls,), {"__module__": cls.__module__, "__doc__": cls.__doc__, **methods})


def guarded_effect(cls: type[Effect], name: str) -> type[Effect]:
    def finished(world: World, effect: Effect, context: Context) -> tuple[Entity, ...] | None:
        done = cls.apply(effect, context)
        return None if done is None else tuple(done)

    hook = Hook(name, finished)
    guarded: type[Effect] = _subclass(cls, apply=lambda self, c: hook.call(c.world, self, c))
    return guarded


def guarded_command(cls: type[Command]) -> type[Command]:
    def call(world: World, function: Callable[[], object]) -> Any:
        return Hook(cls.verb, lambda _: function()).call(world)

    def check(self: Command, world: World) -> None:
        if cls.verb in world.one(SwitchedOff).systems:
            raise Refused(f'"{cls.verb}" is switched off for this run.')
        call(world, lambda: cls.check(self, world))

    def candidates(own: type[Command], world: World) -> Iterable[object]:
        return call(world, lambda: list(super(guarded, own).candidates(world))) or ()  # type: ignore[misc]

    guarded: type[Command] = _subclass(
        cls,
        check=check,
        candidates=classmethod(candidates),
        apply=lambda self, world: call(world, lambda: cls.apply(self, world)),
    )
    return guarded
