"""What happens when the window's code raises: the save stays, a report is written, and the player is told."""

import math

from game.ui.dialog import Choice
from game.ui.navigation import Navigation
from game.ui.run_control import RunControl
from systems.store.language import tr

_AT_ONCE_SECONDS = 0.25


class Fatal(Exception):
    """Not even the title screen works. The message says where the report is."""


class CrashHandler:
    def __init__(self, runs: RunControl, navigation: Navigation) -> None:
        self._runs, self._navigation = runs, navigation
        self._last = -math.inf
        self._in_a_row = 0

    def recover(self, error: Exception, now: float) -> None:
        """Falls back on the title screen, from which the run can be resumed."""
        self._in_a_row = self._in_a_row + 1 if now - self._last < _AT_ONCE_SECONDS else 0
        self._last = now
        report = self._runs.report(error)
        if self._in_a_row > 1:
            raise Fatal(
                tr(
                    "Tumbleplot had to stop: {error}. Your save is kept. {report}",
                    error=repr(error)[:200],
                    report=report,
                )
            ) from error
        message = tr(
            "{error}\nYour run is kept, as of your last move.\n{report}",
            error=repr(error)[:200],
            report=report,
        )
        self._runs.exit_to_title()
        self._navigation.ask(tr("Something went wrong"), message, [Choice(tr("OK"))], "bug")
