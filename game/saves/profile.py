"""The player's settings, history and discoveries, which every running copy of the game shares."""

from collections.abc import Callable, Iterable
from functools import reduce
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from game.saves.autosaver import Autosaver
from game.saves.discoveries import Discoveries, found_in_history
from game.saves.errors import SaveError
from game.saves.files import MEGABYTE
from game.saves.history import History, Record
from game.saves.json_file import Format, JsonFile
from game.saves.settings import Settings
from game.saves.unlocks import newly_unlocked, unlocked_in_1_0
from systems.definitions.openings import Opening
from systems.store.language import tr_later
from systems.world.content import Content

SETTINGS_FORMAT = Format(tr_later("settings file"), 1, MEGABYTE)
HISTORY_FORMAT = Format(tr_later("history"), 1, 32 * MEGABYTE)
DISCOVERIES_FORMAT = Format(tr_later("file of discoveries"), 1, 8 * MEGABYTE)
Model = TypeVar("Model", bound=BaseModel)


class SharedFile(Generic[Model]):
    """A change is made to what is on the disk at that moment, so it never undoes another copy's."""

    def __init__(self, store: JsonFile, model: type[Model], saver: Autosaver) -> None:
        self._store, self._model, self._saver = store, model, saver
        self._unwritten: list[Callable[[Model], Model]] = []
        try:
            found = store.recover(model.model_validate)
            self.value, self.notice = found.value or model(), found.notice
        except SaveError as error:
            self.value, self.notice = model(), str(error)

    def change(self, edit: Callable[[Model], Model]) -> None:
        self.value = edit(self.value)
        self._unwritten.append(edit)
        self._saver.submit(self._store.path.name, self._write)

    def _write(self) -> None:
        edits = self._unwritten[:]
        if not edits:
            return
        _edit_on_disk(self._store, self._model, edits)
        del self._unwritten[: len(edits)]


def _edit_on_disk(store: JsonFile, model: type[Model], edits: Iterable[Callable[[Model], Model]]) -> None:
    with store.locked():
        value = store.recover(model.model_validate).value or model()
        for edit in edits:
            value = edit(value)
        store.write(value.model_dump())


def _settings_file(home: Path) -> JsonFile:
    return JsonFile(home / "settings.json", SETTINGS_FORMAT)


class Profile:
    def __init__(self, home: Path, saver: Autosaver) -> None:
        self.settings = SharedFile(_settings_file(home), Settings, saver)
        self.history = SharedFile(JsonFile(home / "history.json", HISTORY_FORMAT), History, saver)
        discoveries = JsonFile(home / "discoveries.json", DISCOVERIES_FORMAT)
        self.discoveries = SharedFile(discoveries, Discoveries, saver)
        if not self.discoveries.value.met:
            self._inherit()

    def _inherit(self) -> None:
        """Runs in a profile that has met nothing are from release 1.0, which kept only their history."""
        past = self.history.value
        if unlocks := [each for each in unlocked_in_1_0(past) if each not in past.unlocked]:
            self.history.change(lambda old: old.with_unlocks(unlocks))
        found = (found_in_history(run) for run in past.runs if not run.sandbox)
        self.discover(reduce(Discoveries.joined, found, Discoveries()))

    def discover(self, found: Discoveries) -> None:
        if self.discoveries.value.joined(found) != self.discoveries.value:
            self.discoveries.change(lambda old: old.joined(found))

    def knows(self, record: Record) -> bool:
        return any(past.id == record.id and past.levels == record.levels for past in self.history.value.runs)

    def record(self, record: Record, content: Content) -> list[Opening]:
        """Puts a run in the history, and returns what that unlocks."""
        earned = newly_unlocked(record, self.history.value, self.discoveries.value.achievements, content)
        self.history.change(lambda old: old.with_run(record, (each.id for each in earned)))
        return earned

    @property
    def notices(self) -> list[str]:
        return [file.notice for file in (self.settings, self.history, self.discoveries) if file.notice]

    def choose(self, **settings: Any) -> None:
        self.settings.change(lambda old: old.model_copy(update=settings))


def peek_settings(home: Path) -> Settings:
    """The settings that a `Profile` would find, with no change to any file."""
    try:
        return _settings_file(home).read_or_last_good(Settings.model_validate)
    except SaveError:
        return Settings()


def change_settings(home: Path, edit: Callable[[Settings], Settings]) -> None:
    _edit_on_disk(_settings_file(home), Settings, [edit])
