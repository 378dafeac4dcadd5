"""The table's screen: it sends commands, has their events shown, and hands out input."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from components.events import Event
from game.ui.audio import rising
from game.ui.backdrops import draw_backdrop
from game.ui.dice.throw import Clack
from game.ui.kit import Action, Rect, Screen, Ui, theme, widgets
from game.ui.table import particles, tutorial
from game.ui.table.face_picker import draw_face_picker
from game.ui.table.felt import draw_dice, draw_felt
from game.ui.table.hands import draw_hand_list
from game.ui.table.hint import toggle_hint
from game.ui.table.hud.actions import draw_actions
from game.ui.table.hud.ledger import draw_ledger
from game.ui.table.hud.pouch import draw_pouch
from game.ui.table.hud.rules import CLOCK_SECONDS, guards_of
from game.ui.table.hud.status import draw_status
from game.ui.table.market.shop import draw_prizes, draw_shop
from game.ui.table.market.tally import draw_tally, lines_counted
from game.ui.table.play import Play
from game.ui.table.plot.cells import draw_piece, tile_of
from game.ui.table.plot.panel import PlotPanel, pointed_cell
from game.ui.table.sandbox.console import Console
from game.ui.table.scene import Command
from game.ui.table.show.player import Show
from game.view.plain import event_json

if TYPE_CHECKING:
    from game.ui.app import App

PHASES = ("level", "tally", "pick", "shop")
_BETWEEN_LEVELS = {"tally": draw_tally, "pick": draw_prizes, "shop": draw_shop}
ARRIVAL_SECONDS = 0.4
"""The tally, the prizes and the shop take this long to arrive, so that one press too many leaves none."""
_PIECE_VERBS = {Action.ROTATE: "rotate", Action.SELL: "sell"}


class TableScreen(Screen):
    def __init__(self, app: App, events: Sequence[Event] = ()) -> None:
        """`events` are those of the command that led here."""
        self._app = app
        self.play = Play(app, self.perform)
        self._plot = PlotPanel(self.play)
        self._console = Console(self.play)
        self._lesson: tutorial.Lesson | None = None
        self._age = 0.0
        """Seconds since the lower panel's contents arrived."""
        self._arriving = 0.0
        self.play.fit(app.ui.stage)
        self.play.fill_tray()
        self.play.tray.finish()
        self._show = Show(self.play, {}, [event_json(event) for event in events]) if events else None
        self.play.consult()

    @property
    def music(self) -> str:
        state = self.play.scene.state
        if state["phase"] in ("pick", "shop"):
            return "shop"
        if state["phase"] == "level" and any(guard["source"] == "boss" for guard in guards_of(state)):
            return "boss"
        return "drift" if (state["level"] - 1) // state["cycle"] % 2 else "voyage"

    @property
    def busy(self) -> bool:
        return self._show is not None or self._arriving > 0

    def perform(self, command: Command) -> None:
        """Send a command, and begin to show what came of it."""
        self.skip()
        events = self._app.send(command)
        if events is None:
            return
        play, verb = self.play, command["do"]
        if self._lesson and verb in self._lesson.learnt_by:
            tutorial.learn(play, self._lesson)
        if verb not in ("rotate", "upgrade", "wait"):
            play.grip.let_go()
        if verb not in ("lock", "unlock", "choose", "wait"):
            play.hinting = False
        if verb == "refresh":
            self._age = 0
            play.shelves.clear()
        self._show = Show(play, command, [event_json(event) for event in events])
        self._advance(0)

    def skip(self) -> None:
        if self._arriving > 0:
            self._arriving, self._age = 0, 60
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
        elif self._app.settings.instant:
            self.skip()

    def _catch_up(self) -> None:
        """The show is over: put the run's real state on screen."""
        play, state = self.play, self._app.session.state
        self._show = None
        play.moves.forget()
        if state["phase"] not in PHASES:
            self._app.route()
            return
        if state["phase"] != play.scene.phase:
            self._age, play.waited = 0, 0
            self._app.controls.forget()
            at_once = state["phase"] == "level" or self._app.settings.instant
            self._arriving = 0 if at_once else ARRIVAL_SECONDS
            play.shelves.clear()
        play.scene.load(state)
        if play.scene.rolled:
            play.scene.counting = None
        play.fit(self._app.ui.stage)
        play.fill_tray()
        play.consult()

    def update(self, dt: float) -> None:
        play, settings = self.play, self._app.settings
        seconds = dt * settings.speed
        play.flourishes.update(dt * min(settings.speed, 2))
        tumbling = play.tray.tumbling
        self._sound(play.tray.update(seconds))
        if tumbling and not play.tray.tumbling:
            any_void = any(die["void"] for die in self._app.session.state["dice"])
            self._app.sound("void" if any_void else "settle")
        self._advance(seconds)
        self._count_out(seconds)
        self._lesson = None if self.busy or play.grip.aim or play.grip.piece else tutorial.lesson_due(play)
        if not self.busy and not play.inspecting and settings.real_time_clock:
            self._tick(dt)
        if self._app.ui.device != "mouse" and (cell := pointed_cell(self._app.ui)):
            play.camera.reveal(cell)

    def _sound(self, clacks: list[Clack]) -> None:
        for clack in sorted(clacks, key=lambda clack: -clack.strength)[:2]:
            name = "clack" if clack.against == "die" else "thud"
            self._app.sound(name, 0.85 + 0.3 * clack.strength, 0.25 + 0.75 * clack.strength)

    def _count_out(self, seconds: float) -> None:
        play, before = self.play, self._age
        self._age += seconds
        self._arriving -= seconds
        if play.scene.phase != "tally":
            return
        lines = lines_counted(play, self._age)
        if lines > lines_counted(play, before):
            self._app.sound("coin", rising(lines))
            play.flourishes.bump("earned")
            particles.burst(self._app.effects, "coins", play.anchor("earned"), theme.GOLD, 6)

    def _tick(self, dt: float) -> None:
        play, wait = self.play, {"do": "wait"}
        if not play.moves.why_not(wait) and not self._lesson:
            play.waited += dt
            if play.waited >= CLOCK_SECONDS:
                play.waited = 0
                self.perform(wait)

    def draw(self, ui: Ui) -> None:
        play = self.play
        play.fit(ui.stage)
        draw_backdrop(ui, play.art.world(play.scene.state), 0.4)
        if self._lesson and not self.busy:
            tutorial.draw_spotlight(ui, play, self._lesson)
        draw_status(ui, play)
        self._plot.draw(ui)
        if play.scene.phase == "level":
            draw_ledger(ui, play)
            draw_felt(ui, play)
            draw_actions(ui, play)
        else:
            draw_hand_list(ui, play, widgets.panel(ui, play.layout.side, "Your hands"))
            _BETWEEN_LEVELS[play.scene.phase](ui, play, self._age)
        draw_pouch(ui, play)
        with ui.above():
            draw_dice(ui, play, settled=not self.busy)
            self._draw_top(ui)

    def _draw_top(self, ui: Ui) -> None:
        play, grip = self.play, self.play.grip
        if self._lesson and not self.busy:
            tutorial.draw_lesson(ui, play, self._lesson)
        play.flourishes.draw(ui)
        if grip.dragged and grip.piece:
            tile = tile_of(Rect.around((0, 0), play.camera.size))
            sway = (ui.pointer[0] - ui.ease("dragged", ui.pointer[0], 14)) / 160
            with ui.moved(*ui.pointer, zoom=1.15, angle=max(-0.5, min(0.5, sway))):
                draw_piece(ui, play.art, grip.piece, tile)
        elif grip.dragged and grip.aim and not pointed_cell(ui):
            play.art.draw_kind(ui, grip.aim.kind, ui.pointer, 56)
        if grip.aim and grip.aim.faces:
            draw_face_picker(ui, play, grip.aim)
        if play.inspecting:
            self._console.draw(ui)

    def act(self, action: Action) -> bool:
        app, play = self._app, self.play
        match action:
            case Action.BACK:
                if not play.grip.let_go():
                    app.pause()
            case Action.CONFIRM if play.grip.aim and play.grip.aim.cells and app.ui.device == "mouse":
                play.grip.aim_at(pointed_cell(app.ui) or play.grip.aim.first_cell)
            case Action.HINT:
                toggle_hint(play)
            case Action.UNDO:
                self.perform({"do": "undo"})
            case Action.ROTATE | Action.SELL:
                if cell := play.grip.piece.at if play.grip.piece else pointed_cell(app.ui):
                    self.perform({"do": _PIECE_VERBS[action], "at": list(cell)})
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                play.camera.zoom(1 if action is Action.ZOOM_IN else -1)
            case Action.NEXT | Action.PREVIOUS:
                self._jump(1 if action is Action.NEXT else -1)
            case _:
                return app.act_on_run(action) or self._act_in_sandbox(action)
        return True

    def _act_in_sandbox(self, action: Action) -> bool:
        if not self._app.session.sandbox or action not in (Action.CONSOLE, Action.RELOAD):
            return False
        if action is Action.CONSOLE:
            self.play.inspecting = True
        else:
            self._app.reload_content()
        return True

    def _jump(self, step: int) -> None:
        """Move the focus to the next panel that has anything to press."""
        ui, layout = self._app.ui, self.play.layout
        panels = [layout.plot_view, layout.plot_tools, layout.lower, layout.pouch, layout.actions]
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
            self.play.camera.zoom(1 if steps > 0 else -1, self._app.ui.pointer)

    def key(self, name: str) -> bool:
        return self.play.inspecting and self._console.key(name)

    def typed(self, text: str) -> None:
        if self.play.inspecting:
            self._console.typed(text)
