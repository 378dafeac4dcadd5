"""What the plot shows of worth: a bank's sparks, pay and losses, and the change from each placing."""

from collections.abc import Iterable
from decimal import Decimal

from components.core import Cell
from components.progress import ReceiptLine
from game.ui.kit import Rect, Ui, numbers, theme
from game.ui.table.bolts import SPARK_COLOR, draw_bolt
from game.ui.table.breakdown import Gain, gains_of, summed
from game.ui.table.cells import LARGE, ROOMY, badge_height, draw_edge_signs, radius_of, tile_of
from game.ui.table.figures import gain_color, gain_tag
from game.ui.table.play import Play
from game.view.preview import PreviewView
from game.view.worth import Link

_CLEAR = 0.28
"""A link stops this share of a cell short of each piece's centre."""
_MOST_LINKS = 80
_SLIGHT = Decimal("0.045")
"""A smaller change reads as 4% or less, and gets no colour."""


def draw_bank(ui: Ui, play: Play, preview: PreviewView) -> None:
    camera, pieces = play.camera, play.scene.pieces
    for die in preview.sparking if preview.sparks else ():
        if die in pieces:
            tile = tile_of(camera.rect(pieces[die].at))
            ui.box(tile, theme.ring(SPARK_COLOR, radius_of(tile), 2, tile.w // 10))
    _draw_links(ui, play, (Link(start, end, True) for start, end in preview.sparks))
    for piece in pieces.values() if preview.sparks else ():
        draw_edge_signs(ui, play.art, piece, tile_of(camera.rect(piece.at)))
    for loss in preview.losses:
        if loss.at:
            tile = tile_of(camera.rect(loss.at))
            ui.box(tile, theme.ring(theme.RED, radius_of(tile), 3, tile.w // 10))
            ui.token("skull", tile.at(0.5, 0), max(10, tile.w * 0.26), theme.RED)
    draw_outputs(ui, play, preview.receipt)


def still_in_place(play: Play, receipt: Iterable[ReceiptLine]) -> list[ReceiptLine]:
    """What has moved since the bank must not leave its tag on whatever stands there now."""
    pieces = (*play.scene.pieces.values(), *play.scene.slots.values())
    present = {(kind, piece.at) for piece in pieces for kind in (piece.kind, *piece.augments)}
    return [line for line in receipt if (line.source, line.at) in present]


def draw_outputs(ui: Ui, play: Play, receipt: Iterable[ReceiptLine]) -> None:
    """Tags each tile with what it feeds into the score. A small tile has no room for that."""
    by_cell: dict[Cell, list[Gain]] = {}
    for line in receipt if play.camera.size >= ROOMY else ():
        if line.at:
            by_cell.setdefault(line.at, []).extend(gains_of("", line))
    for cell, gains in by_cell.items():
        _draw_gains(ui, tile_of(play.camera.rect(cell)), summed(gains))


def _draw_gains(ui: Ui, tile: Rect, gains: list[Gain]) -> None:
    """The tags climb the tile's right edge from its corner, but a small tile has room for only one."""
    height = badge_height(tile) if len(gains) == 1 else max(15, round(badge_height(tile) * 0.85))
    for row, (_, figure, amount) in enumerate(gains if tile.w >= LARGE else gains[:1]):
        words = gain_tag(figure, amount)
        _corner_tag(
            ui, tile.moved(0, -row * (height - 1)), words, gain_color(figure, amount), height, theme.WHITE
        )


def _corner_tag(ui: Ui, tile: Rect, words: str, color: str, height: int, ink: str = theme.INK) -> None:
    """It never grows wider than its cell, so it cannot meet a neighbour's."""
    size, margin = height * 0.68, tile.w * 0.04
    width = min(tile.w + 2 * margin, max(height, ui.measure(words, size, face="head")[0] + height * 0.5))
    tag = Rect(tile.right + margin - width, tile.bottom + margin - height, width, height)
    ui.box(tag, theme.Box(color, color, theme.INK, 2, 99))
    ui.text(words, tag.inset(2, 1), size, ink, "center", face="head", elide=True)


def draw_placings(ui: Ui, play: Play, pointed: Cell | None) -> None:
    """Shows on each slot how the usual round would change, and for the one pointed at, the links."""
    usual, placings, occupied = play.appraisal.usual, play.appraisal.placings, play.scene.occupants()
    if usual is None:
        return
    if pointed in placings:
        _draw_links(ui, play, sorted(link for link in placings[pointed].worth.links if pointed in link[:2]))
    for cell, (worth, turns) in placings.items():
        tile, taken = tile_of(play.camera.rect(cell)), cell in occupied or cell == pointed
        if play.camera.view.holds(tile.center):
            ui.remembered(_draw_change, ui, tile, usual.mean, worth.forecast.mean, taken, bool(turns))


def change_color(before: int, after: int) -> str:
    if after == before or abs(after - before) < _SLIGHT * abs(before):
        return theme.CREAM if after > before else theme.DIM
    return theme.GREEN if after > before else theme.lighter(theme.RED, 0.2)


def _draw_change(ui: Ui, tile: Rect, before: int, after: int, taken: bool, turned: bool) -> None:
    words, color = numbers.change(before, after), change_color(before, after)
    if taken and tile.w >= ROOMY:
        _corner_tag(ui, tile, words, color, max(17, badge_height(tile)))
    else:
        ui.title(words, tile.inset(1), min(24, tile.w * 0.36), color, "center")
    if turned:
        ui.token("rotate-right", tile.at(0.8, 0.2), max(9, tile.w * 0.28), color)


def _draw_links(ui: Ui, play: Play, links: Iterable[Link]) -> None:
    camera = play.camera
    for _, link in zip(range(_MOST_LINKS), links, strict=False):
        start, end = camera.rect(link.start).center, camera.rect(link.end).center
        if link.is_spark:
            ui.remembered(draw_bolt, ui, start, end, camera.size * _CLEAR)
        else:
            ui.line(start, end, theme.INK, 6, 0.6)
            ui.line(start, end, theme.CYAN, 3)
