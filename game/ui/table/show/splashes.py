"""The moments that take over the screen: a guard's entrance, a flop, a level's start and a big total."""

import math

from game.ui.kit import Point, Rect, Ui, highlight, motion, theme


def _presence(ui: Ui, progress: float, edge: float) -> tuple[float, float]:
    """How visible a splash is, and how far it still has to travel: from 1, through 0, to -1."""
    coming, going = motion.ease_out(progress / edge), motion.ease_out((1 - progress) / edge)
    return min(coming, going), 0 if ui.settings.reduced_motion else going - coming


def draw_entrance(rank: str, name: str, rule: str, icon: str, color: str, ui: Ui, progress: float) -> None:
    shown, travel = _presence(ui, progress, 0.14)
    band = Rect(0, ui.area.h / 2 - 120, ui.area.w, 240)
    with ui.moved(alpha=shown):
        ui.fill(band, theme.mix(theme.INK, color, 0.14), 0.97)
        for y in (band.y, band.bottom - 5):
            ui.fill(Rect(0, y, band.w, 5), color)
    portrait, words = band.centered(820, 200).cut_left(200, 30)
    with ui.moved(-500 * travel, alpha=shown):
        ui.halo(portrait.center, 150, color, 0.8)
        with ui.moved(zoom=1 + 0.04 * ui.wave(0.7), angle=0.04 * ui.wave(1.1), about=portrait.center):
            ui.token(icon, portrait.center, 160, color)
    with ui.moved(700 * travel, alpha=shown):
        caption, words = words.cut_top(34)
        title, words = words.cut_top(72, 6)
        ui.heading(rank.upper(), caption, 24, color)
        ui.heading(name, title, 64)
        ui.text(highlight(rule), words, 23, wrap=True, valign="top", elide=True)


def draw_title(title: str, detail: str, color: str, center: Point, ui: Ui, progress: float) -> None:
    shown, travel = _presence(ui, progress, 0.2)
    card = Rect.around(center, 400, 112)
    with ui.moved(240 * travel, alpha=shown):
        ui.box(card, theme.tinted(color, 20)._replace(shadow=10, edge=color))
        head, under = card.inset(14, 10).cut_top(58)
        ui.heading(title, head, 48, align="center")
        ui.text(detail, under, 21, color, "center")


def draw_flop(loss: str, center: Point, ui: Ui, progress: float) -> None:
    """The word slams down, hangs crooked, and its letters drop off one by one."""
    still = ui.settings.reduced_motion
    ui.fill(
        Rect.around(center, ui.area.w * 2, 210), "#3a0616", 0.88 * min(1, progress * 12, (1 - progress) * 5)
    )
    slam = 0 if still else 1 - motion.ease_out(progress * 9)
    for index, letter in enumerate("FLOP"):
        fallen = 0 if still else max(0, progress - 0.5 - 0.07 * index)
        box = Rect.around((center[0] + (index - 1.5) * 88, center[1] - 22), 130, 150)
        tilt = 0.09 * math.sin(index * 2.4 + 1) * (1 + 40 * fallen)
        with ui.moved(
            0, 3200 * fallen**2, zoom=1 + 1.6 * slam, angle=tilt, alpha=(1 - progress) * 6, about=box.center
        ):
            ui.heading(letter, box, 128 / ui.text_scale, theme.RED, "center")
    with ui.moved(alpha=min(progress * 8 - 1, (1 - progress) * 6)):
        ui.heading(loss, Rect.around((center[0], center[1] + 68), 700, 36), 26, align="center")
