"""What the player has in hand: a piece being arranged, or a command that needs a cell or a face."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from components.core import Cell
from game.ui.kit import Point
from game.ui.table.scene import Command, Piece, cell_of

if TYPE_CHECKING:
    from game.ui.table.play import Play


@dataclass(frozen=True)
class Aim:
    command: Command
    kind: str
    cells: frozenset[Cell] = frozenset()
    faces: tuple[int, ...] = ()
    """Once the cell is settled, or if none is needed: the faces to choose among."""
    die: Piece | None = None

    @property
    def first_cell(self) -> Cell:
        return min(self.cells, key=lambda cell: cell[::-1])


class Grip:
    def __init__(self, play: Play) -> None:
        self._play = play
        self.aim: Aim | None = None
        self._selected: int | None = None
        self.dragged = False
        self._focus_before: object = None

    @property
    def piece(self) -> Piece | None:
        return None if self._selected is None else self._play.scene.pieces.get(self._selected)

    def let_go(self) -> bool:
        """True if there was anything to let go of."""
        holding = bool(self.aim or self.piece)
        if self.aim:
            self._play.app.ui.focus = self._focus_before
        self.aim, self._selected, self.dragged = None, None, False
        return holding

    def cells_for(self, command: Command) -> frozenset[Cell]:
        """The cells to choose among. A plot that grows makes its own room, and asks only if it must."""
        variants = self._play.moves.completing(command)
        if "at" in command or (self._play.mode.grows and command in variants):
            return frozenset()
        return frozenset(cell_of(each["at"]) for each in variants if each.get("at"))

    def begin(self, command: Command, kind: str, die: Piece | None = None) -> None:
        """Send the command, after asking for whatever it still lacks."""
        play, cells = self._play, self.cells_for(command)
        variants = [] if "face" in command else play.moves.completing(command)
        faces = tuple(sorted({each["face"] for each in variants if "face" in each}))
        if not self.aim:
            self._focus_before = play.app.ui.focus
        if not cells and not faces:
            play.perform(command)
            return
        self._selected = None
        self.aim = Aim(command, kind, cells) if cells else Aim(command, kind, faces=faces, die=die)
        play.app.ui.focus = ("cell", self.aim.first_cell) if cells else None

    def aim_at(self, cell: Cell) -> None:
        if aim := self.aim:
            self.begin(aim.command | {"at": list(cell)}, aim.kind, self._play.scene.occupant(cell))

    def choose_face(self, face: int) -> None:
        if aim := self.aim:
            self.begin(aim.command | {"face": face}, aim.kind)

    def press(self, cell: Cell) -> None:
        """A click selects, and a drag swaps. Keys cannot drag, so with them a second press swaps."""
        play, held = self._play, self.piece
        occupant = play.scene.occupant(cell)
        if self.aim:
            self.aim_at(cell)
        elif held and held.at == cell:
            self.let_go()
        elif held and not (occupant and play.app.ui.device == "mouse"):
            self.put(held, cell)
        elif occupant and occupant.sort == "die" and play.scene.rolled:
            self.toggle_lock(occupant)
        elif occupant:
            self._selected = occupant.id
            play.app.sound("pick_up")

    def toggle_lock(self, die: Piece) -> None:
        self._play.perform({"do": "unlock" if die.locked else "lock", "die": self._play.scene.position(die)})

    def drag(self, piece: Piece) -> None:
        if not self.dragged and not self.aim:
            self._selected, self.dragged = piece.id, True
            self._play.app.sound("pick_up")

    def drop(self, point: Point) -> None:
        play, held = self._play, self.piece
        if not held:
            return
        sell = play.app.ui.find(("tool", "sell"))
        cell = play.camera.cell_at(point)
        self.let_go()
        if sell and sell.under(point):
            play.perform({"do": "sell", "at": list(held.at)})
        elif cell and cell != held.at:
            self.put(held, cell)

    def put(self, piece: Piece, cell: Cell) -> None:
        self.let_go()
        self._play.perform(self.putting(piece, cell))

    def putting(self, piece: Piece, cell: Cell) -> Command:
        """A merge if the rules allow one, and otherwise a move."""
        route = {"from": list(piece.at), "to": list(cell)}
        merge = {"do": "merge", **route}
        return {"do": "move", **route} if self._play.moves.why_not(merge) else merge
