import numpy as np
import pytest

from game.ui.audio.band import CEILING, LOUDNESS, perform
from game.ui.audio.harmony import Chord, hertz, pitch_of
from game.ui.audio.score import PIECES, Score
from game.ui.audio.synth import RATE, frames

DRUMS = {"kick", "snare", "brush", "rim"}


def decibels(samples):
    return 20 * np.log10(np.sqrt(np.square(samples).mean()))


@pytest.fixture(scope="module", params=PIECES)
def piece(request):
    score = Score.load(request.param)
    return score, perform(score)


def test_a_piece_never_clips_and_is_evenly_loud(piece):
    _, stereo = piece
    assert np.abs(stereo).max() < CEILING
    assert decibels(stereo) == pytest.approx(LOUDNESS, abs=0.5)
    assert all(abs(decibels(part) - LOUDNESS) < 3.5 for part in np.array_split(stereo, 20, axis=1))


def test_the_loop_has_no_click(piece):
    _, stereo = piece
    bends = np.abs(np.diff(np.concatenate([stereo[0, -300:], stereo[0, :300]]), 2))
    assert bends[298:300].max() <= np.delete(bends, [298, 299]).max()
    assert decibels(stereo[:, -frames(0.5) :]) > LOUDNESS - 12


def test_the_tune_is_heard_at_its_written_pitch_in_the_full_mix(piece):
    score, stereo = piece
    notes = [note for note in score.notes(next(iter(score.parts))) if note.seconds > 0.18]
    assert len(notes) > 30
    time = np.arange(frames(0.14)) / RATE
    in_tune = 0
    for note in notes:
        heard = stereo[0].take(frames(note.start + 0.05) + np.arange(len(time)), mode="wrap") * np.hanning(
            len(time)
        )
        flat, true, sharp = (
            abs(heard @ np.exp(2j * np.pi * hertz(note.pitch + off) * time)) for off in (-0.5, 0, 0.5)
        )
        in_tune += true > max(flat, sharp)
    assert in_tune >= 0.95 * len(notes)


def test_a_piece_has_harmony_bass_and_drums_and_its_lines_fill_their_sections(piece):
    score, _ = piece
    assert score.seconds >= 60
    assert all(any(score.notes(part)) for part in score.parts)
    assert "bass" in score.parts
    assert DRUMS & set(score.parts)
    assert sum(part.lowest is not None for part in score.parts.values()) >= 2
    for lines in map(score.lines, score.form):
        bars = lines.pop("chords").count("|") + 1
        assert all(part in score.parts and bars % (line.count("|") + 1) == 0 for part, line in lines.items())


def test_the_notation_reads_as_documented():
    score = Score(
        name="Test",
        tempo=60,
        swing=0.75,
        form=("a",),
        parts={"all": {"instrument": "piano", "lowest": "C3", "legato": 1}},
        sections={"a": {"chords": "Cmaj7 | Fmaj7", "all": "A4 - 5 . > - . o | -"}},
    )
    assert [(note.start, note.seconds, note.pitch) for note in score.notes("all")] == [
        (0, 1, 69),
        (1, 0.75, 55),
        (2, 1, 47),
        *[(3.75, 4.25, pitch) for pitch in (48, 52, 57)],
    ]


def test_note_and_chord_names():
    assert [pitch_of(name) for name in ("C4", "F#5", "Cb5")] == [60, 78, 71]
    assert Chord.parse("Dm9").voicing(pitch_of("F3")) == [53, 57, 60, 64]
    with pytest.raises(ValueError, match='"H2" is not a note'):
        pitch_of("H2")
    with pytest.raises(ValueError, match='"Cx" is not a chord'):
        Chord.parse("Cx")
