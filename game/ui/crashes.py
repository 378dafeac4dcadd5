"""What happens when the window's code raises: the save stays, a report is written, and the player is told."""

import math

from game.ui.dialog import Choice
from game.ui.navigation import Navigation
from game.ui.run_control import RunControl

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
        where = self._runs.report(error)
        if self._in_a_row > 1:
            raise Fatal(f"Tumbleplot had to stop: {error!r:.200}. Your save is kept. {where}") from error
        message = f"{error!r:.200}\nYour run is kept, as of your last move.\n{where}"
        self._runs.exit_to_title()
        self._navigation.ask("Something went wrong", message, [Choice("OK")], "bug")
