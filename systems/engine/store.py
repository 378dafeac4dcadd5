"""Entities and components on an esper world of our own, with indexes, memos and a way back."""

import weakref
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar
from uuid import uuid4

import esper

from components.core import Entity

C = TypeVar("C")

RUN: Entity = 0
"""The entity that holds the components of which a run has only one."""

_NO_ROW: dict[type, Any] = {}

_abandoned: list[str] = []
"""The esper worlds of stores that are gone. The next store deletes them: the garbage collector may run on
any thread and in the middle of any write, so it must not touch esper.
"""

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


def _delete_abandoned_worlds() -> None:
    while _abandoned:
        esper.delete_world(_abandoned.pop())


class Store:
    """esper's worlds are global, so a write first makes sure that ours is the active one.

    Reading or replacing a component goes straight to the tables that esper keeps. That is most of a bank's
    work, and through esper's functions it takes three times as long.
    """

    def __init__(self, indexers: Indexers, checks: Checks, snapshot: Snapshot) -> None:
        self._name = uuid4().hex
        self._indexers, self._checks = indexers, checks
        self._ids: dict[Entity, int] = {}
        self._serials: dict[int, Entity] = {}
        self._rows: dict[Entity | None, dict[type, Any]] = {}
        self.index: dict[Hashable, tuple[Entity, ...]] = {}
        self._memos: dict[type, list[dict[Hashable, Any]]] = {}
        self._watched = {*indexers, *checks}
        self._journal: list[tuple[Entity, type | None, object]] = []
        """Each write with what it replaced. With no type, whether the entity existed."""
        self._next_entity = snapshot.next_entity
        esper.switch_world(self._name)
        self._holders: Mapping[type, set[int]] = esper._components
        _delete_abandoned_worlds()
        weakref.finalize(self, _abandoned.append, self._name)
        for entity, components in snapshot.entities:
            self._set_existence(entity, True)
            for component in components:
                self._write(entity, type(component), component)
        self._run = self._rows[RUN]

    def get(self, entity: Entity | None, kind: type[C]) -> C | None:
        """The entity's component of this type, if the entity exists and has one."""
        return self._rows.get(entity, _NO_ROW).get(kind)

    def row(self, entity: Entity | None) -> Mapping[type, Any]:
        """The entity's components by type, for code that asks about several."""
        return self._rows.get(entity, _NO_ROW)

    def has(self, entity: Entity | None, kind: type) -> bool:
        return kind in self._rows.get(entity, _NO_ROW)

    def of(self, entity: Entity, kind: type[C]) -> C:
        """The entity's component of this type; if it has none, one with the type's default values."""
        row = self._rows.get(entity, _NO_ROW)
        return row[kind] if kind in row else _default(kind)  # type: ignore[arg-type, no-any-return]

    def one(self, kind: type[C]) -> C:
        """The run's own component of this type."""
        run = self._run
        return run[kind] if kind in run else _default(kind)  # type: ignore[arg-type, no-any-return]

    def exists(self, entity: Entity | None) -> bool:
        return entity in self._rows

    def components(self, entity: Entity) -> tuple[object, ...]:
        return tuple(self._rows[entity].values())

    def query(self, kind: type[C], having: tuple[type, ...] = ()) -> list[tuple[Entity, C]]:
        """Every entity with a component of this type and all those in `having`, oldest first."""
        if kind not in self._holders:
            return []
        keys, rows = self._holders[kind], self._rows
        for other in having:
            keys = keys.intersection(self._holders.get(other, ()))
        return [(entity, rows[entity][kind]) for entity in sorted(map(self._serials.__getitem__, keys))]

    def lookup(self, key: Hashable) -> tuple[Entity, ...]:
        """The entities filed under an index key, oldest first."""
        return self.index.get(key, ())

    def memo(self, depends: tuple[type, ...]) -> dict[Hashable, Any]:
        """A new table for derived values. It is emptied whenever a component of these types changes."""
        memo: dict[Hashable, Any] = {}
        for kind in depends:
            self._memos.setdefault(kind, []).append(memo)
        self._watched.update(depends)
        return memo

    def spawn(self, *components: object) -> Entity:
        entity = self._next_entity
        self._next_entity += 1
        self.reinstate(entity, components)
        return entity

    def reinstate(self, entity: Entity, components: Iterable[object]) -> None:
        """Make the entity exist with exactly these components."""
        self.delete(entity)
        self._set_existence(entity, True)
        self._journal.append((entity, None, False))
        for component in components:
            self.add(entity, component)

    def add(self, entity: Entity, component: object) -> None:
        """Give the entity a component, replacing any other of the same type."""
        kind, row = type(component), self._rows[entity]
        old = row.get(kind)
        if kind in self._watched:
            if old is component:
                return
            if kind in self._checks:
                self._checks[kind](component)
            self._write(entity, kind, component)
        elif old is not None:
            row[kind] = component
        elif isinstance(component, type):
            raise TypeError(f"{component.__name__} is a class; add {component.__name__}() instead")
        else:
            if esper.current_world is not self._name:
                esper.switch_world(self._name)
            esper.add_component(self._ids[entity], component)
        self._journal.append((entity, kind, old))

    def put(self, component: object) -> None:
        """Replace the run's own component of this type."""
        self.add(RUN, component)

    def remove(self, entity: Entity, kind: type) -> None:
        if kind in self._rows.get(entity, _NO_ROW):
            self._journal.append((entity, kind, self._write(entity, kind, None)))

    def clear(self, *kinds: type) -> None:
        """Take the components of these types off every entity."""
        for kind in kinds:
            if kind in self._holders:
                for entity in tuple(map(self._serials.__getitem__, self._holders[kind])):
                    self._journal.append((entity, kind, self._write(entity, kind, None)))

    def delete(self, entity: Entity) -> None:
        if entity in self._ids:
            for kind in tuple(self._rows[entity]):
                self._journal.append((entity, kind, self._write(entity, kind, None)))
            self._set_existence(entity, False)
            self._journal.append((entity, None, True))

    def snapshot(self) -> Snapshot:
        return Snapshot(tuple((e, self.components(e)) for e in sorted(self._ids)), self._next_entity)

    def savepoint(self) -> tuple[int, Entity]:
        return len(self._journal), self._next_entity

    def roll_back(self, savepoint: tuple[int, Entity]) -> None:
        length, self._next_entity = savepoint
        earliest = {(entity, kind): old for entity, kind, old in reversed(self._journal[length:])}
        del self._journal[length:]
        existed = {entity: bool(old) for (entity, kind), old in earliest.items() if kind is None}
        for entity in existed:
            if entity not in self._rows:
                self._set_existence(entity, True)
        for (entity, kind), old in earliest.items():
            if kind is not None and self._rows[entity].get(kind) is not old:
                self._write(entity, kind, old)
        for entity, did in existed.items():
            if not did:
                self._set_existence(entity, False)

    def forget_savepoints(self) -> None:
        self._journal.clear()

    def _set_existence(self, entity: Entity, exists: bool) -> None:
        if esper.current_world is not self._name:
            esper.switch_world(self._name)
        if exists:
            key = self._ids[entity] = esper.create_entity()
            self._serials[key], self._rows[entity] = entity, esper._entities[key]
        else:
            key = self._ids.pop(entity)
            del self._serials[key], self._rows[entity]
            esper.delete_entity(key, immediate=True)

    def _write(self, entity: Entity, kind: type, component: object) -> object:
        """Set or, with None, remove a component. Returns the one that was there."""
        row = self._rows[entity]
        old = row.get(kind)
        if old is not None and component is not None:
            row[kind] = component
        else:
            if esper.current_world is not self._name:
                esper.switch_world(self._name)
            if component is None:
                esper.remove_component(self._ids[entity], kind)
            else:
                esper.add_component(self._ids[entity], component)
        if kind in self._watched:
            for memo in self._memos.get(kind, ()):
                memo.clear()
            if kind in self._indexers:
                self._refile(entity, self._indexers[kind], old, component)
        return old

    def _refile(
        self, entity: Entity, keys_of: Callable[[Any], Iterable[Hashable]], old: object, new: object
    ) -> None:
        index = self.index
        for key in keys_of(old) if old is not None else ():
            filed = index.pop(key)
            if len(filed) > 1:
                position = filed.index(entity)
                index[key] = filed[:position] + filed[position + 1 :]
        for key in keys_of(new) if new is not None else ():
            index[key] = tuple(sorted((*index[key], entity))) if key in index else (entity,)
