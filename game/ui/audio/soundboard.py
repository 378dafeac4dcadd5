"""Plays sound effects: the stock ones by name, and a mod's from their files."""

import tomllib
from collections import deque
from collections.abc import Callable
from importlib.resources.abc import Traversable
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from pydantic import ValidationError

from game.ui.audio.recipes import Sound, stock_sounds
from game.ui.audio.speaker import Speaker, Voice
from game.ui.audio.synth import RATE, Samples, panned, render_sound, resampled, to_pcm
from game.ui.audio.tracks import Clip, Pcm, Recording, UnreadableAudio

SoundName = str | Traversable

_MOST_VOICES = 16
_MOST_REMEMBERED = 200
_LARGEST_RECIPE = 20_000
_LARGEST_RECORDING = 20_000_000
_LATENCY = 0.5


class Cue(NamedTuple):
    name: SoundName
    pitch: float
    volume: float
    pan: float


class Effect(NamedTuple):
    pcm: Pcm
    vary: float = 0
    gap: float = Sound.model_fields["gap"].default

    def samples(self) -> Samples:
        return self.pcm.T.astype(np.float32) / np.float32(32767)


def load_effect(name: SoundName) -> Effect:
    sound = stock_sounds().get(name) if isinstance(name, str) else None
    if sound is None:
        file = Path(name) if isinstance(name, str) else name
        if not file.name.lower().endswith((".toml", ".sound")):
            return Effect(to_pcm(Recording(BytesIO(_read(file, _LARGEST_RECORDING))).whole()))
        sound = _parse(_read(file, _LARGEST_RECIPE))
    return Effect(to_pcm(render_sound(sound)), sound.vary, sound.gap)


def _read(file: Traversable, limit: int) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except (OSError, KeyError, ValueError) as error:
        raise UnreadableAudio("there is no such sound or file") from error
    if len(data) > limit:
        raise UnreadableAudio(f"it is larger than {limit:,} bytes")
    return data


def _parse(data: bytes) -> Sound:
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        return Sound.model_validate(tomllib.loads(text))
    except ValidationError as error:
        first = error.errors()[0]
        raise UnreadableAudio(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    except (ValueError, RecursionError) as error:
        raise UnreadableAudio(str(error)) from error


class Soundboard:
    def __init__(self, speaker: Speaker, notify: Callable[[str], None]) -> None:
        self._speaker = speaker
        self._notify = notify
        self._effects: dict[str, Effect | None] = {}
        self._last_played: dict[str, float] = {}
        self._sounding: deque[tuple[Voice, float]] = deque()
        self._rng = Random()

    def prepare(self, name: SoundName) -> Effect | None:
        """A sound that cannot be made is reported once, and is silent from then on."""
        key = str(name)
        if key not in self._effects:
            if len(self._effects) >= _MOST_REMEMBERED:
                self._effects.clear()
            try:
                self._effects[key] = load_effect(name)
            except UnreadableAudio as error:
                self._effects[key] = None
                self._notify(f"The sound {Path(key).name} was skipped: {error}.")
        return self._effects.get(key)

    def play(self, cue: Cue, now: float) -> None:
        effect = self.prepare(cue.name)
        if effect is None or now - self._last_played.get(str(cue.name), -effect.gap) < effect.gap:
            return
        self._last_played[str(cue.name)] = now
        if len(self._sounding) >= _MOST_VOICES:
            self._sounding.popleft()[0].stop()
        speed = cue.pitch * 2 ** (self._rng.uniform(-effect.vary, effect.vary) / 12)
        place = panned(cue.pan)
        pcm = to_pcm(resampled(effect.samples(), speed) * (place / max(1, place.max())))
        self._sounding.append((self._speaker(Clip(pcm), cue.volume), now + len(pcm) / RATE + _LATENCY))

    def release(self, now: float) -> None:
        """Free the voices that have had time to finish."""
        for entry in [entry for entry in self._sounding if entry[1] <= now]:
            self._sounding.remove(entry)
            entry[0].stop()
