"""The moments that take over the screen: a guard's entrance, a flop, a level's start and a big total."""

import math
from typing import NamedTuple

from game.ui import guards
from game.ui.art import Art
from game.ui.kit import Point, Rect, Ui, highlight, motion, theme
from game.view.labels import label_of
from systems.store.language import tr

_CHEVRON = 36


class Entrant(NamedTuple):
    kind: str
    rank: str
    color: str
    greeting: str
    toll: str


def _presence(ui: Ui, progress: float, edge: float) -> tuple[float, float]:
    """Returns how visible a splash is, and how far it still has to travel: from 1, through 0, to -1."""
    coming, going = motion.ease_out(progress / edge), motion.ease_out((1 - progress) / edge)
    return min(coming, going), 0 if ui.settings.reduced_motion else going - coming


def draw_entrance(art: Art, guard: Entrant, ui: Ui, progress: float) -> None:
    color, rule = guard.color, art.text(guard.kind)
    shown, travel = _presence(ui, progress, 0.14)
    band = Rect(0, ui.area.h / 2 - 130, ui.area.w, 260)
    crawl = 0 if ui.settings.reduced_motion else progress * 260 % _CHEVRON
    with ui.moved(alpha=shown):
        ui.fill(ui.area, theme.INK, 0.55)
        ui.fill(band, theme.mix(theme.INK, color, 0.16))
        for y, way, chevron in ((band.y - 26, 1, "chevron-right"), (band.bottom, -1, "chevron-left")):
            ui.fill(Rect(0, y, band.w, 26), color)
            for x in range(-_CHEVRON, int(band.w) + 2 * _CHEVRON, _CHEVRON):
                ui.icon(chevron, (x + way * crawl, y + 13), 50, theme.darker(color, 0.8))
    portrait, words = band.centered(980, 210).cut_left(340, 30)
    portrait = Rect(portrait.x, band.bottom - 322, 340, 340)
    with ui.moved(-500 * travel, alpha=shown):
        ui.halo(portrait.center, 260, color, 0.8)
        art.drawing(ui, guard.kind, portrait)
        guards.draw_bubble(ui, Rect(portrait.right - 20, band.y - 76, 400, 68), guard.greeting, 25, "left")
    with ui.moved(700 * travel, alpha=shown):
        tall = min(100, ui.measure(rule, 25, words.w)[1])
        caption, words = words.centered(words.w, 110 + tall).cut_top(30)
        title, words = words.cut_top(74, 6)
        taken = ui.heading(label_of(guard.rank).upper(), caption, 26, color)
        guards.draw_toll(ui, Rect(taken.right + 16, caption.y + 1, 130, 28), guard.toll)
        ui.title(art.name(guard.kind), title, 70)
        ui.text(highlight(rule), words, 25, wrap=True, valign="top", elide=True)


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
    word, size = tr("Flop").upper(), 128 / ui.text_scale
    widths = [ui.measure(letter, size, face="head")[0] + 6 for letter in word]
    for index, letter in enumerate(word):
        x = sum(widths[:index]) + (widths[index] - sum(widths)) / 2
        fallen = 0 if still else max(0, progress - 0.5 - 0.28 * index / len(word))
        box = Rect.around((center[0] + x, center[1] - 22), 130, 150)
        tilt = 0.09 * math.sin(index * 2.4 + 1) * (1 + 40 * fallen)
        with ui.moved(
            0, 3200 * fallen**2, zoom=1 + 1.6 * slam, angle=tilt, alpha=(1 - progress) * 6, about=box.center
        ):
            ui.heading(letter, box, size, theme.RED, "center")
    with ui.moved(alpha=min(progress * 8 - 1, (1 - progress) * 6)):
        ui.heading(loss, Rect.around((center[0], center[1] + 68), 700, 36), 26, align="center")
