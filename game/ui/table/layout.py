"""Where the table's panels go."""

from typing import NamedTuple

from game.ui.kit import Rect

MARGIN, GAP = 16, 13
BUTTON = 70


class Layout(NamedTuple):
    status: Rect
    plot: Rect
    lower: Rect
    """The tray during a level, and the tally, the prizes or the shop after it."""
    side: Rect
    pouch: Rect
    actions: Rect

    @property
    def felt(self) -> Rect:
        return self.lower.inset(12)

    @property
    def plot_tools(self) -> Rect:
        return self.plot.inset(12, 9).cut_top(34)[0]

    @property
    def plot_view(self) -> Rect:
        return self.plot.inset(8).cut_top(37)[1]


def lay_out(stage: Rect, in_level: bool, buttons: int, has_pouch: bool) -> Layout:
    status, rest = stage.inset(MARGIN).cut_left(260, GAP)
    if in_level:
        column, middle = rest.cut_right(280, GAP)
        lower, plot = middle.cut_bottom(262, GAP)
    else:
        lower, upper = rest.cut_bottom(312, GAP)
        column, plot = upper.cut_right(280, GAP)
    tall = BUTTON if in_level else BUTTON - 8
    actions, column = column.cut_bottom(max(0, buttons * (tall + 8) - 8), GAP if buttons else 0)
    pouch, side = column.cut_bottom(86 if has_pouch else 0, GAP if has_pouch else 0)
    return Layout(status, plot, lower, side, pouch, actions)
