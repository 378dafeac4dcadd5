"""Audio that a speaker can draw on, a stretch at a time."""

from pathlib import Path
from typing import BinaryIO, Protocol

import numpy as np
from numpy.typing import NDArray

from game.mods.media import LONGEST_EFFECT
from game.ui.audio.mixdown import mixdown_matrix
from game.ui.audio.synth import RATE, Samples, resampled
from systems.store.language import tr

Pcm = NDArray[np.int16]


class UnreadableAudio(Exception):
    pass


class Track(Protocol):
    rate: int
    ended: bool

    def read(self, frames: int) -> Pcm:
        """Returns the next stereo frames: fewer than asked for only at the end."""

    def close(self) -> None: ...


class Clip:
    """A clip plays samples from memory. One that loops may begin anywhere."""

    rate = RATE

    def __init__(self, pcm: Pcm, looping: bool = False, position: int = 0) -> None:
        self._pcm = pcm
        self._looping = looping
        self.position = position
        self.ended = False

    def read(self, frames: int) -> Pcm:
        start, self.position = self.position, self.position + frames
        if self._looping and not self.ended:
            return self._pcm[np.arange(start, self.position) % len(self._pcm)]
        self.ended = self.position >= len(self._pcm)
        return self._pcm[start : self.position]

    def close(self) -> None:
        self.ended = True


class Recording:
    """A recording is a WAV, MP3, Ogg or FLAC file, which is decoded as it plays."""

    def __init__(self, source: Path | BinaryIO) -> None:
        try:
            import soundfile  # It loads a native library, which only a player's own audio needs.

            self._file = soundfile.SoundFile(source)
        except (OSError, RuntimeError, ValueError, TypeError) as error:
            raise UnreadableAudio(tr("it is not a WAV, MP3, Ogg or FLAC file that can be read")) from error
        self.rate: int = self._file.samplerate
        self._mixdown = mixdown_matrix(self._file.channels, self._file.format)
        self.ended = False
        if self._file.frames < 1 or not 4000 <= self.rate <= 192_000:
            self.close()
            raise UnreadableAudio(tr("it holds no sound that can be played"))

    def read(self, frames: int) -> Pcm:
        return (self._decode(frames) * 32767).astype(np.int16)

    def whole(self) -> Samples:
        """Returns all of a short file, at the synthesiser's rate."""
        stereo = self._decode(LONGEST_EFFECT * self.rate).T
        self.close()
        if not stereo.size:
            raise UnreadableAudio(tr("it is cut short"))
        return resampled(stereo, self.rate / RATE)

    def close(self) -> None:
        self.ended = True
        self._file.close()

    def _decode(self, frames: int) -> Samples:
        try:
            block: Samples = self._file.read(frames, dtype="float32", always_2d=True)
        except (OSError, RuntimeError):  # A file that is damaged or removed part way just ends here.
            block = np.zeros((0, len(self._mixdown)), dtype=np.float32)
        self.ended = len(block) < frames
        return np.clip(np.nan_to_num(block), -1, 1) @ self._mixdown
