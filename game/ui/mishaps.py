"""What happens when code raises: the save stays, a report is written, and the player is told where."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from game.saves.reports import write_report
from game.ui.kit import theme
from game.ui.screens.page import Choice, Dialog
from systems.engine.errors import SystemFailed

if TYPE_CHECKING:
    from game.ui.app import App

_AT_ONCE_SECONDS = 0.25


class Fatal(Exception):
    """Not even the title screen works. The message says where the report is."""


class Mishaps:
    def __init__(self, app: App) -> None:
        self._app = app
        self._last = -math.inf
        self._in_a_row = 0

    def system_failed(self, failure: SystemFailed) -> None:
        """The run has already gone back to before the command."""
        app = self._app
        where = self._report(failure, mod=failure.mod, failed=failure.system)
        switch_off = partial(app.send, {"do": "switch_off", "system": failure.system})
        choices = Choice("Leave it on"), Choice("Go on without it", switch_off, theme.ORANGE)
        message = (
            f"{str(failure)[:300]}\nYour move was undone. You can switch that part off for this run.\n{where}"
        )
        app.push(Dialog(app, f'The mod "{failure.mod}" went wrong', message, choices, "puzzle-remove"))

    def unexpected(self, error: Exception) -> None:
        """Fall back on the title screen, from which the run can be resumed."""
        app = self._app
        self._in_a_row = self._in_a_row + 1 if app.ui.time - self._last < _AT_ONCE_SECONDS else 0
        self._last = app.ui.time
        where = self._report(error)
        if self._in_a_row > 1:
            raise Fatal(f"Tumbleplot had to stop: {error!r:.200}. Your save is kept. {where}") from error
        message = f"{error!r:.200}\nYour run is kept, as of your last move.\n{where}"
        app.show_title()
        app.push(Dialog(app, "Something went wrong", message, [Choice("OK")], "bug"))

    def _report(self, error: Exception, **facts: str) -> str:
        app = self._app
        run = app.own.run if app.own else None
        known = {**facts, "mods": dict(app.content.mods), **(vars(run.options) if run else {})}
        path = write_report(app.home / "logs", error, known, run.commands if run else ())
        return f"A report is in {path}" if path else "No report could be written."
