"""A run as `play` holds it: saved after each accepted command, and safe from a failing one."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from components.events import Event
from game.cli.streams import warn
from game.paths import home
from game.run import Run
from game.saves.errors import SaveError
from game.saves.json_file import JsonFile
from game.saves.reports import write_report
from game.saves.run_format import RUN_FORMAT, to_document
from systems.engine.errors import Refused, SystemFailed


class SavedRun:
    def __init__(self, run: Run, save: Path | None) -> None:
        self.run = run
        self.store = JsonFile(save, RUN_FORMAT) if save else None
        self.save_trouble: str | None = None

    def send(self, command: Mapping[str, Any]) -> list[Event]:
        """Raises `Refused`, with the run as it was, whatever the cause."""
        try:
            events = self.run.apply(command)
        except Refused:
            raise
        except Exception as error:
            raise Refused(self._report(error, command)) from error
        self._save()
        return events

    def _save(self) -> None:
        if self.store is None:
            return
        before, self.save_trouble, moved = self.save_trouble, None, self.store.set_aside
        try:
            self.store.write(to_document(self.run.capture()))
        except SaveError as error:
            self.save_trouble = str(error)
            if self.save_trouble != before:
                warn(f"{error} The game goes on.")
        if self.store.set_aside != moved:
            warn(f"{self.store.path} was not a usable save. It was set aside as {self.store.set_aside}.")

    def _report(self, error: Exception, command: Mapping[str, Any]) -> str:
        facts = {**vars(self.run.options), "mods": dict(self.run.content.mods)}
        message = f"Unexpected {type(error).__name__}: {error}. The command was undone."
        if isinstance(error, SystemFailed):
            facts["mod"] = error.mod
            remedy = json.dumps({"do": "switch_off", "system": error.system})
            message = f"{error}. The command was undone. To go on without that system, send {remedy}."
        report = write_report(home() / "logs", error, facts, [*self.run.commands, command])
        return f"{message} There is a report in {report}" if report else message
