"""The files of caches. They lie beside the game's bytecode, and are trusted as far as that is."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.util import cache_from_source
from pathlib import Path

from game.saves.errors import SaveError
from game.saves.files import write_whole

FOLDER = Path(cache_from_source(__file__)).parent
_PACKAGES = [Path(__file__).parents[2] / name for name in ("game", "systems", "components")]
_DIGEST_SIZE = 32


class CacheFile:
    """It reads as empty unless it is whole, and this Python wrote it with the same `stamp`."""

    def __init__(self, name: str, stamp: str = "") -> None:
        self._path = FOLDER / f"{name}.{sys.implementation.cache_tag}.cache"
        self._stamp = f"{sys.version} {stamp}".encode()

    def read(self) -> bytes:
        try:
            stored = self._path.read_bytes()
        except OSError:
            return b""
        digest, data = stored[:_DIGEST_SIZE], stored[_DIGEST_SIZE:]
        return data if digest == self._digest(data) else b""

    def write(self, data: bytes) -> None:
        """Where nothing can be written, the next start only has the work to do again."""
        with suppress(SaveError):
            write_whole(self._path, self._digest(data) + data)

    def _digest(self, data: bytes) -> bytes:
        return blake2b(self._stamp + data, digest_size=_DIGEST_SIZE).digest()


def stamp_of(folder: Path) -> str:
    """Return a text that changes whenever a file in the folder is added, removed, renamed or written."""
    files = sorted(_files(folder)) if folder.is_dir() else []
    return blake2b(ascii(files).encode()).hexdigest()


@cache
def stamp_of_game() -> str:
    """It is taken once, since this process goes on with the code that it has loaded."""
    program = Path(sys.executable).stat()  # A standalone build has its code in this file.
    return " ".join([str(program.st_mtime_ns), *map(stamp_of, _PACKAGES)])


def _files(folder: Path | str) -> Iterator[tuple[str, int, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_file():
                status = entry.stat()
                yield entry.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _files(entry.path)
