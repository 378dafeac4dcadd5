"""Wraps a mod's code, so that its failure is laid at its own door and the run goes on."""

from collections.abc import Callable, Iterable
from typing import Any

from pydantic import ConfigDict

from components.core import Entity, SwitchedOff
from components.proposals import Gain
from systems.engine.command import Command
from systems.grammar.context import Context
from systems.grammar.effect import Aimed, Effect
from systems.store.errors import Refused
from systems.store.numbers import exact_only
from systems.store.places import cell_of, slots
from systems.world.hooks import Hook, note_failure
from systems.world.world import World


def quietly(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """For code that only answers questions, where there is no command to undo. It then answers None."""

    def asked(*arguments: object) -> Any:
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            return note_failure(name, error)

    return asked


def _subclass(cls: type, **methods: object) -> Any:
    return type(cls.__name__, (cls,), {"__module__": cls.__module__, "__doc__": cls.__doc__, **methods})


def guarded_effect(cls: type[Effect], name: str) -> type[Effect]:
    def finished(world: World, effect: Effect, context: Context) -> tuple[Entity, ...] | None:
        done = cls.apply(effect, context)
        if done is None:
            return None
        entities = tuple(done) if isinstance(done, Iterable) else None
        if entities is None or not all(type(entity) is int for entity in entities):
            wanted = (
                "its target or None" if issubclass(cls, Aimed) else "a list of the entities that it acted on"
            )
            raise TypeError(f"{cls.__name__} must return {wanted}, not {entities or done!r:.40}")
        return entities

    hook = Hook(name, finished)
    config = ConfigDict(validate_default=True)  # So that `amount: Scaling = 5` is read as TOML's 5 is.
    guarded: type[Effect] = _subclass(
        cls, apply=lambda self, c: hook.call(c.world, self, c), model_config=config
    )
    return guarded


def guarded_interceptor(function: Callable[[World, Any], object]) -> Callable[[World, Any], object]:
    """True or False looks like a verdict, and would be ignored or taken for the proposal."""

    def intercept(world: World, proposal: object) -> object:
        answer = function(world, proposal)
        if answer is not None and type(answer) is not type(proposal):
            raise TypeError(
                f"{function.__name__} returned {answer!r:.40}; return nothing to allow it, "
                f"another {type(proposal).__name__} to alter it, or raise Refused"
            )
        if isinstance(answer, Gain):
            exact_only(answer.amount)
        return answer

    return intercept


def _own_candidates(cls: type[Command]) -> bool:
    return any("candidates" in vars(base) for base in cls.__mro__ if base is not Command)


def guarded_command(cls: type[Command]) -> type[Command]:
    """One that needs only `at`, and has no `candidates`, is tried on every slot."""
    needed = set() if _own_candidates(cls) else {n for n, f in cls.model_fields.items() if f.is_required()}
    if cls.listed and needed - {"at"}:
        raise TypeError(f"{cls.__name__} needs the classmethod candidates(cls, world), or listed = False")

    def call(world: World, function: Callable[[], object]) -> Any:
        return Hook(cls.verb, lambda _: function()).call(world)

    def check(self: Command, world: World) -> None:
        if cls.verb in world.one(SwitchedOff).systems:
            raise Refused(f'"{cls.verb}" is switched off for this run.')
        call(world, lambda: cls.check(self, world))

    def candidates(own: type[Command], world: World) -> Iterable[object]:
        if needed:
            return [own.model_validate({"at": cell_of(world, slot)}) for slot in slots(world)]
        return call(world, lambda: list(super(guarded, own).candidates(world))) or ()  # type: ignore[misc]

    guarded: type[Command] = _subclass(
        cls,
        check=check,
        subject=lambda self, world: call(world, lambda: cls.subject(self, world)),
        candidates=classmethod(candidates),
        apply=lambda self, world: call(world, lambda: cls.apply(self, world)),
    )
    return guarded
