"""The functions that the engine calls by name, and the events that some of them listen for."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from components.core import SwitchedOff
from components.events import Event
from systems.store.errors import Refused, SystemFailed
from systems.store.names import from_a_mod
from systems.store.store import Store
from systems.world.vocabulary import Registry, Vocabulary


@dataclass(frozen=True, slots=True)
class Hook:
    """A named function that the engine calls: a system, an interceptor or a listener.

    A mod's has the mod's prefix in its name. It is blamed if it raises, and can be switched off.
    Between commands there is nothing to undo, so its failure is only noted.
    """

    name: str
    function: Callable[..., Any]
    replaces: "Hook | None" = None
    """That one runs again if this one is switched off."""
    is_the_games: bool = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "is_the_games", not from_a_mod(self.name))

    @property
    def names(self) -> tuple[str, ...]:
        """It also answers to the names of those that it has replaced."""
        return (self.name, *(self.replaces.names if self.replaces else ()))

    def call(self, world: Store, *arguments: object) -> Any:
        if self.is_the_games:
            return self.function(world, *arguments) if arguments else self.function(world)
        if self.name in world.one(SwitchedOff).systems:
            return self.replaces and self.replaces.call(world, *arguments)
        try:
            return self.function(world, *arguments)
        except (Refused, SystemFailed):
            raise
        except (Exception, SystemExit) as error:
            if world.idle:
                return note_failure(self.name, error)
            raise SystemFailed(self.name, error) from error


def note_failure(name: str, error: BaseException) -> None:
    """Python shows each different warning once, however often the code is asked again."""
    warning = RuntimeWarning(str(SystemFailed(name, error)))
    warning.__cause__ = error
    warnings.warn(warning, stacklevel=1)


INTERCEPTORS: Registry[type, tuple[Hook, ...]] = Registry("interceptors")
LISTENERS: Registry[type, tuple[Hook, ...]] = Registry("listeners")
EVENTS: Registry[str, type[Event]] = Registry("events")
SWITCHABLE: Registry[str, None] = Registry("switchable")
"""These are the names of the mods' code that a run can go on without."""


class Interceptors(dict[type, tuple[Hook, ...]]):
    """It has the hooks of each type of proposal or command: its own first, and then its base classes'."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._registered = vocabulary[INTERCEPTORS]

    def __missing__(self, kind: type) -> tuple[Hook, ...]:
        self[kind] = tuple(hook for base in kind.__mro__ for hook in self._registered.get(base, ()))
        return self[kind]
