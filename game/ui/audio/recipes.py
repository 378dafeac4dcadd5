"""What instruments and sound effects are written in. Times are seconds, levels decibels."""

import tomllib
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from game.paths import ASSETS
from game.ui.audio.harmony import pitch_of

Seconds = Annotated[float, Field(ge=0, le=4)]
Hertz = Annotated[float, Field(gt=0, le=15_000)]
Share = Annotated[float, Field(ge=0, le=1)]
Level = Annotated[float, Field(ge=-60, le=0)]
Ratio = Annotated[float, Field(gt=0, le=32)]


class Recipe(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Tone(Recipe):
    """A tone is an oscillator or noise, with an envelope. `decay` is the time to fall to 37%; 0 sustains."""

    wave: Literal["sine", "noise"] = "sine"
    gain: Annotated[float, Field(gt=0, le=10)] = 1
    attack: Seconds = 0.002
    decay: Seconds = 0
    ratio: Ratio = 1
    hertz: Hertz | None = None
    harmonics: Annotated[tuple[Share, ...], Field(min_length=1, max_length=16)] = (1,)
    glide: Annotated[float, Field(ge=-48, le=48)] = 0
    glide_time: Annotated[float, Field(gt=0, le=4)] = 0.05
    vibrato: Annotated[float, Field(ge=0, le=12)] = 0
    tremolo: Share = 0
    rate: Annotated[float, Field(gt=0, le=100)] = 5
    fm: Annotated[float, Field(ge=0, le=12)] = 0
    fm_ratio: Ratio = 1
    fm_decay: Seconds = 0
    grains: Annotated[int, Field(ge=0, le=1000)] = 0
    lowpass: Hertz | None = None
    highpass: Hertz | None = None


class Instrument(Recipe):
    tones: Annotated[tuple[Tone, ...], Field(max_length=8)] = ()
    release: Annotated[float, Field(gt=0, le=2)] = 0.05


class Layer(Instrument):
    """A layer plays notes `step` apart, on an instrument or its own tones. `+` joins a chord; `.` rests."""

    instrument: str | None = None
    notes: Annotated[str, Field(max_length=120)] = "C5"
    start: Seconds = 0
    step: Annotated[float, Field(ge=0, le=1)] = 0.08
    length: Seconds = 0.15
    level: Level = 0

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if not (self.tones if self.instrument is None else self.instrument in instruments()):
            raise ValueError(f"a layer needs tones, or one of these instruments: {', '.join(instruments())}")
        if not self.strikes():
            raise ValueError("a layer needs a note")
        return self

    def strikes(self) -> list[tuple[float, int]]:
        chords = [(self.start + index * self.step, chord) for index, chord in enumerate(self.notes.split())]
        return [(at, pitch_of(name)) for at, chord in chords if chord != "." for name in chord.split("+")]


class Sound(Recipe):
    """`vary` is how many semitones it may stray each time, and `gap` the least time between two of it."""

    layers: Annotated[tuple[Layer, ...], Field(min_length=1, max_length=8)]
    level: Level = -20
    reverb: Share = 0
    vary: Annotated[float, Field(ge=0, le=12)] = 0
    gap: Seconds = 0.035


@cache
def instruments() -> dict[str, Instrument]:
    tables = tomllib.loads((ASSETS / "sounds" / "instruments.toml").read_text("utf-8"))
    return {name: Instrument.model_validate(table) for name, table in tables.items()}


@cache
def stock_sounds() -> dict[str, Sound]:
    tables = tomllib.loads((ASSETS / "sounds" / "effects.toml").read_text("utf-8"))
    return {name: Sound.model_validate(table) for name, table in tables.items()}
