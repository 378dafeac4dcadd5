"""What the table's panels share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.advisor.counsel import Counsel
from game.ui.dice.tray import Perch, Shown, Tray
from game.ui.kit import Point, Rect
from game.ui.kit.motion import Counter
from game.ui.table.grip import Grip
from game.ui.table.layout import Layout, lay_out
from game.ui.table.looks import Looks
from game.ui.table.market.shelves import Shelves
from game.ui.table.moves import Moves
from game.ui.table.plot.camera import Camera
from game.ui.table.scene import Command, Piece, Scene
from game.ui.table.show.flourishes import Flourishes
from systems.vocabulary.looks import LookDef
from systems.vocabulary.modes import ModeDef

if TYPE_CHECKING:
    from game.ui.app import App


class Play:
    def __init__(self, app: App, perform: Callable[[Command], object]) -> None:
        self.app = app
        self.perform = perform
        self.scene = Scene(app.session.state)
        self.art = app.art
        self.mode = app.content.get(app.session.run.options.mode, ModeDef)
        self.looks = Looks(app.content.all(LookDef))
        self.moves: Moves = Moves(app)
        self.grip = Grip(self)
        self.camera = Camera()
        self.flourishes = Flourishes()
        self.shelves = Shelves(app.art.type, app.art.full_text)
        self.counsel = Counsel()
        self.hinting = False
        self.inspecting = False
        """Whether the sandbox's console is open."""
        self.waited = 0.0
        """Seconds towards the clock's next tick."""
        self.anchors: dict[str, Point] = {}
        """Where each figure was last drawn, for numbers to fly to."""
        self._counters: dict[str, Counter] = {}
        self.layout: Layout = self._layout_for(app.ui.stage)
        self.tray = Tray(self.layout.felt.inset(10, 6))

    @property
    def buttons(self) -> int:
        state = self.scene.state
        counts = {"level": 2 + self.scene.can_push, "shop": 1 + (state["refresh_price"] is not None)}
        return int(counts.get(self.scene.phase, 0))

    def consult(self) -> None:
        """Set the advisor thinking about the dice on the table."""
        settings = self.app.settings
        if self.scene.rolled and (settings.hints or settings.show_odds):
            self.counsel.ask(self.app.session.run)

    def _layout_for(self, stage: Rect) -> Layout:
        state, stocked = self.scene.state, any("consumable" in shelf.types for shelf in self.mode.shelves)
        has_pouch = bool(state["consumables"] or (stocked and state["pockets"]))
        return lay_out(stage, self.scene.phase == "level", self.buttons, has_pouch)

    def fit(self, stage: Rect) -> None:
        """Follow the window's size, the phase and the plot's outline."""
        self.layout = self._layout_for(stage)
        self.camera.frame(self.layout.plot_view, self.scene.slots)
        bounds = self.layout.felt.inset(10, 6)
        if self.scene.phase == "level" and bounds != self.tray.line_up.bounds:
            self.tray.resize(bounds)

    def rolling(self, name: str, value: int, seconds: float = 0.45) -> int:
        """A figure on its way to `value`."""
        counter = self._counters.setdefault(name, Counter(value, seconds))
        shown = counter.shown(value, self.app.ui.time)
        return value if self.app.settings.instant else shown

    def counted(self, name: str, value: int) -> int:
        """A part of a bank. It rolls only during the count, so a preview is never behind."""
        shown = self.rolling(name, value, 0.2)
        return shown if self.scene.banking else value

    def anchor(self, name: str) -> Point:
        return self.anchors.get(name, self.layout.side.center)

    def shown(self, die: Piece) -> Shown:
        """A bank clears the rail, to count on it."""
        on_rail = (die.locked or die.held) and not self.scene.banking
        return Shown(die.id, self.art.die_look(die), die.face or 1, on_rail, die.void)

    def dice_out(self) -> list[Shown]:
        return [self.shown(die) for die in self.scene.dice if die.face and self.scene.phase == "level"]

    def perches(self) -> dict[int, Perch]:
        return {die.id: Perch(self.camera.point(die.at), self.camera.size * 0.55) for die in self.scene.dice}

    def fill_tray(self) -> None:
        self.tray.show(self.dice_out(), self.perches())
