"""Makes the history's record of a run, from the run itself or from a save that cannot be loaded now."""

import hashlib
from datetime import datetime
from uuid import uuid4

from pydantic import AliasPath, BaseModel, Field

from game.run import Run
from game.saves.history import LevelResult, Outcome, Record, Square, ThingRecord, Whole
from game.view.explain import explain
from game.view.protocol import records_json
from game.view.state import RunState
from game.view.things import DieView, ItemView, ThingView
from systems.store.numbers import decimal_text


def record_of(run: Run) -> Record:
    options, state = run.options, run.state()
    levels = tuple(
        LevelResult(level=each.level, target=each.target, score=each.score) for each in state.results
    )
    outcome: Outcome = "won" if state.won else "lost" if state.phase == "lost" else "abandoned"
    # A win keeps its id through endless play, so that the history holds the run once. Two runs that were
    # left at the same point of one seed differ only in their commands.
    identity = (options, run.commands) if outcome == "abandoned" else (options, levels[: state.last_level])
    return Record(
        id=_digest(identity),
        ended=_now(),
        outcome=outcome,
        mode=options.mode,
        seed=state.seed,
        difficulty=options.difficulty,
        dice_set=options.dice_set,
        levels=levels,
        plot=_squares(state),
        things=things_of(run, state),
        figures={"level": state.level, **records_json(state.records)},
        left_in_endless=state.won and not state.ended,
        sandbox=state.sandbox,
    )


def _digest(identity: object) -> str:
    return hashlib.sha256(ascii(identity).encode()).hexdigest()[:16]


def _now() -> str:
    return datetime.now().isoformat(timespec="seconds")


def _squares(state: RunState) -> tuple[Square, ...]:
    occupants = {item.at: item.kind for item in state.items} | {die.at: die.kind for die in state.dice}
    return tuple(Square(*slot.at, slot.kind, occupants.get(slot.at)) for slot in state.slots)


def things_of(run: Run, state: RunState) -> tuple[ThingRecord, ...]:
    changed_slots = (slot for slot in state.slots if slot.augments or slot.off)
    things: list[ThingView] = [*changed_slots, *state.items, *state.dice]
    return tuple(_thing_record(run, thing) for thing in things)


def _thing_record(run: Run, thing: ThingView) -> ThingRecord:
    explained = explain(run.world, thing.id)
    record = ThingRecord(
        sort="slot",
        at=thing.at,
        rule=explained.description,
        drawback=explained.drawback,
        augments=thing.augments,
        off=thing.off,
        doom=thing.doom,
    )
    if isinstance(thing, ItemView):
        growth = decimal_text(thing.growth)
        return record.model_copy(
            update={"sort": "item", "level": thing.level, "facing": thing.facing, "growth": growth}
        )
    if isinstance(thing, DieView):
        sides = {
            "marks": thing.marks,
            "void_faces": tuple(sorted(thing.void_sides)),
            "values": thing.values,
            "wild_sides": thing.wild_sides,
        }
        return record.model_copy(update={"sort": "die", "level": thing.level, **sides})
    return record


def _of_the_run(component: str, field: str) -> AliasPath:
    return AliasPath("snapshot", "entities", 0, 1, component, field)


class SaveHeading(BaseModel):
    """What can be told of a save without its mods."""

    seed: str = ""
    mode: str = Field("", validation_alias=_of_the_run("rules", "mode"))
    difficulty: str | None = Field(None, validation_alias=_of_the_run("rules", "difficulty"))
    dice_set: str | None = Field(None, validation_alias=_of_the_run("rules", "dice_set"))
    sandbox: bool = Field(False, validation_alias=_of_the_run("rules", "sandbox"))
    stage: str = Field("", validation_alias=_of_the_run("progress", "stage"))
    level: Whole = Field(0, validation_alias=_of_the_run("progress", "level"))

    def record(self) -> Record:
        return Record(
            id=uuid4().hex[:16],
            ended=_now(),
            outcome="abandoned",
            mode=self.mode,
            seed=self.seed,
            difficulty=self.difficulty,
            dice_set=self.dice_set,
            figures={"level": self.level},
            sandbox=self.sandbox,
        )
