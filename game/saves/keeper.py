"""Keeps a window's run on the disk, and moves runs that end or are left into the history."""

import shutil
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from filelock import FileLock

from game.run import Capture, Run
from game.saves import files
from game.saves.autosaver import Autosaver
from game.saves.errors import SaveError
from game.saves.history import Record
from game.saves.json_file import Document, JsonFile, Recovered, lock_path
from game.saves.profile import Profile
from game.saves.recording import SaveHeading, record_of
from game.saves.run_format import RUN_FORMAT, to_document
from game.saves.slots import SaveSlot, extra_slots
from systems.definitions.openings import Opening
from systems.store.language import tr

MOST_REPLAYS = 40


class Keeper:
    """A run that can still be played is never deleted: it waits in `unfinished/` until it is resumed."""

    def __init__(self, home: Path, profile: Profile, saver: Autosaver) -> None:
        self.slot = SaveSlot(home)
        self.obstacle = ""
        """Why the saved run cannot be resumed, though it is sound."""
        self._file = JsonFile(self.slot.path, RUN_FORMAT)
        self._home, self._replays, self._unfinished = home, home / "replays", home / "unfinished"
        self._profile, self._saver = profile, saver
        self._steps: deque[Callable[[], object]] = deque()
        """Changes to the disk that must succeed, in this order, before the save is written again."""

    def load(self, parse: Callable[[Document], Run]) -> Recovered[Run]:
        self._saver.flush()
        self.obstacle = ""
        try:
            return self._file.recover(parse)
        except SaveError as error:
            if self._heading().stage != "lost":  # A lost run is in the history already.
                self.obstacle = str(error)
            return Recovered(None)

    def _heading(self) -> SaveHeading:
        try:
            return self._file.read(SaveHeading.model_validate)
        except SaveError:
            return SaveHeading.model_validate({})

    @property
    def failing(self) -> bool:
        return self._saver.failing

    def is_up_to_date(self) -> bool:
        """Waits for the disk, and tells whether all was written."""
        self._saver.flush()
        return not self.failing

    def begin(self, run: Run, resumed: Record | None = None) -> None:
        """Makes this the saved run. A save that could not be loaded goes into the history as it is."""
        self._saver.flush()
        if self.obstacle and self._file.path.exists():
            record = self._heading().record()
            self._steps.append(partial(self._move_save, self._unfinished / f"{record.id}.json"))
            self._profile.history.change(lambda old: old.with_run(record))
        self.obstacle = ""
        self._steps.append(partial(self._write, run.capture()))
        if resumed:
            self._steps.append(partial(files.remove, self._unfinished / f"{resumed.id}.json"))
        self._saver.submit("run", self._take_steps)
        if resumed:
            self._profile.history.change(lambda old: old.with_run_resumed(resumed))

    def save(self, run: Run) -> None:
        self._saver.supersede("run", partial(self._catch_up_and_write, run.capture()))

    def _catch_up_and_write(self, capture: Capture) -> None:
        self._take_steps()
        self._write(capture)

    def _take_steps(self) -> None:
        while self._steps:
            self._steps[0]()
            self._steps.popleft()

    def _write(self, capture: Capture) -> None:
        self._file.write(to_document(capture))

    def _move_save(self, to: Path) -> None:
        try:
            to.parent.mkdir(exist_ok=True)
            shutil.move(self._file.path, to)
        except OSError as error:
            raise SaveError(
                tr("Cannot put {path} aside: {cause}.", path=self._file.path, cause=files.cause(error))
            ) from error

    def archive(self, run: Run) -> list[Opening]:
        """Puts the run in the history as it stands, and returns what that unlocks."""
        record, history = record_of(run), self._profile.history.value
        if not run.commands or ((self._profile.knows(record) or record.sandbox) and not record.resumable):
            return []
        if record.resumable:
            self._steps.append(partial(_write_copy, self._unfinished / f"{record.id}.json", run.capture()))
            self._saver.submit("run", self._take_steps)
        else:
            waiting = {past.id for past in history.runs if past.resumable}
            self._saver.submit("replay", partial(self._write_replay, record.id, run.capture(), waiting))
        return self._profile.record(record, run.content)

    def _write_replay(self, name: str, capture: Capture, waiting: Collection[str]) -> None:
        """Release 1.0 kept unfinished runs among the replays, so those that are `waiting` are spared."""
        _write_copy(self._replays / f"{name}.json", capture)
        finished = (path for path in self._replays.glob("*.json") if path.stem not in waiting)
        for old in sorted(finished, key=lambda path: path.stat().st_mtime)[:-MOST_REPLAYS]:
            files.remove(old)

    def gather_other_windows_runs(self, parse: Callable[[Document], Run]) -> bool:
        """Moves the saves of windows that have closed into the history. Returns whether one is unfinished."""
        unfinished = False
        for path in extra_slots(self._home):
            if path == self.slot.path or not path.exists():
                continue
            # A save that is in use, or that cannot be loaded now, is left for another time.
            with suppress(SaveError, OSError), FileLock(lock_path(path), timeout=0):
                file = JsonFile(path, RUN_FORMAT)
                run = file.read(parse)
                self.archive(run)
                if self.is_up_to_date():
                    file.delete()
                unfinished |= bool(run.commands) and not run.state().ended
        return unfinished

    def saves(self) -> dict[str, Path]:
        """Returns the saves of the runs in the history that still have one, by their records' ids."""
        self._saver.flush()
        return {
            path.stem: path for folder in (self._replays, self._unfinished) for path in folder.glob("*.json")
        }


def _write_copy(path: Path, capture: Capture) -> None:
    file = JsonFile(path, RUN_FORMAT)
    file.write(to_document(capture))
    files.remove(file.last_good)
