"""Which screen shows when. Screens are registered here, so that none has to import another to open it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from components.events import Event
from game.ui.dialog import Choice, Dialog
from game.ui.feedback import Feedback
from game.ui.kit import Screen
from game.ui.kit.stack import ScreenStack
from game.ui.registry import Registry

Menu = Literal["title", "pause"]


class PageEntry(NamedTuple):
    """A screen that can be opened by name. A menu shows its `title` and its `icon` on a button."""

    make: Callable[[], Screen]
    title: str = ""
    icon: str = ""


class Navigation:
    def __init__(
        self, stack: ScreenStack, feedback: Feedback, run_screen: Callable[[Sequence[Event]], Screen]
    ) -> None:
        """`run_screen` makes the screen for the run's phase, from the events that led to that phase."""
        self._stack, self._feedback, self._run_screen = stack, feedback, run_screen
        self.pages: Registry[PageEntry] = Registry("page")
        self.menus: dict[Menu, list[str]] = {"title": [], "pause": []}
        """The names of the pages that each menu has a button for."""
        self.is_at_the_title = True
        """Pages may be open over it."""

    def menu(self, menu: Menu) -> list[tuple[str, PageEntry]]:
        return [(name, self.pages[name]) for name in self.menus[menu]]

    def open(self, name: str) -> None:
        """Opens a page over the present screen."""
        self._feedback.sound("open")
        self._stack.push(self.pages[name].make())

    def back(self) -> None:
        self._stack.pop()

    def ask(self, title: str, message: str, choices: Sequence[Choice], icon: str = "alert") -> None:
        self._stack.push(Dialog(self.back, title, message, choices, icon))

    def show_title(self) -> None:
        self.is_at_the_title = True
        self._stack.show(self.pages["title"].make())

    def show_run(self, events: Sequence[Event]) -> None:
        self.is_at_the_title = False
        self._stack.show(self._run_screen(events))
