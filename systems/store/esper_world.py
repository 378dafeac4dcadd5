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


class EsperWorld:
    """One of esper's named worlds, with entities known by our own serial numbers.

    Every write goes through esper's functions, so its own queries are always right. Reads go straight to its
    tables, since that is most of a bank's work and takes three times as long through its functions.
    """

    def __init__(self) -> None:
        self._name = uuid4().hex
        self._ids: dict[Entity, int] = {}
        self._serials: dict[int, Entity] = {}
        self.rows: dict[Entity | None, dict[type, Any]] = {}
        """This holds each entity's components by type. They are esper's own tables, and only for reading."""
        esper.switch_world(self._name)
        self._holders: dict[type, set[int]] = esper._components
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
        if kind not in self._holders:
            return []
        ids = self._holders[kind]
        for other in others:
            ids = ids.intersection(self._holders.get(other, ()))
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

    def write(self, entity: Entity, kind: type, component: object) -> None:
        """Set a component or, with None, remove it."""
        if esper.current_world is not self._name:
            self.activate()
        if component is None:
            esper.remove_component(self._ids[entity], kind)
        else:
            esper.add_component(self._ids[entity], component, kind)
