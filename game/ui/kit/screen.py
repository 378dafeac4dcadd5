"""The base of every screen. Only `draw` is needed."""

from abc import ABC, abstractmethod

from game.ui.kit.actions import Action
from game.ui.kit.ui import Ui


class Screen(ABC):
    overlay = False
    """An overlay is drawn over a blur of the screen below. Any other screen must paint all of `ui.area`."""

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draw everything and declare every spot. It may run twice in a frame, so it changes no state."""

    def update(self, dt: float) -> None:
        """Time passes. Only the top screen is told, so menus stop clocks."""
        return

    @property
    def music(self) -> str | None:
        """Names the piece to play. None leaves the music as it is."""
        return None

    @property
    def busy(self) -> bool:
        """While true, any press calls `skip` and does nothing else."""
        return False

    def skip(self) -> None:
        return

    def act(self, action: Action) -> bool:
        """The screen is offered every action first. An unused Back closes it."""
        return False

    def scroll(self, steps: float) -> None:
        """The wheel turned, upward if positive."""
        return

    def key(self, name: str) -> bool:
        """The screen is offered each key by name before it becomes an action, for typing and rebinding."""
        return False

    def typed(self, text: str) -> None:
        return
