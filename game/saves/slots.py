"""Which file a window keeps its run in: run.json, or one of its own while another window has that."""

import os
from pathlib import Path

from filelock import FileLock, Timeout

from game.saves.json_file import lock_path

_MOST_WINDOWS = 16


def extra_slots(home: Path) -> list[Path]:
    """Return the files of the second window and those after it."""
    return [home / f"run-{number}.json" for number in range(2, _MOST_WINDOWS + 1)]


class SaveSlot:
    """The system drops the lock when a process dies, so a crash leaves no slot taken."""

    def __init__(self, home: Path) -> None:
        paths = [home / "run.json", *extra_slots(home)]
        self.path = home / f"run-{os.getpid()}.json"
        self.shared = False
        """Whether another copy of the game is running."""
        self._lock: FileLock | None = None
        for path in sorted(paths, key=lambda path: not os.path.lexists(path)):
            if self._take(path):
                self.path = path
                return
            self.shared = True

    def _take(self, path: Path) -> bool:
        lock = FileLock(lock_path(path), timeout=0)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            return False
        except (OSError, NotImplementedError):  # A folder that takes no lock may still hold a run to read.
            return True
        self._lock = lock
        return True

    def release(self) -> None:
        if self._lock:
            self._lock.release()
