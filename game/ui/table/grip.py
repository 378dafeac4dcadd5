"""What the player has in hand: a piece being arranged, or a command that needs a cell or a face."""

from collections.abc import Callable
from dataclasses import dataclass

from components.core import Cell
from game.commands import Command, Draft, Lock, Merge, MoveCommand, Sell, Unlock, between
from game.ui.kit import Point
from game.ui.pieces import Piece
from game.ui.services import Services
from game.ui.table.camera import Camera
from game.ui.table.queries import Queries
from game.ui.table.scene import Scene


@dataclass(frozen=True)
class Aim:
    """A draft that waits for the player to choose among its `cells`, or else among its `faces`.

    `twins` are those of the cells where it would merge.
    """

    draft: Draft
    kind: str
    cells: frozenset[Cell] = frozenset()
    twins: frozenset[Cell] = frozenset()
    faces: tuple[int, ...] = ()
    die: Piece | None = None

    @property
    def first_cell(self) -> Cell:
        return min(self.cells - self.twins or self.cells, key=lambda cell: cell[::-1])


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
        ui, cells = self._services.ui, self.cells_for(draft)
        completions = [] if draft.face else self._queries.completions(draft)
        faces = tuple(sorted({each.face for each in completions if each.face}))
        if not self.aim:
            self._focus_before = ui.focus
        if cells:
            self._selected, self.aim = None, Aim(draft, kind, cells, frozenset(self._queries.twins(draft)))
            ui.focus = "cell", self.aim.first_cell
        elif faces:
            self._selected, self.aim = None, Aim(draft, kind, faces=faces, die=die)
            ui.focus = None
            self._services.stack.controls.drop_late_presses()
        else:
            self._perform(draft.command())

    def aim_at(self, cell: Cell) -> None:
        if aim := self.aim:
            self.begin(aim.draft._replace(at=cell), aim.kind, self._scene.occupant(cell))

    def choose_face(self, face: int) -> None:
        if aim := self.aim:
            self.begin(aim.draft._replace(face=face), aim.kind)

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
