"""The menu over a run."""

from dataclasses import replace
from functools import partial

from game.ui.dialog import Choice
from game.ui.kit import Action, Rect, Screen, Ui, motion, theme, widgets
from game.ui.screens.summary import draw_seed
from game.ui.services import Services
from systems.store.language import tr, tr_context


class PauseScreen(Screen):
    overlay = True

    def __init__(self, services: Services) -> None:
        self.services = services

    def _ask_to_restart(self) -> None:
        services, options = self.services, self.services.session.run.options
        choices = (
            Choice(tr("Keep playing")),
            Choice(tr("Same seed"), partial(services.runs.start, options), theme.RED),
            Choice(tr("New seed"), partial(services.runs.start, replace(options, seed=None)), theme.RED),
        )
        services.navigation.ask(
            tr("Start over?"), tr("This run will go into the history."), choices, "restart"
        )

    def draw(self, ui: Ui) -> None:
        with ui.moved(dy=24 * (1 - motion.overshoot(ui.entrance()))):
            head, rest = widgets.panel(ui, ui.stage.centered(560, 560)).inset(14, 10).cut_top(56, 16)
            seed, title = head.cut_right(250, 10)
            ui.heading(tr("Paused"), title, 46)
            resume, rest = rest.cut_top(72, 14)
            note, rest = rest.cut_bottom(22, 12)
            widgets.button(
                ui,
                resume,
                tr("Resume"),
                self.services.navigation.back,
                theme.GREEN,
                icon="play",
                action=Action.BACK,
                default=True,
                sound="back",
            )
            self._draw_menu(ui, rest)
            draw_seed(self.services, seed, self.services.session.state.seed)
            if self.services.runs.keeper.failing:
                ui.text(tr("The game cannot save at the moment."), note, 15, theme.RED, "center")
            else:
                ui.text(tr("Your run is saved after every move."), note, 15, theme.DIM, "center")

    def _draw_menu(self, ui: Ui, rect: Rect) -> None:
        services, state = self.services, self.services.session.state
        pages = services.navigation.menu("pause")
        hands, chart, *cells = rect.grid(2, (len(pages) + 6) // 2, 12)
        restart, title, leave, *spare = cells[len(pages) :]
        leave = leave._replace(w=rect.w) if spare else leave
        widgets.button(
            ui,
            hands,
            tr("Hands"),
            partial(services.navigation.open, "hands"),
            theme.BLUE,
            icon="dice-multiple",
        )
        no_map = "" if state.map else tr("This mode has no map.")
        if state.phase == "map":
            no_map = tr("You are on the map.")
        widgets.button(
            ui,
            chart,
            tr("Map"),
            partial(services.navigation.open, "map"),
            theme.BLUE,
            icon="compass-rose",
            off=no_map,
        )
        for (name, page), cell in zip(pages, cells, strict=False):
            widgets.button(ui, cell, tr(page.title), partial(services.navigation.open, name), icon=page.icon)
        widgets.button(
            ui, restart, tr("Start over"), self._ask_to_restart, icon="restart", action=Action.RESTART
        )
        widgets.button(
            ui, title, tr_context("screen", "Title"), services.runs.exit_to_title, theme.PURPLE, icon="home"
        )
        widgets.button(ui, leave, tr("Quit"), services.stack.quit, theme.RED, icon="power")
