"""Running a mod's `ui.py`, and asking its panels and pages what to show. Only the window and checks do."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType

from game.mods.code import blame
from game.mods.loader import Loaded
from game.mods.media import stock_icon
from game.mods.problems import Problem, Unreadable
from game.run import Json, Run, RunOptions
from game.ui_api import Button, ModUi, Part, Picture, Sheet, View
from game.view.protocol import state_json
from game.view.state import RunState
from systems.definitions.modes import ModeDef
from systems.flow.dispatch import read_command
from systems.store.errors import Refused, SystemFailed
from systems.world.content import Content

UI_FILE = "ui.py"
MOST_PARTS = 200
_PLAYED: tuple[Json, ...] = (
    {"do": "roll"},
    {"do": "bank"},
    {"do": "continue"},
    {"do": "pick", "option": None},
)


def _folder(package: ModuleType) -> Path:
    return Path(package.__file__ or "").parent


def fault_in(package: ModuleType, error: BaseException) -> Unreadable:
    fault = blame(error, _folder(package))
    return fault if fault.file else Unreadable(str(fault), UI_FILE)


def load_sheets(mod: str, package: ModuleType) -> list[Sheet]:
    """It may raise anything. A mod for 1.0 may have a `ui.py` with some other job, and no `register`."""
    sheets: list[Sheet] = []
    if (_folder(package) / UI_FILE).is_file():
        module = import_module(f"{package.__name__}.ui")
        if hasattr(module, "register"):
            module.register(ModUi(mod, sheets))
    for sheet in sheets:
        if sheet.icon is not None:
            stock_icon(sheet.icon)
    return sheets


def parts_of(sheet: Sheet, run: Run, state: RunState, chosen: Mapping[str, int]) -> list[Part]:
    """It may raise anything, but the parts that it returns can be drawn."""
    parts = sheet.show(View(state_json(state), run.content, dict(chosen)))
    if not isinstance(parts, list | tuple) or not all(isinstance(part, Part) for part in parts):
        raise TypeError(f'"{sheet.title}" must return a list of Text, Bar, Picture and Button')
    if len(parts) > MOST_PARTS:
        raise ValueError(f'"{sheet.title}" has more than {MOST_PARTS} parts')
    for part in parts:
        if isinstance(part, Picture) and (full := run.content.resolve(part.kind)) != part.kind:
            raise ValueError(f'write the id "{full}" in full')
        if isinstance(part, Button):
            read_command(run.world, part.command).as_text()
    return list(parts)


def _moments(content: Content) -> Iterator[Run]:
    """Yield a run of each mode at each point of a level and a shop."""
    for mode in content.all(ModeDef):
        try:
            run = Run.start(content, RunOptions(mode.id, "trial", sandbox=True))
            run.apply({"do": "setup", "target": 1, "level": 2})
            for command in _PLAYED:
                yield run
                if run.allows(command):
                    run.apply(command)
            yield run
        except (Refused, SystemFailed):  # The trial of the mod's rules reports these.
            continue


def sheet_problems(loaded: Loaded, mod: str) -> list[Problem]:
    package = loaded.modules.get(mod)
    if package is None or not (_folder(package) / UI_FILE).is_file():
        return []
    try:
        sheets = load_sheets(mod, package)
    except (Exception, SystemExit) as error:
        return [fault_in(package, error).problem(mod)]
    if not sheets:
        message = "it adds nothing; give it a function register(ui) that calls ui.panel or ui.page"
        return [Problem(mod, UI_FILE, None, message, warning=True)]
    problems = []
    for run in _moments(loaded.content):
        state = run.state()
        for sheet in (sheet for sheet in sheets if state.phase in sheet.stages):
            try:
                parts_of(sheet, run, state, {})
            except (Exception, SystemExit) as error:
                problems.append(fault_in(package, error).problem(mod))
    return list(dict.fromkeys(problems))
