"""Python that loads and runs, but silently does something other than its author meant."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from game.mods.finding import Found
from game.mods.problems import Problem
from game.mods.registrar import UNPLACED
from systems.engine.schedule import Phase
from systems.world.content import Content

GAMES_PACKAGES = ("game", "systems", "components")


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
            yield Problem(mod.id, *_place_of(system, mod.package.folder), message, warning=True)


def _place_of(function: object, folder: Path) -> tuple[str, int | None]:
    """Return its file and its line, if it was written in this folder."""
    code = getattr(function, "__code__", None)
    if code is None or not Path(code.co_filename).is_relative_to(folder):
        return "", None
    return Path(code.co_filename).relative_to(folder).as_posix(), code.co_firstlineno
