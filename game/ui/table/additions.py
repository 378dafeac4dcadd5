"""What the mods add to the table at the moment, which the layout must make room for."""

from typing import NamedTuple

from game.ui.services import Services
from game.ui_api import Part, Sheet
from game.view.extras import ButtonView
from game.view.state import RunState


class Shown(NamedTuple):
    sheet: Sheet
    parts: list[Part]


class Additions:
    """A mod's panels are asked once for each state and each change of a setting, never for each frame."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._state: RunState | None = None
        self._chosen: dict[str, int] = {}
        self.counters: list[str] = []
        self.buttons: list[ButtonView] = []
        self.pages: list[Sheet] = []
        self.panels: list[Shown] = []
        self.strip_page = self.panel_page = 0

    def follow(self, state: RunState) -> None:
        chosen = self._services.settings.mod_settings
        if state is self._state and chosen == self._chosen:
            return
        self._state, self._chosen = state, chosen
        sheets = [sheet for sheet in self._services.runs.sheets.working if state.phase in sheet.stages]
        self.counters = [*state.currencies, *(counter.id for counter in state.counters)]
        self.buttons = [button for button in state.buttons if not button.on_things]
        self.pages = [sheet for sheet in sheets if sheet.icon is not None]
        panels = (self._ask(sheet, state) for sheet in sheets if sheet.icon is None)
        self.panels = [panel for panel in panels if panel.parts]

    def read_page(self, sheet: Sheet, state: RunState) -> Shown | None:
        """Returns None if the page failed, and then its button goes."""
        shown, working = self._ask(sheet, state), self._services.runs.sheets.working
        self.pages = [page for page in self.pages if page in working]
        return shown if sheet in working else None

    def _ask(self, sheet: Sheet, state: RunState) -> Shown:
        runs = self._services.runs
        return Shown(sheet, runs.sheets.parts(sheet, runs.session.run, state, self._chosen))

    @property
    def strip_widths(self) -> tuple[int, ...]:
        """These are the widths of the counters, the buttons and the pages' buttons, in that order."""
        return (104,) * len(self.counters) + (168,) * len(self.buttons) + (44,) * len(self.pages)
