"""Who stands against the player in this level: its guard, or else a scarecrow. The target is its health."""

import math
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from game.drawings.render import SCARECROW
from game.ui import guards
from game.ui.kit import Rect, Spot, Tip, Ui, highlight, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.figures import RANK_COLORS, guards_of
from game.ui.table.play import Play
from game.ui.table.scene import Scene
from game.view.state import ModifierView
from systems.store.language import tr

CLOCK_SECONDS = 5.0
LOWEST_STAGE = 124
_TALL = 250
_BOSS_LIGHT = "#4a0620"


def moment_of(scene: Scene) -> guards.Moment:
    if scene.figures.score >= scene.figures.target:
        return "losing"
    if scene.counting and scene.counting.flop and scene.counting.total is not None:
        return "flop"
    return "hurt" if scene.figures.score > 0 else "arriving"


def draw_boss_light(ui: Ui, play: Play) -> None:
    """The world darkens and glows red for as long as a boss stands."""
    scene = play.scene
    if any(guard.source == "boss" for guard in guards_of(scene.state)) and moment_of(scene) != "losing":
        with ui.beneath():
            ui.fill(ui.area, _BOSS_LIGHT, 0.55)
            for across in (0.15, 0.85):
                ui.halo(play.layout.plot.at(across, 0), 330, theme.RED, 0.4)


def draw_stage(ui: Ui, play: Play, card: Rect) -> None:
    if present := guards_of(play.scene.state):
        _draw_guard(ui, play, card, present[0])
    else:
        _draw_scarecrow(ui, play, card)


def _harm(play: Play) -> float:
    return min(1, numbers.share(play.scene.figures.score, play.scene.figures.target))


def _draw_guard(ui: Ui, play: Play, card: Rect, guard: ModifierView) -> None:
    kind, color, art, state = guard.id, RANK_COLORS[guard.source], play.art, play.scene.state
    rule = highlight(art.text(kind))
    health, room = card.inset(8).cut_bottom(26, 5)
    stages, room = room.cut_bottom(21 * bool(guard.stages))
    words, room = room.cut_bottom(min(72, ui.measure(rule, 15, room.w)[1]), 2)
    name, room = room.cut_bottom(28, 3)
    line = guards.line_of(play.services, kind, moment_of(play.scene), _harm(play))
    bubble, portrait = room.cut_top(max(44, min(room.h * 0.4, ui.measure(line, 15, room.w - 16)[1] + 10)), 2)
    ui.box(card, theme.tinted(theme.mix(color, "#d0205a", 0.4), 14)._replace(edge=color, edge_width=2))
    ui.halo(portrait.center, min(card.w / 2, portrait.h * 0.8), color, 0.55)
    _draw_portrait(ui, play, kind, portrait.inset(0, -5).moved(0, 6))
    guards.draw_bubble(ui, bubble, line)
    guards.draw_mark(ui, play.services, kind, (portrait.x + 18, portrait.y + 24), 28)
    with play.flourishes.swelling(ui, kind, name.center, 0.15):
        ui.text(art.name(kind), name, 26, align="center", face="head", edge="shadow", elide=True)
    ui.text(rule, words, 15, "#ffd9df", "center", wrap=True, elide=True)
    tip = tips.of_guard(play, state.level, kind, guard.source)
    if guard.stages:
        moves = {(intent.name, intent.text): None for intent in play.scene.intents if intent.kind == kind}
        tip = replace(tip, notes=(*moves, *tip.notes))
    if toll := tips.announced_toll(play, state.level, kind):
        label, figure = portrait.cut_right(48)[0].cut_top(40)[0].moved(0, 8).cut_top(14)
        # Translators: It is the score to reach. Keep it to about eight letters.
        ui.text(tr("TARGET"), label, 11, theme.lighter(color, 0.5), "center")
        widgets.pill(ui, figure.inset(0, 2), toll, theme.darker(theme.RED, 0.45), 15)
    if state.clock and ui.settings.real_time_clock:
        with ui.above():
            waited = (card.w - 20) * play.waited / CLOCK_SECONDS
            ui.fill(Rect(card.x + 10, card.bottom - 6, waited, 3), theme.GOLD)
    ui.spot(Spot("guard", card.cut_bottom(36)[1], tip=tip))
    _draw_stages(ui, guard, stages.inset(0, 1.5))
    _draw_health(ui, play, health, len(guard.stages))


