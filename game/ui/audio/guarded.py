"""Keeps the audio thread alive while the sound device comes and goes."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from game.ui.audio.speaker import Speaker, Voice
from game.ui.audio.tracks import Track
from systems.store.language import tr, tr_later

RETRY_SECONDS = 2.0
DEVICE_LOST = tr_later("The sound device stopped working. The game goes on in silence until it is back.")


class GuardedSpeaker:
    """This speaker never raises. Its voices are stopped by `free_stopped`, on the window's thread.

    On Windows, stopping a voice uses pyglet's clock, which no other thread may touch.
    """

    def __init__(self, speaker: Speaker, notify: Callable[[str], None]) -> None:
        self._speaker, self._notify = speaker, notify
        self._stopped: deque[Voice] = deque()
        self._working = True

    def __call__(self, track: Track, volume: float) -> Voice:
        try:
            voice = self._speaker(track, volume)
        except Exception:  # Each driver fails in ways of its own.
            self._report_failure()
            return _GuardedVoice(None, track.close, self._report_failure)
        self._working = True
        return _GuardedVoice(voice, lambda: self._stopped.append(voice), self._report_failure)

    def _report_failure(self) -> None:
        if self._working:
            logging.getLogger(__name__).info("The sound device failed", exc_info=True)
            self._notify(tr(DEVICE_LOST))
        self._working = False

    def free_stopped(self) -> None:
        while self._stopped:
            with suppress(Exception):  # The voice went with its device.
                self._stopped.popleft().stop()


class _GuardedVoice:
    """A voice that has failed counts as finished a little later, so that the music is tried again."""

    def __init__(self, voice: Voice | None, stop: Callable[[], None], on_failure: Callable[[], None]) -> None:
        self._voice, self._stop, self._on_failure = voice, stop, on_failure
        self._retry_at = monotonic() + RETRY_SECONDS

    @property
    def finished(self) -> bool:
        return self._voice.finished if self._voice else monotonic() >= self._retry_at

    def set_volume(self, volume: float) -> None:
        try:
            if self._voice:
                self._voice.set_volume(volume)
        except Exception:
            self._voice, self._retry_at = None, monotonic() + RETRY_SECONDS
            self._on_failure()

    def stop(self) -> None:
        self._stop()
