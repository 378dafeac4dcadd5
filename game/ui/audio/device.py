"""The sound device, through pyglet."""

from contextlib import suppress
from threading import Lock
from typing import Any

import pyglet.media
from pyglet.media.codecs.base import AudioData, AudioFormat, StreamingSource

from game.ui.audio.speaker import Speaker
from game.ui.audio.tracks import Track

_FRAME_BYTES = 4
_CHECK_SECONDS = 0.5
_LEAST_SECONDS = 0.5  # PulseAudio never starts a stream that does not fill its buffer.
_engine_lock = Lock()


def default_speaker() -> Speaker | None:
    driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
    return None if driver is None or ".silent" in type(driver).__module__ else _PygletVoice


def watch_windows_device() -> None:
    """Call this on the window's thread, where pyglet tears XAudio2 down when the last device goes.

    That must not happen while the audio thread starts a voice. pyglet would also revive every voice later,
    and raise on one that had been freed. They are ended instead, and the jukebox starts the music again.
    """
    engine: Any = getattr(pyglet.media.get_audio_driver(), "_xa2_driver", None)  # type: ignore[no-untyped-call]

    def check(dt: float) -> None:
        with _engine_lock, suppress(ImportError, OSError):  # A device may be gone again before it is opened.
            engine._check_state(dt)
        while engine._players:
            with suppress(ReferenceError):
                engine._players.pop().on_eos()

    if engine:
        pyglet.clock.unschedule(engine._check_state)
        pyglet.clock.schedule_interval(check, _CHECK_SECONDS)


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
        with _engine_lock:
            self.queue(_Source(track))

    def on_eos(self) -> None:
        """pyglet would tidy up here, on the window's thread. That is left to the voice's owner."""
        self.finished = True

    def set_volume(self, volume: float) -> None:
        if volume != self.volume:
            with _engine_lock:
                self.volume = volume

    def stop(self) -> None:
        try:
            self.delete()
        finally:
            self._audio_player = None  # Otherwise pyglet would try to delete it again when it is freed.
            self._track.close()
