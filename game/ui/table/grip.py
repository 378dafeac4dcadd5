"""What the player has in hand: a piece being arranged, or a command that needs a cell, a side or a face."""

from collections.abc import Callable
from dataclasses import replace

from components.core import Cell
from components.dice import VALUES
from game.commands import Command, Draft, Lock, Merge, MoveCommand, Sell, Unlock, Using, between
from game.ui.kit import Point
from game.ui.pieces import Piece
from game.ui.services import Services
from game.ui.table.aim import CONFIRM, Aim
from game.ui.table.camera import Camera
from game.ui.table.queries import Queries
from game.ui.table.scene import Scene
from systems.grammar.effect import Choice
from systems.store.language import tr


class Grip:
    def __init__(
        self,
        services: Services,
        scene: Scene,
        queries: Queries,
        camera: Camera,
        perform: Callable[[Command], object],
        plot_grows: bool,
    ) -> None:
        self._services, self._scene, self._queries, self._camera = services, scene, queries, camera
        self._perform, self._plot_grows = perform, plot_grows
        self.aim: Aim | None = None
        self._selected: int | None = None
        self.dragged = False
        self._focus_before: object = None

    @property
    def piece(self) -> Piece | None:
        return None if self._selected is None else self._scene.pieces.get(self._selected)

    def is_aiming(self, draft: Draft) -> bool:
        return self.aim is not None and draft.leads_to(self.aim.draft)

    def let_go(self) -> bool:
        """Returns whether there was anything to let go of."""
        holding = bool(self.aim or self.piece)
        if self.aim:
            self._services.ui.focus = self._focus_before
        self.aim, self._selected, self.dragged = None, None, False
        return holding

    def cells_for(self, draft: Draft) -> frozenset[Cell]:
        """Returns the cells to choose among. A plot that grows asks for one only if it must."""
        completions = self._queries.completions(draft)
        if draft.at or (self._plot_grows and draft in completions):
            return frozenset()
        return frozenset(each.at for each in completions if each.at)

    def begin(self, draft: Draft, kind: str, die: Piece | None = None) -> None:
        """Sends the command, after asking for whatever it still lacks."""
        if not self.aim:
            self._focus_before = self._services.ui.focus
        if cells := self.cells_for(draft):
            aim = Aim(draft, kind, cells, frozenset(self._queries.twins(draft)))
            if aim.places and self._services.art.type(kind) == "item":
                aim = replace(aim, sales=(cells - aim.twins).intersection(self._scene.occupants()))
            self._hold(aim)
        elif ways := self._queries.completions(draft):
            asks = self._queries.asks(draft)
            trial = self._queries.trial(ways[0]) if die and issubclass(draft.command_type, Using) else None
            forges = "side" in asks or "to" in asks or bool(trial and trial.changed)
            self._go_on(Aim(draft, kind, asks=asks, die=die, forges=forges))
        else:
            self._perform(draft.command())

    def _go_on(self, aim: Aim) -> None:
        """Asks for the next choice. With none left it sends the command, unless that must be confirmed."""
        if aim.step == "to":
            others = (die.at for die in self._scene.dice)
            cells = frozenset(cell for cell in others if not self._queries.why_no_ending(aim.at(cell)))
            self._hold(replace(aim, cells=cells, options=()))
        elif aim.step or aim.forges:
            options = [n for n in VALUES if aim.keyed and not self._why_not(aim, aim.keyed, n)]
            self._hold(replace(aim, cells=frozenset(), options=tuple(options)))
        else:
            self._send(aim.draft)

    def commands_for(self, draft: Draft) -> list[Command]:
        sale = self._queries.sale_before(draft)
        return [sale, draft.command()] if sale else [draft.command()]

    def _send(self, draft: Draft) -> None:
        """Nothing is sold unless the purchase will follow. Sent alone, its refusal tells the player why."""
        sale = self._queries.sale_before(draft)
        if sale and self._services.session.sale_makes_room(sale.at, draft.position):
            self._perform(sale)
        self._perform(draft.command())

    def _hold(self, aim: Aim) -> None:
        ui = self._services.ui
        if not aim.cells and (not self.aim or self.aim.cells):
            self._services.stack.controls.drop_late_presses()
        self._selected, self.aim = None, aim
        if aim.cells:
            ui.focus = "cell", aim.first_cell
        else:
            ui.focus = (aim.step, min(aim.options, default=1)) if aim.step else CONFIRM

    def _why_not(self, aim: Aim, choice: Choice, option: int) -> str:
        if aim.step and aim.asks.index(choice) > aim.asks.index(aim.step):
            return tr("First choose a side.")
        return self._queries.why_no_ending(aim.choosing(choice, option))

    def why_not(self, choice: Choice, option: int) -> str:
        return self._why_not(self.aim, choice, option) if self.aim else ""

    def aim_at(self, cell: Cell) -> None:
        if not (aim := self.aim):
            return
        if aim.step != "to":
            self.begin(aim.at(cell), aim.kind, self._scene.occupant(cell))
        elif cell in aim.cells:
            self._go_on(replace(aim, draft=aim.at(cell)))
        else:
            self._perform(aim.at(cell)._replace(to_side=1).command())  # The refusal tells the player why.

    def choose(self, choice: Choice, option: int) -> None:
        if aim := self.aim:
            self._go_on(replace(aim, draft=aim.choosing(choice, option)))

    def confirm(self) -> None:
        if aim := self.aim:
            self._perform(aim.draft.command())
            self._services.stack.controls.drop_late_presses()

    def press(self, cell: Cell) -> None:
        """A click selects, and a drag swaps. Keys cannot drag, so with them a second press swaps."""
        held, occupant = self.piece, self._scene.occupant(cell)
        if self.aim:
            self.aim_at(cell)
        elif held and held.at == cell:
            self.let_go()
        elif held and not (occupant and self._services.ui.device == "mouse"):
            self.put(held, cell)
        elif occupant and occupant.sort == "die" and self._scene.rolled:
            self.toggle_lock(occupant)
        elif occupant:
            self._selected = occupant.id
            self._services.feedback.sound("pick_up")

    def toggle_lock(self, die: Piece) -> None:
        position = self._scene.position(die)
        self._perform(Unlock(die=position) if die.locked else Lock(die=position))

    def drag(self, piece: Piece) -> None:
        if not self.dragged and not self.aim:
            self._selected, self.dragged = piece.id, True
            self._services.feedback.sound("pick_up")

    def drop(self, point: Point) -> None:
        if not (held := self.piece):
            return
        sell = self._services.ui.find(("tool", Sell.verb))
        cell = self._camera.cell_at(point)
        self.let_go()
        if sell and sell.under(point):
            self._perform(Sell(at=held.at))
        elif cell and cell != held.at:
            self.put(held, cell)

    def put(self, piece: Piece, cell: Cell) -> None:
        self.let_go()
        self._perform(between(Merge if self.would_merge(piece, cell) else MoveCommand, piece.at, cell))

    def would_merge(self, piece: Piece, cell: Cell) -> bool:
        return not self._queries.why_not(between(Merge, piece.at, cell))
