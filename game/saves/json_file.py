"""A JSON file with a format number, its last good copy, and what to do when either is damaged."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from game.saves import files
from game.saves.errors import Damaged, SaveError, TooNew
from systems.store.language import tr
from systems.store.tags import joined

Document = dict[str, Any]
T = TypeVar("T")
_LOCK_SECONDS = 3


@dataclass(frozen=True)
class Format:
    """`migrations[n]` turns a document of format n into one of format n + 1."""

    name: str
    version: int
    limit: int
    migrations: Mapping[int, Callable[[Document], Document]] = field(default_factory=dict)


@dataclass(frozen=True)
class Recovered(Generic[T]):
    """What could be read, if anything, and what the player should be told."""

    value: T | None
    notice: str = ""


class JsonFile:
    """`parse` turns a document into a value. It raises Damaged or a ValueError for a bad document, and
    SaveError for one that is sound but cannot be used now."""

    def __init__(self, path: Path, form: Format) -> None:
        self.path = Path(os.path.realpath(path))
        self.last_good = _last_good_of(self.path)
        self._form = form
        self.set_aside: Path | None = None
        """Where the first write moved a damaged file that was in its way."""
        self._checked = False

    def read(self, parse: Callable[[Document], T]) -> T:
        """Read the file, and change nothing on the disk."""
        try:
            return self._read(self.path, parse)
        except Damaged as error:
            fault = tr(
                # Translators: The file is a noun such as "save" or "settings file".
                "{path} is not a usable {file}: {cause}.",
                path=self.path,
                file=tr(self._form.name),
                cause=error,
            )
            offer = (
                tr("The last good one is {path}.", path=self.last_good) if self.last_good.is_file() else ""
            )
            raise Damaged(joined([fault, offer])) from error

    def read_or_last_good(self, parse: Callable[[Document], T]) -> T:
        """Read what `recover` would, and change nothing on the disk."""
        try:
            return self._read(self.path, parse)
        except Damaged:
            return self._read(self.last_good, parse)

    def recover(self, parse: Callable[[Document], T]) -> Recovered[T]:
        """Read the file, or else set it aside and fall back on the last good one."""
        try:
            return Recovered(self._read(self.path, parse) if os.path.lexists(self.path) else None)
        except Damaged as error:
            aside = files.set_aside(self.path, "damaged")
            notice = tr(
                "Your {file} was damaged: {cause}. It was set aside as {name}.",
                file=tr(self._form.name),
                cause=error,
                name=aside.name,
            )
        try:
            value = self._read(self.last_good, parse)
        except SaveError:
            return Recovered(None, notice)
        files.write_whole(self.path, json.dumps(files.read_json(self.last_good, self._form.limit)).encode())
        return Recovered(value, joined([notice, tr("The last good one is in its place.")]))

    def write(self, document: Document | str) -> None:
        """A string is a whole document, already encoded, with its own `format`."""
        if not isinstance(document, str):
            document = json.dumps({"format": self._form.version} | document, separators=(",", ":"))
        data = document.encode("utf-8", "backslashreplace")
        if len(data) > self._form.limit:
            raise SaveError(
                tr(
                    "Cannot save {path}: it is over {limit} MB.",
                    path=self.path,
                    limit=self._form.limit // files.MEGABYTE,
                )
            )
        if not self._checked:
            self.make_way()
        files.write_whole(self.path, data, self.last_good)

    def peek(self) -> Document | None:
        """The file's document, or else its last good one. Raises `SaveError` if it is sound but unusable."""
        for path in filter(Path.is_file, (self.path, self.last_good)):
            with suppress(Damaged):
                return self._read(path, dict)
        return None

    def move_aside(self, label: str) -> Path:
        """Give the file and its last good copy a name that nothing has, and return that name."""
        if not self.path.exists():
            files.rename(self.last_good, self.path)
        moved = files.set_aside(self.path, label)
        if self.last_good.exists():
            files.rename(self.last_good, _last_good_of(moved))
        return moved

    def delete(self) -> None:
        files.remove(self.last_good)
        files.remove(self.path)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other copies of the game out between a read and a write."""
        from filelock import FileLock, Timeout  # It is slow to import, and most commands only read.

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(lock_path(self.path), timeout=_LOCK_SECONDS):
                yield
        except Timeout as error:
            raise SaveError(
                tr("Cannot save {path}: another copy of the game is using it.", path=self.path)
            ) from error
        except OSError as error:
            raise SaveError(
                tr("Cannot save {path}: {cause}.", path=self.path, cause=files.cause(error))
            ) from error

    def make_way(self) -> None:
        """Before the first write, see that it destroys neither evidence nor a later version's file."""
        if os.path.lexists(self.path) and self.path.is_file():
            try:
                self._read(self.path, dict)
            except Damaged:
                self.set_aside = files.set_aside(self.path, "damaged")
        files.sweep_scratch(self.path)
        self._checked = True

    def _read(self, path: Path, parse: Callable[[Document], T]) -> T:
        document = files.read_json(path, self._form.limit)
        version = document.get("format") if isinstance(document, dict) else None
        if type(version) is not int or version < 1:
            raise Damaged(tr("it has no format number"))
        if version > self._form.version:
            raise TooNew(
                tr(
                    "{path} was written by a newer version of Tumbleplot. Update the game to use it.",
                    path=path,
                )
            )
        try:
            for step in range(version, self._form.version):
                document = self._form.migrations[step](document) | {"format": step + 1}
            return parse(document)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise Damaged(f"{where:.80}: {first['msg'].lower():.120}") from error
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise Damaged(f"{error!s:.200}") from error


def _last_good_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def lock_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")
