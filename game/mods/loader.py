"""Loading the mods into one body of content. A broken mod is left out, and the rest start."""

import gc
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Literal

from game.mods.building import Addition, Build
from game.mods.finding import Found, find_mods
from game.mods.ordering import in_order
from game.mods.problems import Problem
from systems.engine.content import Content
from systems.engine.names import BASE, unknown
from systems.standard import standard_vocabulary

State = Literal["on", "off", "untrusted", "broken"]
_MOST_QUOTED = 10
_ABSENCES: dict[State, str] = {
    "off": "is switched off",
    "untrusted": "is off until its Python is allowed",
    "broken": "is broken",
    "on": "is broken",
}


class ModError(Exception):
    """A mod that was asked for by name, or the base game, cannot load."""


@dataclass(frozen=True)
class ModStatus:
    """`state` is `on`, `off` by the player's choice, `untrusted` until its Python is allowed, or `broken`."""

    id: str
    name: str
    version: str
    description: str
    path: Path
    has_python: bool
    state: State
    problems: tuple[Problem, ...] = ()

    @property
    def errors(self) -> tuple[str, ...]:
        return tuple(str(problem) for problem in self.problems if not problem.warning)

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(str(problem) for problem in self.problems if problem.warning)


@dataclass(frozen=True)
class Loaded:
    """`mods` are in load order, followed by those that are off. `modules` holds their Python, by id."""

    content: Content
    mods: tuple[ModStatus, ...]
    modules: Mapping[str, ModuleType] = field(default_factory=dict)


def load_mods(
    named: Sequence[Path] = (),
    without: Collection[str] = (),
    *,
    home: Path | None = None,
    choices: Mapping[str, bool] | None = None,
    only: Collection[str] | None = None,
) -> Loaded:
    """The shipped mods, those in `home`'s `mods/`, and those `named`. With `only`, just those ids.

    Raises `ModError` if the base game or a named mod is broken.
    """
    loaded = survey_mods(named, without, home=home, choices=choices, only=only)
    for mod in loaded.mods:
        if mod.state == "broken" and (mod.path in named or BASE not in loaded.content.mods):
            more = len(mod.errors) - _MOST_QUOTED
            rest = [f"and {more} more; `tumbleplot mod check` lists them"] if more > 0 else []
            raise ModError("\n".join([*mod.errors[:_MOST_QUOTED], *rest]))
    return loaded


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no garbage. Looking for some would take a third of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def survey_mods(
    named: Sequence[Path] = (),
    without: Collection[str] = (),
    *,
    home: Path | None = None,
    choices: Mapping[str, bool] | None = None,
    only: Collection[str] | None = None,
) -> Loaded:
    """As `load_mods`, but whatever is broken is only reported."""
    found = list(find_mods(named, home))
    for name in without:
        if name == BASE:
            raise ModError("The base game cannot be left out.")
        if all(mod.id != name for mod in found):
            raise ModError(unknown("mod", name, (mod.id for mod in found)))
    states = {mod: _wanted(mod, without, choices or {}, only) for mod in found}
    ordered = in_order(_one_of_each(states))
    build = Build(standard_vocabulary())
    for mod in ordered:
        # Whoever names a mod is working on it, and wants all its errors at once.
        worth_reading = _has_its_needs(mod, build, states) or mod.origin == "named"
        if worth_reading and (mod.id == BASE or BASE in build.mods):
            grown = Addition(build, mod).make()
            build = build if mod.broken else grown
    for package in filter(None, (mod.package for mod in found)):
        package.close()
    listed = (*ordered, *(mod for mod in states if mod not in ordered))
    return Loaded(build.content(), tuple(_status(mod, states[mod]) for mod in listed), build.modules)


def _wanted(
    mod: Found, without: Collection[str], choices: Mapping[str, bool], only: Collection[str] | None
) -> State:
    if mod.id == BASE and mod.origin != "installed":
        return "on"
    if mod.id in without or (only is not None and mod.id not in only and mod.readable):
        return "off"
    if mod.origin == "named" or choices.get(mod.id):
        return "on"
    if mod.id in choices:
        return "off"
    return "untrusted" if mod.origin == "installed" and mod.has_python and mod.readable else "on"


def _one_of_each(states: dict[Found, State]) -> dict[str, Found]:
    """The mods to load, by id. One that is named takes the place of any other copy of itself."""
    chosen: dict[str, Found] = {}
    for mod, state in list(states.items()):
        first = chosen.get(mod.id, mod)
        if first.origin == "named" and mod.origin != "named":
            del states[mod]
        elif state != "on" or not mod.readable:
            continue
        elif first is mod:
            chosen[mod.id] = mod
        else:
            mod.complain(mod.heading, ["id"], f"{first.path} has the same id; remove one, or rename this")
    return chosen


def _has_its_needs(mod: Found, build: Build, states: Mapping[Found, State]) -> bool:
    missing = [name for name in dict.fromkeys(mod.manifest.depends) if name not in build.mods]
    for name in missing:
        state = next((state for other, state in states.items() if other.id == name), None)
        if state is None:
            guess = unknown("mod", name, (other.id for other in states)).partition("; did")
            message = f'it needs the mod "{name}", which is not installed{guess[1]}{guess[2]}'
        else:
            message = f'it needs the mod "{name}", which {_ABSENCES[state]}'
        mod.complain(mod.heading, ["depends", mod.manifest.depends.index(name)], message)
    return not missing


def _status(mod: Found, state: State) -> ModStatus:
    manifest = mod.manifest
    problems = sorted(mod.problems, key=lambda problem: (not problem.file, problem.file, problem.line or 0))
    return ModStatus(
        mod.id,
        manifest.name or mod.id,
        manifest.version,
        manifest.description,
        mod.path,
        mod.has_python,
        "broken" if state == "on" and mod.broken else state,
        tuple(problems) if state == "on" else (),
    )
