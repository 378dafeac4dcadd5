"""Where the table's panels go."""

from functools import lru_cache
from typing import NamedTuple

from components.progress import Stage
from game.ui.kit import Rect
from game.ui.kit.wrapping import in_runs
from game.ui.table.camera import fitting_size

MARGIN, GAP = 14, 12
_LEFT, _RIGHT = 256, 276
_TRAY, _STALL = 256, 256
_BUTTON, _POUCH = 68, 76
_STRIP = 26
_TOOLS, _TOOL_COLUMN = 34, 140
STRIP_ROW, STRIP_GAP = 40, 6
_STRIP_ROWS, _ASIDE = 2, 168
_AMPLE = 80
"""Cells of this size gain nothing from moving the tools aside."""
_LOW_TRAY, _CRAMPED = 204, 64
"""The tray is this low while the cells would otherwise be smaller than that."""


class Layout(NamedTuple):
    status: Rect
    plot: Rect
    lower: Rect
    """The tray during a level, and the tally, the prizes or the shop's items after it."""
    side: Rect
    """The ledger, or the shop's supplies."""
    pouch: Rect
    actions: Rect
    tall: bool = False
    """Whether the plot's tools stand in a column beside it, and leave it the whole height."""
    strip: Rect = Rect(0, 0, 0, 0)
    """The mods' counters and buttons."""
    aside: Rect = Rect(0, 0, 0, 0)
    """The mods' panels."""

    @property
    def corner(self) -> Rect:
        """A notice may cover this much of the status, which ends above the target."""
        return self.status.cut_top(126)[0]

    @property
    def felt(self) -> Rect:
        return self.lower.inset(10)

    @property
    def dice(self) -> Rect:
        return self.felt.inset(10, 5).cut_top(_STRIP, 3)[1].cut_bottom(_STRIP - 4, 1)[1]

    @property
    def _over_dice(self) -> Rect:
        return self.felt.inset(10, 6).cut_top(_STRIP)[0]

    @property
    def pot(self) -> Rect:
        return self._over_dice.cut_left(104)[0]

    @property
    def meter(self) -> Rect:
        return self._over_dice.inset(120, 0)

    @property
    def hint(self) -> Rect:
        return self._over_dice.cut_right(114)[0].inset(0, -4).moved(0, 2)

    @property
    def caption(self) -> Rect:
        return self.felt.inset(10, 4).cut_bottom(_STRIP - 4)[0]

    @property
    def plot_tools(self) -> Rect:
        return (self.plot.cut_right(_TOOL_COLUMN) if self.tall else self.plot.cut_top(_TOOLS))[0]

    @property
    def plot_view(self) -> Rect:
        room = self.plot.inset(-4, -6)
        return (room.cut_right(_TOOL_COLUMN + 8) if self.tall else room.cut_top(_TOOLS + 8))[1]


@lru_cache(8)
def lay_out(
    stage: Rect,
    phase: Stage,
    buttons: int,
    has_pouch: bool,
    island: Rect,
    strip: tuple[int, ...] = (),
    has_aside: bool = False,
) -> Layout:
    """Arranges the tray and the tools so that an island of this extent gets large cells."""

    def cell(layout: Layout) -> int:
        return fitting_size(layout.plot_view, island)

    def best(tray: int) -> Layout:
        usual = _with_room_for_mods(_panels(stage, phase, buttons, has_pouch, tray), strip, has_aside)
        tall = usual._replace(tall=True)
        return tall if cell(usual) < min(cell(tall), _AMPLE) else usual

    roomy = best(_TRAY)
    return roomy if phase != "level" or cell(roomy) >= _CRAMPED else max(roomy, best(_LOW_TRAY), key=cell)


def _with_room_for_mods(layout: Layout, widths: tuple[int, ...], has_aside: bool) -> Layout:
    """It all comes from the plot, which can zoom. `widths` are those of the things in the strip."""
    rows = min(_STRIP_ROWS, len(in_runs(widths, layout.plot.w, STRIP_GAP)))
    strip, plot = layout.plot.cut_top(max(0, rows * (STRIP_ROW + STRIP_GAP) - STRIP_GAP), 8 * bool(rows))
    aside, plot = plot.cut_left(_ASIDE * has_aside, 8 * has_aside)
    return layout._replace(plot=plot, strip=strip, aside=aside)


def _panels(stage: Rect, phase: Stage, buttons: int, has_pouch: bool, tray: int) -> Layout:
    """The stall of the shop and the prizes runs the whole width. The tray stands between the columns."""
    room, pouch_size, pouch_gap = stage.inset(MARGIN), _POUCH * has_pouch, GAP * has_pouch
    at_stall = phase in ("pick", "shop")
    if at_stall:
        lower, room = room.cut_bottom(_STALL, GAP)
    status, room = room.cut_left(_LEFT, GAP)
    column, plot = room.cut_right(_RIGHT, GAP)
    tall = _BUTTON - 8 * at_stall
    actions, side = column.cut_bottom(max(0, buttons * (tall + 8) - 8), GAP if buttons else 0)
    if at_stall:
        pouch, plot = plot.cut_right(pouch_size, pouch_gap)
        pouch = pouch.cut_bottom(min(pouch.h, 3 * pouch_size))[0]
    else:
        lower, plot = plot.cut_bottom(tray, GAP)
        pouch, side = side.cut_bottom(pouch_size, pouch_gap)
    return Layout(status, plot, lower, side, pouch, actions)
