"""What one command makes while it runs."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from components.core import Cell, Entity
from components.events import Event
from components.hands import Hand

USE = "use"


class Signal(NamedTuple):
    """One occurrence of a trigger: what it happened to, where, and by whose effect."""

    trigger: str
    subject: Entity | None = None
    at: Cell | None = None
    cause: Entity | None = None
    hand: Hand | None = None
    face: int | None = None
    path: tuple[Entity, ...] = ()
    """A spark has passed through these, and reaches none of them again."""
    side: int | None = None
    other: tuple[Entity, int] | None = None
    """This is the second die that the player chose, and its side."""

    @property
    def is_aimed(self) -> bool:
        """Whether the player has used an item on the subject, which is then its only target."""
        return self.subject is not None and self.trigger == USE


NO_SIGNAL = Signal("")


Pending = tuple[Entity, str, int, Signal]
"""An entity, its kind, and which of its abilities waits its turn. It is skipped if the kind has changed."""


@dataclass(slots=True)
class Outcome:
    """What one command or trial has made so far. Nothing here outlives it, so none of it is state."""

    previewing: bool = False
    certain: bool = True
    cut_short: bool = False
    events: list[Event] = field(default_factory=list)
    queue: deque[Pending] = field(default_factory=deque)
    gone: list[Entity] = field(default_factory=list)
    answering: Signal = NO_SIGNAL
    """This is what set off the ability that is running."""
    watchers: Mapping[str, Callable[[Signal], None]] = field(default_factory=dict)
    """Each is told of one trigger, and changes nothing. A preview or a trial has none."""
    luck: bool | None = None
    """With True or False, every chance comes up or none does. This finds the ends of a range."""