def _draw_stages(ui: Ui, guard: ModifierView, row: Rect) -> None:
    """The first stage is on the right, over the part of the health that goes first."""
    places = reversed(row.columns(len(guard.stages), 3))
    for number, (name, place) in enumerate(zip(guard.stages, places, strict=True), 1):
        is_now = number == guard.stage
        ui.box(place, theme.solid(theme.GOLD if is_now else theme.PLUM, 99))
        ink = theme.INK if is_now else theme.FAINT if number < guard.stage else theme.CREAM
        ui.text(name, place.inset(4, 1), 13, ink, "center", elide=True)


def _draw_scarecrow(ui: Ui, play: Play, card: Rect) -> None:
    ui.box(card, theme.tinted(theme.SLATE, 14))
    health, room = card.inset(8).cut_bottom(26, 4)
    if card.h >= _TALL:
        words, portrait = room.cut_bottom(66)
    else:
        portrait, words = room.cut_left(min(room.h, room.w * 0.48), 2)
    label, figure = words.centered(words.w, 66).cut_top(18)
    ui.halo(portrait.center, min(portrait.w, portrait.h) * 0.6, theme.GOLD, 0.25)
    _draw_portrait(ui, play, SCARECROW, portrait)
    ui.text(tr("TARGET"), label, 14, theme.DIM, "center")
    with play.flourishes.swelling(ui, "target", figure.center):
        target = play.rolling("target", play.scene.figures.target)
        ui.heading(numbers.short(target), figure, 44, theme.RED, "center")
    _draw_health(ui, play, health)


def _draw_portrait(ui: Ui, play: Play, who: str | Path, rect: Rect) -> None:
    """It reels from a blow with its eyes shut, rocks with laughter at a flop, and slumps when beaten."""
    moment, harm = moment_of(play.scene), _harm(play)
    pain = min(1, 10 * max(0, harm - ui.ease(("harm", play.scene.state.level), harm, 4)))
    beaten = moment == "losing" and pain < 0.3
    angle = 0.14 * pain * math.sin(ui.time * 34) + (0.06 * ui.wave(0.5) if moment == "flop" else 0)
    play.anchors["score"] = rect.center
    slump = ui.moved(zoom=1 - 0.1 * max(pain, beaten), angle=angle - 0.1 * beaten, about=rect.at(0.5, 0.9))
    with ui.above() if angle else nullcontext(), slump:
        play.art.drawing(ui, who, rect, grey=beaten, eyes_shut=pain > 0.1 or moment in ("flop", "losing"))


def _draw_health(ui: Ui, play: Play, bar: Rect, stages: int = 0) -> None:
    """The pale part is what a bank would take now. A notch marks the end of each stage."""
    scene, preview = play.scene, play.scene.state.preview
    target = play.rolling("target", scene.figures.target)
    left = max(0, target - play.rolling("score", scene.figures.score))
    blow = preview.total if preview and ui.settings.show_preview and not scene.counting else 0
    ui.box(bar, theme.flat("#0b0818", 99))
    for health, color in ((left, "#f59aa8"), (min(left, left - blow), "#d81f40")):
        if health > 0:
            width = max(bar.h, bar.w * min(1, numbers.share(health, target)))
            ui.box(bar.cut_left(width)[0].inset(2), theme.solid(color, 99))
    for end in range(1, stages):
        for edge in (bar.y - 2, bar.bottom - 6):
            ui.box(Rect(bar.x + bar.w * end / stages - 2, edge, 4, 8), theme.flat(theme.GOLD, 2))
    words = (
        tr("{left} of {target} left", left=numbers.short(left), target=numbers.short(target))
        if left
        else tr("Beaten!")
    )
    play.anchors["target"] = bar.center
    with play.flourishes.swelling(ui, "score", bar.center, 0.12):
        ui.title(words, bar.inset(8, 2), 17, align="center")
    meaning = tr("Each bank takes its score off. Take it all before your banks run out.")
    tip = Tip(tr("Target"), meaning, footer=tr("The pale part is what a bank would take now."))
    ui.spot(Spot("stakes", bar, tip=tip, focusable=False))
