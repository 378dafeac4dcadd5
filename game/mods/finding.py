"""Finding the mods, and reading their manifests and files. None of a mod's code runs here."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationError

from game.mods.complaints import complaints
from game.mods.documents import Document
from game.mods.packages import MANIFEST, Package, is_junk, open_package
from game.mods.problems import MOST_PROBLEMS, Problem, Unreadable
from game.paths import DATA
from systems.vocabulary.model import ONE_OR_MORE, Model

API = 1
MOD_ID = re.compile(r"[a-z][a-z0-9_-]{0,39}")
Origin = Literal["shipped", "installed", "named"]


def _mod_id(name: str) -> str:
    if not MOD_ID.fullmatch(name):
        raise ValueError('must be a short name in lower-case letters, digits and _, such as "lucky_cats"')
    return name


ModId = Annotated[str, AfterValidator(_mod_id)]
Short = Annotated[str, Field(max_length=80)]


class Manifest(Model):
    """A mod's `mod.toml`. It needs the mods in `depends`, and loads after those in `optional`."""

    id: ModId
    name: Short = ""
    version: Short = "0"
    api: Annotated[int, Field(strict=True, ge=1)]
    description: Annotated[str, Field(max_length=2000)] = ""
    author: Short = ""
    depends: Annotated[tuple[ModId, ...], ONE_OR_MORE] = ()
    optional: Annotated[tuple[ModId, ...], ONE_OR_MORE] = ()


@dataclass(eq=False)
class Found:
    """One mod on its way in. Until its manifest has been read, it goes by its folder's name."""

    path: Path
    origin: Origin
    manifest: Manifest
    package: Package | None = None
    heading: Document | None = None
    problems: list[Problem] = field(default_factory=list)
    readable: bool = False
    """Its manifest is sound enough for the rest of it to be checked."""

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def has_python(self) -> bool:
        return self.package is not None and "__init__.py" in self.package.names

    @property
    def broken(self) -> bool:
        return any(not problem.warning for problem in self.problems)

    @property
    def hopeless(self) -> bool:
        """It has so many problems that looking for more would only take time."""
        return len(self.problems) > MOST_PROBLEMS and self.broken

    def complain(
        self, document: Document | None, path: Sequence[str | int], message: str, *, warning: bool = False
    ) -> None:
        if len(self.problems) < MOST_PROBLEMS or not (warning or self.broken):
            file, line = (document.file, document.line_of(path)) if document else ("", None)
            self.problems.append(Problem(self.id, file, line, message, warning))
        elif len(self.problems) == MOST_PROBLEMS:
            self.problems.append(Problem(self.id, "", None, "there are more; mend these first", warning))

    @cached_property
    def documents(self) -> list[Document]:
        """Its content files, in order of their paths."""
        assert self.package is not None
        documents = []
        for name in sorted(self.package.names - {self.package.manifest}):
            if name.lower().endswith(".toml") and not self.hopeless:
                try:
                    documents.append(Document.parse(name, self.package.read(name)))
                except Unreadable as error:
                    self.problems.append(error.problem(self.id))
        return documents


def read_mod(path: Path, origin: Origin) -> Found:
    label = path.absolute().parent.name if path.name == MANIFEST else path.absolute().name
    found = Found(path, origin, Manifest.model_construct(id=label or str(path), api=API))
    try:
        found.package = open_package(path, linked=origin == "shipped")
        found.heading = Document.parse(MANIFEST, found.package.read(found.package.manifest))
    except Unreadable as error:
        found.problems.append(error.problem(str(path) if origin == "named" and not error.file else found.id))
        return found
    table = found.heading.table
    if isinstance(table.get("id"), str) and MOD_ID.fullmatch(table["id"]):
        found.manifest = Manifest.model_construct(id=table["id"], api=API)
    if isinstance(table.get("api"), int) and table["api"] > API:
        found.complain(found.heading, ["api"], f"it needs a newer game: this one has mod api {API}")
        return found
    try:
        found.manifest = Manifest.model_validate(table)
    except ValidationError as error:
        for key, message in complaints(error, Manifest, table, "the manifest"):
            fix = f"; add api = {API}" if message.endswith('"api"') else ""
            found.complain(found.heading, key, message + fix)
        faulty = {detail["loc"][0] for detail in error.errors()}
        if "id" in faulty:
            return found
        sound = {key: value for key, value in table.items() if key not in faulty}
        found.manifest = Manifest.model_validate({**sound, "api": API})
    found.readable = True
    return found


def _mods_in(folder: Path) -> list[Path]:
    try:
        entries = sorted(entry for entry in folder.iterdir() if not is_junk(entry.name))
        return [entry for entry in entries if entry.is_dir() or entry.suffix.lower() == ".zip"]
    except OSError:
        return []


def find_mods(named: Sequence[Path], home: Path | None) -> Iterator[Found]:
    """Those named, then the shipped, then the player's. A path that comes twice counts once."""
    places: dict[Origin, Sequence[Path]] = {
        "named": named,
        "shipped": _mods_in(DATA),
        "installed": _mods_in(home / "mods") if home else (),
    }
    seen = set()
    for origin, paths in places.items():
        for path in paths:
            if path.absolute() not in seen:
                seen.add(path.absolute())
                yield read_mod(path, origin)
