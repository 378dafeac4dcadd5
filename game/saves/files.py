"""Reading JSON that anything may have happened to, and writing files that are never half written."""

import contextlib
import errno
import glob
import json
import os
import shutil
import stat
import threading
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.saves.errors import Damaged, SaveError
from systems.store.language import tr, tr_later

MEGABYTE = 1024 * 1024
_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.2) if os.name == "nt" else ()
_STALE_SECONDS = 3600
_CAUSES = {
    errno.ENOSPC: tr_later("the disk is full"),
    errno.EROFS: tr_later("the folder is read-only"),
    errno.ENOENT: tr_later("there is no such file"),
}
T = TypeVar("T")


def cause(error: OSError) -> str:
    return tr(_CAUSES.get(error.errno or 0, "")) or (error.strerror or str(error)).lower()


def read_json(path: Path, limit: int) -> Any:
    """The file may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        _require_plain_file(path)
        with _patiently(partial(path.open, "rb")) as file:
            data = file.read(min(limit, path.stat().st_size + MEGABYTE) + 1)
    except OSError as error:
        raise SaveError(tr("Cannot read {path}: {cause}.", path=path, cause=cause(error))) from error
    if len(data) > limit:
        raise Damaged(tr("it is larger than {limit} MB", limit=limit // MEGABYTE))
    if not data.strip():
        raise Damaged(tr("it is empty"))
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise Damaged(tr("it is cut short, or not JSON, at line {lineno}", lineno=error.lineno)) from error
    except (ValueError, RecursionError) as error:
        raise Damaged(tr("it is not JSON that the game could have written")) from error


def write_whole(path: Path, data: bytes, last_good: Path | None = None) -> None:
    """At every moment `path` holds either all of the old data or all of the new."""
    scratch = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            _require_plain_file(path)
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if last_good and path.exists():
            _copy_whole(path, last_good, scratch.with_suffix(".old.tmp"))
        _patiently(partial(scratch.replace, path))
    except OSError as error:
        raise SaveError(tr("Cannot save {path}: {cause}.", path=path, cause=cause(error))) from error
    finally:
        with contextlib.suppress(OSError):
            scratch.unlink()


def _copy_whole(source: Path, copy: Path, scratch: Path) -> None:
    try:
        try:
            os.link(source, scratch)
        except OSError:  # Memory sticks and some network drives have no hard links.
            shutil.copyfile(source, scratch)
        _patiently(partial(scratch.replace, copy))
    finally:
        scratch.unlink(missing_ok=True)


def set_aside(path: Path, label: str) -> Path:
    """Rename a file to a name that nothing has, and that the game never writes to."""
    names = (path.with_name(f"{path.stem}.{label}-{number}{path.suffix}") for number in count(1))
    return rename(path, next(name for name in names if not (name.exists() or Path(f"{name}.bak").exists())))


def rename(path: Path, name: Path) -> Path:
    try:
        return _patiently(partial(path.rename, name))
    except OSError as error:
        raise SaveError(tr("Cannot set {path} aside: {cause}.", path=path, cause=cause(error))) from error


def remove(path: Path) -> None:
    try:
        _patiently(partial(path.unlink, missing_ok=True))
    except OSError as error:
        raise SaveError(tr("Cannot remove {path}: {cause}.", path=path, cause=cause(error))) from error


def sweep_scratch(path: Path) -> None:
    """Remove what a killed game left beside `path`."""
    with contextlib.suppress(OSError):
        for scratch in path.parent.glob(f".{glob.escape(path.name)}.*.tmp"):
            if time.time() - scratch.stat().st_mtime > _STALE_SECONDS:
                scratch.unlink()


def _require_plain_file(path: Path) -> None:
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(tr("it is not an ordinary file"))


def _patiently(attempt: Callable[[], T]) -> T:
    """Windows refuses to touch a file that another program, such as a virus scanner, has open."""
    for pause in _RETRY_SECONDS:
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    return attempt()
