"""Loading the mods into one body of content. A broken mod is left out, and the rest start."""

import gc
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

from game.mods.building import Addition, Build
from game.mods.choosing import State, choose_versions, wanted
from game.mods.finding import Found, Renamed, find_mods
from game.mods.media import find_fonts
from game.mods.ordering import in_order
from game.mods.problems import ModError as ModError
from game.mods.problems import Problem
from game.mods.releases import archives
from game.mods.versions import Dependency
from systems.standard import standard_vocabulary
from systems.store.names import BASE, unknown
from systems.world.content import Content

_MOST_QUOTED = 10
_ABSENCES: dict[State, str] = {
    "off": "is switched off",
    "untrusted": "is off until its Python is allowed",
    "broken": "is broken",
    "on": "is broken",
}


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
    other_versions: tuple[str, ...] = ()
    """The versions of the mod that are present too, for the saves that name them."""
    fonts: tuple[Path, ...] = ()
    renamed: Renamed | None = None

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
    release: str | None = None,
    only: Mapping[str, str] | None = None,
) -> Loaded:
    """The shipped mods, those in `home`'s `mods/`, and those `named`.

    `release` chooses the shipped mods of a past release. `only` is a save's list of mods: just those load,
    each in the version that it gives if that is present.

    Raises `ModError` if the base game is broken, or a named mod that is not for the save to judge.
    """
    loaded = survey_mods(named, without, home=home, choices=choices, release=release, only=only)
    for mod in loaded.mods:
        insisted_on = mod.path in named and mod.id not in (only or {})
        if mod.state == "broken" and (insisted_on or BASE not in loaded.content.mods):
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
    release: str | None = None,
    only: Mapping[str, str] | None = None,
) -> Loaded:
    """Load as `load_mods` does, but only report what is broken."""
    found = list(find_mods(named, home, release, only))
    for name in without:
        if name == BASE:
            raise ModError("The base game cannot be left out.")
        if all(mod.id != name for mod in found):
            raise ModError(unknown("mod", name, (mod.id for mod in found)))
    states = choose_versions({mod: wanted(mod, without, choices or {}, only) for mod in found}, only or {})
    ordered = in_order({mod.id: mod for mod, state in states.items() if state == "on" and mod.readable})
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
    present = [(archive.id, archive.version) for archive in archives()]
    present += [(mod.id, mod.manifest.version) for mod in found if mod.readable]
    statuses = tuple(_status(mod, states[mod], present) for mod in listed)
    for mod in (mod for mod in ordered if mod.origin != "shipped" and mod.is_a_translation):
        build.mods.pop(mod.id, None)
    return Loaded(build.content(), statuses, build.modules)


def _has_its_needs(mod: Found, build: Build, states: Mapping[Found, State]) -> bool:
    """A mod that is optional may be absent, but if it is loaded it must be within its bounds."""
    manifest, met = mod.manifest, True
    for key, listed in (("depends", manifest.dependencies), ("optional", manifest.optional_dependencies)):
        for position, dependency in enumerate(listed):
            if fault := _dependency_fault(dependency, key == "depends", build, states):
                mod.complain(mod.heading, [key, position], fault)
                met = False
    return met


def _dependency_fault(
    dependency: Dependency, required: bool, build: Build, states: Mapping[Found, State]
) -> str | None:
    name, bounds = dependency
    copies = {mod: state for mod, state in states.items() if mod.id == name}
    if required and not copies:
        guess = unknown("mod", name, (mod.id for mod in states)).partition("; did")
        return f'it needs the mod "{name}", which is not installed{guess[1]}{guess[2]}'
    if required and name not in build.mods:
        return f'it needs the mod "{name}", which {_ABSENCES[next(iter(copies.values()))]}'
    for version in (mod.manifest.version for mod in copies if copies[mod] == "on" and mod.readable):
        if not dependency.allows(version):
            return f'it {"needs" if required else "works only with"} "{name} {bounds}", not version {version}'
    return None


def _status(mod: Found, state: State, present: Sequence[tuple[str, str]]) -> ModStatus:
    manifest = mod.manifest
    problems = sorted(mod.problems, key=lambda problem: (not problem.file, problem.file, problem.line or 0))
    versions = dict.fromkeys(version for name, version in present if name == mod.id)
    return ModStatus(
        mod.id,
        manifest.name or mod.id,
        manifest.version,
        manifest.description,
        mod.path,
        mod.has_python,
        "broken" if state == "on" and mod.broken else state,
        tuple(problems) if state == "on" else (),
        tuple(version for version in versions if version != manifest.version),
        find_fonts(mod.package) if mod.package and state == "on" else (),
        manifest.renamed,
    )
