"""The plot as it stands: the island, its slots, the pieces on them and the looks that they wear."""

from collections.abc import Collection, Iterator
from itertools import groupby

from game.ui import cast
from game.ui.kit import Rect, Ui
from game.ui.pieces import Piece
from game.ui.soils import Soil, soil_of
from game.ui.table import cells, looks
from game.ui.table.island import draw_island
from game.ui.table.play import Play
from game.ui.table.plot import intents
from game.view.looks import cells_of
from systems.definitions.looks import LookDef


def _row_of(piece: Piece) -> int:
    return piece.at[1]


class Land:
    """Its methods are given the camera's state to be remembered by, though they read the camera itself."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._worn: list[tuple[Piece, LookDef, Rect]] = []

    def draw_ground(self, ui: Ui) -> None:
        play, camera = self._play, self._play.camera
        framing, slots = (camera.origin, camera.size), tuple(play.scene.slots.values())
        ui.remembered(self._draw_ground, ui, soil_of(play.art.world(play.scene.state)), slots, framing)

    def draw(self, ui: Ui, away: Collection[int]) -> None:
        """Call it before the looks. The pieces that are `away` are drawn elsewhere in this frame."""
        play, camera = self._play, self._play.camera
        framing, slots = (camera.origin, camera.size), tuple(play.scene.slots.values())
        intents.draw_washes(ui, play)
        self._worn, flushed = list(self._dressed()), cast.pose_of(ui, "").flushed
        for _, look, tile in self._worn:
            looks.draw_frame(ui, look, tile, flushed)
        standing = [piece for piece in play.scene.pieces.values() if piece.id not in away]
        if camera.size >= cells.ROOMY:
            for piece in standing:
                ui.remembered(self._draw_pieces, ui, (piece,), self._pose(ui, piece), framing)
        else:  # Small pieces are many, and keep still, so a whole row is remembered at once.
            for _, row in groupby(sorted(standing, key=_row_of), _row_of):
                ui.remembered(self._draw_pieces, ui, tuple(row), cast.STILL, framing)
        ui.remembered(self._draw_slot_badges, ui, slots, framing)

    def draw_looks(self, ui: Ui) -> None:
        play, fields = self._play, self._play.scene.look_fields
        intents.draw_signs(ui, play)
        if not play.showing:
            self._draw_posts(ui)
        for piece, look, tile in self._worn:
            looks.draw_look(ui, look, fields[piece.id], tile)
            if look.tag and ui.settings.show_preview and not play.showing:
                looks.draw_tag(ui, look, fields[piece.id], tile)

    def _draw_posts(self, ui: Ui) -> None:
        scene = self._play.scene
        posts = {
            at: look for piece, look, _ in self._worn for at in cells_of(look, scene.look_fields[piece.id])
        }
        manned = {die.at for die in scene.dice} if posts else ()
        for at, look in posts.items():
            looks.draw_post(ui, look, cells.tile_of(self._play.camera.rect(at)), at in manned)

    def draw_particles(self, ui: Ui) -> None:
        for _, look, tile in self._worn:
            looks.draw_particles(ui, look, tile)

    def _pose(self, ui: Ui, item: Piece) -> cast.Pose:
        if item.sort != "item" or item.off:
            return cast.STILL
        pose = cast.pose_of(ui, f"{item.kind}{item.id}")
        return pose if self._play.art.rim(item.kind).throbs else cast.Pose(pose.lift, pose.eyes_shut)

    def _tile(self, piece: Piece) -> Rect:
        return cells.tile_of(self._play.camera.rect(piece.at))

    def _dressed(self) -> Iterator[tuple[Piece, LookDef, Rect]]:
        scene = self._play.scene
        dressed = self._play.looks.dressed(scene.look_fields)
        things = (*scene.slots.values(), *scene.pieces.values()) if dressed else ()
        for piece in [thing for thing in things if thing.id in dressed]:
            for look in dressed[piece.id]:
                yield piece, look, self._tile(piece)

    def _draw_ground(self, ui: Ui, soil: Soil, slots: tuple[Piece, ...], _framing: object) -> None:
        camera = self._play.camera
        draw_island(ui, soil, {slot.at for slot in slots}, camera.origin, camera.size)
        for slot in slots:
            cells.draw_slot(ui, self._play.art, soil, slot, self._tile(slot))

    def _draw_pieces(self, ui: Ui, pieces: tuple[Piece, ...], pose: cast.Pose, _framing: object) -> None:
        for piece in pieces:
            cells.draw_piece(ui, self._play.art, piece, self._tile(piece), pose)

    def _draw_slot_badges(self, ui: Ui, slots: tuple[Piece, ...], _framing: object) -> None:
        for slot in slots:
            cells.draw_slot_badges(ui, self._play.art, slot, self._tile(slot))
