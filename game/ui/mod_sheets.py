"""The panels and pages of the loaded mods. One that raises is switched off, and the run goes on."""

from collections.abc import Callable, Mapping
from types import ModuleType

from game.mods.sheets import fault_in, load_sheets, parts_of
from game.run import Run
from game.ui_api import Part, Sheet
from game.view.state import RunState
from systems.store.language import tr, tr_later

Complain = Callable[[str, BaseException], None]


class ModSheets:
    def __init__(self, packages: Mapping[str, ModuleType], complain: Complain) -> None:
        self._packages, self._complain = packages, complain
        self.working: list[Sheet] = []
        for mod, package in packages.items():
            try:
                self.working += load_sheets(mod, package)
            except (Exception, SystemExit) as error:
                notice = tr_later("The panels and pages of a mod are switched off. {cause}")
                complain(tr(notice, cause=self._cause(mod, error)), error)

    def parts(self, sheet: Sheet, run: Run, state: RunState, chosen: Mapping[str, int]) -> list[Part]:
        try:
            return parts_of(sheet, run, state, chosen)
        except (Exception, SystemExit) as error:
            self.working = [each for each in self.working if each is not sheet]
            notice = tr_later('"{title}" is switched off, and the run goes on. {cause}')
            self._complain(tr(notice, title=tr(sheet.title), cause=self._cause(sheet.mod, error)), error)
            return []

    def _cause(self, mod: str, error: BaseException) -> str:
        return str(fault_in(self._packages[mod], error).problem(mod))[:200]
