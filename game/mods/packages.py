"""A mod's files, whether in a folder or a zip. No path leads outside them."""

import atexit
import os
import re
import shutil
import stat
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING
from unicodedata import normalize

from game.mods.problems import Unreadable
from game.saves.files import MEGABYTE

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MANIFEST = "mod.toml"
LOCALE = "locale"
LARGEST_FILE = 5 * MEGABYTE
LARGEST_UNZIPPED = 200 * MEGABYTE
MOST_FILES = 30_000
_DEEPEST_MANIFEST = 3
_JUNK = ("__MACOSX", "Icon\r", "__pycache__", "venv", "pyproject.toml")
_ABSOLUTE = re.compile("/|[A-Za-z]:/")
_MARKED_AS_UTF_8 = 0x800
_INDEX_ENTRY = b"PK\x01\x02"
_NEVER_UNPACKED = re.compile('[:*?"<>|]' if os.name == "nt" else ":")
"""Windows reads a colon as a drive or a stream. No icon, sound or module can be named with one."""
_unpacked: dict[object, Path] = {}


def is_junk(name: str) -> bool:
    """Whether the name is one that file managers, editors and Python's tools leave behind."""
    return name.startswith((".", "~")) or name in _JUNK


def meant_name(name: str) -> str | None:
    """The name of a mod's file without the ".txt" that an editor has added, and that Windows hides."""
    return name[: -len(".txt")] if name.lower().endswith((".toml.txt", ".py.txt")) else None


def _only_manifest(found: list[str], others: Iterable[str]) -> str:
    if not found:
        if any(PurePosixPath(meant_name(name) or "").name.lower() == MANIFEST for name in others):
            raise Unreadable(f"its manifest is saved as {MANIFEST}.txt; rename it to {MANIFEST}")
        raise Unreadable(f"there is no {MANIFEST} in it; `tumbleplot mod new DIR` makes a mod to start from")
    if len(found) > 1:
        raise Unreadable(f"it holds several mods ({', '.join(sorted(found)[:3])}); give each its own folder")
    return found[0]


