"""Lays out and draws the parts that a mod's `ui.py` asks for, as a panel beside the plot or as a page."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.commands import Command
from game.ui.kit import Action, Rect, Screen, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.kit.wrapping import in_runs
from game.ui.table import tips
from game.ui.table.additions import Shown
from game.ui.table.play import Play
from game.ui_api import Bar, Button, Part, Picture, Sheet, Text
from systems.store.language import tr, tr_context

_GAP, _MORE = 6, 30


class _Heading(NamedTuple):
    text: str


class _Column(NamedTuple):
    """`size` is that of its text. `send` is given a button's command."""

    play: Play
    key: str
    size: int
    send: Callable[[Command], object]

    def draw(
        self, ui: Ui, parts: Sequence[Part | _Heading], room: Rect, page: int, turn: Callable[[int], object]
    ) -> None:
        """Parts that have no room go on further pages."""
        heights = [self._height(ui, part, room.w) for part in parts]
        pages = in_runs(heights, room.h, _GAP) or [[]]
        if len(pages) > 1:
            more, room = room.cut_bottom(_MORE, _GAP)
            pages = in_runs(heights, room.h, _GAP)
            draw_more(ui, more, self.key, page % len(pages), len(pages), partial(turn, page + 1))
        for index in pages[page % len(pages)]:
            rect, room = room.cut_top(min(heights[index], room.h), _GAP)
            self._draw_part(ui, parts[index], rect, (self.key, index))

    def height(self, ui: Ui, parts: Sequence[Part | _Heading], width: float) -> float:
        return sum(self._height(ui, part, width) + _GAP for part in parts) - _GAP

    def _height(self, ui: Ui, part: Part | _Heading, width: float) -> float:
        if isinstance(part, Text):
            return ui.measure(part.text, self.size, width)[1] + 2
        return self.size * {_Heading: 1.6, Bar: 2.2, Picture: 3, Button: 2.5}[type(part)]

    def _draw_part(self, ui: Ui, part: Part | _Heading, rect: Rect, key: Hashable) -> None:
        play, size = self.play, self.size
        match part:
            case _Heading():
                ui.text(part.text, rect, 19, theme.GOLD, face="head", elide=True)
            case Text():
                ui.text(
                    part.text, rect, size, part.colour or theme.CREAM, wrap=True, valign="top", elide=True
                )
            case Bar():
                bar, words = rect.cut_bottom(size * 0.8, 2)
                figure, label = words.cut_right(words.w * 0.42, 4)
                ui.text(part.label, label, size, theme.DIM, elide=True)
                shown = f"{numbers.short(part.value)} / {numbers.short(part.most)}"
                ui.text(shown, figure, size, align="right", face="head", elide=True)
                widgets.bar(ui, bar, numbers.share(part.value, part.most), part.colour or theme.GOLD)
            case Picture():
                picture, words = rect.cut_left(rect.h, 8)
                play.art.drawing(ui, part.kind, picture, alive=False)
                ui.text(part.text or play.art.name(part.kind), words, size, wrap=True, elide=True)
                ui.spot(Spot(key, rect, tip=partial(tips.of_kind, play, part.kind)))
            case Button():
                command = play.services.session.read(part.command)
                off, tip = play.queries.why_not(command), Tip(part.label, part.tip) if part.tip else None
                widgets.button(
                    ui, rect, part.label, partial(self.send, command), theme.BLUE, off=off, tip=tip, key=key
                )


def draw_more(ui: Ui, rect: Rect, key: str, page: int, pages: int, turn: Callable[[], object]) -> None:
    label = f"{page + 1}/{pages}"
    rect = rect.centered(rect.w, min(rect.h, 40))
    widgets.button(ui, rect, label, turn, tip=Tip(tr("Show more")), repeat=True, key=("more", key))


def draw_mod_panels(ui: Ui, play: Play) -> None:
    """The panels share one column, which is as long as they need."""
    additions, room = play.additions, play.layout.aside
    parts: list[Part | _Heading] = []
    for sheet, own in additions.panels:
        parts += [_Heading(tr(sheet.title)), *own]
    if parts:
        column = _Column(play, "panel", 15, play.perform)
        frame = room.cut_top(min(room.h, column.height(ui, parts, room.w - 24) + 25))[0]
        turn = partial(setattr, additions, "panel_page")
        column.draw(ui, parts, widgets.panel(ui, frame), additions.panel_page, turn)


class ModPage(Screen):
    """A button closes the page, so that the player sees what its command does."""

    overlay = True

    def __init__(self, play: Play, shown: Shown) -> None:
        self._play, self._shown = play, shown
        self.page = 0

    def _send(self, command: Command) -> None:
        self._play.services.navigation.back()
        self._play.perform(command)

    def draw(self, ui: Ui) -> None:
        (sheet, parts), column = self._shown, _Column(self._play, "page", 19, self._send)
        height = min(ui.stage.h - 60, max(240, column.height(ui, parts, 680 - 52) + 116))
        head, room = widgets.panel(ui, ui.stage.centered(680, height)).inset(14, 10).cut_top(50, 16)
        back, head = head.cut_right(132, 12)
        mark, title = head.cut_left(46, 10)
        ui.token(sheet.icon or "", mark.center, 42, theme.GOLD)
        ui.text(tr(sheet.title), title, 34, face="head", edge="shadow", elide=True)
        close = self._play.services.navigation.back
        widgets.button(
            ui,
            back.inset(0, 2),
            tr_context("button", "Back"),
            close,
            action=Action.BACK,
            default=True,
            sound="back",
        )
        column.draw(ui, parts, room, self.page, partial(setattr, self, "page"))


def open_page(play: Play, sheet: Sheet) -> None:
    if shown := play.additions.read_page(sheet, play.scene.state):
        play.services.stack.push(ModPage(play, shown))
