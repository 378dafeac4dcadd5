"""A replay: the run's own screens, played by its saved commands, under a bar of controls."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.run import Json
from game.ui.kit import Action, Rect, Screen, Ui, theme, widgets

if TYPE_CHECKING:
    from game.ui.app import App, RunScreen

_PAUSES = {"lock": 0.15, "unlock": 0.15, "wait": 0.1, "continue": 1.2, "travel": 1.2, "pick": 1.2}
_USUAL_PAUSE = 0.6
_PACES = (1, 2, 4, 8)


class Replay:
    def __init__(self, commands: Sequence[str]) -> None:
        self.commands = commands
        self.played = 0
        self.pace = 1
        self.paused = False
        self.due: Json | None = None
        """The one command that may be sent. The screens' own, such as the clock's, are ignored."""

    @property
    def over(self) -> bool:
        return self.played >= len(self.commands)

    def toggle(self) -> None:
        self.paused = not self.paused

    def hurry(self) -> None:
        self.pace = _PACES[(_PACES.index(self.pace) + 1) % len(_PACES)]


class Watching(Screen):
    def __init__(self, app: App, replay: Replay, shown: RunScreen) -> None:
        self.app, self.replay, self.shown = app, replay, shown
        self._rested = 0.0

    @property
    def music(self) -> str | None:
        return self.shown.music

    def update(self, dt: float) -> None:
        replay = self.replay
        self.shown.update(dt * replay.pace)
        if self.shown.busy or replay.paused or replay.over or self.app.screen is not self:
            return
        self._rested += dt * replay.pace
        command = json.loads(replay.commands[replay.played])
        if self._rested >= _PAUSES.get(command["do"], _USUAL_PAUSE):
            self._rested, replay.due = 0, command
            if not self.app.session.run.allows(command):
                replay.commands = replay.commands[: replay.played]
                self.app.effects.toast("The replay stops here: the game has changed since it was played.")
            else:
                replay.played += 1
                self.shown.perform(command)

    def draw(self, ui: Ui) -> None:
        self.shown.draw(ui)
        for spot in ui.spots:
            spot.press = spot.alt = spot.drag = spot.action = None
            spot.default = spot.focusable = False
        with ui.above():
            self._draw_bar(ui, Rect.around((ui.area.w / 2, ui.stage.y + 32), 660, 58))

    def _draw_bar(self, ui: Ui, rect: Rect) -> None:
        replay = self.replay
        ui.box(rect, theme.PANEL._replace(edge=theme.GOLD))
        buttons, progress = rect.inset(14, 9).cut_right(420, 14)
        label, bar = progress.cut_top(24, 3)
        ui.heading("Replay over" if replay.over else "Replay", label, 20, theme.GOLD)
        widgets.bar(ui, bar, replay.played / max(1, len(replay.commands)))
        play, rest = buttons.cut_left(160, 8)
        pace, stop = rest.columns(2, 8)
        widgets.button(ui, play, "Play" if replay.paused else "Pause", replay.toggle, theme.GREEN,
                       action=Action.BANK, default=True, repeat=True)  # fmt: skip
        widgets.button(ui, pace, f"{replay.pace}×", replay.hurry, theme.BLUE, action=Action.NEXT, repeat=True)
        widgets.button(ui, stop, "Stop", self.app.show_title, theme.RED, action=Action.BACK)
