"""The world that systems work on: the store, plus content, events, chance, figures and proposals."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar, cast

from components.core import Attached, Entity, Kind, Level, Number, Seed, Streams
from components.events import Event
from components.modifiers import Boost, Facet, Imposed
from components.plot import Placed, Slot, Trigger
from systems.shapes import SELF, Shape
from systems.store.cache import cached
from systems.store.chance import Draws
from systems.store.numbers import whole
from systems.store.places import stack_of
from systems.store.store import NO_ROW, Indexers, Snapshot, Store
from systems.world.content import BaseDefinition, Content
from systems.world.figures import LEVEL, OFF, Adjustment, Figure
from systems.world.hooks import LISTENERS, Interceptors
from systems.world.model import Exact, ShapeField
from systems.world.outcome import Outcome
from systems.world.vocabulary import Registry

T = TypeVar("T")
P = TypeVar("P")
N = TypeVar("N", bound=Number)


COMPONENT_CHECKS: Registry[type, Callable[[Any], None]] = Registry("component checks")

_DEEPEST_SELF_REFERENCE = 2
"""A figure may depend on itself, as when two items switch each other off. Deeper reads get its base."""


class BaseBehaviour(BaseDefinition):
    """This is what the world needs of an entity's definition. The grammar's `Behaviour` supplies it."""

    shape: ShapeField = SELF
    widens: Exact = 0

    @cached_property
    def hooks(self) -> frozenset[str]:
        """Its entities are filed under these index keys, so that the engine finds them at once."""
        return frozenset()

    @cached_property
    def local_hooks(self) -> frozenset[str]:
        """These of its hooks reach no other cell."""
        return frozenset(key for key in self.hooks if f"{key} remotely" not in self.hooks)

    @property
    def host_shape(self) -> Shape | None:
        """It gives this shape to what it is attached to."""
        return None

    def reach_at(self, level: int) -> int:
        return whole(self.widens * (level - 1))

    @abstractmethod
    def adjustments(
        self, world: "World", source: Entity, figure: Figure[Any], subject: Entity | None
    ) -> Iterable[Adjustment]:
        """Return what its entity `source` does to the subject's figure now."""


def _indexers(behaviours: Mapping[str, BaseBehaviour]) -> Indexers:
    return {
        Kind: lambda kind: behaviours[kind.id].hooks,
        Slot: lambda slot: ((Slot, slot.at),),
        Placed: lambda placed: ((Placed, placed.at),),
        Attached: lambda attached: ((Attached, attached.host),),
        Trigger: lambda trigger: ((Trigger, trigger.on),),
        Boost: lambda boost: (f"changes {boost.figure}", (Boost, boost.figure, boost.host)),
    }


