"""The sum that makes a bank: small in the ledger, and large on the tray's rail while it is counted."""

from game.ui.kit import Rect, Ui, numbers, theme, widgets
from game.ui.table.blaze import draw_blaze
from game.ui.table.breakdown import Breakdown
from game.ui.table.figures import FIGURE_COLORS
from game.ui.table.play import Play
from systems.store.language import tr

_SIGN = 18


def draw_factors(ui: Ui, play: Play, row: Rect, bank: Breakdown, size: int, swell: float = 0.25) -> None:
    """Draws points, mult and xmult, each with its name over it."""
    parts = {
        "points": numbers.short(play.counted("points", bank.base)),
        "mult": numbers.fraction(1 + bank.mult),
    }
    if bank.xmult != 1 or play.scene.can_push:
        parts["xmult"] = numbers.fraction(bank.xmult)
    # Translators: These head narrow columns, so keep them to about seven letters.
    names = {"points": tr("POINTS"), "mult": tr("MULT"), "xmult": tr("×TOTAL")}
    columns = row.columns(len(parts), _SIGN)
    for index, ((figure, words), column) in enumerate(zip(parts.items(), columns, strict=True)):
        color = FIGURE_COLORS[figure]
        name, pill = column.cut_top(size // 5 + 8, 1)
        ui.text(
            names[figure],
            name,
            size // 5 + 6,
            theme.lighter(color, 0.55),
            "center",
        )
        if index:
            ui.text("×", Rect(pill.x - _SIGN, pill.y, _SIGN, pill.h), size * 0.7, theme.CREAM, "center")
        play.anchors[figure] = pill.center
        with play.flourishes.swelling(ui, figure, pill.center, swell):
            widgets.pill(ui, pill, words, color, size)


def draw_counter(ui: Ui, play: Play, rail: Rect, bank: Breakdown) -> None:
    total, factors = rail.centered(min(rail.w - 24, 720), 76).cut_right(196, 30)
    total = total.cut_top(16)[1]
    color = theme.RED if bank.flop else theme.GOLD
    draw_factors(ui, play, factors, bank, 38)
    ui.heading("=", Rect(total.x - 30, total.y, 30, total.h), 30, align="center")
    if bank.so_far >= play.scene.figures.target:
        draw_blaze(ui, total, 84 if bank.so_far >= 3 * play.scene.figures.target else 54)
    play.anchors["total"] = total.center
    with play.flourishes.swelling(ui, "total", total.center):
        ui.box(total, theme.tinted(color)._replace(edge=color, edge_width=2.5))
        ui.heading(numbers.short(play.counted("total", bank.so_far)), total.inset(8, 3), 48, color, "center")
