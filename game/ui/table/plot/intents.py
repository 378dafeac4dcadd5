"""Draws what is intended on the cells that it marks: a wash under the pieces, and a sign over them."""

import math
from collections import Counter

from components.core import Cell
from components.plot import FACINGS, Facing
from game.ui.kit import Point, Rect, Ui, motion, theme
from game.ui.table import cells
from game.ui.table.play import Play
from game.view.intents import IntentView

_SIGN_PLACES = ((0.86, 0.14), (0.14, 0.14), (0.14, 0.86))


def _tile(play: Play, cell: Cell) -> Rect:
    return cells.tile_of(play.camera.rect(cell))


def draw_washes(ui: Ui, play: Play) -> None:
    for intent in play.scene.intents:
        for cell in () if intent.side else intent.cells:
            tile = _tile(play, cell)
            top, bottom = (theme.faded(intent.colour, opacity) for opacity in (0.45, 0.8))
            radius = cells.radius_of(tile)
            ui.box(tile.inset(-2), theme.ring(theme.INK, radius + 2, 5, 0))
            ui.box(tile, theme.Box(top, bottom, theme.lighter(intent.colour, 0.4), 2.5, radius))


def draw_signs(ui: Ui, play: Play) -> None:
    """A cell that several intents mark has a sign for each, in a corner of its own."""
    signs: Counter[Cell] = Counter()
    for intent in play.scene.intents:
        for start, end in intent.steps:
            _draw_arrow(ui, _tile(play, start), _tile(play, end), intent.colour)
        for cell in intent.cells:
            if intent.side:
                _draw_wall(ui, _tile(play, cell), intent.side, intent)
            elif len(intent.steps) < 2:
                tile = _tile(play, cell)
                _draw_sign(ui, tile.at(*_SIGN_PLACES[signs[cell] % len(_SIGN_PLACES)]), tile.w * 0.38, intent)
                signs[cell] += 1


def _draw_sign(ui: Ui, center: Point, size: float, intent: IntentView) -> None:
    size, dark = max(12, round(size)), theme.darker(intent.colour, 0.6)
    ui.box(Rect.around(center, size), theme.Box(dark, dark, theme.lighter(intent.colour, 0.4), 2, 99, 3))
    ui.icon(intent.icon, center, size * 0.68, theme.WHITE)


def _draw_wall(ui: Ui, tile: Rect, side: Facing, intent: IntentView) -> None:
    angle = FACINGS.index(side) * math.pi / 2
    center = tile.at(0.5 + 0.54 * math.sin(angle), 0.5 - 0.54 * math.cos(angle))
    size = tile.w * 0.96, max(4, tile.w * 0.13)
    wall = Rect.around(center, *(size if side in ("up", "down") else size[::-1]))
    ui.box(wall, theme.solid(intent.colour, 99)._replace(edge=theme.INK, edge_width=2))
    _draw_sign(ui, center, tile.w * 0.32, intent)


def _draw_arrow(ui: Ui, start: Rect, end: Rect, colour: str) -> None:
    """It keeps clear of the middle of both cells, so that it hides neither piece."""
    (x, y), (to_x, to_y) = start.center, end.center
    length = math.dist(start.center, end.center)
    clear, angle = start.w * 0.34 / length, math.atan2(to_y - y, to_x - x)
    tail, head = ((motion.lerp(x, to_x, far), motion.lerp(y, to_y, far)) for far in (clear, 1 - clear))
    is_long, light = length > start.w * 1.8, theme.lighter(colour, 0.55)
    for ink, width in ((theme.INK, 6), (light, 2.5)) if is_long else ():
        ui.line(tail, head, ink, width, 0.85)
    middle = (x + to_x) / 2, (y + to_y) / 2
    ui.token("arrow-right-bold", head if is_long else middle, max(12, start.w * 0.42), light, angle=angle)
