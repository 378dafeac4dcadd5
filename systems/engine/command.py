"""A command is checked, then applied. The same check decides what is legal."""

import json
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from components.core import Entity
from components.progress import Progress, Stage
from systems.store.errors import Refused
from systems.store.language import tr, tr_later
from systems.world.vocabulary import Registry
from systems.world.world import World

T = TypeVar("T")

_compact = json.JSONEncoder(separators=(",", ":")).encode

Position = Annotated[int, Field(strict=True, ge=0)]
Coordinate = Annotated[int, Field(strict=True, gt=-(10**9), lt=10**9)]
CellField = tuple[Coordinate, Coordinate]

_OUT_OF_STAGE: dict[Stage, str] = {
    "map": tr_later("You cannot {deed} on the map."),
    "level": tr_later("You cannot {deed} during a level."),
    "tally": tr_later("You cannot {deed} at the tally."),
    "pick": tr_later("You cannot {deed} before you have picked."),
    "shop": tr_later("You cannot {deed} in the shop."),
    "won": tr_later("You cannot {deed} now that the run is won."),
    "lost": tr_later("You cannot {deed} now that the run is lost."),
}


class Command(BaseModel):
    """`verb` is its "do". It is accepted in `stages` only, or in all if that is None.

    `legal` leaves out commands that are not `listed`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, populate_by_name=True)

    verb: ClassVar[str]
    stages: ClassVar[tuple[Stage, ...] | None] = ("level",)
    listed: ClassVar[bool] = True
    sandbox_only: ClassVar[bool] = False
    keeps_undo: ClassVar[bool] = False

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self | Iterable[Self]]:
        """The commands that might be legal now. Of an inner series, only the first that passes is listed."""
        return (cls(),)

    def subject(self, world: World) -> Entity | None:
        """The item or die that it is about, so that a prevention on that one can refuse it."""
        return None

    def check(self, world: World) -> None:
        """Raise `Refused` with the reason if it cannot be done. This must change nothing."""

    @abstractmethod
    def apply(self, world: World) -> None: ...

    @classmethod
    def check_stage(cls, world: World) -> None:
        stage = world.one(Progress).stage
        if cls.stages is not None and stage not in cls.stages:
            deed = cls.verb.rpartition(":")[2].replace("_", " ")
            raise Refused(tr(_OUT_OF_STAGE[stage], deed=deed))

    def as_json(self) -> dict[str, Any]:
        if not self.__dict__:
            return {"do": self.verb}
        return {"do": self.verb, **self.model_dump(mode="json", by_alias=True, exclude_defaults=True)}

    def as_text(self) -> str:
        return _compact(self.as_json())


COMMANDS: Registry[str, type[Command]] = Registry("commands")


def entry_at(entries: Sequence[T], position: int, what: str) -> T:
    """The entry that a command's position names."""
    if position >= len(entries):
        span = f"they run from 0 to {len(entries) - 1}" if entries else "there are none"
        raise Refused(f"There is no {what} {position if position < 10**9 else 'so far along'}: {span}.")
    return entries[position]
