"""Reads a piece of music.

A part's line is bars between `|`, repeated until its section ends. The signs in a bar share its time equally:

    .  rest         -  hold          F#5  that note
    x  the chord, or a drum hit      o    the same, softly
    1 3 5 7 8 9  that degree of the chord
    > <  a semitone below, or above, the next chord's root
"""

import tomllib
from collections.abc import Iterator
from fractions import Fraction
from itertools import cycle
from typing import NamedTuple

from game.paths import ASSETS
from game.ui.audio.harmony import DEGREES, Chord, pitch_of
from game.ui.audio.recipes import Level, Recipe, Share

PIECES = ("title", "voyage", "drift", "shop", "boss")

_SOFTLY = 0.5
_DRUM_PITCH = 60


class Part(Recipe):
    """`lowest` is where its chords and degrees lie; drums and written-out tunes need none."""

    instrument: str
    level: Level = 0
    pan: float = 0
    reverb: Share = 0.2
    lowest: str | None = None
    legato: Share = 0.95
    strum: float = 0
    echo: Share = 0


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: int
    force: float


class Score(Recipe):
    """`swing` is where in the beat its second half falls: 0.5 is even."""

    name: str
    tempo: float
    beats: int = 4
    swing: float = 0.5
    form: tuple[str, ...]
    parts: dict[str, Part]
    sections: dict[str, dict[str, str]]

    @staticmethod
    def load(piece: str) -> "Score":
        return Score.model_validate(tomllib.loads((ASSETS / "music" / f"{piece}.toml").read_text("utf-8")))

    def lines(self, section: str) -> dict[str, str]:
        """A section has the lines of the one that it is `like`, except for those that it gives itself."""
        own = dict(self.sections[section])
        inherited = self.lines(own.pop("like")) if "like" in own else {}
        return inherited | own

    def bars(self) -> list[list[Chord]]:
        written = (bar for section in self.form for bar in self.lines(section)["chords"].split("|"))
        return [[Chord.parse(symbol) for symbol in bar.split()] for bar in written]

    @property
    def seconds(self) -> float:
        return self._time(Fraction(len(self.bars()) * self.beats))

    def notes(self, name: str) -> Iterator[Note]:
        part, bars = self.parts[name], self.bars()

        def chord_at(beat: Fraction) -> Chord:
            bar = bars[beat // self.beats % len(bars)]
            return bar[beat % self.beats * len(bar) // self.beats]

        for sign, start, end in self._signs(name):
            ahead = start + Fraction(1, 2)
            # A chord struck just before a change, and held over it, is already the new one.
            chord = chord_at(ahead if sign in "xo" and end > ahead else start)
            pitches = _pitches(sign, part, chord, chord_at(end))
            force = (_SOFTLY if sign == "o" else 1) / len(pitches) ** 0.5
            seconds = (self._time(end) - self._time(start)) * part.legato
            for index, pitch in enumerate(pitches):
                yield Note(self._time(start) + index * part.strum, seconds, pitch, force)

    def _signs(self, name: str) -> list[tuple[str, Fraction, Fraction]]:
        """Returns what the part plays, with the beats on which each begins and ends."""
        signs: list[tuple[str, Fraction, Fraction]] = []
        beat = Fraction(0)
        for lines in map(self.lines, self.form):
            for _, bar in zip(lines["chords"].split("|"), cycle(lines.get(name, ".").split("|"))):
                for sign in bar.split():
                    start, beat = beat, beat + Fraction(self.beats, len(bar.split()))
                    if sign == "-" and signs:
                        sign, start, _end = signs.pop()
                    signs.append((sign, start, beat))
        return [entry for entry in signs if entry[0] not in ".-"]

    def _time(self, beat: Fraction) -> float:
        whole, within = divmod(beat, 1)
        return (whole + (self.swing if within == Fraction(1, 2) else float(within))) * 60 / self.tempo


def _pitches(sign: str, part: Part, chord: Chord, following: Chord) -> list[int]:
    if sign[0].isupper():
        return [pitch_of(sign)]
    if part.lowest is None:
        return [_DRUM_PITCH]
    lowest = pitch_of(part.lowest)
    if sign in DEGREES:
        return [chord.degree(sign, lowest)]
    if sign in "<>":
        return [following.degree("1", lowest) + (1 if sign == "<" else -1)]
    return chord.voicing(lowest)
