"""Finished runs, and the feats that they add up to."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer

from components.dice import FACES
from components.plot import HEIGHT, WIDTH, Facing
from systems.world.model import FaceOrBlank

MOST_RUNS = 300
Whole = Annotated[int, Field(ge=0, le=10**999)]
Outcome = Literal["won", "lost", "abandoned"]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class LevelResult(_Frozen):
    level: Whole
    target: Whole
    score: Whole


class Square(NamedTuple):
    x: Annotated[int, Field(ge=0, lt=WIDTH)]
    y: Annotated[int, Field(ge=0, lt=HEIGHT)]
    slot: str
    occupant: str | None = None


class ThingRecord(_Frozen):
    """What had become of a slot, an item or a die. `rule` and `drawback` are its texts at that moment."""

    sort: Literal["slot", "item", "die"]
    at: tuple[int, int]
    rule: str = ""
    drawback: str = ""
    level: Whole = 1
    facing: Facing = "up"
    growth: Annotated[str, Field(pattern=r"^-?[0-9]+(\.[0-9]+)?$")] = "0"
    augments: tuple[str, ...] = ()
    marks: Annotated[tuple[str | None, ...], Field(min_length=6, max_length=8)] = (None,) * 6
    void_faces: tuple[int, ...] = ()
    """These are the numbers of the void sides."""
    values: Annotated[tuple[FaceOrBlank, ...], Field(min_length=6, max_length=8)] = FACES
    wild_sides: tuple[int, ...] = ()
    off: bool = False
    doom: int | None = None

    @model_serializer(mode="wrap")
    def _without_defaults(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """The history holds thousands of these, and most of their fields are the defaults."""
        fields = type(self).model_fields
        return {name: value for name, value in write(self).items() if value != fields[name].default}


class Record(_Frozen):
    """A run in the history. It holds only ids, figures and texts, so it can be shown without its mods."""

    id: Annotated[str, Field(pattern=r"^[0-9a-f]{8,32}$")]
    ended: str
    outcome: Outcome
    mode: str
    seed: str
    difficulty: str | None = None
    dice_set: str | None = None
    levels: tuple[LevelResult, ...] = ()
    plot: tuple[Square, ...] = ()
    things: tuple[ThingRecord, ...] = ()
    """More about what stood on the `plot`. Release 1.0 recorded none of it."""
    left_in_endless: bool = False
    sandbox: bool = False
    figures: dict[str, Whole] = {}
    """What feats are measured by: `level`, `bank`, `money`, `pushes`, `flops` and `destroyed`."""

    @property
    def resumable(self) -> bool:
        return self.outcome == "abandoned" or self.left_in_endless


class History(_Frozen):
    """Only the newest runs and the resumable ones are kept. Totals, bests and unlocks outlast them."""

    runs: tuple[Record, ...] = ()
    played: Whole = 0
    wins: Whole = 0
    bests: dict[str, Whole] = {}
    unlocked: tuple[str, ...] = ()

    def with_run(self, record: Record, unlocks: Iterable[str] = ()) -> "History":
        """A run recorded again, as when endless play follows a win, counts once."""
        earlier = next((run for run in self.runs if run.id == record.id), None)
        ordered = record, *(run for run in self.runs if run is not earlier)
        runs = tuple(run for age, run in enumerate(ordered) if age < MOST_RUNS or run.resumable)
        if record.sandbox:
            return self.model_copy(update={"runs": runs})
        new_win = record.outcome == "won" and not (earlier and earlier.outcome == "won")
        bests = {name: max(value, self.bests.get(name, 0)) for name, value in record.figures.items()}
        return History(
            runs=runs,
            played=self.played + (earlier is None),
            wins=self.wins + new_win,
            bests=self.bests | bests,
            unlocked=self.unlocked,
        ).with_unlocks(unlocks)

    def with_unlocks(self, unlocks: Iterable[str]) -> "History":
        return self.model_copy(update={"unlocked": tuple(dict.fromkeys((*self.unlocked, *unlocks)))})

    def with_run_resumed(self, record: Record) -> "History":
        """A run that is taken up again leaves the history until it ends, unless it has been won."""
        if record.outcome == "won":
            playing = record.model_copy(update={"left_in_endless": False})
            return self.model_copy(
                update={"runs": tuple(playing if run.id == record.id else run for run in self.runs)}
            )
        runs = tuple(run for run in self.runs if run.id != record.id)
        counted = len(runs) < len(self.runs) and not record.sandbox
        return self.model_copy(update={"runs": runs, "played": max(0, self.played - counted)})
