"""What the plot shows of worth: a bank's sparks, pay and losses, and the change from each placing."""

from collections.abc import Iterable
from decimal import Decimal

from components.core import Cell
from components.progress import ReceiptLine
from game.ui.kit import Rect, Ui, numbers, theme, widgets
from game.ui.table.bolts import SPARK_COLOR, draw_bolt
from game.ui.table.breakdown import Gain, gains_of, summed
from game.ui.table.cells import ROOMY, radius_of, tile_of
from game.ui.table.figures import gain_color, gain_tag
from game.ui.table.play import Play
from game.view.preview import PreviewView
from game.view.worth import Link

_CLEAR = 0.27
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
    for loss in preview.destroyed:
        if loss.at:
            tile = tile_of(camera.rect(loss.at))
            ui.box(tile, theme.ring(theme.RED, radius_of(tile), 3, tile.w // 10))
            ui.token("skull", tile.at(0.18, 0.18), max(10, tile.w * 0.34), theme.RED)
    draw_outputs(ui, play, preview.receipt)


def draw_outputs(ui: Ui, play: Play, receipt: Iterable[ReceiptLine]) -> None:
    """Tags each tile with what it feeds into the score. A small tile has no room for that."""
    by_cell: dict[Cell, list[Gain]] = {}
    for line in receipt if play.camera.size >= ROOMY else ():
        if line.at:
            by_cell.setdefault(line.at, []).extend(gains_of("", line))
    for cell, gains in by_cell.items():
        tile = tile_of(play.camera.rect(cell))
        height = min(24, max(16, round(tile.w * 0.3)))
        for row, (_, figure, amount) in enumerate(summed(gains)):
            at = tile.center[0], tile.bottom - height * (0.3 + 0.9 * row)
            widgets.badge(ui, at, gain_tag(figure, amount), gain_color(figure, amount), height, theme.WHITE)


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
        height = min(24, max(17, round(tile.w * 0.3)))
        widgets.badge(ui, (tile.center[0], tile.bottom - height * 0.4), words, color, height)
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
