"""The pay for a level, counted out a line at a time."""

import math
from functools import partial

from game.commands import Continue
from game.drawings.render import TROPHY
from game.ui.kit import Action, Rect, Ui, motion, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.play import Play
from game.view.state import TallyLine
from systems.store.language import tr, tr_later

LINE_SECONDS = 0.2
MOST_LINES = 12
_SOURCES = {
    "reward": (tr_later("Level reward"), "trophy", theme.GOLD, tr_later("For reaching the target")),
    "overkill": (tr_later("Overkill"), "rocket-launch", theme.ORANGE, tr_later("For doubling the target")),
    "banks": (tr_later("Unused banks"), "bank", theme.GREEN, tr_later("A quick win pays more")),
    "rerolls": (tr_later("Unused rerolls"), "sync", theme.BLUE, tr_later("For what you did not need")),
}


def tally_lines(play: Play) -> list[TallyLine]:
    """Returns one line for each source that paid, and one for all that do not fit."""
    sums: dict[str, int] = {}
    for line in play.scene.state.tally:
        source = line.source if line.source in sums or len(sums) < MOST_LINES - 1 else "others"
        sums[source] = sums.get(source, 0) + line.amount
    return [TallyLine(source, amount) for source, amount in sums.items() if amount]


def lines_counted(play: Play, age: float) -> int:
    return min(len(tally_lines(play)), int(age / LINE_SECONDS))


def draw_tally(ui: Ui, play: Play) -> None:
    lines, age = tally_lines(play), play.age
    room = widgets.panel(ui, play.layout.lower).inset(6)
    cheer, room = room.cut_left(170, 10)
    purse, room = room.cut_right(120, 10)
    _draw_cheer(ui, play, cheer, age)
    columns = 1 if len(lines) <= 6 else 2
    rows = max(2, math.ceil(len(lines) / columns))
    places = [row for column in room.columns(columns, 6) for row in column.rows(rows, 6)]
    for place in places[: len(lines)]:
        ui.box(place, theme.HOLLOW)
    counted = lines[: lines_counted(play, age)]
    for index, (line, place) in enumerate(zip(counted, places, strict=False)):
        shown = 1 if ui.settings.reduced_motion else motion.ease_out(age / LINE_SECONDS - index - 1)
        with ui.moved(-24 * (1 - shown), alpha=shown):
            _draw_line(ui, play, place, line)
    ui.box(purse, theme.tinted(theme.GOLD))
    label, figure = purse.centered(purse.w - 14, 110).cut_top(24)
    ui.text(tr("YOU EARNED"), label, 16, "#d9c08a", "center")
    play.anchors["earned"] = figure.center
    with play.flourishes.swelling(ui, "earned", figure.center):
        ui.heading(numbers.money(sum(line.amount for line in counted)), figure, 76, theme.GOLD, "center")
    leave = partial(play.perform, Continue())
    widgets.button(
        ui, play.layout.actions, tr("Continue"), leave, "#2fc274", action=Action.CONFIRM, default=True
    )


def _draw_cheer(ui: Ui, play: Play, rect: Rect, age: float) -> None:
    state = play.scene.state
    cup, words = rect.cut_top(rect.h - 76)
    ui.halo(cup.center, 100, theme.GOLD, 0.5)
    zoom = 1 if ui.settings.reduced_motion else motion.overshoot(age / 0.4)
    with ui.above(), ui.moved(zoom=zoom, angle=0.06 * ui.wave(2.2), about=cup.center):
        play.art.drawing(ui, TROPHY, cup.centered(136))
    title, words = words.cut_top(44)
    ui.heading(tr("Level {level} won!", level=numbers.short(state.level)), title, 34, align="center")
    ui.text(
        tr("{score} of {target}", score=numbers.short(state.score), target=numbers.short(state.target)),
        words,
        19,
        theme.GOLD,
        "center",
    )


def _draw_line(ui: Ui, play: Play, row: Rect, line: TallyLine) -> None:
    source, art, roomy = line.source, play.art, row.h > 50 and row.w > 250
    if source in _SOURCES:
        name, icon, color, why = _SOURCES[source]
        name, why = tr(name), tr(why)
    elif source == "interest":
        name, icon, color, why = tr("Interest"), "piggy-bank", theme.PINK, tips.interest(play)
    else:
        name, icon, color, why = art.name(source), art.icon(source), art.color(source), art.text(source)
    if play.art.type(source) == "dare":
        why = tr("For winning the dare")
    mark, rest = row.inset(12 if roomy else 7, 3).cut_left(44 if roomy else 28, 10 if roomy else 6)
    amount, words = rest.cut_right(min(70, rest.w * 0.3), 4)
    if art.definition(source):
        art.drawing(ui, source, mark.inset(-3), alive=False)
    else:
        ui.token(icon, mark.center, mark.w - 3, color)
    if roomy:
        words, under = words.centered(words.w, 46).cut_top(27)
        ui.text(why, under, 14, theme.DIM, elide=True)
    ui.text(name, words, 23 if roomy else 19, face="head", elide=True)
    ui.heading(numbers.money(line.amount), amount, 34 if roomy else 24, theme.GOLD, "right")
