"""A plot in small: a dice set's opening, or what a run had built when it ended."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.saves.history import Square
from game.ui.kit import Rect, Spot, theme
from game.ui.screens.portraits import tip_for
from game.ui.table.plot.cells import draw_slot, tile_of
from game.ui.table.scene import Piece

if TYPE_CHECKING:
    from game.ui.app import App

_LARGEST = 84


def draw_miniature(app: App, rect: Rect, squares: Sequence[Square]) -> None:
    """Content from a mod that is gone is shown as a question mark."""
    if not squares:
        return
    ui, known = app.ui, app.content.definitions
    xs, ys = [square.x for square in squares], [square.y for square in squares]
    left, top = min(xs), min(ys)
    columns, rows = max(xs) - left + 1, max(ys) - top + 1
    side = int(min(_LARGEST, rect.w / columns, rect.h / rows))
    frame = rect.centered(side * columns, side * rows)
    for x, y, slot, occupant in squares:
        tile = tile_of(Rect(frame.x + (x - left) * side, frame.y + (y - top) * side, side, side))
        ui.remembered(_draw_square, app, tile, slot, occupant)
        if (told := occupant or slot) in known:
            tip = partial(tip_for, app.content, told)
            ui.spot(Spot(("square", x, y), tile, tip=tip, focusable=bool(occupant) and len(squares) < 60))


def _draw_square(app: App, tile: Rect, slot: str, occupant: str | None) -> None:
    ui = app.ui
    if app.art.type(slot) == "slot":
        draw_slot(ui, app.art, Piece("slot", 0, slot, (0, 0)), tile, empty=not occupant)
    else:
        ui.box(tile, theme.flat(theme.PLUM, 4))
    if occupant and app.art.definition(occupant):
        app.art.draw_kind(ui, occupant, tile.center, tile.w * 0.74)
    elif occupant:
        ui.token("help", tile.center, tile.w * 0.6, theme.DIM)
