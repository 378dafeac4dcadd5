"""The left column: where the run is, what is against it, and its figures."""

from functools import partial

from game.ui.backdrops import draw_banner
from game.ui.kit import Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.figures import guards_of, level_name
from game.ui.table.hud.outlook import draw_outlook
from game.ui.table.hud.rules import draw_rules, draw_track
from game.ui.table.hud.stage import LOWEST_STAGE, draw_stage
from game.ui.table.hud.usual import draw_figure, draw_usual_round
from game.ui.table.play import Play
from systems.store.language import tr, tr_later
from systems.store.tags import joined

_ROW, _NEXT_TARGET = 34, 76
_SUPPLIES = {
    "banks": (
        # Translators: A bank ends a round and scores it. This counts those that are left.
        tr_later("Banks"),
        "bank",
        theme.GREEN,
        tr_later("Each round ends with a bank, and spends one."),
    ),
    "rerolls": (tr_later("Rerolls"), "sync", theme.BLUE, tr_later("Each throws the unlocked dice again.")),
}


def draw_status(ui: Ui, play: Play) -> None:
    with ui.beneath():
        room = widgets.panel(ui, play.layout.status)
    at_stall = play.scene.phase in ("pick", "shop")
    banner, room = room.cut_top(68, 2)
    track, room = room.cut_top(40, 3)
    purse, room = room.cut_bottom(40, 5)
    _draw_banner(ui, play, banner)
    ui.remembered(draw_track, ui, play, track, play.scene.loads)
    if at_stall:
        room = draw_rules(ui, play, room, brief=True)
        _draw_next_target(ui, play, draw_outlook(ui, play, room, room.h - _NEXT_TARGET))
    else:
        _draw_level(ui, play, room)
    _draw_purse(ui, play, purse)


def _draw_level(ui: Ui, play: Play, room: Rect) -> None:
    supplies, room = room.cut_bottom(52, 4)
    score, room = room.cut_bottom(_ROW, 4)
    guards = guards_of(play.scene.state)
    room = draw_rules(ui, play, room, brief=any(guard.stages for guard in guards))
    if not guards:
        room = draw_outlook(ui, play, room, room.h - LOWEST_STAGE - 6, at_foot=True)
    draw_stage(ui, play, room)
    figures, (banks, rerolls) = play.scene.figures, supplies.columns(2, 5)
    ui.box(score, theme.HOLLOW)
    if play.appraisal.forecasting:
        draw_usual_round(ui, play, score.inset(10, 2))
    else:
        draw_figure(ui, score.inset(10, 2), tr("Score"), numbers.short(play.rolling("score", figures.score)))
    _draw_supply(ui, play, banks, "banks", figures.banks)
    _draw_supply(ui, play, rerolls, "rerolls", figures.rerolls)


def _draw_banner(ui: Ui, play: Play, rect: Rect) -> None:
    state = play.scene.state
    draw_banner(ui, rect, play.art.world(state))
    title, under = rect.inset(11, 3).cut_top(31)
    ui.title(play.art.name(state.world or play.mode.id), title, 30)
    last = state.last_level
    level = (
        tr("Level {level} of {last}", level=numbers.short(state.level), last=last)
        if last and state.level <= last
        else level_name(state)
    )
    ui.title(level, under.cut_bottom(28)[0].cut_left(108)[0], 18)
    services = play.services
    buttons = [
        ("menu", partial(services.navigation.open, "pause"), tr("Menu")),
        ("cards", partial(services.navigation.open, "hands"), tr("Hands")),
    ]
    if state.map:
        buttons.append(("map", partial(services.navigation.open, "map"), tr("Map")))
    corner = rect.inset(5).cut_bottom(30)[0]
    for icon, press, name in buttons:
        square, corner = corner.cut_right(32, 3)
        widgets.button(ui, square, "", press, theme.PLUM, icon=icon, tip=Tip(name))


def _draw_next_target(ui: Ui, play: Play, rect: Rect) -> None:
    state = play.scene.state
    ahead = state.level + 1
    unsure = bool(state.map and ahead % state.cycle == 1)
    figure = "~" * unsure + numbers.short(play.queries.target_of(ahead))
    ui.box(rect, theme.HOLLOW)
    meaning = (
        tr("The world that you choose may change it.")
        if unsure
        else tr("A guard raises or lowers it, and that is counted.")
    )
    tip = Tip(tr("Next target"), joined([tr("What level {level} asks for.", level=ahead), meaning]))
    inner = rect.centered(rect.w - 20, min(rect.h - 6, 150))
    if play.appraisal.forecasting:
        inner, usual = inner.rows(2, 8)
        draw_usual_round(ui, play, usual)
    ui.spot(Spot("next target", inner, tip=tip, focusable=False))
    draw_figure(ui, inner, tr("Next target"), figure, theme.RED)


def _draw_supply(ui: Ui, play: Play, rect: Rect, name: str, left: int) -> None:
    title, icon, color, meaning = _SUPPLIES[name]
    color = color if left else theme.FAINT
    ui.box(rect, theme.HOLLOW)
    label, under = rect.inset(6, 3).cut_top(16)
    ui.text(tr(title).upper(), label, 14, theme.DIM, "center")
    mark, figure = under.cut_left(under.w * 0.46, 4)
    with play.flourishes.swelling(ui, name, under.center):
        ui.icon(icon, (mark.right - 14, mark.center[1]), 25, color)
        ui.heading(numbers.short(left), figure, 34, color)
    ui.spot(Spot(name, rect, tip=Tip(tr(title), tr(meaning)), focusable=False))


def _money_tip(play: Play) -> Tip:
    terms = tips.interest(play)
    return Tip(tr("Money"), tr("Spend it in the shop."), footer=tr("Interest: {terms}", terms=terms))


def _draw_purse(ui: Ui, play: Play, rect: Rect) -> None:
    ui.box(rect, theme.tinted(theme.GOLD))
    coin, rest = rect.centered(rect.w - 20, 30).cut_left(30, 8)
    ui.box(coin, theme.Box("#ffe08a", "#f0a81e", "#fff3c4", 2, 99, shadow=2))
    ui.text("$", coin, 22, "#8a5a10", "center", face="head")
    label, figure = rest.cut_left(58, 4)
    ui.text(tr("MONEY"), label, 14, "#d9c08a")
    ui.spot(Spot("money", rect, tip=partial(_money_tip, play), focusable=False))
    play.anchors["money"] = figure.at(0.7, 0.5)
    with play.flourishes.swelling(ui, "money", figure.at(0.8, 0.5)):
        money = play.rolling("money", play.scene.figures.money)
        ui.heading(numbers.money(money), figure, 34, theme.GOLD, "right")
