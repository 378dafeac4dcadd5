"""What the table's panels share."""

import math
from collections.abc import Callable
from copy import copy

from components.core import Cell
from components.ventures import EncounterEnded
from game.advisor.counsel import Counsel
from game.commands import Command
from game.ui.dice.tray import Perch, Shown, Tray
from game.ui.forecasts.worker import PlotPayoff
from game.ui.kit import Point, Rect
from game.ui.kit.motion import Counter
from game.ui.pieces import Piece
from game.ui.services import Services
from game.ui.table.additions import Additions
from game.ui.table.appraisal import Appraisal
from game.ui.table.camera import Camera
from game.ui.table.flourishes import Flourishes
from game.ui.table.grip import Grip
from game.ui.table.island import extent_of
from game.ui.table.layout import Layout, lay_out
from game.ui.table.looks import Looks
from game.ui.table.queries import Queries
from game.ui.table.scene import Scene
from game.ui.table.shelves import Shelves
from game.view.state import RunState
from systems.definitions.looks import LookDef
from systems.definitions.modes import ModeDef

CASCADE_SECONDS, LAST_TURN = 0.014, 7


class Play:
    """One table's scene, layout and tools. Panels draw from it, and send commands through `perform`."""

    def __init__(self, services: Services, perform: Callable[[Command], object]) -> None:
        self.services = services
        self.perform = perform
        self.scene = Scene(services.session.state)
        self.art = services.art
        self.mode = services.content.get(self.scene.state.mode, ModeDef)
        self.looks = Looks(services.content.all(LookDef))
        self.queries = Queries(services.session)
        self.camera = Camera()
        self.grip = Grip(services, self.scene, self.queries, self.camera, perform, self.mode.grows)
        self.flourishes = Flourishes()
        self.shelves = Shelves(services.art.type)
        self.additions = Additions(services)
        self.appraisal = Appraisal(services, self.scene, self.grip)
        self.counsel = Counsel()
        self.hinting = False
        self.aftermath: EncounterEnded | None = None
        """What came of an encounter, until the player has read it."""
        self.inspecting = False
        """Whether the sandbox's console is open."""
        self.age = 0.0
        """Seconds since the lower panel's contents arrived."""
        self.waited = 0.0
        """Seconds towards the clock's next tick."""
        self.landed = -math.inf
        """When the dice last came to rest."""
        self.anchors: dict[str, Point] = {}
        """Where each figure was last drawn, for numbers to fly to."""
        self._counters: dict[str, Counter] = {}
        self.layout: Layout = self._layout_for(services.ui.stage)
        self.tray = Tray(self.layout.dice)

    def ahead(self, state: RunState) -> "Play":
        """Returns this table as it will be in that state, to be drawn and not played on."""
        play = copy(self)
        play.scene, play.queries = copy(self.scene), Queries(self.services.session)
        play.anchors, play._counters, play.tray = {}, {}, Tray(self.layout.dice)
        play.scene.load(state)
        play.scene.counting = None
        play.fill_tray()
        play.tray.finish()
        return play

    @property
    def buttons(self) -> int:
        state = self.scene.state
        counts = {"tally": 1, "level": 2 + self.scene.can_push, "shop": 1 + (state.refresh_price is not None)}
        return int(counts.get(self.scene.phase, 0))

    @property
    def showing(self) -> bool:
        """Whether the scene trails the run, so that its preview is out of date."""
        return not self.services.session.is_at(self.scene.state)

    @property
    def hears_sparks(self) -> bool:
        """Whether sparks are worth a word. They are not while nothing listens, as in Classic."""
        state = self.scene.state
        if state.preview and state.preview.sparks:
            return True
        return self.queries.cached(
            "listeners", lambda: any(self.art.hears_sparks(each.kind) for each in state.items)
        )

    def is_told(self, turn: int) -> bool:
        """What a throw would score is told in a quick cascade, so that no one frame sets all its words."""
        return self.services.ui.time - self.landed >= min(turn, LAST_TURN) * CASCADE_SECONDS

    def dismiss_aftermath(self) -> None:
        self.aftermath, self.age = None, 0
        self.services.stack.controls.forget()

    @property
    def wants_counsel(self) -> bool:
        return self.services.settings.hints or self.services.settings.show_odds

    def consult(self) -> None:
        """Set the advisor thinking about the dice on the table."""
        if self.scene.rolled and self.wants_counsel:
            self.counsel.ask(self.services.session.moment())

    def appraise(self, pointed: Cell | None) -> None:
        """Asks the forecaster for what is on show, and starts the hint once its payoff has come."""
        wanted = self.hinting and self.counsel.needs_payoff and not self.showing
        self.appraisal.update(pointed, *[PlotPayoff()] * wanted)
        if wanted and (payoff := self.services.forecaster.payoff):
            self.counsel.ask_for_hint(self.services.session.run, payoff)

    def _layout_for(self, stage: Rect) -> Layout:
        state, stocked = self.scene.state, any("consumable" in shelf.types for shelf in self.mode.shelves)
        has_pouch = bool(state.consumables or (stocked and state.pockets)) or any(
            item.uses is not None for item in state.items
        )
        self.additions.follow(state)
        island, strip, has_aside = (
            extent_of(self.scene.slots),
            self.additions.strip_widths,
            bool(self.additions.panels),
        )
        return lay_out(stage, self.scene.phase, self.buttons, has_pouch, island, strip, has_aside)

    def fit(self, stage: Rect) -> None:
        """Follow the window's size, the phase and the plot's outline."""
        self.layout = self._layout_for(stage)
        view = self.layout.plot_view
        self.camera.frame(view, self.scene.slots, self.layout.plot.center[0] - view.center[0])
        bounds = self.layout.dice
        if self.scene.phase == "level" and bounds != self.tray.line_up.bounds:
            self.tray.resize(bounds)

    def rolling(self, name: str, value: int, seconds: float = 0.45) -> int:
        """Returns a figure on its way to `value`."""
        counter = self._counters.setdefault(name, Counter(value, seconds))
        shown = counter.shown(value, self.services.ui.time)
        return value if self.services.settings.instant else shown

    def counted(self, name: str, value: int) -> int:
        """Returns a part of a bank. It rolls only during the count, so a preview is never behind."""
        shown = self.rolling(name, value, 0.2)
        return shown if self.scene.banking else value

    def anchor(self, name: str) -> Point:
        return self.anchors.get(name, self.layout.side.center)

    def shown(self, die: Piece) -> Shown:
        """A bank clears the rail, to count on it."""
        on_rail = (die.locked or die.held) and not self.scene.banking
        return Shown(die.id, self.art.look_as_it_lies(die), die.top_side, on_rail, die.void)

    def dice_out(self) -> list[Shown]:
        return [
            self.shown(die) for die in self.scene.dice if die.face is not None and self.scene.phase == "level"
        ]

    def perches(self) -> dict[int, Perch]:
        return {die.id: Perch(self.camera.point(die.at), self.camera.size * 0.55) for die in self.scene.dice}

    def fill_tray(self) -> None:
        self.tray.show(self.dice_out(), self.perches())
