"""Past runs, the player's records, and the way to a replay."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.run import Run
from game.saves.history import Record
from game.ui.kit import Rect, Spot, Ui, forms, numbers, theme, widgets
from game.ui.screens.page import Page, figure_tile, nothing_here
from game.ui.screens.summary import FIGURES, OUTCOMES, draw_summary, opening_of

if TYPE_CHECKING:
    from game.ui.app import App

_ROWS = 7


class HistoryPage(Page):
    title, icon, color = "History", "history", theme.ORANGE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.history = app.profile.history.value
        self.chosen = next(iter(self.history.runs), None)
        self._replays = app.keeper.replays()
        self._pages = forms.Pages(_ROWS)

    def scroll(self, steps: float) -> None:
        self._pages.scroll(steps)

    def _choose(self, record: Record) -> None:
        self.chosen = record

    def _use(self, use: Callable[[Run], None]) -> None:
        if self.chosen:
            self.app.with_saved_run(self._replays[self.chosen.id], use)

    def _resume(self, run: Run) -> None:
        self.app.profile.history.change(lambda old: old.without_run(self.chosen))
        self.app.adopt(run)

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        if not self.chosen:
            nothing_here(
                ui, widgets.panel(ui, body), "history", "Every run that you finish will be kept here."
            )
            return
        records, body = body.cut_top(88, 12)
        self._draw_records(ui, widgets.panel(ui, records))
        runs, detail = body.cut_left(400, 12)
        pager, rows = widgets.panel(ui, runs).cut_bottom(38, 8)
        for record, row in zip(self._pages.of(self.history.runs), rows.rows(_ROWS, 6), strict=False):
            self._draw_row(ui, record, row)
        self._pages.draw(ui, pager)
        self._draw_detail(ui, self.chosen, widgets.panel(ui, detail))

    def _draw_records(self, ui: Ui, row: Rect) -> None:
        played, won, *cells = row.columns(5, 10)
        figure_tile(ui, played, "Runs", numbers.short(self.history.played), "dice-multiple", theme.BLUE)
        figure_tile(ui, won, "Wins", numbers.short(self.history.wins), "trophy", theme.ORANGE)
        labels = "Highest level", "Record bank", "Record money"
        for label, (name, _, icon, color, write), cell in zip(labels, FIGURES, cells, strict=False):
            figure_tile(ui, cell, label, write(self.history.bests.get(name, 0)), icon, color)

    def _draw_row(self, ui: Ui, record: Record, row: Rect) -> None:
        outcome, icon, color = OUTCOMES[record.outcome]
        forms.card(ui, Spot(record.id, row, partial(self._choose, record)), color, record is self.chosen)
        mark, words = row.inset(10, 6).moved(0, -1).cut_left(36, 8)
        ui.token(icon, mark.center, 32, color)
        top, under = words.cut_top(words.h * 0.56)
        day, top = top.cut_right(90)
        ui.heading(f"{outcome} at level {numbers.short(record.figures.get('level', 0))}", top, 19)
        ui.text(record.ended[:10], day, 13, theme.DIM, "right", elide=True)
        ui.text(opening_of(self.app.content, record), under, 13, theme.DIM, elide=True)

    def _draw_detail(self, ui: Ui, record: Record, rect: Rect) -> None:
        head, rest = rect.cut_top(46, 10)
        watch, name = head.cut_right(210, 10)
        gone = "" if record.id in self._replays else "Only the latest runs keep their replays."
        widgets.button(
            ui, watch, "Watch replay", partial(self._use, self.app.watch), theme.GREEN, icon="play", off=gone
        )
        if record.outcome == "abandoned":
            resume, name = name.cut_right(160, 10)
            widgets.button(
                ui, resume, "Resume", partial(self._use, self._resume), theme.BLUE, icon="restore", off=gone
            )
        ui.text(
            opening_of(self.app.content, record), name.inset(6, 0), 25, face="head", edge="shadow", elide=True
        )
        draw_summary(self.app, rest, record)
