"""Plays a command's beats in time."""

from collections import deque
from collections.abc import Sequence

from components.events import Activated, ChainCut, DiceThrown, Event, Flopped, LevelStarted
from game.commands import Bank, Command, Push, Reroll, Roll
from game.ui.table.breakdown import running_breakdown
from game.ui.table.play import Play
from game.ui.table.show.cues import COMMAND_SOUNDS, CUES
from game.ui.table.show.pacing import Scored, plan
from game.ui.table.show.performer import Performer
from game.ui.table.show.tracking import track

CLEARING_THE_RAIL = 0.2
WINDING_UP = 0.02
"""A throw begins a frame after its press, so that no frame runs both the rules and the physics."""
CUES_A_FRAME = 8
"""In a squeezed chain, the other beats of a frame change the scene without a flourish."""


class Show:
    def __init__(self, play: Play, command: Command | None, events: Sequence[Event]) -> None:
        self._play = play
        self._beats = deque(plan(events))
        self._performer = Performer(play, command)
        self._wait = WINDING_UP if isinstance(command, Roll | Reroll | Push) else 0.0
        if command and (sound := COMMAND_SOUNDS.get(type(command))):
            self._performer.sound(sound)
        if isinstance(command, Bank):
            play.scene.counting, self._wait = running_breakdown(play.scene.state), CLEARING_THE_RAIL
            play.fill_tray()
        elif isinstance(command, Roll):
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
            cues += not isinstance(event, Activated)
            if cues <= CUES_A_FRAME or lasts > 0.1 or isinstance(event, DiceThrown | LevelStarted):
                self._cue(event)
            track(play.scene, event, play.services.session.outline)
            self._wait += lasts

    def _cue(self, event: Event) -> None:
        CUES.handle(self._performer, event)
        self._performer.show_looks(event)

    def skip(self) -> None:
        """Only what outlasts the show is still done: the count stays up, and a notice is given."""
        for event, _ in self._beats:
            track(self._play.scene, event, self._play.services.session.outline)
            if isinstance(event, ChainCut | Flopped | Scored):
                self._cue(event)
        self._beats.clear()
        self._wait = 0
