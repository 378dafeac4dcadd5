"""Past runs, the player's records, and the way to a replay."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.run import Run
from game.saves.errors import SaveError
from game.saves.history import Record
from game.saves.json_file import JsonFile
from game.saves.recording import record_of
from game.saves.run_format import RUN_FORMAT
from game.ui.kit import Rect, Spot, Ui, forms, numbers, theme, widgets
from game.ui.screens.page import Page, figure_tile, nothing_here
from game.ui.screens.summary import FIGURES, OUTCOMES, draw_summary, opening_of
from game.ui.services import Services
from systems.store.language import tr, tr_later

_ROWS = 7


class HistoryPage(Page):
    title, icon, color = tr_later("History"), "history", theme.ORANGE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.history = services.profile.history.value
        self._saves = services.runs.keeper.saves()
        self._pages = forms.Pages(_ROWS)
        self.chosen: Record | None = None
        if self.history.runs:
            self._choose(self.history.runs[0])

    def scroll(self, steps: float) -> None:
        self._pages.scroll(steps)

    def _choose(self, record: Record) -> None:
        """Where the record lacks the plot's details, as 1.0's do, they are read from the run's save."""
        self.chosen = record
        if not record.things and record.id in self._saves:
            with suppress(SaveError):
                saved = record_of(self._read(record))
                details = {
                    "plot": saved.plot,
                    "things": saved.things,
                    "levels": saved.levels,
                    "figures": saved.figures,
                }
                self.chosen = record.model_copy(update=details)

    def _read(self, record: Record) -> Run:
        return JsonFile(self._saves[record.id], RUN_FORMAT).read(self.services.assets.library.open_run)

    def _use(self, record: Record, use: Callable[[Run], None]) -> None:
        try:
            use(self._read(record))
        except SaveError as error:
            self.services.feedback.warn(str(error))

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        if not self.chosen:
            nothing_here(
                ui, widgets.panel(ui, body), "history", tr("Every run that you finish will be kept here.")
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
        figure_tile(ui, played, tr("Runs"), numbers.short(self.history.played), "dice-multiple", theme.BLUE)
        figure_tile(ui, won, tr("Wins"), numbers.short(self.history.wins), "trophy", theme.ORANGE)
        labels = tr("Highest level"), tr("Record bank"), tr("Record money")
        for label, (name, _, icon, color, write), cell in zip(labels, FIGURES, cells, strict=False):
            figure_tile(ui, cell, label, write(self.history.bests.get(name, 0)), icon, color)

    def _draw_row(self, ui: Ui, record: Record, row: Rect) -> None:
        outcome, icon, color = OUTCOMES[record.outcome]
        chosen = self.chosen is not None and record.id == self.chosen.id
        forms.card(ui, Spot(record.id, row, partial(self._choose, record)), color, chosen)
        mark, words = row.inset(10, 6).moved(0, -1).cut_left(48, 8)
        self.services.art.drawing(ui, record.dice_set or record.mode, mark.inset(0, -4), alive=chosen)
        ui.token(icon, mark.at(0.92, 0.85), 20, color)
        top, under = words.cut_top(words.h * 0.56)
        day, top = top.cut_right(90)
        ui.heading(tr(outcome, level=numbers.short(record.figures.get("level", 0))), top, 19)
        ui.text(record.ended[:10], day, 13, theme.DIM, "right", elide=True)
        ui.text(opening_of(self.services.content, record), under, 13, theme.DIM, elide=True)

    def _draw_detail(self, ui: Ui, record: Record, rect: Rect) -> None:
        runs = self.services.runs
        head, rest = rect.cut_top(46, 10)
        watch, name = head.cut_right(210, 10)
        gone = "" if record.id in self._saves else tr("Only the latest runs keep their replays.")
        widgets.button(
            ui,
            watch,
            tr("Watch replay"),
            partial(self._use, record, runs.watch),
            theme.GREEN,
            icon="play",
            off=gone,
        )
        if record.resumable:
            adopt = partial(runs.adopt, resumed=record)
            resume, name = name.cut_right(160, 10)
            widgets.button(
                ui,
                resume,
                tr("Resume"),
                partial(self._use, record, adopt),
                theme.BLUE,
                icon="restore",
                off=gone,
            )
        ui.text(
            opening_of(self.services.content, record),
            name.inset(6, 0),
            25,
            face="head",
            edge="shadow",
            elide=True,
        )
        draw_summary(self.services, rest, record)
