"""Buttons, pills, bars and the like. Each draws itself and declares its spot."""

from collections.abc import Callable, Collection, Hashable

from game.ui.kit import theme
from game.ui.kit.actions import Action
from game.ui.kit.painter import Align
from game.ui.kit.rect import Point, Rect
from game.ui.kit.spots import Spot, Tip
from game.ui.kit.ui import Ui

OFF_COLOR = "#463f6b"


def button(
    ui: Ui,
    rect: Rect,
    label: str,
    press: Callable[[], object],
    color: str = theme.SLATE,
    *,
    icon: str = "",
    detail: str = "",
    action: Action | None = None,
    off: str = "",
    default: bool = False,
    repeat: bool = False,
    tip: Tip | None = None,
    key: Hashable = None,
    sound: str = "click",
) -> None:
    """`detail` is a second line, `action` adds a key cap, and `off` is why it cannot be pressed."""
    key = key or action or label or icon
    radius, lip = (15, 6) if rect.h >= 52 else (10, 4)
    hot = ui.spot(Spot(key, rect, press, tip, action, off, default, repeat, radius=radius, sound=sound))
    lift = ui.ease((key, "lift"), 0 if off else 3 if ui.just_pressed(key) else -2 if hot else 0, 30)
    face = OFF_COLOR if off else theme.lighter(color, 0.12) if hot else color
    with ui.moved(dy=lift):
        cap = ui.key_label(action) if action and label else ""
        inner = rect.cut_bottom(lip)[1].inset(min(14, rect.h / 4), 3)
        ink = theme.DIM if off else theme.CREAM
        ui.box(rect, theme.raised(face, radius, lip))
        ui.remembered(_button_face, ui, inner, label, icon, detail, ink, cap, not action)


def _button_face(
    ui: Ui, inner: Rect, label: str, icon: str, detail: str, ink: str, cap: str, centered: bool
) -> None:
    if cap:
        inner = inner.cut_right(keycap(ui, (inner.right, inner.center[1]), cap, min(34, inner.h - 4)), 6)[1]
    size = min(30 if inner.h < 70 else 40, inner.h * (0.5 if detail else 0.58) + 2)
    if icon and not label:
        ui.icon(icon, inner.center, inner.h * 0.8, ink)
        return
    if icon:
        badge, inner = inner.cut_left(min(42, inner.h * 0.85), min(10, inner.h / 5))
        ui.icon(icon, badge.center, badge.w * 0.88, ink)
    align: Align = "center" if centered and not icon else "left"
    if detail:
        tall = min(inner.h, size * 1.73)
        inner, under = inner.centered(inner.w, tall).cut_top(tall * 0.62)
        ui.text(detail, under, max(15, size * 0.45), ink, align, elide=True)
    ui.heading(label, inner, size, ink, align)


def keycap(ui: Ui, at: Point, label: str, height: float = 30, anchor: float = 1) -> float:
    """Draws a key cap that ends at a point, or with `anchor` 0.5 is centred on it. Returns its width."""
    size = height * 0.5
    width = max(height, ui.measure(label, size, face="head")[0] / ui.text_scale + height * 0.55)
    cap = Rect(at[0] - width * anchor, at[1] - height / 2, width, height)
    ui.box(cap, theme.KEYCAP)
    ui.text(label, cap.inset(3, 3).moved(0, -1), size, theme.PLUM, "center", face="head")
    return width


def pill(ui: Ui, rect: Rect, label: str, color: str, size: float = 15, ink: str = theme.CREAM) -> None:
    ui.box(rect, theme.solid(color, min(8, rect.h / 2)))
    ui.text(label, rect.inset(4, 1), size, ink, "center", face="head")


def badge(ui: Ui, center: Point, label: str, color: str, height: float = 22, ink: str = theme.INK) -> None:
    """Draws a round tag that grows to fit its label, for the corner of a token."""
    size = height * 0.64
    width = max(height, ui.measure(label, size, face="head")[0] + height * 0.5)
    rect = Rect.around(center, width, height)
    ui.box(rect, theme.Box(color, theme.darker(color, 0.12), theme.INK, 2, 99))
    ui.text(label, rect.inset(2), size, ink, "center", face="head")


def bar(ui: Ui, rect: Rect, filled: float, color: str = theme.GOLD, promised: float = 0) -> None:
    """Shares run from 0 to 1. `promised` is drawn paler, behind `filled`."""
    ui.box(rect, theme.flat("#0b0818", 99))
    for share, alpha in ((promised, 0.45), (filled, 1)):
        if share > 0:
            part = Rect(rect.x, rect.y, max(rect.h, rect.w * min(1, share)), rect.h)
            ui.box(part.inset(1.5), theme.solid(color, 99), alpha)


def panel(ui: Ui, rect: Rect, title: str = "", icon: str = "", color: str = theme.GOLD) -> Rect:
    """Returns the room inside it, below the title."""
    ui.box(rect, theme.PANEL)
    inner = rect.inset(12)
    if not title:
        return inner
    head, inner = inner.cut_top(26, 7)
    head = head.inset(6, 0)
    if icon:
        mark, head = head.cut_left(24, 5)
        ui.icon(icon, mark.center, 23, color)
    ui.heading(title, head, 21)
    return inner


def reach(
    ui: Ui,
    square: Rect,
    offsets: Collection[tuple[int, int]],
    colors: tuple[str, str, str] = (theme.CREAM, theme.CYAN, "#0d0a1c80"),
    least_steps: int = 2,
) -> None:
    """Draws the cells that a shape covers. `colors` are for its owner, a cell in reach, and any other."""
    steps = min(3, max([least_steps, *(abs(length) for offset in offsets for length in offset)]))
    side, (owner, lit, dark) = 2 * steps + 1, colors
    for index, cell in enumerate(square.grid(side, side, square.w / 32)):
        offset = index % side - steps, index // side - steps
        color = owner if offset == (0, 0) else lit if offset in offsets else dark
        ui.box(cell, theme.flat(color, 99 if offset == (0, 0) else 2))


def reach_on_paper(ui: Ui, square: Rect, offsets: Collection[tuple[int, int]]) -> None:
    reach(ui, square, offsets, (theme.PLUM, "#0fb0a4", "#ddcfb0"), least_steps=1)
