"""Adding one mod to what is loaded: its code, its definitions, then its patches."""

import re
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from types import ModuleType
from typing import Any, NamedTuple

from pydantic import ValidationError

from game.api import Mod  # By this name, so that a standalone build holds the API.
from game.caches.methods import cached_methods, compile_afresh
from game.mods.cache import ModCache
from game.mods.code import blame, import_package
from game.mods.complaints import complaints
from game.mods.documents import Document, KeyPath, Table
from game.mods.finding import Found
from game.mods.media import find_art, find_icon, find_sound
from game.mods.ordering import required_mods
from game.mods.patches import PATCH, Patch, patched, steps_of
from game.mods.problems import Unreadable
from game.view.catalog import catalog_entry
from systems.grammar.behaviour import TYPES, Definition
from systems.store.names import BASE, unknown
from systems.world.content import Content
from systems.world.model import Reading
from systems.world.vocabulary import Vocabulary

MOST_DEFINITIONS = 20_000
MOST_VALUES = 2_000
_MOST_DESCRIBED = 300
"""Only a sample of a larger mod is described, to keep the start quick."""
_MISTAKEN_TYPES = {
    "boss": '; a boss is a [modifier.my_name] with tier = "boss"',
    "miniboss": '; a miniboss is a [modifier.my_name] with tier = "mini"',
}
_NAME = re.compile(r"[\w-]{1,60}", re.ASCII)


class Written(NamedTuple):
    """A table, and where it stands in its file."""

    table: Table
    document: Document
    path: KeyPath


class Draft(NamedTuple):
    """A definition before it is checked. `authors` are its own mod and those that have patched it since."""

    type: str
    table: Table
    authors: tuple[Found, ...]


@dataclass
class Build:
    """All that is loaded so far. A mod adds to a copy, which is dropped if the mod turns out broken."""

    vocabulary: Vocabulary
    mods: dict[str, str] = field(default_factory=dict)
    stamps: list[str] = field(default_factory=list)
    modules: dict[str, ModuleType] = field(default_factory=dict)
    drafts: dict[str, Draft] = field(default_factory=dict)
    definitions: dict[str, Definition] = field(default_factory=dict)
    patched_by: dict[tuple[str, str], tuple[Found, Written, str]] = field(default_factory=dict)

    def copy(self) -> "Build":
        return replace(self, **{name: part.copy() for name, part in vars(self).items()})

    def content(self) -> Content:
        return Content(self.vocabulary, self.definitions, self.mods)


def _size(table: Table) -> int:
    size, waiting = 0, [table]
    while waiting:
        holder: Any = waiting.pop()
        size += len(holder)
        values = holder.values() if type(holder) is dict else holder
        waiting += [value for value in values if type(value) in (dict, list)]
    return size


