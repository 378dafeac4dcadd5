"""The plot's panel: its cells, what lights up on them, and their spots."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from components.core import Cell
from game.commands import RotateCommand
from game.ui.kit import Point, Rect, Spot, Ui, theme, widgets
from game.ui.pieces import Piece
from game.ui.table import cells, tips
from game.ui.table.cells import pointed_cell, tile_of
from game.ui.table.play import LAST_TURN, Play
from game.ui.table.plot import worth
from game.ui.table.plot.land import Land
from game.ui.table.plot.tools import draw_tools
from systems.store.language import tr


class PlotPanel:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._land = Land(play)
        self._panned_from: Point | None = None
        self._spots: tuple[object, list[Spot]] = None, []

    def draw(self, ui: Ui) -> None:
        play, camera = self._play, self._play.camera
        occupants = play.scene.occupants()
        lifted = self._lifted(ui, occupants)
        raised = bool(lifted or play.grip.aim)
        size, (x, y) = camera.size, camera.origin
        zoom = ui.ease("plot size", size, 20) / size
        dx, dy = (round(ui.ease(("plot", axis), at, 20) - at) for axis, at in enumerate((x, y)))
        if ui.dragging is not None:
            dx = dy = 0
        gliding = partial(ui.moved, dx, dy, zoom=zoom, about=(x, y))
        with ui.beneath(), self._in_view(ui, zoom), gliding():
            self._land.draw_ground(ui)
        with self._in_view(ui, zoom), gliding():
            self._land.draw(ui, {*lifted, *play.tray.airborne})
            if not raised:
                self._draw_overlay(ui)
        draw_tools(ui, play, play.layout.plot_tools)
        self._declare_spots(ui, occupants)
        with ui.above(), self._in_view(ui):
            self._draw_lights(ui, occupants)
            for entity in lifted:
                self._draw_lifted(ui, play.scene.pieces[entity])
            self._land.draw_particles(ui)
            if raised:
                self._draw_overlay(ui)
            for cell in self._twins(occupants):
                widgets.badge(ui, camera.rect(cell).at(0.5, 0.08), tr("MERGE"), theme.GOLD, 19)

    def _in_view(self, ui: Ui, zoom: float = 1) -> AbstractContextManager[None]:
        """A plot that is still shrinking to fit would reach over the panels too."""
        camera = self._play.camera
        return ui.clipped(camera.view) if camera.zoomed or zoom > 1 else nullcontext()

    def _draw_overlay(self, ui: Ui) -> None:
        """This lies over the pieces, and so joins the upper layer whenever one of them does."""
        self._land.draw_looks(ui)
        self._draw_worth(ui)

    def _draw_worth(self, ui: Ui) -> None:
        play, state = self._play, self._play.scene.state
        if play.showing or not play.is_told(LAST_TURN):
            return
        if state.phase == "tally" or (state.preview and ui.settings.show_preview):
            ui.remembered(self._draw_bank, ui, (play.scene.loads, play.camera.origin, play.camera.size))
        else:
            worth.draw_placings(ui, play, pointed_cell(ui))

    def _draw_bank(self, ui: Ui, _moment: object) -> None:
        play, state = self._play, self._play.scene.state
        if state.phase == "tally":
            worth.draw_outputs(ui, play, worth.still_in_place(play, state.receipts.banked))
        elif state.preview:
            worth.draw_bank(ui, play, state.preview)

    def _lifted(self, ui: Ui, occupants: dict[Cell, Piece]) -> list[int]:
        """Returns the pieces that move in this frame, and so are drawn on the upper layer.

        On small tiles only what the player handles moves. A glow tells which piece acts.
        """
        play, cell = self._play, pointed_cell(ui)
        handled = (play.grip.piece, occupants.get(cell) if cell else None)
        moving = play.flourishes.motions if play.camera.size >= cells.ROOMY else ()
        entities = {*moving, *(piece.id for piece in handled if piece)}
        return sorted(entities & play.scene.pieces.keys())

    def _draw_lifted(self, ui: Ui, piece: Piece) -> None:
        play = self._play
        tile = tile_of(play.camera.rect(piece.at))
        if piece.id in play.flourishes.motions:
            with play.flourishes.moving(ui, piece.id, tile):
                cells.draw_piece(ui, play.art, piece, tile)
            return
        held = piece == play.grip.piece
        zoom = ui.ease(("lift", piece.id), 1.18 if held else 1.08, 26, start=1)
        alpha = 0.25 if held and play.grip.dragged else 1
        with ui.moved(zoom=zoom, angle=0.07 * held * ui.wave(0.9), alpha=alpha, about=tile.center):
            cells.draw_piece(ui, play.art, piece, tile)

    def _draw_lights(self, ui: Ui, occupants: dict[Cell, Piece]) -> None:
        play, grip, cell = self._play, self._play.grip, pointed_cell(ui)
        if grip.aim:
            unmarked = grip.aim.cells - play.appraisal.placings.keys()
            self._light(ui, unmarked, theme.GREEN, round(0.75 + 0.25 * ui.wave(1), 1))
            self._light(ui, [cell] if cell in grip.aim.cells else (), theme.GOLD)
            stands = grip.aim.places and play.art.type(grip.aim.kind) in ("item", "die")
            if cell and cell in grip.aim.cells and stands:
                shape = play.art.shape(grip.aim.kind)
                self._light(ui, shape.area(cell).cells if shape else (), theme.CYAN)
                tile = tile_of(play.camera.rect(cell))
                with ui.moved(alpha=0.85):
                    play.art.draw_kind(ui, grip.aim.kind, tile.center, tile.w * 0.85)
        elif held := grip.piece:
            landing = cell if cell in play.scene.slots else held.at
            self._light(ui, play.queries.targets_from(held, landing), theme.CYAN)
            self._light(ui, {held.at, landing}, theme.GOLD)
        elif cell:
            self._light(ui, occupants[cell].targets if cell in occupants else (), theme.CYAN)
            self._light(ui, [cell], theme.WHITE)
        self._light(ui, tips.linked_cells(play, ui.focus), theme.WHITE)

    def _twins(self, occupants: dict[Cell, Piece]) -> Iterable[Cell]:
        """Returns the cells on which the thing in hand would merge."""
        grip = self._play.grip
        if grip.aim:
            return grip.aim.twins
        if not (held := grip.piece):
            return ()
        alike = (each.at for each in occupants.values() if each.kind == held.kind and each != held)
        return [cell for cell in alike if grip.would_merge(held, cell)]

    def _light(self, ui: Ui, lit: Iterable[Cell], color: str, alpha: float = 1) -> None:
        """A cell with no slot is lit faintly, so that the whole shape can still be seen."""
        camera, slots = self._play.camera, self._play.scene.slots
        for cell in lit:
            tile = tile_of(camera.rect(cell))
            if cell not in slots and not all(camera.view.holds(tile.at(k, k)) for k in (0, 1)):
                continue
            radius, width = cells.radius_of(tile), 3 if tile.w >= cells.ROOMY else 1.5
            if cell in slots:  # The dark edge shows on pale soil.
                ui.box(tile.inset(-2), theme.ring(theme.INK, radius + 2, width + 3.5, 0), alpha)
            ui.box(tile, theme.ring(color, radius, width, tile.w // 10), alpha if cell in slots else 0.3)

    def _declare_spots(self, ui: Ui, occupants: dict[Cell, Piece]) -> None:
        play, camera = self._play, self._play.camera
        key = camera.view, camera.origin, camera.size, tuple(play.scene.slots), bool(play.grip.aim)
        if key != self._spots[0]:
            ground = Spot("plot", camera.view, play.grip.let_go, focusable=False, sound="")
            ground.drag, ground.drop = self._pan, self._drop
            self._spots = key, [ground, *map(self._spot, play.scene.slots)]
        ui.spots += self._spots[1]
        if (cell := pointed_cell(ui)) and (spot := ui.find(ui.focus)):
            (x, y), piece = cell, occupants.get(cell)
            neighbours = [(x - 1, y), (x + 1, y)] if play.hears_sparks else []
            spot.beside = self._around(cell, [*piece.targets, *neighbours] if piece else ())

    def _around(self, cell: Cell, targets: Iterable[Cell]) -> Rect:
        """Returns the room that a tooltip should keep clear of, so that it hides no lit cell and no spark."""
        camera = self._play.camera
        own = camera.rect(cell)
        columns = [cell[0], *(target[0] for target in targets if target in self._play.scene.slots)]
        left, right = camera.rect((min(columns), 0)).x, camera.rect((max(columns), 0)).right
        return Rect(left, own.y, right - left, own.h).overlap(camera.view)

    def _spot(self, cell: Cell) -> Spot:
        play = self._play
        return Spot(
            ("cell", cell),
            play.camera.rect(cell),
            partial(play.grip.press, cell),
            partial(tips.of_cell, play, cell),
            sound="",
            alt=partial(self._rotate, cell),
            drag=partial(self._drag, cell),
            drop=self._drop,
            window=play.camera.view,
        )

    def _rotate(self, cell: Cell) -> None:
        grip = self._play.grip
        if grip.aim:
            grip.let_go()
        else:
            self._play.perform(RotateCommand(at=grip.piece.at if grip.piece else cell))

    def _drag(self, cell: Cell, point: Point) -> None:
        if (piece := self._play.scene.occupant(cell)) and not self._play.grip.aim:
            self._play.grip.drag(piece)
        else:
            self._pan(point)

    def _pan(self, point: Point) -> None:
        if before := self._panned_from:
            self._play.camera.pan(point[0] - before[0], point[1] - before[1])
        self._panned_from = point

    def _drop(self, point: Point) -> None:
        self._panned_from = None
        if self._play.grip.dragged:
            self._play.grip.drop(point)
