"""A run as `play` holds it: saved after each accepted command, and safe from a failing one."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from components.events import Event
from game.cli.streams import warn
from game.paths import home
from game.run import Capture, Run
from game.saves.errors import SaveError
from game.saves.json_file import JsonFile
from game.saves.reports import write_report
from game.saves.run_format import RUN_FORMAT, leads_up_to, to_document
from systems.flow.usual_round import Forecast
from systems.progress.achievements import Judge
from systems.store.errors import Refused, SystemFailed
from systems.store.language import tr


class SavedRun:
    def __init__(self, run: Run, save: Path | None) -> None:
        self.run = run
        self.file = JsonFile(save, RUN_FORMAT) if save else None
        self.save_trouble: str | None = None
        self._at_first: Capture | None = run.capture()
        """The run as this command found it, until the file is known to hold no other."""

    def send(self, command: Mapping[str, Any], judge: Judge | None = None) -> list[Event]:
        """Apply a command and save. Any failure is raised as `Refused`, with the run as it was."""
        try:
            events = self.run.apply(command, judge)
        except Refused:
            raise
        except Exception as error:
            raise Refused(self._report(error, command)) from error
        self._save()
        return events

    def forecast(self, after: Sequence[Mapping[str, Any]]) -> Forecast:
        """Raises `Refused`, whatever the cause."""
        try:
            return self.run.forecast(after)
        except SystemFailed as failure:
            raise Refused(tr("There is no forecast, as {failure}.", failure=failure)) from failure

    def _save(self) -> None:
        if self.file is None:
            return
        before, self.save_trouble, moved = self.save_trouble, None, self.file.set_aside
        try:
            self._keep_another_run(self.file)
            self.file.write(to_document(self.run.capture()))
        except SaveError as error:
            self.save_trouble = str(error)
            if self.save_trouble != before:
                warn(tr("{error} The game goes on.", error=error))
        if self.file.set_aside != moved:
            warn(
                tr(
                    "{path} was not a usable save. It was set aside as {set_aside}.",
                    path=self.file.path,
                    set_aside=self.file.set_aside,
                )
            )

    def _keep_another_run(self, file: JsonFile) -> None:
        if self._at_first is None:
            return
        file.make_way()
        if (held := file.peek()) and not leads_up_to(held, Run(self._at_first)):
            warn(
                tr(
                    "{path} held another run. It is kept as {kept}.",
                    path=file.path,
                    kept=file.move_aside("kept"),
                )
            )
        self._at_first = None

    def _report(self, error: Exception, command: Mapping[str, Any]) -> str:
        facts = {**vars(self.run.options), "mods": dict(self.run.content.mods)}
        kind = type(error).__name__
        message = tr("Unexpected {kind}: {error}. The command was undone.", kind=kind, error=error)
        if isinstance(error, SystemFailed):
            facts["mod"] = error.mod
            remedy = json.dumps({"do": "switch_off", "system": error.system})
            message = tr(
                "{error}. The command was undone. To go on without that system, send {remedy}.",
                error=error,
                remedy=remedy,
            )
        report = write_report(home() / "logs", error, facts, [*self.run.commands, command])
        return (
            tr("{message} There is a report in {report}", message=message, report=report)
            if report
            else message
        )
