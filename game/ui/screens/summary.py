"""One run at a glance, for its last screen and for the history."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.saves.history import Record
from game.ui.kit import Action, Rect, Spot, Tip, forms, numbers, theme
from game.ui.screens.chart import draw_chart
from game.ui.screens.page import figure_tile
from game.ui.screens.portraits import name_of, tip_for
from systems.engine.content import Content

if TYPE_CHECKING:
    from game.ui.app import App

OUTCOMES = {
    "won": ("Won", "trophy", theme.GOLD),
    "lost": ("Lost", "skull", theme.RED),
    "abandoned": ("Left", "flag-variant", theme.DIM),
}
FIGURES = (
    ("level", "Level", "stairs-up", theme.CYAN, numbers.short),
    ("bank", "Best bank", "bank", theme.GREEN, numbers.short),
    ("money", "Most money", "cash-multiple", theme.GOLD, numbers.money),
    ("flops", "Flops", "emoticon-dead", theme.RED, numbers.short),
)


def opening_of(content: Content, record: Record) -> str:
    parts = (record.mode, record.difficulty, record.dice_set) if record.difficulty else (record.mode,)
    return " · ".join(name_of(content, part) for part in parts)


def draw_summary(app: App, rect: Rect, record: Record) -> None:
    ui = app.ui
    tiles, rest = rect.cut_top(70, 10)
    for (name, label, icon, color, write), cell in zip(FIGURES, tiles.columns(len(FIGURES), 10), strict=True):
        figure_tile(ui, cell, label, write(record.figures.get(name, 0)), icon, color)
    row, chart = rest.cut_bottom(56, 10)
    draw_chart(ui, chart, record.levels)
    seed, shelf = row.cut_right(250, 10)
    _draw_items(app, shelf, [item for item in dict.fromkeys(record.items) if item in app.content.definitions])
    draw_seed(app, seed, record.seed)


def _draw_items(app: App, shelf: Rect, items: list[str]) -> None:
    ui = app.ui
    ui.box(shelf, theme.HOLLOW)
    if not items:
        ui.text("No items", shelf, 15, theme.FAINT, "center")
    room = int((shelf.w - 50) // 46)
    for index, item in enumerate(items[:room]):
        cell = Rect(shelf.x + 6 + 46 * index, shelf.y + 5, 46, 46)
        ui.spot(Spot(("item", item), cell, tip=partial(tip_for, app.content, item)))
        app.art.draw_kind(ui, item, cell.center, 36)
    if len(items) > room:
        ui.heading(f"+{len(items) - room}", shelf.cut_right(44)[0], 18, theme.DIM, "center")


def draw_seed(app: App, rect: Rect, seed: str) -> None:
    ui, tip = app.ui, Tip("Seed", footer="Press to copy it.")
    forms.card(ui, Spot("copy seed", rect, partial(app.copy_seed, seed), tip, Action.COPY))
    mark, words = rect.inset(12, 6).moved(0, -1).cut_right(26, 6)
    ui.icon("content-copy", mark.center, 22, theme.DIM)
    label, value = words.cut_top(15)
    ui.text("SEED", label, 12, theme.DIM)
    ui.text(seed, value, 19, theme.GOLD, elide=True)
