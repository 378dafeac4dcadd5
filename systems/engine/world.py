"""The world that systems work on: the store, plus content, events, chance, figures and proposals."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from components.core import Attached, Entity, Kind, Level, Number, Seed, Streams
from components.events import Event
from components.modifiers import Boost, Facet
from components.plot import Placed, Slot, Trigger
from systems.engine.chance import Draws
from systems.engine.figures import LEVEL, Figure
from systems.engine.modified import adjustments
from systems.engine.numbers import bumped
from systems.engine.store import Indexers, Snapshot, Store

if TYPE_CHECKING:
    from systems.engine.activation import Pending
    from systems.engine.content import Content
    from systems.vocabulary.behaviour import Behaviour

T = TypeVar("T")
P = TypeVar("P")
N = TypeVar("N", bound=Number)


@dataclass(slots=True)
class Outcome:
    """What one command or trial has made so far. Nothing here outlives it, so none of it is state.

    It is `idle` between commands.
    """

    previewing: bool = False
    idle: bool = True
    certain: bool = True
    cut_short: bool = False
    events: list[Event] = field(default_factory=list)
    queue: deque[Pending] = field(default_factory=deque)
    gone: list[Entity] = field(default_factory=list)
    reading: list[str] = field(default_factory=list)
    passing_reads: int = 0
    """How often a figure has consulted something that may change while the layout does not."""


def _indexers(content: Content) -> Indexers:
    return {
        Kind: lambda kind: content.behaviours[kind.id].hooks,
        Slot: lambda slot: ((Slot, slot.at),),
        Placed: lambda placed: ((Placed, placed.at),),
        Attached: lambda attached: ((Attached, attached.host),),
        Trigger: lambda trigger: ((Trigger, trigger.on),),
        Boost: lambda boost: (f"boosts {boost.figure}", (Boost, boost.figure, boost.host)),
    }


class World(Store):
    def __init__(self, content: Content, snapshot: Snapshot | None = None) -> None:
        self.content = content
        self.outcome = Outcome()
        super().__init__(_indexers(content), content.vocabulary.component_checks, snapshot or Snapshot())

    def kind(self, entity: Entity) -> str:
        """The id of the entity's definition."""
        kind: Kind = self._rows[entity][Kind]
        return kind.id

    def definition(self, entity: Entity) -> Behaviour:
        return self.content.behaviours[self._rows[entity][Kind].id]

    def level(self, entity: Entity) -> int:
        """The level that the entity acts at, which may be above its own."""
        own = self.of(entity, Level).value
        lent = LEVEL.changed in self._index or LEVEL.boosted in self._index
        return self.figure(LEVEL, entity, base=own) if lent else own

    def emit(self, event: Event) -> None:
        """Record an event for the window and the protocol, and tell its listeners."""
        self.outcome.events.append(event)
        for listener in self.content.vocabulary.listeners.get(type(event), ()):
            listener.call(self, event)

    def figure(
        self,
        figure: Figure[N],
        subject: Entity | None = None,
        *,
        of: tuple[Facet, ...] = (),
        base: Number | None = None,
    ) -> N:
        """The figure's value now, under every modifier that reaches `subject`."""
        if figure.changed in self._index or figure.boosted in self._index:
            return figure.combine(adjustments(self, figure, subject), of, base)
        return figure.default if base is None else figure.combine((), of, base)

    def vet(self, proposal: P) -> P:
        """Pass a proposal or a command through its interceptors, which may alter it or raise `Refused`."""
        for interceptor in self.content.vocabulary.interceptors_of(type(proposal)):
            proposal = interceptor.call(self, proposal) or proposal
        return proposal

    def draws(self, stream: str) -> Draws:
        """Random numbers for one decision. However many are taken, the stream advances by one."""
        if self.outcome.previewing:
            self.outcome.certain = False
            return Draws("preview")
        counters = bumped(self.one(Streams).counters, stream)
        self.put(Streams(counters))
        return Draws(self.one(Seed).text, stream, dict(counters)[stream])

    def chance(self, probability: Number, stream: str = "effects") -> bool:
        """True with this probability. In a preview, only if it is 1."""
        if not 0 < probability < 1:
            return probability >= 1
        return self.draws(stream).chance(probability) and not self.outcome.previewing

    def sample(self, options: Sequence[T], count: int, stream: str = "effects") -> list[T]:
        """`count` of the options at random. In a preview, none, unless there is no choice."""
        if count <= 0 or count >= len(options):
            return list(options) if count > 0 else []
        drawn = self.draws(stream).sample(options, count)
        return [] if self.outcome.previewing else drawn

    def pick(self, options: Sequence[T], stream: str = "effects") -> T | None:
        """One of the options at random. None if there are none, or a preview would have to choose."""
        return next(iter(self.sample(options, 1, stream)), None)

    @contextmanager
    def transaction(self, *, keep: bool = True, previewing: bool = False) -> Iterator[Outcome]:
        """Collect an outcome. The changes are dropped if the block raises, or unless `keep`."""
        outer, savepoint = self.outcome, self.savepoint()
        self.outcome = Outcome(previewing, idle=False)
        kept = False
        try:
            yield self.outcome
            kept = keep
        finally:
            if not kept:
                self.roll_back(savepoint)
            self.outcome = outer
            if outer.idle:
                self.forget_savepoints()
