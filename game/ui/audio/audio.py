"""The window's one door to sound. Its calls only leave notes: a thread of its own does all the work."""

import logging
import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event, Thread
from time import monotonic

from game.ui.audio.guarded import GuardedSpeaker
from game.ui.audio.jukebox import Jukebox
from game.ui.audio.recipes import stock_sounds
from game.ui.audio.score import PIECES
from game.ui.audio.soundboard import Cue, Soundboard, SoundName
from game.ui.audio.speaker import Speaker
from systems.store.language import tr, tr_later

_PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)
_CUES_A_FRAME = 4
_FADE_STEP = 0.025
_IDLE_STEP = 0.25
NO_DEVICE = tr_later("No sound device was found, so the game is silent.")


def rising(step: int) -> float:
    """Returns the pitch for a step of a chain. It climbs a pentatonic scale, then trills at the top."""
    top = len(_PENTATONIC) - 1
    return float(2 ** (_PENTATONIC[max(step, 0) if step <= top else top - (step - top) % 2] / 12))


def find_speaker() -> Speaker | None:
    from game.ui.audio.device import default_speaker  # Merely importing it opens the device.

    return default_speaker()


class Audio:
    """Work begins at the first `update`, so the first frame never waits. A `device` of None is mute."""

    def __init__(
        self, music_folder: Path | None = None, device: Callable[[], Speaker | None] | None = find_speaker
    ) -> None:
        self._music_volume = self._sound_volume = 1.0
        self._piece: str | None = None
        self._this_frame: list[Cue] = []
        self._cues: deque[Cue] = deque(maxlen=2 * _CUES_A_FRAME)
        self._notices: deque[str] = deque()
        self._wake = Event()
        self._closed = device is None
        self._speaker: GuardedSpeaker | None = None
        self._thread = Thread(target=self._work, args=(device, music_folder), name="audio", daemon=True)

    @staticmethod
    def silent() -> "Audio":
        return Audio(device=None)

    def play(self, name: SoundName, pitch: float = 1.0, volume: float = 1.0, pan: float = 0.0) -> None:
        """`name` is a stock sound, or the path of a recipe or a recording. `pan` runs from -1 to 1."""
        if (volume := min(volume, 1) * self._sound_volume) > 0:
            self._this_frame.append(Cue(name, min(max(pitch, 0.25), 4), volume, min(max(pan, -1), 1)))

    def music(self, piece: str | None) -> None:
        if piece is not None and piece not in PIECES:
            raise ValueError(f'There is no piece "{piece}". There are: {", ".join(PIECES)}.')
        if piece != self._piece:
            self._piece = piece
            self._wake.set()

    def set_volumes(self, master: float, music: float, sounds: float) -> None:
        self._music_volume, self._sound_volume = master * music, master * sounds
        self._wake.set()

    def update(self, dt: float) -> None:
        """Send off this frame's loudest few sounds."""
        if self._thread.ident is None and not self._closed:
            self._thread.start()
        self._free_voices()
        if self._this_frame:
            loudest = {str(cue.name): cue for cue in sorted(self._this_frame, key=lambda cue: cue.volume)}
            self._cues += sorted(loudest.values(), key=lambda cue: -cue.volume)[:_CUES_A_FRAME]
            self._this_frame.clear()
            self._wake.set()

    def notices(self) -> list[str]:
        """Returns what the player should be told since the last call."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(timeout=1)
        self._free_voices()

    def _free_voices(self) -> None:
        if self._speaker:
            self._speaker.free_stopped()

    def _work(self, device: Callable[[], Speaker | None], music_folder: Path | None) -> None:
        executor = ThreadPoolExecutor(1, "synthesis")
        notify = self._notices.append
        try:
            if (found := device()) is not None:
                speaker = self._speaker = GuardedSpeaker(found, notify)
                self._serve(Soundboard(speaker, notify), Jukebox(speaker, executor, music_folder, notify))
            elif self._music_volume or self._sound_volume:
                notify(tr(NO_DEVICE))
        except Exception:  # No failure of the sound is worth ending a run for.
            logging.getLogger(__name__).info("Sound stopped", exc_info=True)
            notify(tr("The sound stopped working. The game goes on in silence."))
        finally:
            executor.shutdown(wait=False, cancel_futures=True)

    def _serve(self, board: Soundboard, jukebox: Jukebox) -> None:
        unprepared = list(reversed(stock_sounds()))
        before = monotonic()
        try:
            while not self._closed:
                self._wake.clear()
                while self._cues:
                    board.play(self._cues.popleft(), monotonic())
                now = monotonic()
                board.release(now)
                jukebox.update(self._piece, self._music_volume, min(now - before, 2 * _FADE_STEP))
                before = now
                if unprepared:
                    board.prepare(unprepared.pop())
                self._wake.wait(_FADE_STEP if jukebox.fading or unprepared else _IDLE_STEP)
        finally:
            board.release(math.inf)
            jukebox.update(None, 0, math.inf)
