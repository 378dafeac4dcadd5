"""One run at a glance, for its last screen and for the history."""

from functools import partial

from game.saves.history import Record
from game.ui.kit import Action, Rect, Spot, Tip, forms, numbers, theme
from game.ui.screens.chart import draw_chart
from game.ui.screens.miniature import draw_miniature
from game.ui.screens.page import caption, figure_tile
from game.ui.screens.portraits import name_of
from game.ui.services import Services
from systems.definitions.openings import ChallengeDef
from systems.store.language import tr, tr_later
from systems.world.content import Content

OUTCOMES = {
    "won": (tr_later("Won at level {level}"), "trophy", theme.GOLD),
    "lost": (tr_later("Lost at level {level}"), "skull", theme.RED),
    "abandoned": (tr_later("Left at level {level}"), "flag-variant", theme.DIM),
}
_PLOT_COLUMN, _WIDE = 270, 1000
"""A summary this wide has room for the figures beside the plot, which then gets the whole height."""
FIGURES = (
    ("level", tr_later("Level"), "stairs-up", theme.CYAN, numbers.short),
    ("bank", tr_later("Best bank"), "bank", theme.GREEN, numbers.short),
    ("money", tr_later("Most money"), "cash-multiple", theme.GOLD, numbers.money),
    ("flops", tr_later("Flops"), "emoticon-dead", theme.RED, numbers.short),
)


def opening_of(content: Content, record: Record) -> str:
    if isinstance(challenge := content.definitions.get(record.dice_set or ""), ChallengeDef):
        return tr("Challenge · {name}", name=challenge.name)
    parts = (record.mode, record.difficulty, record.dice_set) if record.difficulty else (record.mode,)
    return " · ".join(name_of(content, part) for part in parts)


def draw_summary(services: Services, rect: Rect, record: Record) -> None:
    ui = services.ui
    if rect.w >= _WIDE:
        column, rest = rect.cut_right(_PLOT_COLUMN, 10)
        tiles, chart = rest.cut_top(70, 10)
    else:
        tiles, rest = rect.cut_top(70, 10)
        column, chart = rest.cut_right(max(_PLOT_COLUMN, rest.w * 0.36), 10)
    for (name, label, icon, color, write), cell in zip(FIGURES, tiles.columns(len(FIGURES), 10), strict=True):
        figure_tile(ui, cell, tr(label), write(record.figures.get(name, 0)), icon, color)
    seed, plot = column.cut_bottom(56, 10)
    draw_chart(ui, chart, record.levels)
    ui.box(plot, theme.HOLLOW)
    draw_miniature(services, caption(ui, plot.inset(10), tr("The plot")), record.plot, record.things)
    draw_seed(services, seed, record.seed)


def copy_seed(services: Services, seed: str) -> None:
    services.clipboard.set_clipboard_text(seed.encode("utf-8", "replace").decode())
    services.effects.toast(tr("The seed is on the clipboard."), "content-copy", theme.GREEN)


def draw_seed(services: Services, rect: Rect, seed: str) -> None:
    ui, tip = services.ui, Tip(tr("Seed"), footer=tr("Press to copy it."))
    forms.card(ui, Spot("copy seed", rect, partial(copy_seed, services, seed), tip, Action.COPY))
    mark, words = rect.inset(12, 6).moved(0, -1).cut_right(26, 6)
    ui.icon("content-copy", mark.center, 22, theme.DIM)
    label, value = words.cut_top(15)
    ui.text(tr("Seed").upper(), label, 12, theme.DIM)
    ui.text(seed, value, 19, theme.GOLD, elide=True)
