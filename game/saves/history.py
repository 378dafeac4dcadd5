"""Finished runs, and the feats that they add up to."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from components.plot import HEIGHT, WIDTH

MOST_RUNS = 300
Whole = Annotated[int, Field(ge=0, le=10**999)]
Outcome = Literal["won", "lost", "abandoned"]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class LevelResult(_Frozen):
    level: Whole
    target: Whole
    score: Whole


class Square(NamedTuple):
    x: Annotated[int, Field(ge=0, lt=WIDTH)]
    y: Annotated[int, Field(ge=0, lt=HEIGHT)]
    slot: str
    occupant: str | None = None


class Record(_Frozen):
    """One run. It holds only ids and figures, so it can be shown after its mods are gone."""

    id: Annotated[str, Field(pattern=r"^[0-9a-f]{8,32}$")]
    ended: str
    outcome: Outcome
    mode: str
    seed: str
    difficulty: str | None = None
    dice_set: str | None = None
    levels: tuple[LevelResult, ...] = ()
    plot: tuple[Square, ...] = ()
    figures: dict[str, Whole] = {}
    """What feats are measured by: `level`, `bank`, `money`, `pushes`, `flops` and `destroyed`."""


class History(_Frozen):
    """Only the newest runs are kept. Totals, bests and unlocks outlast the runs that earned them."""

    runs: tuple[Record, ...] = ()
    played: Whole = 0
    wins: Whole = 0
    bests: dict[str, Whole] = {}
    unlocked: tuple[str, ...] = ()

    def with_run(self, record: Record, unlocks: Iterable[str] = ()) -> "History":
        """A run recorded again, as when endless play follows a win, counts once."""
        earlier = next((run for run in self.runs if run.id == record.id), None)
        new_win = record.outcome == "won" and not (earlier and earlier.outcome == "won")
        bests = {name: max(value, self.bests.get(name, 0)) for name, value in record.figures.items()}
        return History(
            runs=(record, *(run for run in self.runs if run is not earlier))[:MOST_RUNS],
            played=self.played + (earlier is None),
            wins=self.wins + new_win,
            bests=self.bests | bests,
            unlocked=tuple(dict.fromkeys((*self.unlocked, *unlocks))),
        )

    def without_run(self, record: Record | None) -> "History":
        """For a run that was left, and is taken up again."""
        runs = tuple(run for run in self.runs if run != record)
        return self.model_copy(update={"runs": runs, "played": self.played - len(self.runs) + len(runs)})
