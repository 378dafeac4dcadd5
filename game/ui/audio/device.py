"""The sound device, through pyglet."""

import pyglet.media
from pyglet.media.codecs.base import AudioData, AudioFormat, StreamingSource

from game.ui.audio.speaker import Speaker
from game.ui.audio.tracks import Track

_FRAME_BYTES = 4
_LEAST_SECONDS = 0.5  # PulseAudio never starts a stream that does not fill its buffer


def default_speaker() -> Speaker | None:
    driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
    return None if driver is None or ".silent" in type(driver).__module__ else _PygletVoice


class _Source(StreamingSource):
    def __init__(self, track: Track) -> None:
        self.audio_format = AudioFormat(channels=2, sample_size=16, sample_rate=track.rate)  # type: ignore[assignment]
        self._track = track
        self._owed = _FRAME_BYTES * int(_LEAST_SECONDS * track.rate)

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = self._track.read(num_bytes // _FRAME_BYTES).tobytes().ljust(min(self._owed, num_bytes), b"\0")
        self._owed -= len(data)
        return AudioData(data, len(data)) if data else None


class _PygletVoice(pyglet.media.Player):
    def __init__(self, track: Track, volume: float) -> None:
        super().__init__()
        self.finished = False
        self._track = track
        self.volume = volume
        self._playing = True  # Queueing on a paused player would use pyglet's clock, from the wrong thread.
        self.queue(_Source(track))

    def on_eos(self) -> None:
        """pyglet would tidy up here, on the window's thread. That is left to the voice's owner."""
        self.finished = True

    def set_volume(self, volume: float) -> None:
        if volume != self.volume:
            self.volume = volume

    def stop(self) -> None:
        try:
            self.delete()
        finally:
            self._audio_player = None  # Otherwise a device that comes back would revive this voice.
            self._track.close()
