"""All our use of esper."""

import weakref
from collections.abc import Iterable
from typing import Any
from uuid import uuid4

import esper

from components.core import Entity

_abandoned: list[str] = []
"""These esper worlds have lost their owners. The next owner deletes them: the garbage collector may run on
any thread and in the middle of any write, so it must not touch esper.
"""


class _Forgetful(dict[Any, Any]):
    def __setitem__(self, key: Any, value: Any) -> None:
        pass


class EsperWorld:
    """One of esper's named worlds, with entities known by our own serial numbers.

    Components are read and written straight in esper's tables, since that is most of a bank's work and takes
    three times as long through esper's functions. So that esper's own queries are still always right, this
    world's query caches keep nothing.
    """

    def __init__(self) -> None:
        self._name = uuid4().hex
        self._ids: dict[Entity, int] = {}
        self._serials: dict[int, Entity] = {}
        self.rows: dict[Entity | None, dict[type, Any]] = {}
        """This holds each entity's components by type. They are esper's own tables."""
        esper.switch_world(self._name)
        esper._get_component_cache, esper._get_components_cache = _Forgetful(), _Forgetful()
        self.holders: dict[type, set[int]] = esper._components
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._name)

    def activate(self) -> None:
        """Make this the world that esper's functions work on."""
        esper.switch_world(self._name)

    def entities(self) -> list[Entity]:
        return sorted(self._ids)

    def having(self, kind: type, others: Iterable[type] = ()) -> list[Entity]:
        """Return the entities that have all these types of component, oldest first."""
        ids = self.holders.get(kind, set())
        for other in others:
            ids = ids.intersection(self.holders.get(other, ()))
        return sorted(map(self._serials.__getitem__, ids))

    def create(self, entity: Entity) -> None:
        if esper.current_world is not self._name:
            self.activate()
        key = self._ids[entity] = esper.create_entity()
        self._serials[key], self.rows[entity] = entity, esper._entities[key]

    def delete(self, entity: Entity) -> None:
        if esper.current_world is not self._name:
            self.activate()
        key = self._ids.pop(entity)
        del self._serials[key], self.rows[entity]
        esper.delete_entity(key, immediate=True)

    def insert(self, entity: Entity, kind: type, component: object) -> None:
        """Add a component of a type that the entity lacks."""
        self.rows[entity][kind] = component
        if kind in self.holders:
            self.holders[kind].add(self._ids[entity])
        else:
            self.holders[kind] = {self._ids[entity]}

    def remove(self, entity: Entity, kind: type) -> None:
        del self.rows[entity][kind]
        self.holders[kind].remove(self._ids[entity])
        if not self.holders[kind]:
            del self.holders[kind]

    def strip(self, kind: type) -> list[tuple[Entity, type, object]]:
        """Take a type of component off every entity, and return what was taken."""
        entities = map(self._serials.__getitem__, self.holders.pop(kind))
        return [(entity, kind, self.rows[entity].pop(kind)) for entity in entities]
