"""Plays a command's beats in time."""

from collections import deque
from collections.abc import Sequence

from game.ui.table.play import Play
from game.ui.table.scene import Record
from game.ui.table.show.cues import Cues
from game.ui.table.show.pacing import plan
from game.ui.table.show.tracking import track

CLEARING_THE_RAIL = 0.2
CUES_A_FRAME = 8
"""In a squeezed chain, the other beats of a frame change the scene without a flourish."""


class Show:
    def __init__(self, play: Play, command: Record, events: Sequence[Record]) -> None:
        self._play = play
        self._beats = deque(plan(events))
        self._cues = Cues(play, command)
        self._wait = 0.0
        if command.get("do") == "bank":
            play.scene.counting, self._wait = play.scene.running(), CLEARING_THE_RAIL
            play.fill_tray()
        elif command.get("do") == "roll":
            play.scene.counting = None

    @property
    def over(self) -> bool:
        return not self._beats and self._wait <= 0 and not self._play.tray.tumbling

    def update(self, seconds: float) -> None:
        play = self._play
        if play.tray.tumbling:
            return
        self._wait -= seconds
        cues = 0
        while self._beats and self._wait <= 0 and not play.tray.tumbling:
            event, lasts = self._beats.popleft()
            cues += event["type"] != "activated"
            if cues <= CUES_A_FRAME or lasts > 0.1 or event["type"] in ("thrown", "level_started"):
                self._cues.play(event)
            track(play.scene, event, play.app.session.state)
            self._wait += lasts

    def skip(self) -> None:
        """Only what outlasts the show is still done: the count stays up, and a notice is given."""
        for event, _ in self._beats:
            track(self._play.scene, event, self._play.app.session.state)
            if event["type"] in ("chain_cut", "flopped", "scored"):
                self._cues.play(event)
        self._beats.clear()
        self._wait = 0