class Addition:
    """The adding of one mod to a build. What goes wrong is noted on the mod."""

    def __init__(self, build: Build, mod: Found) -> None:
        self.build, self.mod = build.copy(), mod
        self.build.mods[mod.id] = mod.manifest.version
        self.build.stamps.append(mod.stamp)
        self._places: dict[str, Written] = {}
        self._patches: list[Written] = []
        self._types: dict[str, str] = {}
        self._tags: set[str] = set()

    def make(self) -> Build:
        if self._run_code() and self._declare():
            self._types = {name: draft.type for name, draft in self.build.drafts.items()}
            self._tags = set(self._hand_tags())
            known = self._reading((self.mod,))
            for name, written in self._places.items():
                self._define(name, known, partial(self._complain, written))
            for written in self._patches:
                self._patch(written)
            self._cache.save()
        if not self.mod.broken and self.mod.origin != "shipped":
            self._try_descriptions()
        return self.build

    @cached_property
    def _cache(self) -> ModCache:
        """It is opened once the mod's code has added its words."""
        return ModCache(f"{'+'.join(self.build.mods)}.definitions", self.build.stamps, self.build.vocabulary)

    def _complain(self, written: Written, path: KeyPath, message: str, *, warning: bool = False) -> None:
        self.mod.complain(written.document, (*written.path, *path), message, warning=warning)

    def _run_code(self) -> bool:
        mod, build = self.mod, self.build
        if mod.package is None or not mod.has_python:
            return True
        try:
            with cached_methods(mod.id) if mod.stamp else nullcontext(compile_afresh) as compiler:
                module = build.modules[mod.id] = import_package(mod.package, compiler)
            if hasattr(module, "register"):
                module.register(Mod(mod.id, build.vocabulary, build.modules))
            elif "__init__.py" in mod.package.names:
                raise Unreadable("it needs a function: def register(mod)", "__init__.py")
        except (Exception, SystemExit) as error:
            fault = error if isinstance(error, Unreadable) else blame(error, mod.package.folder)
            mod.problems.append(fault.problem(mod.id))
            return False
        return True

    def _tables(self) -> Iterator[tuple[str, str, Written]]:
        """Each table with its type and its name, but for those that require a mod which is not here."""
        types = {name.rpartition(":")[2]: name for name in reversed(self.build.vocabulary[TYPES])}
        types |= {name: name for name in (*self.build.vocabulary[TYPES], PATCH)}
        for document in self.mod.documents:
            for kind, tables in document.table.items():
                if not isinstance(tables, dict) or not all(isinstance(t, dict) for t in tables.values()):
                    heading = f"[{kind if kind in types else 'item'}.my_name]"
                    self.mod.complain(document, [kind], f"a definition starts with a line like {heading}")
                    continue
                wanted = {n: t for n, t in tables.items() if set(required_mods(t)) <= self.build.mods.keys()}
                if kind in types:
                    yield from ((types[kind], n, Written(t, document, (kind, n))) for n, t in wanted.items())
                elif wanted and not self.mod.hopeless:
                    self.mod.complain(
                        document, [kind], unknown("type", kind, types) + _MISTAKEN_TYPES.get(kind, "")
                    )

    def _declare(self) -> bool:
        for count, (kind, name, written) in enumerate(self._tables(), 1):
            full = f"{self.mod.id}:{name.removeprefix(f'{self.mod.id}:')}"
            if count > MOST_DEFINITIONS:
                self._complain(written, (), f"the mod has more than {MOST_DEFINITIONS:,} definitions")
                return False
            if self.mod.origin != "shipped" and _size(written.table) > MOST_VALUES:
                self._complain(written, (), f"it has more than {MOST_VALUES:,} values")
            elif kind == PATCH:
                self._patches.append(written)
            elif not _NAME.fullmatch(full.partition(":")[2]):
                fix = f'to change it, write [patch."{name:.60}"]' if ":" in name else "use a-z, 0-9 and _"
                self._complain(written, (), f'"{name:.60}" cannot be the name of a definition; {fix}')
            elif first := self._places.get(full):
                where = f"{first.document.file}:{first.document.line_of(first.path)}"
                self._complain(written, (), f'"{name}" is defined at {where} too; rename one')
            else:
                self._places[full] = written
                self.build.drafts[full] = Draft(kind, written.table, (self.mod,))
                self.build.vocabulary[TYPES][kind].declare(full, written.table, self.build.vocabulary)
                if "id" in written.table:
                    self._complain(written, ("id",), 'the id comes from the heading; leave "id" out')
        return True

    def _hand_tags(self) -> Iterator[str]:
        tables = [draft.table for draft in self.build.drafts.values() if draft.type == "hand"]
        tables += [part for w in self._patches for part in w.table.values() if isinstance(part, dict)]
        for tags in (table.get(key) for table in tables for key in ("tags", "smallest_tags")):
            yield from (tag for tag in (tags if isinstance(tags, list) else [tags]) if isinstance(tag, str))

    def _reading(self, authors: tuple[Found, ...]) -> Reading:
        """A patch must not change what the names already in a table mean, so its own mod is tried last."""
        prefixes = (authors[0].id, BASE, *(mod.id for mod in authors[1:]))
        packages = [mod.package for mod in reversed(authors) if mod.package]
        finders = partial(find_icon, packages), partial(find_sound, packages), partial(find_art, packages)
        return Reading(self.build.vocabulary, prefixes, self._types, self._tags, *finders)

    def _define(self, name: str, known: Reading, complain: Callable[[KeyPath, str], None]) -> None:
        if self.mod.hopeless:
            return
        kind, table, authors = self.build.drafts[name]
        model, owner = self.build.vocabulary[TYPES][kind], f'{kind} "{name.partition(":")[2]}"'
        check = partial(model.model_validate, {**table, "id": name}, context=known)
        try:
            self.build.definitions[name] = self._cache.get((name, len(authors)), check)
        except ValidationError as error:
            for path, message in complaints(error, model, table, owner, known):
                complain(path, message)
        except Exception as error:  # A mod's own validator may raise anything.
            complain((), f"{owner} cannot be read: {type(error).__name__}: {error}")

    def _patch(self, written: Written) -> None:
        complain, target = partial(self._complain, written), str(written.path[-1])
        try:
            patch = Patch.model_validate(written.table)
        except ValidationError as error:
            for path, message in complaints(error, Patch, written.table, "the patch"):
                complain(path, message)
            return
        name = self._reading((self.mod,)).find(target, self.build.drafts.__contains__)
        if name is None:
            absent = {each.id for each in self.mod.manifest.optional_dependencies} - self.build.mods.keys()
            if target.partition(":")[0] not in absent and not self.mod.hopeless:
                complain((), unknown("id", target, self.build.drafts))
            return
        kind, table, authors = self.build.drafts[name]
        table = patched(table, patch, self.build.vocabulary[TYPES][kind], complain)
        if "icon" in steps_of(patch)["set"] and "art" not in steps_of(patch)["set"]:
            table = {**table, "art": ""}  # The drawing would hide the new icon.
        self.build.drafts[name] = Draft(kind, table, (*authors, self.mod))
        written_at = {
            key.partition(".")[0]: (operation, key)
            for operation, steps in steps_of(patch).items()
            for key in steps
        }
        self._define(
            name,
            self._reading((*authors, self.mod)),
            lambda path, message: complain(written_at.get(str(path[0]), ()) if path else (), message),
        )
        if not self.mod.broken:
            self._note_clashes(name, patch, written)

    def _note_clashes(self, name: str, patch: Patch, written: Written) -> None:
        for operation, steps in steps_of(patch).items():
            for key in steps:
                mine = (self.mod, written, operation)
                earlier, theirs, their_operation = self.build.patched_by.get((name, key), mine)
                self.build.patched_by[name, key] = mine
                if earlier is not self.mod and (operation == "set" or steps[key] is None):
                    message = (
                        f'{earlier.id} and {self.mod.id} both patch "{key}" of {name}; {self.mod.id} wins'
                    )
                    self._complain(written, (operation, key), message, warning=True)
                    where = (*theirs.path, their_operation, key)
                    earlier.complain(theirs.document, where, message, warning=True)

    def _try_descriptions(self) -> None:
        """A description that raises would otherwise fail in a shop, or on the collection's page."""
        content = self.build.content()
        own = [name for name, draft in self.build.drafts.items() if draft.authors[-1] is self.mod]
        for name in own[:: 1 + len(own) // _MOST_DESCRIBED]:
            try:
                catalog_entry(content, content.get(name, Definition))
            except Exception as error:
                message = f"{name} cannot be described: {type(error).__name__}: {error}"
                written = self._places.get(name) or self._patches[0]
                self._complain(written, (), message)
