"""Notices a mod that keeps state in its own variables, outside the world."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import FunctionType, ModuleType

from game.mods.problems import Problem

Variables = dict[tuple[str, str], str]
"""It has each value as text, by its file and its name."""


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
