"""The whole receipt of a bank, over the table, for when the ledger has too little room."""

import math

from game.ui.kit import Action, Screen, Ui, forms, numbers, theme, widgets
from game.ui.table.breakdown import Breakdown
from game.ui.table.hud.ledger_lines import lines_of
from game.ui.table.hud.ledger_rows import draw_line
from game.ui.table.play import Play
from systems.store.language import tr, tr_context

_COLUMNS, _ROWS = 3, 15


class ReceiptScreen(Screen):
    overlay = True

    def __init__(self, play: Play, bank: Breakdown) -> None:
        self._play, self._bank = play, bank
        self._lines = lines_of(bank)
        self._pages = forms.Pages(_COLUMNS * _ROWS)

    def act(self, action: Action) -> bool:
        if action is Action.RECEIPT:
            self._play.services.navigation.back()
        return action is Action.RECEIPT

    def scroll(self, steps: float) -> None:
        self._pages.scroll(steps)

    def draw(self, ui: Ui) -> None:
        bank, lines = self._bank, self._pages.of(self._lines)
        count = min(len(self._lines), _COLUMNS * _ROWS)
        columns = max(1, math.ceil(count / _ROWS))
        rows = max(1, math.ceil(count / columns))
        frame = ui.stage.centered(max(640, 350 * columns), 140 + rows * 35)
        head, grid = widgets.panel(ui, frame).cut_top(46, 10)
        back, head = head.cut_right(132, 12)
        pager, head = head.cut_right(180, 12)
        ui.heading(tr("The whole receipt"), head.inset(6, 0), 34)
        close = self._play.services.navigation.back
        widgets.button(
            ui, back, tr_context("button", "Back"), close, action=Action.BACK, default=True, sound="back"
        )
        self._pages.draw(ui, pager)
        foot, grid = grid.cut_bottom(50, 10)
        places = (row for column in grid.columns(columns, 10) for row in column.rows(rows, 4))
        for line, place in zip(lines, places, strict=False):
            draw_line(ui, self._play, place, bank, line)
        words = tr(
            "{points} points × {mult} mult × {factor} = {score}",
            points=numbers.short(bank.base),
            mult=numbers.fraction(1 + bank.mult),
            factor=numbers.fraction(bank.xmult),
            score=numbers.short(bank.so_far),
        )
        ui.box(foot, theme.tinted(theme.GOLD))
        ui.heading(words, foot.inset(12, 4), 30, theme.GOLD, "center")
