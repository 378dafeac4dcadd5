"""Decides which music plays, and cross-fades. The player's own files take the place of ours."""

import math
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from pathlib import Path
from random import Random

from game.ui.audio.band import perform
from game.ui.audio.score import PIECES, Score
from game.ui.audio.speaker import Speaker, Voice
from game.ui.audio.synth import RATE, to_pcm
from game.ui.audio.tracks import Clip, Pcm, Recording, Track, UnreadableAudio
from systems.store.language import tr

FADE_SECONDS = 1.6

_PLAYLIST = "playlist"
_PIECES_IN_MEMORY = 3
_NOT_MUSIC = frozenset(
    {".txt", ".md", ".jpg", ".jpeg", ".png", ".ini", ".db", ".m3u", ".m3u8", ".pdf", ".cue"}
)


@dataclass
class _Deck:
    """`programme` is a piece's name, or the playlist."""

    programme: str
    track: Track
    voice: Voice
    fade: float


def render(piece: str) -> Pcm:
    return to_pcm(perform(Score.load(piece)))


class Jukebox:
    def __init__(
        self, speaker: Speaker, executor: Executor, folder: Path | None, notify: Callable[[str], None]
    ) -> None:
        self._speaker = speaker
        self._executor = executor
        self._notify = notify
        self._files = _music_files(folder)
        self._rendered: dict[str, Future[Pcm]] = {}
        self._resume_at: dict[str, int] = {}
        self._playing: _Deck | None = None
        self._leaving: list[_Deck] = []

    @property
    def fading(self) -> bool:
        return bool(self._leaving or (self._playing and self._playing.fade < 1))

    def update(self, piece: str | None, volume: float, seconds: float) -> None:
        """What was playing goes on until what is wanted is ready."""
        programme = self._programme(piece) if piece and volume else None
        playing = self._playing
        if programme is None:
            self._retire()
        elif playing is None or playing.programme != programme or playing.voice.finished:
            self._start(programme)
        for deck in [*self._leaving, *filter(None, [self._playing])]:
            step = seconds / FADE_SECONDS if deck is self._playing else -seconds / FADE_SECONDS
            deck.fade = min(max(deck.fade + step, 0), 1)
            deck.voice.set_volume(volume * math.sin(deck.fade * math.pi / 2))
            if deck is not self._playing and not deck.fade:
                self._leaving.remove(deck)
                deck.voice.stop()

    def _programme(self, piece: str) -> str:
        return _PLAYLIST if self._files_for(_PLAYLIST) and not self._files_for(piece) else piece

    def _files_for(self, programme: str) -> list[Path]:
        """A file named after a piece stands in for that one. The others make the playlist."""
        return [
            f for f in self._files if programme == (f.stem.lower() if f.stem.lower() in PIECES else _PLAYLIST)
        ]

    def _start(self, programme: str) -> None:
        files = self._files_for(programme)
        track = self._open(files[0]) if files else self._stock_piece(programme)
        if track is not None:
            follows_on = self._playing is not None and self._playing.voice.finished
            self._retire()
            self._playing = _Deck(programme, track, self._speaker(track, 0), fade=float(follows_on))

    def _retire(self) -> None:
        if deck := self._playing:
            if isinstance(deck.track, Clip):
                self._resume_at[deck.programme] = deck.track.position - RATE
            self._leaving.append(deck)
        self._playing = None

    def _open(self, file: Path) -> Track | None:
        self._files.remove(file)
        try:
            recording = Recording(file)
        except UnreadableAudio as error:
            self._notify(tr("{file} was skipped: {cause}.", file=file.name, cause=error))
            return None
        self._files.append(file)
        return recording

    def _stock_piece(self, piece: str) -> Track | None:
        """A piece resumes where it left off, so that short visits do not replay its opening for ever."""
        rendering = self._rendered.pop(piece, None) or self._executor.submit(render, piece)
        self._rendered[piece] = rendering
        if len(self._rendered) > _PIECES_IN_MEMORY:
            self._rendered.pop(next(iter(self._rendered))).cancel()
        if not rendering.done():
            return None
        return Clip(rendering.result(), looping=True, position=self._resume_at.get(piece, 0))


def _music_files(folder: Path | None) -> list[Path]:
    try:
        found = [file for file in folder.rglob("*") if file.is_file()] if folder else []
    except OSError:
        return []
    files = [
        file for file in found if not file.name.startswith(".") and file.suffix.lower() not in _NOT_MUSIC
    ]
    Random().shuffle(files)
    return files
