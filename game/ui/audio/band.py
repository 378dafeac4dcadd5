"""Performs a score into one seamless loop."""

from functools import lru_cache, partial
from random import Random

import numpy as np

from game.ui.audio.recipes import instruments
from game.ui.audio.score import Score
from game.ui.audio.synth import RATE, Samples, add_looping, add_reverb, frames, gain, note, panned, silence

LOUDNESS = -24  # RMS, in decibels
CEILING = 0.89
_LOOSENESS = 0.004
_ECHO_BEATS = 0.75


def perform(score: Score) -> Samples:
    stereo = silence(2, frames(score.seconds))
    send = silence(1, frames(score.seconds))[0]
    for name in score.parts:
        _play_part(score, name, stereo, send)
    add_reverb(stereo, send)
    _master(stereo)
    return stereo


def _play_part(score: Score, name: str, stereo: Samples, send: Samples) -> None:
    part = score.parts[name]
    sound = lru_cache(maxsize=32)(partial(note, instruments()[part.instrument]))
    hand = Random(name)  # No player is perfectly even.
    place, across = panned(part.pan), panned(-0.7 if part.pan > 0 else 0.7)
    echo_after = frames((1 + score.swing if score.swing > 0.5 else _ECHO_BEATS) * 60 / score.tempo)
    for played in score.notes(name):
        force = played.force * gain(part.level + hand.uniform(-1.2, 1.2))
        samples = sound(played.pitch, round(played.seconds, 2)) * np.float32(force)
        start = frames(played.start + hand.uniform(0, 2 * _LOOSENESS))
        add_looping(stereo, samples * place, start)
        add_looping(send, samples * np.float32(part.reverb), start)
        if part.echo:
            add_looping(stereo, samples * (across * np.float32(part.echo)), start + echo_after)


def _master(stereo: Samples) -> None:
    """Bring every piece to the same loudness, and round off the few peaks that near full scale."""
    blocks = np.array_split(stereo, stereo.shape[1] // RATE + 1, axis=1)
    power = sum(float(np.square(block).sum()) for block in blocks) / stereo.size
    scale = np.float32(gain(LOUDNESS) / power**0.5 / CEILING)
    for block in blocks:
        block[:] = CEILING * np.tanh(block * scale)
