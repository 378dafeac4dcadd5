"""Finished runs, and the feats that they add up to."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

MOST_RUNS = 300
MOST_REPLAYS = 40
Whole = Annotated[int, Field(ge=0, le=10**999)]
Outcome = Literal["won", "lost", "abandoned"]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class LevelResult(_Frozen):
    level: Whole
    target: Whole
    score: Whole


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
    items: tuple[str, ...] = ()
    bests: dict[str, Whole] = {}
    """The most that the run reached: `level`, `bank`, `money`, `dice` and `items`."""
    counts: dict[str, Whole] = {}
    """What adds up from run to run: `pushes`, `flops`, `runs` and `wins`."""


class History(_Frozen):
    runs: tuple[Record, ...] = ()
    """The newest first."""
    feats: dict[str, Whole] = {}
    """Kept apart from `runs`, so that records and unlocks outlast the runs that earned them."""

    def feat(self, name: str, within: str | None = None) -> int:
        """`within` is the id of a mode or a difficulty."""
        return self.feats.get(f"{name}@{within}" if within else name, 0)

    def with_run(self, record: Record) -> "History":
        """A run recorded again, as when endless play follows a win, counts once."""
        earlier: Mapping[str, int] = next((run.counts for run in self.runs if run.id == record.id), {})
        feats = dict(self.feats)
        for scope in ("", *(f"@{within}" for within in (record.mode, record.difficulty) if within)):
            for name, value in record.bests.items():
                feats[name + scope] = max(feats.get(name + scope, 0), value)
            for name, value in record.counts.items():
                feats[name + scope] = feats.get(name + scope, 0) + max(0, value - earlier.get(name, 0))
        others = (run for run in self.runs if run.id != record.id)
        return History(runs=(record, *others)[:MOST_RUNS], feats=feats)
