"""The menu over a run."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.ui.kit import Action, Rect, Screen, Ui, motion, theme, widgets
from game.ui.screens.collection import CollectionPage
from game.ui.screens.page import Choice, Dialog
from game.ui.screens.rules import RulesPage
from game.ui.screens.settings import SettingsPage
from game.ui.screens.summary import draw_seed

if TYPE_CHECKING:
    from game.ui.app import App


class PauseScreen(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        self.app = app

    def _ask_to_restart(self) -> None:
        app, options = self.app, self.app.session.run.options
        choices = (
            Choice("Keep playing"),
            Choice("Same seed", partial(app.start, options), theme.RED),
            Choice("New seed", partial(app.start, replace(options, seed=None)), theme.RED),
        )
        app.push(Dialog(app, "Start over?", "This run will go into the history.", choices, "restart"))

    def draw(self, ui: Ui) -> None:
        with ui.moved(dy=24 * (1 - motion.overshoot(ui.entrance()))):
            head, rest = widgets.panel(ui, ui.stage.centered(560, 560)).inset(14, 10).cut_top(56, 16)
            seed, title = head.cut_right(250, 10)
            ui.heading("Paused", title, 46)
            resume, rest = rest.cut_top(72, 14)
            note, rest = rest.cut_bottom(22, 12)
            widgets.button(ui, resume, "Resume", self.app.pop, theme.GREEN, icon="play", action=Action.BACK,
                           default=True, sound="back")  # fmt: skip
            self._draw_menu(ui, rest)
            draw_seed(self.app, seed, self.app.session.state["seed"])
            if self.app.saver.failing:
                ui.text("The game cannot save at the moment.", note, 15, theme.RED, "center")
            else:
                ui.text("Your run is saved after every move.", note, 15, theme.DIM, "center")

    def _draw_menu(self, ui: Ui, rect: Rect) -> None:
        app, state = self.app, self.app.session.state
        hands, chart, *pages, restart, title, leave = rect.grid(2, 4, 12)
        widgets.button(ui, hands, "Hands", app.show_hands, theme.BLUE, icon="dice-multiple")
        no_map = "" if state["map"] else "This mode has no map."
        if state["phase"] == "map":
            no_map = "You are on the map."
        widgets.button(ui, chart, "Map", app.show_map, theme.BLUE, icon="compass-rose", off=no_map)
        for page, cell in zip((CollectionPage, RulesPage, SettingsPage), pages, strict=True):
            widgets.button(ui, cell, page.title, partial(app.open, page), icon=page.icon)
        widgets.button(ui, restart, "Start over", self._ask_to_restart, icon="restart", action=Action.RESTART)
        widgets.button(ui, title, "Title", app.show_title, theme.PURPLE, icon="home")
        widgets.button(ui, leave, "Quit", app.quit, theme.RED, icon="power")
