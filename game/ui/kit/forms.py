"""Widgets for choosing and typing: tabs, switches, steppers, sliders, pages and text fields."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from game.ui.kit import theme, widgets
from game.ui.kit.actions import DEFAULT_KEYS, Action
from game.ui.kit.motion import clamp
from game.ui.kit.rect import Point, Rect
from game.ui.kit.spots import Spot, Tip
from game.ui.kit.ui import Ui
from systems.store.language import tr_context
from systems.store.names import replace_unprintable

T = TypeVar("T")
_KNOB = theme.Box(theme.WHITE, "#ddd5f2", radius=99, shadow=3)


class Clipboard(Protocol):
    def get_clipboard_text(self) -> str: ...
    def set_clipboard_text(self, text: str) -> None: ...


def card(
    ui: Ui, spot: Spot, color: str = theme.SLATE, chosen: bool = False, look: theme.Box | None = None
) -> bool:
    """Draws the plate of something that can be chosen. A chosen one is ringed, not only tinted."""
    hot = ui.spot(spot)
    ui.box(spot.rect, theme.tinted(color) if chosen else look or theme.TILE)
    if hot:
        ui.box(spot.rect, theme.flat(theme.WHITE, 12), 0.07)
    if chosen:
        ui.box(spot.rect, theme.ring(color, 12, 2.5, 7))
    return hot


def tabs(ui: Ui, rect: Rect, labels: Sequence[str], chosen: int, choose: Callable[[int], object]) -> None:
    """Draws a row of tabs, with the keys that step through them at its ends."""
    for action, step, cut in ((Action.PREVIOUS, -1, Rect.cut_left), (Action.NEXT, 1, Rect.cut_right)):
        end, rect = cut(rect, 40, 6)
        turn = partial(choose, (chosen + step) % len(labels))
        ui.spot(Spot(action, end, turn, action=action, repeat=True, focusable=False))
        widgets.keycap(ui, end.center, ui.key_label(action), 28, anchor=0.5)
    ui.box(rect, theme.HOLLOW)
    cells = rect.inset(4).columns(len(labels), 4)
    glide = ui.ease(("tabs", labels[0]), chosen, 22)
    ui.box(cells[0].moved(glide * (cells[0].w + 4), 0), theme.raised(theme.PURPLE, 10, 3))
    for index, (cell, label) in enumerate(zip(cells, labels, strict=True)):
        hot = ui.spot(Spot(("tab", label), cell, partial(choose, index), radius=10))
        ui.heading(
            label, cell.inset(6, 4), 18, theme.CREAM if hot or index == chosen else theme.DIM, "center"
        )


def switch(ui: Ui, key: Hashable, rect: Rect, on: bool) -> None:
    """Draws only the picture. The row that holds it is what is pressed."""
    track, words = rect.cut_right(62, 10)
    track = track.centered(62, 32)
    ui.box(track, theme.solid(theme.darker(theme.GREEN, 0.15), 99) if on else theme.flat("#0f0b22", 99))
    ui.box(Rect(track.x + 4 + 30 * ui.ease((key, "knob"), on, 26), track.y + 4, 24, 24), _KNOB)
    ui.heading(
        tr_context("switch", "On") if on else tr_context("switch", "Off"),
        words,
        19,
        theme.GREEN if on else theme.DIM,
        "right",
    )


def stepper(ui: Ui, key: Hashable, rect: Rect, label: str, step: Callable[[int], object]) -> None:
    for side, direction, cut in (("left", -1, Rect.cut_left), ("right", 1, Rect.cut_right)):
        end, rect = cut(rect, 40, 6)
        hot = ui.spot(Spot((key, side), end, partial(step, direction), repeat=True, focusable=False))
        ui.box(end, theme.raised(theme.PURPLE if hot else theme.SLATE, 10, 3))
        ui.icon(f"chevron-{side}", end.moved(0, -1).center, 28)
    ui.box(rect, theme.HOLLOW)
    ui.heading(label, rect.inset(8, 4), 20, theme.GOLD, "center")


def slider(ui: Ui, key: Hashable, rect: Rect, value: float, choose: Callable[[float], object]) -> None:
    """The value runs from 0 to 1, in twentieths."""
    figure, track = rect.cut_right(62, 16)

    def slide(to: Point) -> None:
        wanted = round(clamp((to[0] - track.x) / track.w) * 20) / 20
        if wanted != value:
            choose(wanted)

    grip = track.inset(-12, 0)
    ui.spot(Spot((key, "grip"), grip, lambda: slide(ui.pointer), drag=slide, repeat=True, focusable=False))
    widgets.bar(ui, track.centered(track.w, 14), value, theme.PURPLE)
    ui.box(Rect.around(track.at(value, 0.5), 26), _KNOB)
    ui.heading(f"{round(value * 100)}%", figure, 20, theme.GOLD, "right")


class Pages:
    """Shows a long list a page at a time."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.number = 0
        self._count = 1

    def of(self, entries: Sequence[T]) -> Sequence[T]:
        self._count = max(1, -(-len(entries) // self.size))
        self.number = min(self.number, self._count - 1)
        return entries[self.number * self.size :][: self.size]

    def turn(self, step: int) -> None:
        self.number = (self.number + step) % self._count

    def scroll(self, steps: float) -> None:
        self.number = min(self._count - 1, max(0, self.number + (steps < 0) - (steps > 0)))

    def draw(self, ui: Ui, rect: Rect) -> None:
        if self._count == 1:
            return
        for side, step, cut in (("left", -1, Rect.cut_left), ("right", 1, Rect.cut_right)):
            end, rect = cut(rect, 54, 6)
            widgets.button(ui, end, "", partial(self.turn, step), icon=f"chevron-{side}", repeat=True)
        ui.heading(f"{self.number + 1} / {self._count}", rect, 19, theme.DIM, "center")


class TextField:
    """A text field holds one line. Its screen passes on `key` and `typed`."""

    def __init__(self, name: str, clipboard: Clipboard, longest: int = 64) -> None:
        self.text = ""
        self.editing = False
        self._name, self._clipboard, self._longest = name, clipboard, longest

    def paste(self) -> None:
        self.text = ""
        self._insert(self._clipboard.get_clipboard_text().strip())

    def typed(self, text: str) -> None:
        if self.editing:
            self._insert(text)

    def _insert(self, text: str) -> None:
        printable = replace_unprintable(text[: self._longest], "")
        self.text = (self.text + printable)[: self._longest]

    def key(self, name: str) -> bool:
        if name == "Ctrl+V":
            self.paste()
            return True
        if not self.editing:
            return False
        if name.endswith("Backspace"):
            self.text = self.text[:-1] if name == "Backspace" else ""
        elif name in ("Enter", "Esc", "Tab", "Up", "Down", "Left", "Right"):
            self.editing = False
            return name in ("Enter", "Esc", "Tab")
        return name not in (DEFAULT_KEYS[Action.FULL_SCREEN], DEFAULT_KEYS[Action.COPY])

    def _edit(self) -> None:
        self.editing = True

    def draw(self, ui: Ui, rect: Rect, icon: str, placeholder: str, tip: Tip | None = None) -> None:
        self.editing = self.editing and ui.last_press[0] == self._name
        hot = ui.spot(Spot(self._name, rect, self._edit, None if self.editing else tip, radius=12))
        ui.box(rect, theme.HOLLOW)
        ui.box(rect, theme.ring(theme.GOLD if self.editing else theme.SLATE, 12, 2, 0), 1 if hot else 0.7)
        mark, line = rect.inset(10, 6).cut_left(26, 8)
        ui.icon(icon, mark.center, 24, theme.DIM)
        shown = self.text or ("" if self.editing else placeholder)
        taken = ui.text(
            shown, line.cut_right(6)[1], 18, theme.CREAM if self.text else theme.FAINT, elide=True
        )
        if self.editing and ui.wave(1) >= 0:
            ui.fill(Rect(taken.right + 2, line.center[1] - 11, 2, 22), theme.GOLD)
