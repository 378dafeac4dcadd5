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
from systems.engine.memos import Memos, kept
from systems.engine.modified import find_adjustments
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
    reading: tuple[str, ...] = ()
    passing_reads: int = 0
    """How often something has been consulted that the memos do not follow."""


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
        self._behaviours, self._listeners = content.behaviours, content.vocabulary.listeners
        super().__init__(_indexers(content), content.vocabulary.component_checks, snapshot or Snapshot())
        self.memos = Memos.of(self)

    def kind(self, entity: Entity) -> str:
        """The id of the entity's definition."""
        kind: Kind = self._rows[entity][Kind]
        return kind.id

    def definition(self, entity: Entity) -> Behaviour:
        return self._behaviours[self._rows[entity][Kind].id]

    def level(self, entity: Entity) -> int:
        """The level that the entity acts at, which may be above its own."""
        level = self.get(entity, Level)
        own = 1 if level is None else level.value
        lent = LEVEL.changed in self.index or LEVEL.boosted in self.index
        return self.figure(LEVEL, entity, base=own) if lent else own

    def emit(self, event: Event) -> None:
        """Record an event for the window and the protocol, and tell its listeners."""
        self.outcome.events.append(event)
        for listener in self._listeners.get(type(event), ()):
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
        if (figure.changed in self.index or figure.boosted in self.index) and (
            found := kept(self, self.memos.steady, find_adjustments, figure, subject)
        ):
            return figure.combine(found, of, base)
        return figure.default if base is None else figure.bounded(base)

    def is_modified(self, figure: Figure[N]) -> bool:
        """Whether anything at all changes the figure, for any subject."""
        return figure.changed in self.index or figure.boosted in self.index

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
        counters = dict(self.one(Streams).counters)
        count = counters[stream] = counters.get(stream, 0) + 1
        self.put(Streams(tuple(counters.items())))
        return Draws(self.one(Seed).text, stream, count)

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
