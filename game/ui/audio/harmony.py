"""Note names and chord symbols. A pitch is a MIDI number: 60 is middle C."""

import re
from dataclasses import dataclass

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_NAME = re.compile(r"([A-G])([#b]?)(.*)")

# For each quality: its third, fifth, seventh and ninth, then the notes that a pianist would play over a bass.
_QUALITIES = {
    "69": ((4, 7, 9, 14), (4, 7, 9, 14)),
    "maj7": ((4, 7, 11, 14), (4, 7, 11)),
    "maj9": ((4, 7, 11, 14), (4, 7, 11, 14)),
    "maj7#11": ((4, 7, 11, 14), (4, 6, 11, 14)),
    "m6": ((3, 7, 9, 14), (0, 3, 7, 9)),
    "m7": ((3, 7, 10, 12), (0, 3, 7, 10)),
    "m9": ((3, 7, 10, 14), (3, 7, 10, 14)),
    "m7b5": ((3, 6, 10, 12), (0, 3, 6, 10)),
    "dim7": ((3, 6, 9, 12), (0, 3, 6, 9)),
    "7": ((4, 7, 10, 12), (0, 4, 7, 10)),
    "9": ((4, 7, 10, 14), (4, 7, 10, 14)),
    "13": ((4, 7, 10, 14), (4, 9, 10, 14)),
    "9sus": ((5, 7, 10, 14), (5, 7, 10, 14)),
    "7b9": ((4, 7, 10, 13), (4, 7, 10, 13)),
    "7#5": ((4, 8, 10, 13), (0, 4, 8, 10)),
}
DEGREES = ("1", "3", "5", "7", "9", "8")


def pitch_of(name: str) -> int:
    match = _NAME.fullmatch(name)
    if not match or not re.fullmatch("[0-8]", match[3]):
        raise ValueError(f'"{name}" is not a note, such as C4, F#5 or Bb3')
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


@dataclass(frozen=True, slots=True)
class Chord:
    root: int
    quality: str

    @staticmethod
    def parse(symbol: str) -> "Chord":
        match = _NAME.fullmatch(symbol)
        if not match or match[3] not in _QUALITIES:
            raise ValueError(f'"{symbol}" is not a chord: follow its root with one of {" ".join(_QUALITIES)}')
        return Chord(_LETTERS[match[1]] + _ACCIDENTALS[match[2]], match[3])

    def degree(self, name: str, lowest: int) -> int:
        steps = dict(zip(DEGREES, (0, *_QUALITIES[self.quality][0], 12), strict=True))
        return _within_an_octave_of(lowest, self.root) + steps[name]

    def voicing(self, lowest: int) -> list[int]:
        """Folding every chord into the same octave makes each voice move by the shortest way."""
        pitches = sorted(
            _within_an_octave_of(lowest, self.root + step) for step in _QUALITIES[self.quality][1]
        )
        if pitches[-1] - pitches[-2] == 1:  # A semitone at the top sounds like a slip.
            pitches[-2] -= 12
        return sorted(pitches)


def _within_an_octave_of(lowest: int, pitch: int) -> int:
    return lowest + (pitch - lowest) % 12
