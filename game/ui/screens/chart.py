"""A run's chart: each level's score as a bar, against the line of its targets."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.saves.history import LevelResult
from game.ui.kit import Rect, Spot, Tip, Ui, motion, numbers, theme
from systems.store.language import tr

FEWEST_LANES, MOST_BARS = 5, 60


def draw_chart(ui: Ui, rect: Rect, levels: Sequence[LevelResult]) -> None:
    """Scores explode, so heights are logarithms."""
    ui.box(rect, theme.HOLLOW)
    levels = levels[-MOST_BARS:]
    if not levels:
        ui.text(tr("No level was finished."), rect, 16, theme.DIM, "center")
        return
    legend, rest = rect.inset(14, 10).cut_top(18, 12)
    _draw_legend(ui, legend)
    axis, field = rest.cut_left(58, 8)
    feet, field = field.cut_bottom(16, 5)
    figures = [max(1, figure) for each in levels for figure in (each.target, each.score or each.target)]
    low, high = math.ceil(math.log10(min(figures)) - 1.2), math.floor(math.log10(max(figures))) + 1

    def height_of(figure: int) -> float:
        return field.bottom - field.h * motion.clamp((math.log10(max(1, figure)) - low) / (high - low))

    for power in range(high, max(low, 0) - 1, -math.ceil((high - low) / 4)):
        y = height_of(10**power)
        ui.fill(Rect(field.x, y, field.w, 1), theme.SLATE, 0.35)
        ui.text(numbers.short(10**power), Rect(axis.x, y - 8, axis.w, 16), 12, theme.FAINT, "right")
    lanes = field.columns(max(FEWEST_LANES, len(levels)))
    for lane in lanes[len(levels) :]:
        ui.icon("help", lane.at(0.5, 0.9), 22, theme.SLATE, 0.6)
    lanes = lanes[: len(levels)]
    for index, (each, lane) in enumerate(zip(levels, lanes, strict=True)):
        _draw_bar(ui, each, lane, height_of(each.score), index / len(levels))
        if len(levels) <= 15 or each.level % 5 == 0:
            ui.text(
                str(each.level),
                Rect.around((lane.center[0], feet.center[1]), 40, 16),
                12,
                theme.DIM,
                "center",
            )
    marks = [(lane.center[0], height_of(each.target)) for each, lane in zip(levels, lanes, strict=True)]
    for start, end in pairwise(marks):
        ui.line(start, end, theme.CREAM, 2)
    for mark in marks:
        ui.box(Rect.around(mark, min(10, lanes[0].w * 0.7)), theme.solid(theme.CREAM, 99))


def _draw_bar(ui: Ui, result: LevelResult, lane: Rect, top: float, order: float) -> None:
    won = result.score >= result.target
    told = tr(
        "Scored {score} of {target}.", score=numbers.short(result.score), target=numbers.short(result.target)
    )
    tip = Tip(tr("Level {level}", level=result.level), told)
    hot = ui.spot(Spot(("bar", result.level), lane, tip=tip, focusable=False))
    tall = max(3, (lane.bottom - top) * motion.ease_out(ui.entrance(0.15 + order * 0.5, 0.35)))
    bar = lane.inset(lane.w * 0.16, 0).cut_bottom(tall)[0]
    color = theme.lighter(theme.GOLD if won else theme.RED, 0.35 if hot else 0)
    look = theme.Box(color, theme.darker(color, 0.55), theme.lighter(color, 0.2), 1, min(7, bar.w // 4))
    with ui.clipped(lane.cut_bottom(tall + 1)[0]):
        ui.box(Rect(bar.x, bar.y, bar.w, lane.h + 8), look)
    score = numbers.short(result.score)
    if ui.measure(score, 15, face="head")[0] <= bar.w and tall > 50:
        ui.title(score, bar.cut_bottom(50)[0].cut_top(20)[0], 15, align="center")
    if not won and tall > 22:
        ui.icon("skull", (bar.center[0], bar.bottom - 12), min(18, bar.w), theme.INK)


def _draw_legend(ui: Ui, row: Rect) -> None:
    for icon, label, color in (
        ("chart-line-variant", tr("Target"), theme.CREAM),
        ("poll", tr("Score"), theme.GOLD),
    ):
        cell, row = row.cut_right(84)
        mark, words = cell.cut_left(18, 5)
        ui.icon(icon, mark.center, 17, color)
        ui.text(label, words, 13, theme.DIM)
    ui.text(tr("Level by level").upper(), row, 13, theme.DIM)
