"""Draws what is in one cell. A slot is always a tile, and what stands on it never is."""

import math
from functools import lru_cache
from itertools import product

from components.core import Cell
from components.plot import FACINGS
from game.ui.art import Art
from game.ui.cast import STILL, Pose
from game.ui.kit import Rect, Ui, numbers, theme, widgets
from game.ui.pieces import Piece
from game.ui.soils import Soil
from game.ui.table.figures import as_decimal

ROOMY = 40
"""The smallest tile that has room for badges with text."""
LARGE = 56
MOST_AUGMENTS = 3


def tile_of(cell: Rect) -> Rect:
    return cell.inset(max(1, round(cell.w * 0.045)))


def pointed_cell(ui: Ui) -> Cell | None:
    match ui.focus:
        case ("cell", (int(x), int(y))):
            return x, y
    return None


def badge_height(tile: Rect) -> int:
    return min(24, max(15, round(tile.w * 0.27)))


def radius_of(tile: Rect) -> int:
    return round(tile.w * 0.17)


@lru_cache(256)
def _bed(color: str, radius: int) -> theme.Box:
    return theme.Box(color, color, radius=radius, sunken=radius // 3)


def draw_slot(ui: Ui, art: Art, soil: Soil, slot: Piece, tile: Rect) -> None:
    """A slot that does nothing is bare soil. One with no drawing is paved in its colour, with its icon."""
    bare = not art.path(slot.kind) and not art.has_emblem(slot.kind)
    color = soil.bed if bare else art.color(slot.kind)
    bed = _bed(color, radius_of(tile))
    if bare or art.path(slot.kind):
        art.ground(ui, soil.drawing if bare else slot.kind, tile, bed)
    else:
        ink = theme.darker(color, 0.6) if sum(theme.rgba(color)[:3]) > 2.1 else theme.lighter(color, 0.75)
        ui.box(tile, bed._replace(edge=ink, edge_width=2))
        for corner in product((0.15, 0.85), repeat=2):
            ui.icon(art.icon(slot.kind), tile.at(*corner), max(8, tile.w * 0.19), ink)
    if slot.off:
        ui.box(tile, theme.flat(theme.faded(theme.INK, 0.5), radius_of(tile)))
    if slot.doom is not None:
        ui.box(tile, theme.ring(theme.PURPLE, radius_of(tile), 1.5, 0))


def draw_slot_badges(ui: Ui, art: Art, slot: Piece, tile: Rect) -> None:
    for index, augment in enumerate(art.badges(slot)[:MOST_AUGMENTS] if tile.w >= ROOMY else ()):
        art.draw_kind(ui, augment, tile.at(0.34 + 0.2 * index, 0.94), tile.w * 0.22)
    if slot.doom is not None:
        _doom(ui, tile, slot.doom, (0.08, 0.66))


def draw_piece(ui: Ui, art: Art, piece: Piece, tile: Rect, pose: Pose = STILL) -> None:
    """Draws an item or a die. Its badges keep to the tile's edge."""
    dimmed = piece.off or piece.void
    if piece.sort == "die":
        side, square = piece.top_side, tile.centered(round(tile.w * 0.82))
        art.draw_die(ui, art.look_as_it_lies(piece), side, square, 0.45 if dimmed else 1)
        if mark := piece.mark_on(side):
            art.draw_kind(ui, mark, tile.at(0.14, 0.84), max(8, tile.w * 0.28))
    else:
        art.posed(ui, piece.kind, tile.centered(round(tile.w * 1.02)), pose, grey=dimmed)
    draw_edge_signs(ui, art, piece, tile)
    if dimmed:
        icon = "cancel" if piece.void else "power-plug-off"
        ui.token(icon, tile.at(0.86, 0.86), max(9, tile.w * 0.28), theme.RED)
    _badges(ui, art, piece, tile)


def draw_edge_signs(ui: Ui, art: Art, piece: Piece, tile: Rect) -> None:
    """Draws what stands at the middle of an edge, where a link may cross."""
    if piece.sort == "item" and art.aims(piece.kind):
        _draw_facing(ui, piece, tile)
    if piece.held:
        widgets.badge(ui, tile.at(0.5, 0.04), "?", theme.PURPLE, badge_height(tile), theme.WHITE)


def _draw_facing(ui: Ui, item: Piece, tile: Rect) -> None:
    angle = FACINGS.index(item.facing) * math.pi / 2
    at = tile.at(0.5 + 0.5 * math.sin(angle), 0.5 - 0.5 * math.cos(angle))
    ui.token("navigation", at, max(9, tile.w * 0.3), theme.CYAN, angle=angle)


def _badges(ui: Ui, art: Art, piece: Piece, tile: Rect) -> None:
    height = badge_height(tile)
    if piece.doom is not None:
        _doom(ui, tile, piece.doom, (0.08, 0.34))
    for index, augment in enumerate(art.badges(piece)[:MOST_AUGMENTS]):
        art.draw_kind(ui, augment, tile.at(0.92, 0.1 + 0.24 * index), max(8, tile.w * 0.25))
    if piece.level > 1 and tile.w >= ROOMY:
        widgets.badge(ui, tile.at(0.1, 0.08), numbers.short(piece.level), theme.GOLD, height)
    elif piece.level > 1:
        ui.token("chevron-double-up", tile.at(0.14, 0.14), max(8, tile.w * 0.36), theme.GOLD)
    if piece.growth:
        _growth(ui, piece, tile)


def _growth(ui: Ui, item: Piece, tile: Rect) -> None:
    """A sprout marks it, and a large tile has room for the figure too."""
    ui.token("sprout", tile.at(0.06, 0.68 if tile.w >= LARGE else 0.86), max(8, tile.w * 0.22), theme.GREEN)
    if tile.w >= LARGE:
        words, room = numbers.fraction(as_decimal(item.growth)), tile.cut_bottom(tile.h * 0.24)[0]
        ui.title(words, room.cut_left(tile.w * 0.44)[0].moved(-2, 2), tile.w * 0.19, theme.GREEN)


def _doom(ui: Ui, tile: Rect, rounds: int, where: tuple[float, float]) -> None:
    x, y = tile.at(*where)
    if tile.w < ROOMY:
        ui.token("timer-sand", (x, y), max(8, tile.w * 0.36), theme.PURPLE)
        return
    widgets.badge(ui, (x + 5, y), str(rounds), theme.PURPLE, 16, theme.CREAM)
    ui.token("timer-sand", (x - 7, y), 15, theme.PURPLE)
