"""Turns recipes into samples. Stereo has shape (2, frames), and full scale is 1."""

from functools import cache
from mmap import mmap

import numpy as np
from numpy.typing import NDArray

from game.ui.audio.harmony import hertz
from game.ui.audio.recipes import Instrument, Sound, Tone, instruments

RATE = 32_000
Samples = NDArray[np.float32]

_EFFECT_PEAK = 0.55  # Several play at once, over the music.
_ROOM_SECONDS = 1.8
_REVERB_BLOCK = 2**17
_SILENT_AFTER = 7  # This is counted in decay times.
_LONGEST_SOUND = 8 * RATE


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def silence(channels: int, length: int) -> Samples:
    """Returns a long buffer that goes back to the system when dropped. The allocator would hold on to it."""
    return np.frombuffer(mmap(-1, 4 * channels * length), dtype=np.float32).reshape(channels, length)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def loudness(samples: Samples, seconds: float = 0.15) -> float:
    """Returns the RMS of the loudest moment. The ear adds up about this long, so clicks count for less."""
    power = np.square(np.atleast_2d(samples)).mean(axis=0)
    energy = np.cumsum(np.pad(power, (frames(seconds), 0)), dtype=np.float64)
    return float(np.sqrt((energy[frames(seconds) :] - energy[: len(power)]).max() / frames(seconds)))


def panned(pan: float) -> Samples:
    """Returns left and right gains for a place from -1 to 1, equal in power and 1 in the middle."""
    angle = (pan + 1) * np.pi / 4
    return np.array([[np.cos(angle)], [np.sin(angle)]], dtype=np.float32) * np.float32(2**0.5)


