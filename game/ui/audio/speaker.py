"""What the rest of the audio code needs of a sound device."""

from typing import Protocol

from game.ui.audio.tracks import Track


class Voice(Protocol):
    """A voice is a track that is sounding. `finished` turns true once the last of it has been heard."""

    @property
    def finished(self) -> bool: ...

    def set_volume(self, volume: float) -> None: ...

    def stop(self) -> None: ...


class Speaker(Protocol):
    def __call__(self, track: Track, volume: float) -> Voice: ...
