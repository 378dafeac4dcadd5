"""The run that the screens share, with its state read out once for each command."""

from collections.abc import Mapping
from typing import Any

from components.events import Event
from game.run import Json, Run
from systems.vocabulary.modes import WorldDef


class Session:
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
