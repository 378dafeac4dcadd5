"""A replay: the run's own screens, played by its saved commands, under a bar of controls."""

import json

from game.commands import Continue, Lock, Pick, Travel, Unlock, Wait
from game.saves.replays import ends_as_saved
from game.ui.kit import Action, Rect, Screen, Ui, theme, widgets
from game.ui.replay import Replay
from game.ui.services import RunScreen, Services
from systems.store.errors import Refused
from systems.store.language import tr, tr_context

_PAUSES = {Lock: 0.15, Unlock: 0.15, Wait: 0.1, Continue: 1.2, Travel: 1.2, Pick: 1.2}
_USUAL_PAUSE = 0.6


class Watching(Screen):
    def __init__(self, services: Services, replay: Replay, shown: RunScreen) -> None:
        self.services, self.replay, self.shown = services, replay, shown
        self._rested = 0.0

    @property
    def music(self) -> str | None:
        return self.shown.music

    def update(self, dt: float) -> None:
        replay = self.replay
        self.shown.update(dt * replay.pace)
        if self.shown.busy or replay.paused or replay.finished or self.services.stack.screen is not self:
            return
        self._rested += dt * replay.pace
        if not replay.over:
            self._play_next()
        elif ends_as_saved(self.services.session.run, replay.saved):
            replay.finished = True
        else:
            self.services.runs.show_saved_ending(replay)

    def _play_next(self) -> None:
        replay = self.replay
        try:
            command = self.services.session.read(json.loads(replay.commands[replay.played]))
        except Refused:
            self.services.runs.show_saved_ending(replay)
            return
        if self._rested >= _PAUSES.get(type(command), _USUAL_PAUSE):
            self._rested, replay.due = 0, command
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
        ui.heading(tr("Replay over") if replay.over else tr("Replay"), label, 20, theme.GOLD)
        widgets.bar(ui, bar, replay.played / max(1, len(replay.commands)))
        play, rest = buttons.cut_left(160, 8)
        pace, stop = rest.columns(2, 8)
        verb = tr_context("replay", "Play") if replay.paused else tr_context("replay", "Pause")
        widgets.button(ui, play, verb, replay.toggle, theme.GREEN,
                       action=Action.BANK, default=True, repeat=True)  # fmt: skip
        widgets.button(ui, pace, f"{replay.pace}×", replay.hurry, theme.BLUE, action=Action.NEXT, repeat=True)
        widgets.button(
            ui,
            stop,
            tr_context("replay", "Stop"),
            self.services.runs.exit_to_title,
            theme.RED,
            action=Action.BACK,
        )
