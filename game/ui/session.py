"""The run that the screens share, with its state read out once for each command."""

from collections.abc import Mapping
from typing import Any

from components.core import Cell, Entity, Kind
from components.events import Event
from game.run import Json, Run
from game.view.explain import Explanation, Terms, explain, inspect, targets_from, terms_of
from systems.progress.guards import announced_target, boss_of_dot
from systems.vocabulary.modes import WorldDef


class Session:
    """The window asks this, and never the run's world, so that only a command can change a run."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.state = run.view()
        self.unlocked: list[str] = []
        """The names of what the run earned when it ended."""
        self._legal: list[Json] | None = None

    @property
    def legal(self) -> list[Json]:
        if self._legal is None:
            self._legal = self.run.legal()
        return self._legal

    @property
    def sandbox(self) -> bool:
        return bool(self.state["sandbox"])

    @property
    def world(self) -> WorldDef | None:
        return self.run.content.get(self.state["world"], WorldDef) if self.state["world"] else None

    @property
    def summary(self) -> str:
        """Such as "Journey, level 7"."""
        return f"{self.run.content[self.run.options.mode].name}, level {max(1, self.state['level'])}"

    def apply(self, command: Mapping[str, Any]) -> list[Event]:
        events = self.run.apply(command)
        self.state, self._legal = self.run.view(), None
        return events

    def explain(self, entity: Entity) -> Explanation | None:
        """None for what is still on screen but has left the run."""
        return explain(self.run.world, entity) if self.run.world.has(entity, Kind) else None

    def components_of(self, entity: Entity) -> dict[str, Json]:
        return inspect(self.run.world, entity)

    def targets_from(self, entity: Entity, cell: Cell) -> tuple[Cell, ...]:
        return targets_from(self.run.world, entity, cell)

    def target_of(self, level: int) -> int:
        """Of a level ahead."""
        return announced_target(self.run.world, level)

    def terms(self) -> Terms:
        return terms_of(self.run.world)

    def boss_of(self, column: int, row: int) -> str | None:
        return boss_of_dot(self.run.world, column, row)
