"""The shipped mods of past releases, kept as `data/releases/RELEASE/ID-VERSION.zip`.

An archive is known by its name, so none is opened until a run needs it.
"""

from pathlib import Path
from typing import NamedTuple

from game.mods.problems import ModError
from game.mods.versions import as_number
from game.paths import DATA

THIS_RELEASE = "2.0"
ARCHIVES = DATA / "releases"


class Archive(NamedTuple):
    release: str
    id: str
    version: str
    path: Path


def archives() -> list[Archive]:
    paths = sorted(ARCHIVES.glob("*/[a-z]*-*.zip"))
    return [Archive(path.parent.name, *path.stem.rpartition("-")[::2], path) for path in paths]


def archives_of(release: str | None) -> list[Archive]:
    """Those of a past release, or none for this one. Raises `ModError` if there is no such release."""
    if release is None:
        return []
    known = sorted({THIS_RELEASE, *(archive.release for archive in archives())})
    if as_number(release) not in map(as_number, known):
        raise ModError(f'There is no release "{release:.40}"; choose {" or ".join(known)}.')
    return [archive for archive in archives() if as_number(archive.release) == as_number(release)]
