"""Python that loads and runs, but silently does something other than its author meant."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from types import FunctionType, ModuleType

from game.mods.finding import Found
from game.mods.problems import Problem
from game.mods.registrar import UNPLACED
from systems.engine.schedule import Phase
from systems.world.content import Content

GAMES_PACKAGES = ("game", "systems", "components")

Variables = dict[tuple[str, str], str]
"""It has each value as text, by its file and its name."""


def hiding_files(mod: Found) -> Iterator[Problem]:
    """Python looks in the current folder first, as under `python -m pytest` and in many editors."""
    hiding: dict[str, str] = {}
    for name in sorted(mod.package.names if mod.package else ()):
        first = PurePosixPath(name).parts[0]
        if name in (f"{first.removesuffix('.py')}.py", f"{first}/__init__.py"):
            hiding.setdefault(first.removesuffix(".py"), name)
    for package in (package for package in GAMES_PACKAGES if package in hiding):
        message = f'it hides the game\'s own "{package}" whenever Python starts in this folder; rename it'
        yield Problem(mod.id, hiding[package], None, message, warning=True)


def late_bank_systems(mod: Found, content: Content) -> Iterator[Problem]:
    for (phase, name), system in content.vocabulary[UNPLACED].items():
        if phase is Phase.BANK and name.startswith(f"{mod.id}:") and mod.package:
            message = (
                f"{name} runs after the bank is scored, so what it gains goes into the next round; "
                'add before="settle_score", or after="settle_score" if that is meant'
            )
            code = getattr(system, "__code__", None)
            is_own = code and Path(code.co_filename).is_relative_to(mod.package.folder)
            file = (
                Path(code.co_filename).relative_to(mod.package.folder).as_posix() if code and is_own else ""
            )
            yield Problem(
                mod.id, file, code.co_firstlineno if code and is_own else None, message, warning=True
            )


def _as_text(value: object) -> str:
    with suppress(Exception):  # A mod's `__repr__` may raise anything.
        return repr((value, getattr(value, "__dict__", None)))
    return ""


def variables_of(package: ModuleType) -> Variables:
    """Return the variables of the mod's modules, with the attributes of its own classes and functions."""
    found: Variables = {}
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] != package.__name__:
            continue
        file = Path(module.__file__ or "").relative_to(Path(package.__file__ or "").parent).as_posix()
        for variable, value in vars(module).items():
            if isinstance(value, type | FunctionType) and value.__module__ == name:
                attributes = (pair for pair in vars(value).items() if not pair[0].startswith(("__", "_abc")))
                found |= {
                    (file, f"{variable}.{key}"): _as_text(each)
                    for key, each in attributes
                    if not callable(each)
                }
            elif not (variable.startswith("__") or callable(value) or isinstance(value, ModuleType)):
                found[file, variable] = _as_text(value)
    return found


def changed_variables(mod: str, before: Variables, package: ModuleType) -> Iterator[Problem]:
    for (file, name), value in variables_of(package).items():
        if before.get((file, name)) != value:
            message = (
                f"the variable {name} changed in play. State outside the world makes previews wrong, "
                "and is neither undone nor saved; keep it in a component"
            )
            yield Problem(mod, file, None, message, warning=True)
