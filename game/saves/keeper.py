"""Keeps a window's run on the disk, and moves finished runs into the history."""

import hashlib
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from game.run import Capture, Json, Run
from game.saves import files
from game.saves.autosaver import Autosaver
from game.saves.errors import SaveError
from game.saves.history import LevelResult, Outcome, Record, Square
from game.saves.json_file import Document, JsonFile, Recovered
from game.saves.profile import Profile
from game.saves.run_format import RUN_FORMAT, to_document
from game.saves.slots import SaveSlot
from game.saves.unlocks import newly_unlocked
from systems.vocabulary.modes import Opening

MOST_REPLAYS = 40


def _squares(state: Json) -> tuple[Square, ...]:
    occupants = {tuple(thing["at"]): thing["kind"] for thing in (*state["items"], *state["dice"])}
    places = ((tuple(slot["at"]), slot["kind"]) for slot in state["slots"])
    return tuple(Square(at[0], at[1], kind, occupants.get(at)) for at, kind in places)


def record_of(run: Run, state: Json) -> Record:
    options = run.options
    levels = tuple(LevelResult.model_validate(result) for result in state["results"])
    # A win keeps its id through endless play, so that the history holds the run once.
    identity = ascii((options, levels[: state["last_level"]]))
    outcome: Outcome = "won" if state["won"] else "lost" if state["phase"] == "lost" else "abandoned"
    return Record(
        id=hashlib.sha256(identity.encode()).hexdigest()[:16],
        ended=datetime.now().isoformat(timespec="seconds"),
        outcome=outcome,
        mode=options.mode,
        seed=state["seed"],
        difficulty=options.difficulty,
        dice_set=options.dice_set,
        levels=levels,
        plot=_squares(state),
        figures={"level": state["level"], **state["records"]},
    )


class Keeper:
    def __init__(self, home: Path, profile: Profile, saver: Autosaver) -> None:
        self.slot = SaveSlot(home)
        self.obstacle = ""
        """Why the saved run cannot be resumed, though it is sound."""
        self._store = JsonFile(self.slot.path, RUN_FORMAT)
        self._replays = home / "replays"
        self._profile, self._saver = profile, saver

    def load(self, parse: Callable[[Document], Run]) -> Recovered[Run]:
        self._saver.flush()
        self.obstacle = ""
        try:
            return self._store.recover(parse)
        except SaveError as error:
            self.obstacle = str(error)
            return Recovered(None)

    def save(self, run: Run) -> None:
        self._saver.supersede("run", partial(self._write, run.capture()))

    def _write(self, capture: Capture) -> None:
        if self.obstacle and self._store.path.exists():
            files.set_aside(self._store.path, "kept")
        self.obstacle = ""
        self._store.write(to_document(capture))

    def archive(self, run: Run, state: Json) -> list[Opening]:
        """Put the run in the history as it stands. Gives what that unlocks."""
        record, history = record_of(run, state), self._profile.history.value
        known = any(past.id == record.id and past.levels == record.levels for past in history.runs)
        if run.options.sandbox or not run.commands or (known and record.outcome != "abandoned"):
            return []
        earned = newly_unlocked(record, history, run.content)
        self._saver.submit("replay", partial(self._write_replay, record.id, run.capture()))
        self._profile.history.change(lambda old: old.with_run(record, (each.id for each in earned)))
        return earned

    def _write_replay(self, name: str, capture: Capture) -> None:
        store = JsonFile(self._replays / f"{name}.json", RUN_FORMAT)
        store.write(to_document(capture))
        files.remove(store.last_good)
        oldest_first = sorted(self._replays.glob("*.json"), key=lambda path: path.stat().st_mtime)
        for old in oldest_first[:-MOST_REPLAYS]:
            files.remove(old)

    def replays(self) -> dict[str, Path]:
        """The saves of the latest runs in the history, by their records' ids."""
        self._saver.flush()
        return {path.stem: path for path in self._replays.glob("*.json")}
