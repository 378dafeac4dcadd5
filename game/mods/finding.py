"""Finding the mods, and reading their manifests and files. None of a mod's code runs here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Literal
from unicodedata import normalize

from pydantic import AfterValidator, Field, ValidationError

from game.caches.files import stamp_of
from game.mods.cache import ModCache
from game.mods.complaints import complaints
from game.mods.documents import Document
from game.mods.packages import MANIFEST, Folder, Package, is_junk, meant_name, open_package
from game.mods.problems import MOST_PROBLEMS, Problem, Unreadable
from game.mods.releases import ARCHIVES, archives, archives_of
from game.mods.versions import MOD_ID, Dependency
from game.paths import DATA
from systems.world.model import ONE_OR_MORE, Model

API = 2
ENTRY_POINT = "tumbleplot.mods"
Origin = Literal["shipped", "installed", "named"]


def _mod_id(name: str) -> str:
    if not MOD_ID.fullmatch(name):
        raise ValueError('must be a short name in lower-case letters, digits and _, such as "lucky_cats"')
    return name


def _dependency(text: str) -> str:
    Dependency.parse(text)
    return text


ModId = Annotated[str, AfterValidator(_mod_id)]
DependencyText = Annotated[str, Field(max_length=200), AfterValidator(_dependency)]
Short = Annotated[str, Field(max_length=80)]


class Renamed(Model):
    """Each table maps a former name to today's. A field is written after its component: `"nap.turns"`."""

    ids: dict[Short, Short] = Field(default_factory=dict)
    components: dict[Short, Short] = Field(default_factory=dict)
    fields: dict[Short, Short] = Field(default_factory=dict)


class Manifest(Model):
    """A mod's `mod.toml`. It needs the mods in `depends`, and loads after those in `optional`."""

    id: ModId
    name: Short = ""
    version: Short = "0"
    api: Annotated[int, Field(strict=True, ge=1)]
    description: Annotated[str, Field(max_length=2000)] = ""
    author: Short = ""
    depends: Annotated[tuple[DependencyText, ...], ONE_OR_MORE] = ()
    optional: Annotated[tuple[DependencyText, ...], ONE_OR_MORE] = ()
    renamed: Renamed | None = None

    @property
    def dependencies(self) -> list[Dependency]:
        return [Dependency.parse(text) for text in self.depends]

    @property
    def optional_dependencies(self) -> list[Dependency]:
        return [Dependency.parse(text) for text in self.optional]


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
    """Whether its manifest is sound enough for the rest of it to be checked."""

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def has_python(self) -> bool:
        return self.package is not None and not self.package.names.isdisjoint(("__init__.py", "ui.py"))

    @cached_property
    def stamp(self) -> str:
        """Only this release's mods have one, and are cached. A zip is unpacked somewhere new each time."""
        return stamp_of(self.path) if self.origin == "shipped" and isinstance(self.package, Folder) else ""

    @property
    def is_a_translation(self) -> bool:
        """Whether it only translates. A run never depends on such a mod."""
        names = self.package.names if self.package else frozenset()
        has_content = any(name.lower().endswith(".toml") and name.lower() != MANIFEST for name in names)
        return not (has_content or self.has_python) and any(name.lower().endswith(".po") for name in names)

    @property
    def broken(self) -> bool:
        return any(not problem.warning for problem in self.problems)

    @property
    def hopeless(self) -> bool:
        """Whether the mod has so many problems that looking for more would only take time."""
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
        """The mod's content files, in order of their paths."""
        assert self.package is not None
        documents, cache = [], ModCache(f"{self.id}.documents", [self.stamp])
        for name in sorted(self.package.names - {self.package.manifest}, key=partial(normalize, "NFC")):
            if (meant := meant_name(name)) and meant not in self.package.names and not self.hopeless:
                message = f"it is not read, as its name ends in .txt; rename it to {meant}"
                self.problems.append(Problem(self.id, name, None, message, warning=True))
            elif name.lower().endswith(".toml") and not self.hopeless:
                try:
                    documents.append(cache.get(name, partial(_parse, self.package, name)))
                except Unreadable as error:
                    self.problems.append(error.problem(self.id))
        cache.save()
        return documents


def _parse(package: Package, name: str) -> Document:
    return Document.parse(name, package.read(name))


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
    if isinstance(table.get("version"), str):
        found.manifest = found.manifest.model_copy(update={"version": table["version"][:80]})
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


def _packages_from_pip() -> Iterator[Path]:
    """Only the top package is looked up, since looking up one inside it would run it."""
    from importlib.metadata import entry_points
    from importlib.util import find_spec

    for point in entry_points(group=ENTRY_POINT):
        top, *inner = point.value.partition(":")[0].strip().split(".")
        spec = find_spec(top) if top.isidentifier() else None
        folders = (spec and spec.submodule_search_locations) or [point.value]
        yield Path(next(iter(folders)), *inner)


def _shipped(release: str | None, saved: Mapping[str, str] | None) -> list[Path]:
    """A save takes the versions that it names, whichever release a new run would take."""
    current = {path.name: path for path in _mods_in(DATA) if path != ARCHIVES}
    past = {archive.id: archive.path for archive in archives_of(release)}
    if saved is None:
        return list((past or current).values())
    past = {archive.id: archive.path for archive in archives() if saved.get(archive.id) == archive.version}
    return list((current | past).values())


def find_mods(
    named: Sequence[Path], home: Path | None, release: str | None, saved: Mapping[str, str] | None
) -> Iterator[Found]:
    """The named mods, then the shipped, then the player's. A path that comes twice counts once."""
    places: dict[Origin, Sequence[Path]] = {
        "named": named,
        "shipped": _shipped(release, saved),
        "installed": [*_mods_in(home / "mods"), *_packages_from_pip()] if home else (),
    }
    seen = set()
    for origin, paths in places.items():
        for path in paths:
            if path.absolute() not in seen:
                seen.add(path.absolute())
                yield read_mod(path, origin)
