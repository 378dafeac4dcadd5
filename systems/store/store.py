"""Entities and components, with indexes, a cache and a way back."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from components.core import Attached, Cell, Entity, Gone, Kind, Level
from components.modifiers import Imposed
from components.plot import Placed, Slot
from systems.store.cache import Cache
from systems.store.esper_world import EsperWorld

C = TypeVar("C")

RUN: Entity = 0
"""The entity that holds the components of which a run has only one."""

NO_ROW: Mapping[type, Any] = {}

POSITIONS = (Placed, Slot, Attached, Gone)
"""These say where things are."""
_OF_A_PLACE = frozenset((*POSITIONS, Kind, Level, Imposed))
"""To read a place is to read these, of all that is there."""


Checks = Mapping[type, Callable[[Any], None]]
"""For some types of component, what raises if one is unfit to be added."""

Indexers = Mapping[type, Callable[[Any], Iterable[Hashable]]]


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A whole world as plain data. Components are frozen, so this shares them with the world."""

    entities: tuple[tuple[Entity, tuple[object, ...]], ...] = ((RUN, ()),)
    next_entity: Entity = RUN + 1


@cache
def _default(kind: type) -> Any:
    return kind()


class Store:
    """It holds the components of one run, and a journal of the writes that may yet be rolled back."""

    def __init__(self, indexers: Indexers, checks: Checks, snapshot: Snapshot) -> None:
        self.esper = EsperWorld()
        self.cache = Cache()
        self.index: dict[Hashable, tuple[Entity, ...]] = {}
        self.idle = True
        """No command is under way, so there is nothing to roll back."""
        self.rows = self.esper.rows
        self._indexers, self._checks = indexers, checks
        self._tracked: set[type] = {*indexers, *checks, *_OF_A_PLACE}
        self._journal: list[tuple[Entity, type | None, object]] = []
        """It lists each write with what that replaced. With no type, it says whether the entity existed."""
        self._next_entity = snapshot.next_entity
        for entity, components in snapshot.entities:
            self.esper.create(entity)
            for component in components:
                self._write(entity, type(component), None, component)
        self._run = self.rows[RUN]

    def get(self, entity: Entity | None, kind: type[C]) -> C | None:
        """The entity's component of this type, if the entity exists and has one."""
        return self.rows.get(entity, NO_ROW).get(kind)

    def row(self, entity: Entity | None) -> Mapping[type, Any]:
        """The entity's components by type, for code that asks about several."""
        return self.rows.get(entity, NO_ROW)

    def has(self, entity: Entity | None, kind: type) -> bool:
        return kind in self.rows.get(entity, NO_ROW)

    def of(self, entity: Entity, kind: type[C]) -> C:
        """The entity's component of this type; if it has none, one with the type's default values."""
        row = self.rows.get(entity, NO_ROW)
        return row[kind] if kind in row else _default(kind)  # type: ignore[arg-type, no-any-return]

    def one(self, kind: type[C]) -> C:
        """The run's own component of this type."""
        run = self._run
        return run[kind] if kind in run else _default(kind)  # type: ignore[arg-type, no-any-return]

    def exists(self, entity: Entity | None) -> bool:
        return entity in self.rows

    def components(self, entity: Entity) -> tuple[object, ...]:
        return tuple(self.rows[entity].values())

    def query(self, kind: type[C], having: tuple[type, ...] = ()) -> list[tuple[Entity, C]]:
        """Every entity with a component of this type and all those in `having`, oldest first."""
        if kind not in self.esper.holders:
            return []
        rows = self.rows
        return [(entity, rows[entity][kind]) for entity in self.esper.having(kind, having)]

    def lookup(self, key: Hashable) -> tuple[Entity, ...]:
        """The entities filed under an index key, oldest first."""
        return self.index.get(key, ())

    def place_of(self, entity: Entity) -> Cell | Entity:
        """Return its holder's cell. A holder that stands in no cell is a place of its own."""
        row = self.rows.get(entity, NO_ROW)
        if Attached in row:
            return self.place_of(row[Attached].host)
        found: Placed | Slot | Gone | None = row.get(Placed) or row.get(Slot) or row.get(Gone)
        return (found and found.at) or entity

    def declare_place(self, entity: Entity) -> None:
        """Say that the entity's place is being read, in code that a cached function may call."""
        if self.cache.reads is not None:
            self.cache.reads.add(self.place_of(entity))

    def spawn(self, *components: object) -> Entity:
        entity = self._next_entity
        self._next_entity += 1
        self.reinstate(entity, components)
        return entity

    def reinstate(self, entity: Entity, components: Iterable[object]) -> None:
        """Make the entity exist with exactly these components."""
        self.delete(entity)
        self.esper.create(entity)
        self._journal.append((entity, None, False))
        for component in components:
            self.add(entity, component)

    def add(self, entity: Entity, component: object) -> None:
        """Give the entity a component, replacing any other of the same type."""
        kind: type = type(component)
        row = self.rows[entity]
        old = row.get(kind)
        if old is component:
            return
        if kind in self._tracked or kind in self.cache.readers:
            if kind in self._checks:
                self._checks[kind](component)
            self._write(entity, kind, old, component)
        elif old is not None:
            row[kind] = component
        elif isinstance(component, type):
            raise TypeError(f"{component.__name__} is a class; add {component.__name__}() instead")
        else:
            self.esper.insert(entity, kind, component)
        self._journal.append((entity, kind, old))

    def put(self, component: object) -> None:
        """Replace the run's own component of this type."""
        self.add(RUN, component)

    def remove(self, entity: Entity, kind: type) -> None:
        if (old := self.rows.get(entity, NO_ROW).get(kind)) is not None:
            self._write(entity, kind, old, None)
            self._journal.append((entity, kind, old))

    def clear(self, *kinds: type) -> None:
        """Take the components of these types off every entity."""
        for kind in kinds:
            if kind not in self.esper.holders:
                continue
            if kind in self._tracked:
                for entity in self.esper.having(kind):
                    self.remove(entity, kind)
            else:
                self._journal += self.esper.strip(kind)
                self.cache.forget(kind)

    def delete(self, entity: Entity) -> None:
        if entity in self.rows:
            for kind in tuple(self.rows[entity]):
                self.remove(entity, kind)
            self.esper.delete(entity)
            self._journal.append((entity, None, True))

    def snapshot(self) -> Snapshot:
        return Snapshot(tuple((e, self.components(e)) for e in self.esper.entities()), self._next_entity)

    def savepoint(self) -> tuple[int, Entity]:
        return len(self._journal), self._next_entity

    def roll_back(self, savepoint: tuple[int, Entity]) -> None:
        length, self._next_entity = savepoint
        earliest = {(entity, kind): old for entity, kind, old in reversed(self._journal[length:])}
        del self._journal[length:]
        existed = {entity: bool(old) for (entity, kind), old in earliest.items() if kind is None}
        for entity in existed:
            if entity not in self.rows:
                self.esper.create(entity)
        for (entity, kind), old in earliest.items():
            if kind is not None and (now := self.rows[entity].get(kind)) is not old:
                self._write(entity, kind, now, old)
        for entity, did in existed.items():
            if not did:
                self.esper.delete(entity)

    def forget_savepoints(self) -> None:
        self._journal.clear()
        self.cache.tidy()

    def _write(self, entity: Entity, kind: type, old: object, new: object) -> None:
        """Replace `old` with `new`. None stands for no component."""
        cache = self.cache
        if kind in _OF_A_PLACE:
            cache.forget(self.place_of(entity))
        if new is None:
            self.esper.remove(entity, kind)
        elif old is None:
            self.esper.insert(entity, kind, new)
        else:
            self.rows[entity][kind] = new
        if kind in cache.readers:
            cache.forget(kind)
        if kind in self._tracked:
            if kind in POSITIONS:
                cache.forget(self.place_of(entity))
            if kind in self._indexers:
                self._refile(entity, self._indexers[kind], old, new)

    def _refile(
        self, entity: Entity, keys_of: Callable[[Any], Iterable[Hashable]], old: object, new: object
    ) -> None:
        index = self.index
        for key in keys_of(old) if old is not None else ():
            self.cache.forget(key)
            filed = index.pop(key)
            if len(filed) > 1:
                position = filed.index(entity)
                index[key] = filed[:position] + filed[position + 1 :]
        for key in keys_of(new) if new is not None else ():
            self.cache.forget(key)
            index[key] = tuple(sorted((*index[key], entity))) if key in index else (entity,)