class World(Store):
    def __init__(self, content: Content, snapshot: Snapshot | None = None) -> None:
        self.content = content
        self.outcome = Outcome()
        self.behaviours = cast(Mapping[str, BaseBehaviour], content.definitions)
        self.interceptors = Interceptors(content.vocabulary)
        self._listeners = content.vocabulary[LISTENERS]
        super().__init__(
            _indexers(self.behaviours), content.vocabulary[COMPONENT_CHECKS], snapshot or Snapshot()
        )

    def kind(self, entity: Entity) -> str:
        """The id of the entity's definition."""
        kind: Kind = self.rows[entity][Kind]
        return kind.id

    def definition(self, entity: Entity) -> BaseBehaviour:
        return self.behaviours[self.rows[entity][Kind].id]

    def level(self, entity: Entity) -> int:
        """The level that the entity acts at, which may be above its own."""
        if self.cache.reads is not None:
            self.declare_place(entity)
        level: Level | None = self.rows.get(entity, NO_ROW).get(Level)
        own = 1 if level is None else level.value
        lent = self.adjustments(LEVEL, entity)
        return LEVEL.combine(lent, base=own) if lent else own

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
        if figure.changed in self.index:
            if found := self._find_adjustments(figure, subject):
                return figure.combine(found, of, base)
        elif self.cache.reads is not None:
            self.cache.reads.add(figure.changed)
        return figure.default if base is None else figure.bounded(base)

    def is_modified(self, figure: Figure[N]) -> bool:
        """Whether anything at all changes the figure, for any subject."""
        if self.cache.reads is not None:
            self.cache.reads.add(figure.changed)
        return figure.changed in self.index

    def adjustments(self, figure: Figure[N], subject: Entity | None = None) -> tuple[Adjustment, ...]:
        """Return all that changes the figure for this subject, for any facet."""
        if figure.changed in self.index:
            return self._find_adjustments(figure, subject)
        if self.cache.reads is not None:
            self.cache.reads.add(figure.changed)
        return ()

    @cached()
    def _find_adjustments(self, figure: Figure[N], subject: Entity | None) -> tuple[Adjustment, ...]:
        found: list[Adjustment] = []
        cache, within = self.cache, self.cache.within
        too_deep = within.count(figure.name) >= _DEEPEST_SELF_REFERENCE
        boost_keys = [
            (Boost, figure.name, host) for host in ((None,) if subject is None else (None, subject))
        ]
        cache.declare(boost_keys)
        sources = self.sources_near(figure.changed, subject)
        cache.within = (*within, figure.name)
        try:
            for source in () if too_deep else sources:
                self.declare_place(source)
                found += self.definition(source).adjustments(self, source, figure, subject)
            for key in boost_keys:
                for entity in self.index.get(key, ()):
                    if too_deep or not self.is_lifted(entity):
                        boost = self.of(entity, Boost)
                        found.append(Adjustment(boost.set, boost.add, boost.times, boost.of))
        finally:
            cache.within = within
        return tuple(found)

    def is_lifted(self, entity: Entity) -> bool:
        """Whether a modifier imposed this boost or modifier, and does not count at the moment."""
        self.declare_place(entity)
        imposed = self.get(entity, Imposed)
        return imposed is not None and (bool(self.figure(OFF, imposed.by)) or self.is_lifted(imposed.by))

    def sources_near(self, key: str, subject: Entity | None) -> tuple[Entity, ...]:
        """Return the entities whose hook could reach the subject: the remote ones, and its own stack."""
        self.cache.declare((remote := f"{key} remotely",))
        return self.lookup(remote) + self.local_sources(key, subject)

    def local_sources(self, key: str, subject: Entity | None) -> tuple[Entity, ...]:
        """Return those in the subject's own stack whose hook reaches no other cell."""
        return () if subject is None else self._local_hooks(subject).get(key, ())

    @cached()
    def _local_hooks(self, subject: Entity) -> dict[str, tuple[Entity, ...]]:
        sources: dict[str, tuple[Entity, ...]] = {}
        for part in stack_of(self, subject):
            for key in self.definition(part).local_hooks if self.has(part, Kind) else ():
                sources[key] = (*sources.get(key, ()), part)
        return sources

    def vet(self, proposal: P) -> P:
        """Pass a proposal or a command through its interceptors, which may alter it or raise `Refused`."""
        for interceptor in self.interceptors[type(proposal)]:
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
        above, below = probability.as_integer_ratio()
        if not 0 < above < below:
            return above > 0
        if self.outcome.luck is not None:
            return self.outcome.luck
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

    def transaction(self, *, keep: bool = True, previewing: bool = False) -> "Transaction":
        """Collect an outcome. The changes are dropped if the block raises, or unless `keep`."""
        return Transaction(self, keep, previewing)


class Transaction:
    __slots__ = ("_keep", "_outer", "_previewing", "_savepoint", "_was_idle", "_world")

    def __init__(self, world: World, keep: bool, previewing: bool) -> None:
        self._world, self._keep, self._previewing = world, keep, previewing

    def __enter__(self) -> Outcome:
        world = self._world
        self._outer, self._was_idle, self._savepoint = world.outcome, world.idle, world.savepoint()
        world.outcome, world.idle = Outcome(self._previewing), False
        return world.outcome

    def __exit__(self, raised: type[BaseException] | None, *details: object) -> None:
        world = self._world
        if raised is not None or not self._keep:
            world.roll_back(self._savepoint)
        world.outcome, world.idle = self._outer, self._was_idle
        if self._was_idle:
            world.forget_savepoints()