def note(instrument: Instrument, pitch: int, seconds: float) -> Samples:
    """Returns one note at a loudness of 1, so that levels mean the same on every instrument."""
    rings = max(
        tone.attack + _SILENT_AFTER * tone.decay if tone.decay else np.inf for tone in instrument.tones
    )
    length = max(frames(min(seconds + instrument.release, rings)), 64)
    time = np.arange(length, dtype=np.float32) / np.float32(RATE)
    noise = np.random.default_rng(pitch)
    samples = np.zeros(length, dtype=np.float32)
    for tone in instrument.tones:
        until = frames(tone.attack + _SILENT_AFTER * tone.decay) + 64 if tone.decay else length
        samples[:until] += _tone(tone, hertz(pitch), time[:until], noise)
    fade = min(max(frames(instrument.release), 16), length // 2)
    samples[-fade:] *= np.linspace(1, 0, fade, dtype=np.float32) ** 2
    return samples / np.float32(loudness(samples) or 1)


def _tone(tone: Tone, base: float, time: Samples, noise: np.random.Generator) -> Samples:
    if tone.wave == "noise":
        wave = noise.standard_normal(len(time), dtype=np.float32)
    else:
        wave = _oscillate(tone, tone.hertz or base * tone.ratio, time)
    if tone.grains:
        pops = noise.random(len(time)) ** 3 * (noise.random(len(time)) < tone.grains / RATE)
        wave *= np.convolve(pops, np.exp(-np.arange(200) / 40))[: len(time)]
    if tone.lowpass or tone.highpass:
        wave = _filter(wave, tone.lowpass, tone.highpass)
        wave /= np.sqrt(2) * wave.std() or 1
    wave *= np.minimum(time / max(tone.attack, 1 / RATE), 1) * tone.gain
    if tone.decay:
        wave *= np.exp(np.minimum(tone.attack - time, 0) / tone.decay)
    if tone.tremolo:
        wave *= 1 - tone.tremolo * np.sin(np.pi * tone.rate * time) ** 2
    return wave


def _oscillate(tone: Tone, frequency: float, time: Samples) -> Samples:
    bend = np.zeros_like(time)
    if tone.glide:
        bend += tone.glide * np.exp(-time / tone.glide_time)
    if tone.vibrato:  # It eases in, as a player's does.
        bend += tone.vibrato * np.sin(2 * np.pi * tone.rate * time) * np.minimum(time * tone.rate / 2, 1)
    turns = np.cumsum(np.exp2(bend / 12), dtype=np.float64) * (frequency / RATE)
    phase = _radians(turns)
    if tone.fm:
        depth = tone.fm * np.exp(-time / tone.fm_decay) if tone.fm_decay else tone.fm
        phase += depth * np.sin(_radians(turns * tone.fm_ratio))
    wave = np.zeros_like(time)
    for number, strength in enumerate(tone.harmonics, 1):
        if strength and number * frequency < 0.45 * RATE:
            wave += strength * np.sin(number * phase)
    return wave


def _radians(turns: NDArray[np.float64]) -> Samples:
    return (turns - np.floor(turns)).astype(np.float32) * np.float32(2 * np.pi)


def _filter(wave: Samples, lowpass: float | None, highpass: float | None) -> Samples:
    size = 1 << len(wave).bit_length()
    bands = np.fft.rfftfreq(size, 1 / RATE) + 1e-3
    passed = 1 / np.sqrt((1 + (bands / (lowpass or np.inf)) ** 4) * (1 + ((highpass or 0) / bands) ** 4))
    return np.fft.irfft(np.fft.rfft(wave, size) * passed)[: len(wave)].astype(np.float32)


@cache
def _room() -> NDArray[np.complex64]:
    """Returns a hall's echo as a spectrum: noise that dies away, the treble soonest, unlike in each ear."""
    time = np.arange(frames(_ROOM_SECONDS)) / RATE
    noise = np.random.default_rng(0).standard_normal((2, len(time)), dtype=np.float32)
    swell = np.clip((time - 0.018) / 0.03, 0, 1)
    ears = [
        swell
        * (_filter(ear, 2200, 220) * np.exp(-time / 0.27) + _filter(ear, 7000, 2200) * np.exp(-time / 0.12))
        for ear in noise
    ]
    return np.fft.rfft([ear / np.linalg.norm(ear) for ear in ears], _REVERB_BLOCK).astype(np.complex64)


def add_looping(loop: Samples, samples: Samples, start: int) -> None:
    """Mix samples in. What runs off the end comes in at the beginning."""
    size = loop.shape[-1]
    while samples.shape[-1]:
        start %= size
        part, samples = samples[..., : size - start], samples[..., size - start :]
        loop[..., start : start + part.shape[-1]] += part
        start = 0


def add_reverb(stereo: Samples, send: Samples) -> None:
    tail = frames(_ROOM_SECONDS)
    for start in range(0, len(send), _REVERB_BLOCK - tail):
        block = send[start : start + _REVERB_BLOCK - tail]
        echo = np.fft.irfft(np.fft.rfft(block, _REVERB_BLOCK) * _room())
        add_looping(stereo, echo[:, : len(block) + tail].astype(np.float32), start)


def render_sound(sound: Sound) -> Samples:
    dry = np.zeros(_LONGEST_SOUND, dtype=np.float32)
    end = 1
    for layer in sound.layers:
        for at, pitch in layer.strikes():
            played = note(instruments()[layer.instrument] if layer.instrument else layer, pitch, layer.length)
            room = dry[frames(at) : frames(at) + len(played)]
            room += gain(layer.level) * played[: len(room)]
            end = max(end, frames(at) + len(room))
    dry = dry[:end]
    stereo = np.pad(np.stack([dry, dry]), ((0, 0), (0, frames(_ROOM_SECONDS) if sound.reverb else 0)))
    if sound.reverb:
        add_reverb(stereo, dry * np.float32(sound.reverb))
    peak = float(np.abs(stereo).max())
    if not peak:
        return stereo
    audible = np.flatnonzero(np.abs(stereo).max(axis=0) > peak / 2000)[-1] + 1
    return stereo[:, :audible] * np.float32(min(gain(sound.level) / loudness(stereo), _EFFECT_PEAK / peak))


def resampled(stereo: Samples, speed: float) -> Samples:
    """Plays the samples faster, and so higher, like a tape."""
    if speed == 1:
        return stereo
    old = np.arange(stereo.shape[1])
    new = np.arange(0, len(old), speed)
    return np.array([np.interp(new, old, channel) for channel in stereo], dtype=np.float32)


def to_pcm(stereo: Samples) -> NDArray[np.int16]:
    """Interleaves the channels as sound devices take them, in the shape (frames, 2)."""
    pcm = np.empty(stereo.shape[::-1], dtype=np.int16)
    for start in range(0, len(pcm), 4 * RATE):
        pcm[start : start + 4 * RATE] = np.clip(stereo[:, start : start + 4 * RATE].T, -1, 1) * 32767
    return pcm
