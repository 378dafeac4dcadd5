"""Packing a mod into a zip, and installing one. Installing runs none of its Python."""

import re
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.mods.code import blame
from game.mods.documents import decode
from game.mods.finding import Found, find_mods, read_mod
from game.mods.loader import survey_mods
from game.mods.packages import LARGEST_UNZIPPED, Package
from game.mods.problems import ModError, Problem, Unreadable
from game.saves.files import MEGABYTE, write_whole


class Installed(NamedTuple):
    id: str
    name: str
    version: str
    path: Path
    has_python: bool


def zip_name(mod: Found) -> str:
    return f"{mod.id}-{re.sub(r'[^0-9A-Za-z.]+', '_', mod.manifest.version)}.zip"


def zipped(package: Package, folder: str) -> bytes:
    """The same files give the same bytes. Earlier zips of the mod are left out. Raises `Unreadable`."""
    packed, room = BytesIO(), LARGEST_UNZIPPED
    with ZipFile(packed, "w") as archive:
        for name in sorted(name for name in package.names if not name.lower().endswith(".zip")):
            data = package.head(name, room + 1)
            if (room := room - len(data)) < 0:
                raise Unreadable(f"it is larger than {LARGEST_UNZIPPED // MEGABYTE} MB unzipped")
            member = ZipInfo(f"{folder}/{name}")
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return packed.getvalue()


def pack(mod: Found, file: Path) -> None:
    """Raises `ModError` or `SaveError`, and then nothing has changed."""
    assert mod.package is not None
    try:
        mod.package.verify()
        data = zipped(mod.package, mod.id)
    except Unreadable as error:
        raise ModError(str(error.problem(mod.id))) from None
    finally:
        mod.package.close()
    write_whole(file, data)


def _syntax_errors(mod: Found) -> Iterator[Problem]:
    assert mod.package is not None
    for name in sorted(name for name in mod.package.names if name.endswith(".py")):
        try:
            compile(decode(mod.package.read(name)), name, "exec", dont_inherit=True)
        except Unreadable as error:
            yield Problem(mod.id, name, error.line, str(error))
        except (SyntaxError, ValueError, RecursionError) as error:
            yield Problem(mod.id, name, getattr(error, "lineno", None), str(blame(error, None)))


def _errors(mod: Found, home: Path, choices: Mapping[str, bool]) -> list[str]:
    """Content that uses the mod's own Python cannot be checked until that is allowed."""
    if mod.readable and not mod.has_python:
        loaded = survey_mods([mod.path], home=home, choices=choices)
        return list(next(status for status in loaded.mods if status.path == mod.path).errors)
    if mod.readable:
        _ = mod.documents
        mod.problems += _syntax_errors(mod)
    return [str(problem) for problem in mod.problems if not problem.warning]


def _obstacle(mod: Found, place: Path, home: Path) -> str | None:
    for other in find_mods((), home, None, None):
        if other.package:
            other.package.close()
        if other.id == mod.id and other.origin == "shipped":
            return f'the game has a mod called "{mod.id}"'
        is_a_twin = (other.id, other.manifest.version) == (mod.id, mod.manifest.version)
        if is_a_twin and other.path != place:
            return f"this version is there already, as {other.path}; remove that to replace it"
        if other.path == place and other.readable and not is_a_twin:
            return f"another mod is there as {place}; rename that"
    return None


def install(file: Path, home: Path, choices: Mapping[str, bool]) -> Installed:
    """Put the mod beside its other versions, which saves may need. On any error nothing has changed."""
    mod = read_mod(file, "named")
    place = home / "mods" / zip_name(mod)
    try:
        fault = _obstacle(mod, place, home) if mod.readable else None
        if fault := fault or next(iter(_errors(mod, home, choices)), None):
            raise ModError(f"{file.name} was not installed: {fault}")
        pack(mod, place)
    finally:
        if mod.package:
            mod.package.close()
    return Installed(mod.id, mod.manifest.name or mod.id, mod.manifest.version, place, mod.has_python)


def choices_after(installed: Installed, choices: Mapping[str, bool]) -> dict[str, bool]:
    """Consent goes by id, and anyone can give a zip any id. So new Python has to be allowed again."""
    return {mod: on for mod, on in choices.items() if mod != installed.id}