class Package(ABC):
    """Files are named by their paths from the manifest's folder, with forward slashes."""

    manifest: str

    @property
    @abstractmethod
    def names(self) -> frozenset[str]: ...

    @property
    @abstractmethod
    def folder(self) -> Path:
        """Where the files are on the disk. A zip is unpacked only if this is asked for."""

    @abstractmethod
    def head(self, name: str, size: int) -> bytes:
        """Up to `size` bytes from the start of a file."""

    def close(self) -> None:  # noqa: B027
        """Windows lets nobody replace or remove a file that is still open."""

    def verify(self) -> None:  # noqa: B027
        """Raises `Unreadable` if any of its files is damaged."""

    def read(self, name: str) -> bytes:
        data = self.head(name, LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise Unreadable(f"it is larger than {LARGEST_FILE // MEGABYTE} MB; split it", name)
        return data


class Folder(Package):
    """Links may lead outside only if `linked`, as some installers make of the game's own files."""

    def __init__(self, path: Path, linked: bool) -> None:
        level, found = [path], []
        passed: list[str] = []
        for _ in range(_DEEPEST_MANIFEST):
            entries = [entry for folder in level for entry in folder.iterdir() if not is_junk(entry.name)]
            if found := [str(entry.relative_to(path)) for entry in entries if entry.name.lower() == MANIFEST]:
                break
            passed += (entry.name for entry in entries)
            level = [entry for entry in entries if entry.is_dir() and not entry.is_symlink()][:100]
        manifest = path / _only_manifest(found, passed)
        self.manifest, self._root, self._linked = manifest.name, manifest.parent.resolve(), linked

    @property
    def folder(self) -> Path:
        return self._root

    @cached_property
    def names(self) -> frozenset[str]:
        names: list[str] = []
        for name in self._walk():
            names.append(name)
            if len(names) > MOST_FILES:
                raise Unreadable(f"it has more than {MOST_FILES:,} files")
        return frozenset(names)

    def _walk(self) -> Iterator[str]:
        folders = [""]
        while folders:
            prefix = folders.pop()
            with os.scandir(self._root / prefix) as entries:
                for entry in (entry for entry in entries if not is_junk(entry.name)):
                    name = prefix + entry.name
                    if entry.is_symlink() and not self._linked and not self._holds(Path(entry)):
                        raise Unreadable("it is a link that leads outside the mod; copy the file in", name)
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(f"{name}/")
                    elif entry.is_file():
                        yield name

    def _holds(self, link: Path) -> bool:
        return Path(os.path.realpath(link)).is_relative_to(self._root)

    def head(self, name: str, size: int) -> bytes:
        if name not in self.names:
            raise Unreadable("it is not an ordinary file", name)
        try:
            with (self._root / name).open("rb") as file:
                return file.read(min(size, os.fstat(file.fileno()).st_size + 1))
        except OSError as error:
            raise Unreadable(f"it cannot be read: {error.strerror}", name) from None


def _name_of(member: "ZipInfo") -> str:
    """macOS writes UTF-8 without saying so, with each accent apart from its letter."""
    name = member.filename
    if not member.flag_bits & _MARKED_AS_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return normalize("NFC", name).replace("\\", "/")


class Zip(Package):
    def __init__(self, path: Path) -> None:
        self._path = path
        with self._open() as archive:
            members = [member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))]
        if len(members) > MOST_FILES:
            raise Unreadable(f"it has more than {MOST_FILES:,} files")
        if sum(member.file_size for member in members) > LARGEST_UNZIPPED:
            raise Unreadable(f"it is larger than {LARGEST_UNZIPPED // MEGABYTE} MB unzipped")
        self._fingerprint = (path.absolute(), *((member.filename, member.CRC) for member in members))
        paths = {}
        for member in members:
            name = PurePosixPath(_name_of(member))
            leaves = _ABSOLUTE.match(name.as_posix()) or ".." in name.parts
            if leaves or stat.S_ISLNK(member.external_attr >> 16):
                raise Unreadable(f'the path "{member.filename:.80}" leads outside the mod')
            if name.parts and not any(map(is_junk, name.parts)):
                paths[name.as_posix()] = member.filename
        found = [name for name in paths if PurePosixPath(name).name.lower() == MANIFEST]
        shallowest = min((name.count("/") for name in found), default=0)
        manifest = _only_manifest([name for name in found if name.count("/") == shallowest], paths)
        prefix, self.manifest = manifest[: -len(MANIFEST)], manifest[-len(MANIFEST) :]
        self._members = {name[len(prefix) :]: own for name, own in paths.items() if name.startswith(prefix)}

    def _open(self) -> "ZipFile":
        from zipfile import ZipFile

        try:
            return ZipFile(self._path)
        except Exception as error:  # zipfile raises a dozen kinds for a damaged file.
            raise Unreadable(f"it is neither a folder nor a sound zip file ({error!s:.80})") from None

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(self._members)

    @cached_property
    def _archive(self) -> "ZipFile":
        return self._open()

    def close(self) -> None:
        if archive := vars(self).pop("_archive", None):
            archive.close()

    def verify(self) -> None:
        """A damaged name in the zip's index would otherwise just drop that file from the mod."""
        try:
            damaged = self._archive.testzip()
        except Exception as error:
            raise Unreadable(f"it cannot be unzipped ({error!s:.80})") from None
        if damaged is not None:
            raise Unreadable(f"it cannot be unzipped ({damaged!a:.80} is damaged)")
        # An entry with a wrong length swallows those after it, which zipfile does not notice.
        if any(_INDEX_ENTRY in member.comment + member.extra for member in self._archive.infolist()):
            raise Unreadable("it cannot be unzipped (its index is damaged)")

    def head(self, name: str, size: int) -> bytes:
        try:
            with self._archive.open(self._members[name]) as file:
                return file.read(size)
        except Exception as error:
            raise Unreadable(f"it cannot be unzipped ({error!s:.80})", name) from None

    @property
    def folder(self) -> Path:
        """A zip is unpacked once, so that its Python gives the same classes at every load."""
        if self._fingerprint not in _unpacked:
            _unpacked[self._fingerprint] = self._unpack()
        return _unpacked[self._fingerprint]

    def _unpack(self) -> Path:
        from tempfile import mkdtemp

        try:
            root = Path(mkdtemp(prefix="tumbleplot-mod-")).resolve()
            atexit.register(shutil.rmtree, root, ignore_errors=True)
            for name, member in self._members.items():
                if _NEVER_UNPACKED.search(name):
                    continue
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                with self._archive.open(member) as source, (root / name).open("wb") as copy:
                    shutil.copyfileobj(source, copy)
        except Exception as error:
            raise Unreadable(f"it cannot be unzipped ({error!s:.80})") from None
        return root


def open_package(path: Path, *, linked: bool = False) -> Package:
    """Open a folder, a zip, or the folder of a manifest. Raises `Unreadable`."""
    try:
        if not path.exists():
            raise Unreadable("there is no such folder or zip file")
        if path.is_file() and path.name.lower() != MANIFEST:
            return Zip(path)
        folder = Folder(path.parent if path.is_file() else path, linked)
        _ = folder.names
    except (OSError, ValueError) as error:
        raise Unreadable(f"it cannot be read: {getattr(error, 'strerror', error)}") from None
    return folder
