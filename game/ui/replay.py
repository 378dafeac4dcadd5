"""Where a replay has got to in a saved run's commands."""

from game.commands import Command
from game.run import Run

_PACES = (1, 2, 4, 8)


class Replay:
    def __init__(self, saved: Run) -> None:
        self.saved = saved
        self.commands = saved.commands
        self.played = 0
        self.pace = 1
        self.paused = False
        self.finished = False
        """Whether the saved ending is on screen."""
        self.due: Command | None = None
        """The one command that may be sent. The screens' own, such as the clock's, are ignored."""

    @property
    def over(self) -> bool:
        return self.played >= len(self.commands)

    def toggle(self) -> None:
        self.paused = not self.paused

    def hurry(self) -> None:
        self.pace = _PACES[(_PACES.index(self.pace) + 1) % len(_PACES)]
