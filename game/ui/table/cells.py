"""Draws what is in one cell. A slot is always a tile, and what stands on it never is."""

import math
from functools import lru_cache

from components.core import Cell
from components.plot import FACINGS
from game.ui.art import Art
from game.ui.kit import Rect, Ui, numbers, theme, widgets
from game.ui.pieces import Piece

ROOMY = 40
"""The smallest tile that has room for badges with text."""
MOST_AUGMENTS = 3


def tile_of(cell: Rect) -> Rect:
    return cell.inset(max(1, round(cell.w * 0.045)))


def pointed_cell(ui: Ui) -> Cell | None:
    match ui.focus:
        case ("cell", (int(x), int(y))):
            return x, y
    return None


def radius_of(tile: Rect) -> int:
    return round(tile.w * 0.16)


@lru_cache(256)
def _tile_look(color: str, radius: int) -> theme.Box:
    lip = max(1, radius // 4)
    return theme.Box(color, theme.darker(color, 0.2), theme.lighter(color, 0.16), 1.5, radius, lip, lip)


def draw_gap(ui: Ui, tile: Rect) -> None:
    ui.box(tile, theme.flat("#0d0a1c38", radius_of(tile)))
    if tile.w >= ROOMY:
        ui.icon("circle", tile.center, tile.w * 0.07, theme.DIM, 0.3)


def draw_slot(ui: Ui, art: Art, slot: Piece, tile: Rect, empty: bool) -> None:
    color = art.color(slot.kind)
    ui.box(tile, _tile_look(color, radius_of(tile)))
    if empty:
        dimple = theme.Box(
            theme.darker(color, 0.34), theme.darker(color, 0.2), radius=99, sunken=tile.w // 24
        )
        ui.box(tile.centered(round(tile.w * 0.36)), dimple)
    if art.has_emblem(slot.kind):
        ink = theme.darker(color, 0.6) if sum(theme.rgba(color)[:3]) > 2.1 else theme.lighter(color, 0.75)
        ui.icon(art.icon(slot.kind), tile.at(0.16, 0.16), max(8, tile.w * 0.19), ink)
    if slot.off:
        ui.box(tile, theme.flat(theme.faded(theme.INK, 0.5), radius_of(tile)))
    if tile.w >= ROOMY:
        for index, augment in enumerate(art.badges(slot)[:MOST_AUGMENTS]):
            ui.token(art.icon(augment), tile.at(0.5 + 0.18 * index, 0.88), tile.w * 0.2, art.color(augment))
    if slot.doom is not None:
        ui.box(tile, theme.ring(theme.PURPLE, radius_of(tile), 1.5, 0))
        _doom(ui, tile, slot.doom, (0.16, 0.88))


def draw_piece(ui: Ui, art: Art, piece: Piece, tile: Rect) -> None:
    """Draws an item or a die, with its badges."""
    dimmed = piece.off or piece.void
    if piece.sort == "die":
        square = tile.centered(round(tile.w * 0.86))
        art.draw_die(
            ui, art.die_look(piece), piece.face or art.resting_face(piece.kind), square, 0.4 if dimmed else 1
        )
    else:
        art.drawing(ui, piece.kind, tile, grey=dimmed, alive=False)
        if art.aims(piece.kind):
            _facing(ui, piece, tile)
    if dimmed:
        ui.token("cancel" if piece.void else "power-plug-off", tile.at(0.27, 0.73), tile.w * 0.38, theme.RED)
    _badges(ui, art, piece, tile)


def _facing(ui: Ui, item: Piece, tile: Rect) -> None:
    angle = FACINGS.index(item.facing) * math.pi / 2
    at = tile.at(0.5 + 0.44 * math.sin(angle), 0.5 - 0.44 * math.cos(angle))
    ui.token("triangle", at, max(7, tile.w * 0.16), theme.CYAN, angle=angle)


def _badges(ui: Ui, art: Art, piece: Piece, tile: Rect) -> None:
    if piece.doom is not None:
        _doom(ui, tile, piece.doom, (0.5, 0.1))
    if piece.held:
        widgets.badge(ui, tile.at(0.17, 0.17), "?", theme.PURPLE, max(15, round(tile.w * 0.3)), theme.WHITE)
    for index, augment in enumerate(art.badges(piece)[:MOST_AUGMENTS]):
        ui.token(
            art.icon(augment), tile.at(0.86, 0.15 + 0.22 * index), max(8, tile.w * 0.24), art.color(augment)
        )
    if piece.level > 1 and tile.w >= ROOMY:
        label = numbers.short(piece.level)
        widgets.badge(ui, tile.at(0.86, 0.84), label, theme.GOLD, max(18, round(tile.w * 0.27)))
    elif piece.level > 1:
        ui.token("chevron-double-up", tile.at(0.82, 0.8), max(8, tile.w * 0.42), theme.GOLD)


def _doom(ui: Ui, tile: Rect, rounds: int, where: tuple[float, float]) -> None:
    x, y = tile.at(*where)
    if tile.w < ROOMY:
        ui.token("timer-sand", (x, y), max(8, tile.w * 0.42), theme.PURPLE)
        return
    widgets.badge(ui, (x + 6, y), str(rounds), theme.PURPLE, 18, theme.CREAM)
    ui.token("timer-sand", (x - 8, y), 17, theme.PURPLE)
