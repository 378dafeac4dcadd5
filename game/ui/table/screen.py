"""The table's screen: it sends commands, has their events shown, and hands out input."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from components.events import Event
from components.ventures import EncounterEnded
from game.commands import (
    Bank,
    Buy,
    Choose,
    Command,
    Continue,
    Lock,
    Pick,
    Refresh,
    RotateCommand,
    Sell,
    TakeDare,
    Undo,
    Unlock,
    Upgrade,
    Wait,
)
from game.ui.audio import rising
from game.ui.backdrops import draw_backdrop
from game.ui.cast import restart_beat
from game.ui.dice.throw import Clack
from game.ui.kit import Action, Rect, Ui, theme
from game.ui.services import RunScreen, Services
from game.ui.table import particles, tutorial
from game.ui.table.bench import draw_bench
from game.ui.table.cells import draw_piece, pointed_cell, tile_of
from game.ui.table.face_picker import draw_face_picker
from game.ui.table.felt import draw_dice
from game.ui.table.figures import guards_of
from game.ui.table.hint import toggle_hint
from game.ui.table.hud.stage import CLOCK_SECONDS
from game.ui.table.last_bank import ask_before_losing
from game.ui.table.market.tally import lines_counted
from game.ui.table.panels import PHASES, Panel
from game.ui.table.play import Play
from game.ui.table.rehearsal import rehearse_landing
from game.ui.table.sandbox.console import Console
from game.ui.table.show.player import Show

SCENERY_FOOT = 0.68
"""The scenery stands this far down the window, where the tray does not hide it."""
ARRIVAL_SECONDS = 0.4
"""The tally, the prizes and the shop take this long to arrive."""


class TableScreen(RunScreen):
    def __init__(self, services: Services, panels: Iterable[Panel], events: Sequence[Event] = ()) -> None:
        """`events` are those of the command that led here."""
        super().__init__(services)
        self.play = Play(services, self._request)
        self._panels = [(panel.make(self.play), panel.phases) for panel in panels]
        self._console = Console(self.play)
        self._lesson: tutorial.Lesson | None = None
        self._arriving = 0.0
        self._rehearsal: Iterator[None] = iter(())
        self.play.fit(services.ui.stage)
        self.play.fill_tray()
        self.play.tray.finish()
        self._show = Show(self.play, None, events) if events else None
        self.play.consult()

    @property
    def music(self) -> str:
        state = self.play.scene.state
        if state.phase in ("pick", "shop"):
            return "shop"
        if state.phase == "level" and any(guard.source == "boss" for guard in guards_of(state)):
            return "boss"
        return "drift" if (state.level - 1) // state.cycle % 2 else "voyage"

    @property
    def busy(self) -> bool:
        return self._show is not None or self._arriving > 0

    @property
    def _shown_lesson(self) -> tutorial.Lesson | None:
        """A lesson makes way for the thing in hand, and is still learnt by putting that down."""
        grip = self.play.grip
        return None if self.busy or grip.aim or grip.piece else self._lesson

    def _request(self, command: Command) -> None:
        """Every command from the panels and the keys comes through here."""
        if not (isinstance(command, Bank) and ask_before_losing(self.play, partial(self.perform, command))):
            self.perform(command)

    def perform(self, command: Command) -> None:
        """Send a command, and begin to show what came of it."""
        self.skip()
        events = self.services.runs.send(command)
        if events is None:
            return
        play = self.play
        if self._lesson and isinstance(command, self._lesson.learnt_by):
            tutorial.learn(play, self._lesson)
        if not isinstance(command, RotateCommand | Upgrade | Wait):
            play.grip.let_go()
        if not isinstance(command, Lock | Unlock | Choose | Wait):
            play.hinting = False
        if isinstance(command, Pick | Buy | Continue | TakeDare):
            play.aftermath = next((event for event in events if isinstance(event, EncounterEnded)), None)
        if isinstance(command, Refresh):
            self.play.age = 0
            play.shelves.clear()
        self._show = Show(play, command, events)
        self._rehearsal = rehearse_landing(self.services.ui, play)
        self._advance(0)

    def skip(self) -> None:
        if self._arriving > 0:
            self._arriving, self.play.age = 0, 60
        self.play.landed = -math.inf
        if self._show:
            self.play.flourishes.clear()
            self._show.skip()
            self._catch_up()
            self.play.tray.finish()

    def _advance(self, seconds: float) -> None:
        if not self._show:
            return
        self._show.update(seconds)
        if self._show.over:
            self._catch_up()
        elif self.services.settings.instant:
            self.skip()

    def _catch_up(self) -> None:
        """The show is over: put the run's real state on screen."""
        play, state = self.play, self.services.session.state
        self._show = None
        play.queries.forget()
        if state.phase not in PHASES:
            self.services.runs.show()
            return
        if state.phase != play.scene.phase:
            self.play.age, play.waited = 0, 0
            self.services.stack.controls.forget()
            at_once = state.phase == "level" or self.services.settings.instant
            self._arriving = 0 if at_once else ARRIVAL_SECONDS
            play.shelves.clear()
        play.scene.load(state)
        if play.scene.rolled:
            play.scene.counting = None
        play.fit(self.services.ui.stage)
        play.fill_tray()
        play.consult()
        play.appraise(None)

    def update(self, dt: float) -> None:
        play, settings = self.play, self.services.settings
        seconds = dt * settings.speed
        play.flourishes.update(dt * min(settings.speed, 2))
        tumbling = play.tray.tumbling
        self._sound(play.tray.update(seconds))
        if tumbling and not play.tray.tumbling:
            self._land()
        self._advance(seconds)
        self._count_out(seconds)
        play.appraise(pointed_cell(self.services.ui))
        if play.showing and not self._show:  # A late preview has come.
            self._catch_up()
        self._lesson = None if self.busy else tutorial.lesson_due(play)
        if not self.busy and not play.inspecting and settings.real_time_clock:
            self._tick(dt)
        if self.services.ui.device != "mouse" and (cell := pointed_cell(self.services.ui)):
            play.camera.reveal(cell)

    def _land(self) -> None:
        dice = self.services.session.outline.dice
        self.services.feedback.sound("void" if any(die.void for die in dice) else "settle")
        self.play.landed = self.services.ui.time
        restart_beat(self.services.ui)

    def _sound(self, clacks: list[Clack]) -> None:
        for clack in sorted(clacks, key=lambda clack: -clack.strength)[:2]:
            name = "clack" if clack.against == "die" else "thud"
            self.services.feedback.sound(name, 0.85 + 0.3 * clack.strength, 0.25 + 0.75 * clack.strength)

    def _count_out(self, seconds: float) -> None:
        play, before = self.play, self.play.age
        self.play.age += seconds
        self._arriving -= seconds
        if play.scene.phase != "tally":
            return
        lines = lines_counted(play, play.age)
        if lines > lines_counted(play, before):
            self.services.feedback.sound("coin", rising(lines))
            play.flourishes.bump("earned")
            particles.burst(self.services.effects, "coins", play.anchor("earned"), theme.GOLD, 6)

    def _tick(self, dt: float) -> None:
        play, wait = self.play, Wait()
        if not play.queries.why_not(wait) and not self._shown_lesson:
            play.waited += dt
            if play.waited >= CLOCK_SECONDS:
                play.waited = 0
                self.perform(wait)

    def draw(self, ui: Ui) -> None:
        play = self.play
        play.fit(ui.stage)
        if play.tray.tumbling:
            next(self._rehearsal, None)
        with ui.beneath():
            draw_backdrop(ui, play.art.world(play.scene.state), 0.1, SCENERY_FOOT)
            if lesson := self._shown_lesson:
                tutorial.draw_spotlight(ui, play, lesson)
        for draw_panel, phases in self._panels:
            if play.scene.phase in phases:
                draw_panel(ui)
        with ui.above():
            draw_dice(ui, play, settled=not self.busy)
            self._draw_top(ui)

    def _draw_top(self, ui: Ui) -> None:
        play, grip, layout = self.play, self.play.grip, self.play.layout
        lane, corner = layout.plot, layout.corner
        if lesson := self._shown_lesson:
            tutorial.draw_lesson(ui, play, lesson)
            if (card := tutorial.lesson_card(play)) == corner:
                corner = lane
            else:
                lane = lane.cut_top(card.h)[1]
        self.services.effects.put_toasts(lane, corner)
        play.flourishes.draw(ui)
        if grip.dragged and grip.piece:
            tile = tile_of(Rect.around((0, -0.2 * play.camera.size), play.camera.size))
            sway = (ui.pointer[0] - ui.ease("dragged", ui.pointer[0], 14)) / 160
            with ui.moved(*ui.pointer, zoom=0.9, angle=max(-0.5, min(0.5, sway))):
                draw_piece(ui, play.art, grip.piece, tile)
        elif grip.dragged and grip.aim and pointed_cell(ui) not in grip.aim.cells:
            play.art.draw_kind(ui, grip.aim.kind, ui.pointer, 56)
        if grip.aim and not grip.aim.cells:
            (draw_bench if grip.aim.forges else draw_face_picker)(ui, play, grip.aim)
        if play.inspecting:
            self._console.draw(ui)

    def act(self, action: Action) -> bool:
        services, play = self.services, self.play
        match action:
            case Action.BACK:
                if not play.grip.let_go():
                    services.navigation.open("pause")
            case Action.CONFIRM if play.grip.aim and play.grip.aim.cells and services.ui.device == "mouse":
                play.grip.aim_at(pointed_cell(services.ui) or play.grip.aim.first_cell)
            case Action.HINT:
                toggle_hint(play)
            case Action.UNDO:
                self.perform(Undo())
            case Action.ROTATE | Action.SELL:
                if cell := play.grip.piece.at if play.grip.piece else pointed_cell(services.ui):
                    self.perform(RotateCommand(at=cell) if action is Action.ROTATE else Sell(at=cell))
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                play.camera.zoom(1 if action is Action.ZOOM_IN else -1)
            case Action.NEXT | Action.PREVIOUS:
                self._jump(1 if action is Action.NEXT else -1)
            case _:
                return super().act(action) or self._act_in_sandbox(action)
        return True

    def _act_in_sandbox(self, action: Action) -> bool:
        if not self.services.session.state.sandbox or action not in (Action.CONSOLE, Action.RELOAD):
            return False
        if action is Action.CONSOLE:
            self.play.inspecting = True
        elif self.services.runs.reload_content(self.services.settings.mods):
            self.services.ui.renderer.atlas.clear()
        return True

    def _jump(self, step: int) -> None:
        """Move the focus to the next panel that has anything to press."""
        ui, layout = self.services.ui, self.play.layout
        panels = [
            layout.plot_view,
            layout.plot_tools,
            layout.lower,
            layout.side,
            layout.pouch,
            layout.actions,
            layout.strip,
            layout.aside,
        ]
        here = ui.find(ui.focus)
        start = next((at for at, panel in enumerate(panels) if here and panel.holds(here.rect.center)), -1)
        for turn in range(1, len(panels) + 1):
            panel = panels[(start + step * turn) % len(panels)]
            if spots := [s for s in ui.spots if s.focusable and s.press and panel.holds(s.rect.center)]:
                ui.focus = min(spots, key=lambda spot: (spot.rect.x, spot.rect.y)).key
                ui.device = "keys" if ui.device == "mouse" else ui.device
                return

    def scroll(self, steps: float) -> None:
        if steps:
            self.play.camera.zoom(1 if steps > 0 else -1, self.services.ui.pointer)

    def key(self, name: str) -> bool:
        return self.play.inspecting and self._console.key(name)

    def typed(self, text: str) -> None:
        if self.play.inspecting:
            self._console.typed(text)
