"""A boss's fall. It plays over the plot, and holds nothing up: the tally is counted out below it."""

import math
from functools import partial

from game.ui import guards
from game.ui.art import Art
from game.ui.kit import Rect, Ui, motion, theme
from game.ui.table.figures import guards_of
from game.ui.table.show.performer import Performer
from systems.store.language import tr

SECONDS = 2.8
_STRUCK, _TOPPLES = 0.22, 0.72


def fell_boss(show: Performer) -> None:
    """Does nothing in a level that no boss guards."""
    play = show.play
    boss = next((guard.id for guard in guards_of(play.scene.state) if guard.source == "boss"), None)
    if boss is None or play.services.settings.instant:
        return
    last_words, room = guards.line_of(play.services, boss, "losing"), play.layout.plot.inset(-6, -8)
    show.flourishes.add(SECONDS, partial(_draw_fall, play.art, boss, last_words, room))
    for style, color in (("coins", theme.GOLD), ("stars", theme.CREAM), ("shards", theme.RED)):
        show.burst(style, room.center, color, 26)
    show.effects.shake(1)
    show.sound("boss_falls")


def _draw_fall(art: Art, boss: str, last_words: str, room: Rect, ui: Ui, progress: float) -> None:
    """It shudders, turns grey, says its last words and topples out of sight."""
    lively = not ui.settings.reduced_motion
    shudder = lively * max(0, 1 - progress / _STRUCK) * math.sin(progress * 150)
    fallen = lively * motion.clamp((progress - _TOPPLES) / (1 - _TOPPLES)) ** 2
    title, rest = room.centered(min(room.w - 30, 620), 350).cut_top(70, 10)
    portrait, words = rest.cut_left(270, 16)
    with ui.clipped(room), ui.moved(alpha=min(progress * 14, (1 - progress) * 10)):
        ui.box(room, theme.flat(theme.faded(theme.INK, 0.86), 18))
        ui.halo(portrait.center, 230, theme.GOLD, 0.7)
        with ui.moved(12 * shudder, 320 * fallen, angle=-1.3 * fallen, about=portrait.at(0.5, 0.9)):
            art.drawing(ui, boss, portrait, grey=progress > _STRUCK, eyes_shut=True)
        with ui.moved(zoom=motion.overshoot(progress * 7) if lively else 1, about=title.center):
            ui.title(tr("{name} falls!", name=art.name(boss)), title, 58, theme.GOLD, "center")
        guards.draw_bubble(ui, words.centered(words.w, 96), last_words, 26, "left")
