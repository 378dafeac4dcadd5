"""The dare: the keeper's offer in the shop, and its reminder during the level."""

from dataclasses import replace
from functools import partial

from game.commands import TakeDare
from game.drawings.render import KEEPER
from game.ui.kit import Action, Rect, Spot, Tip, Ui, highlight, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.play import Play
from game.view.labels import label_of
from game.view.ventures import DareView
from systems.store.language import tr

_POSTER = theme.Box("#7a1f4f", "#45143c", theme.PINK, 2.5, 14, shadow=4)


def _prize_text(play: Play, dare: DareView) -> str:
    money = numbers.money(dare.money)
    if dare.prize is None:
        return money
    return f"{play.art.name(dare.prize)} + {money}" if dare.money else play.art.name(dare.prize)


def _tip(play: Play, dare: DareView) -> Tip:
    notes = ((play.art.name(dare.prize), play.art.text(dare.prize)),) if dare.prize else ()
    footer = tr(
        "Win the level for {prize}. Lose it, and the run ends as ever.", prize=_prize_text(play, dare)
    )
    return Tip(play.art.name(dare.id), dare.text, label_of("dare"), theme.PINK, footer=footer, notes=notes)


def draw_dare_offer(ui: Ui, play: Play, booth: Rect, dare: DareView) -> None:
    foot, poster = booth.cut_bottom(52, 6)
    ui.box(poster, _POSTER)
    head, rest = poster.inset(8, 6).cut_top(92, 2)
    picture, words = head.cut_left(58, 6)
    play.art.drawing(ui, dare.id, picture)
    name, rule = words.cut_top(28)
    ui.text(play.art.name(dare.id), name, 24, face="head", elide=True)
    target, rule = rule.cut_bottom(20)
    ui.text(highlight(dare.text), rule, 16, wrap=True, elide=True)
    ui.text(
        tr("Target {target}", target=numbers.short(dare.target)),
        target,
        18,
        "#ffb3c0",
        face="head",
        elide=True,
    )
    ui.spot(Spot("dare rule", head, tip=_tip(play, dare), focusable=False))
    _draw_prize(ui, play, rest, dare)
    keeper, button = foot.cut_left(56, 4)
    play.art.drawing(ui, KEEPER, keeper.inset(-4))
    take = partial(play.perform, TakeDare())
    tip = replace(_tip(play, dare), warning=tr("This leaves the shop and starts the level."))
    widgets.button(ui, button, tr("I dare!"), take, "#e0408f", action=Action.PUSH, tip=tip)


def _draw_prize(ui: Ui, play: Play, rect: Rect, dare: DareView) -> None:
    ui.box(rect, theme.tinted(theme.GOLD, 10))
    picture, words = rect.inset(4, 2).cut_left(46, 5)
    if dare.prize:
        play.art.drawing(ui, dare.prize, picture)
        ui.spot(Spot("dare prize", rect, tip=tips.of_offer(play, dare.prize), radius=10))
    else:
        ui.token("cash-multiple", picture.center, 36, theme.GOLD)
    label, name = words.cut_top(15)
    ui.text(tr("WIN IT FOR"), label, 12, "#d9c08a")
    ui.text(_prize_text(play, dare), name, 20, theme.GOLD, face="head", elide=True)


def draw_dare_in_force(ui: Ui, play: Play, row: Rect, dare: DareView) -> None:
    ui.box(row, _POSTER)
    picture, words = row.inset(6, 3).cut_left(44, 5)
    play.art.drawing(ui, dare.id, picture)
    head, rule = words.cut_top(20)
    prize = _prize_text(play, dare)
    standing = (
        tr("Dare won: {prize}", prize=prize)
        if play.scene.phase == "tally"
        else tr("Dare: {prize}", prize=prize)
    )
    ui.text(standing, head, 17, theme.GOLD, face="head", elide=True)
    ui.text(highlight(dare.text), rule, 14, wrap=True, elide=True)
    ui.spot(Spot("dare rule", row, tip=_tip(play, dare)))
