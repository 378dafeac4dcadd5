"""All the loaded definitions, with the vocabulary that they are written in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial, wraps
from typing import Annotated, Any, ClassVar, Literal, TypeVar, cast

from pydantic import Field

from systems.store.names import BASE, unknown
from systems.world.model import ONE_OR_MORE, Art, Colour, Icon, Model, Whole
from systems.world.vocabulary import Vocabulary

Rarity = Literal["common", "uncommon", "rare", "legendary"]
MAIN_POOL = "main"


class BaseDefinition(Model):
    """This is what can be known of a definition without the grammar. Content subclasses `Definition`."""

    type: ClassVar[str]
    prose: ClassVar[tuple[str, ...]] = ("name", "text", "flavour")

    id: str
    name: Annotated[str, Field(min_length=1, max_length=80)]
    icon: Icon = "help"
    art: Art = None
    colour: Colour | None = None
    text: Annotated[str, Field(max_length=400)] = ""
    flavour: Annotated[str, Field(max_length=400)] = ""
    price: Whole = 0
    rarity: Rarity = "common"
    pools: Annotated[tuple[str, ...], ONE_OR_MORE] = (MAIN_POOL,)
    requires: Annotated[tuple[str, ...], ONE_OR_MORE] = ()

    def description(self, content: "Content", level: int) -> str:
        return self.flavour

    def line(self, content: "Content", level: int) -> str:
        return self.description(content, level)

    def drawback(self, content: "Content") -> str:
        return ""


D = TypeVar("D", bound=BaseDefinition)
F = TypeVar("F", bound=Callable[..., Any])


class UnknownId(ValueError):
    """An id that a user gave names nothing. The message suggests the nearest."""


@dataclass(frozen=True, eq=False)
class Content:
    """`definitions` are in load order. `mods` maps each loaded mod's id to its version."""

    vocabulary: Vocabulary
    definitions: Mapping[str, BaseDefinition]
    mods: Mapping[str, str]
    derived: dict[Any, Any] = field(default_factory=dict, repr=False)
    """Results that depend on the content alone, shared by every run that uses it."""

    @property
    def is_of_1_0(self) -> bool:
        """Release 1.0's content keeps that release's words and odds, for its mods' tests and its replays."""
        return self.mods.get(BASE) == "1.0.0"

    def __getitem__(self, identifier: str) -> BaseDefinition:
        return self.definitions[identifier]

    def get(self, identifier: str, kind: type[D]) -> D:
        """The definition with this full id, which is known to be of this class."""
        definition = self.definitions[identifier]
        assert isinstance(definition, kind), f"{identifier} is not of the type {kind.type}"
        return definition

    def all(self, kind: type[D], pool: str | None = None) -> tuple[D, ...]:
        """Every definition of this class; with `pool`, those that may be drawn from it."""
        if (kind, pool) not in self.derived:
            found = (d for d in self.definitions.values() if isinstance(d, kind))
            self.derived[kind, pool] = tuple(d for d in found if pool is None or pool in d.pools)
        result: tuple[D, ...] = self.derived[kind, pool]
        return result

    def resolve(self, name: str, *types: str) -> str:
        """The full id that a user means, of one of these types if any are given. Raises `UnknownId`."""
        for identifier in (name, f"{BASE}:{name}"):
            if identifier in self.definitions and (not types or self[identifier].type in types):
                return identifier
        known = (key for key, definition in self.definitions.items() if not types or definition.type in types)
        raise UnknownId(unknown(types[0].replace("_", " ") if types else "id", name, known))

    def describe(self, identifier: str, level: int = 1) -> str:
        """Its generated description, with no run going. A drawback is left to `drawback`."""
        return self[identifier].description(self, level)

    def text(self, identifier: str, level: int = 1) -> str:
        """Its written line, with no run going. Without one, its description and its drawback."""
        return self[identifier].line(self, level)

    def drawback(self, identifier: str) -> str:
        return self[identifier].drawback(self)


def shared(most: int) -> Callable[[F], F]:
    """Cache so many results of a function of some content and of hashable arguments, in that content."""

    def decorate(compute: F) -> F:
        @wraps(compute)
        def look_up(content: Content, *arguments: object) -> Any:
            if compute not in content.derived:
                content.derived[compute] = lru_cache(most)(partial(compute, content))
            return content.derived[compute](*arguments)

        return cast(F, look_up)

    return decorate
