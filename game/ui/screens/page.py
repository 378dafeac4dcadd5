"""What the menus share: a full page with a title and a way back, and a small dialog."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.ui.backdrops import draw_backdrop
from game.ui.kit import Action, Rect, Screen, Ui, motion, theme, widgets

if TYPE_CHECKING:
    from game.ui.app import App


class Page(Screen):
    """To add a screen: subclass this, give it a title, an icon and `draw_body`, and `app.push` it."""

    title: str
    icon: str
    color = theme.GOLD

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        """`header` is the room between the title and the Back button, for tabs or a search."""

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, None, 0.76)
        header, body = ui.stage.inset(24, 18).cut_top(50, 14)
        mark, header = header.cut_left(50, 10)
        ui.token(self.icon, mark.center, 46, self.color)
        back, header = header.cut_right(132, 16)
        taken = ui.heading(self.title, header.cut_left(250)[0], 38)
        self.draw_body(ui, body, header.cut_left(max(230, taken.w + 20))[1].inset(0, 2))
        widgets.button(ui, back.inset(0, 2), "Back", self.app.pop, action=Action.BACK, sound="back")


class Choice(NamedTuple):
    label: str
    then: Callable[[], object] | None = None
    color: str = theme.SLATE


class Dialog(Screen):
    """Any choice closes it. The first is the safe one: it is what Confirm and Back give."""

    overlay = True

    def __init__(
        self, app: App, title: str, message: str, choices: Sequence[Choice], icon: str = "alert"
    ) -> None:
        self.app, self.title, self.message, self.choices, self.icon = app, title, message, choices, icon

    def draw(self, ui: Ui) -> None:
        width = 620 if len(self.message) < 240 else 860
        tall = min(ui.measure(self.message, 18, width - 64)[1], 420)
        frame = ui.stage.centered(width, tall + 196)
        with ui.moved(dy=20 * (1 - motion.overshoot(ui.entrance()))):
            ui.box(frame, theme.PANEL)
            head, rest = frame.inset(32, 24).cut_top(48, 14)
            mark, head = head.cut_left(48, 12)
            ui.token(self.icon, mark.center, 44, theme.ORANGE)
            ui.text(self.title, head, 30, face="head", edge="shadow", elide=True)
            row, rest = rest.cut_bottom(58, 20)
            ui.text(
                self.message, rest, 18, theme.lighter(theme.DIM, 0.5), wrap=True, valign="top", elide=True
            )
            for choice, cell in zip(self.choices, row.columns(len(self.choices), 14), strict=True):
                first = choice is self.choices[0]
                widgets.button(ui, cell, choice.label, self._closing(choice), choice.color, default=first)

    def act(self, action: Action) -> bool:
        if action is Action.BACK:
            self._closing(self.choices[0])()
        return action is Action.BACK

    def _closing(self, choice: Choice) -> Callable[[], None]:
        def choose() -> None:
            self.app.pop()
            if choice.then:
                choice.then()

        return choose


def caption(ui: Ui, rect: Rect, text: str, color: str = theme.DIM) -> Rect:
    """A small label across the top of `rect`. Returns the room below it."""
    line, rest = rect.cut_top(20, 5)
    ui.text(text.upper(), line.inset(4, 0), 13, color, elide=True)
    return rest


def figure_tile(ui: Ui, rect: Rect, label: str, value: str, icon: str, color: str) -> None:
    ui.box(rect, theme.HOLLOW)
    mark, words = rect.inset(10, 8).cut_left(36, 8)
    ui.token(icon, mark.center, 32, color)
    top, under = words.centered(words.w, min(words.h, 50)).cut_top(17)
    ui.text(label.upper(), top, 12, theme.DIM)
    ui.heading(value, under, 27, color)


def nothing_here(ui: Ui, rect: Rect, icon: str, message: str) -> None:
    ui.token(icon, rect.moved(0, -36).center, 84, theme.SLATE)
    ui.text(
        message, rect.centered(min(rect.w - 30, 460), 70).moved(0, 52), 18, theme.DIM, "center", wrap=True
    )
