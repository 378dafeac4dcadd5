"""The cues of the events of a level and its rounds: throws, hands, gains and banks."""

from functools import partial

from components import events as ev
from game.commands import Push
from game.ui.guards import line_of
from game.ui.kit import numbers, theme
from game.ui.table.figures import (
    FIGURE_COLORS,
    RANK_COLORS,
    as_decimal,
    gain_color,
    gain_label,
    guards_of,
    harms,
    level_name,
)
from game.ui.table.show import splashes
from game.ui.table.show.downfall import fell_boss
from game.ui.table.show.pacing import GuardEntered, HandShown, Scored
from game.ui.table.show.performer import Performer
from game.ui.table.tips import announced_toll
from systems.store.language import tr


def level_started(show: Performer, event: ev.LevelStarted) -> None:
    services = show.play.services
    if not guards_of(services.session.outline):
        words = (
            level_name(services.session.outline),
            tr("Score {target} to win", target=numbers.short(event.target)),
        )
        show.flourishes.add(
            1.5, partial(splashes.draw_title, *words, theme.GOLD, services.ui.stage.at(0.5, 0.42))
        )
        show.sound("level_start")


def guard_entered(show: Performer, event: GuardEntered) -> None:
    play, kind = show.play, event.kind
    greeting, toll = (
        line_of(play.services, kind, "arriving"),
        announced_toll(play, play.scene.state.level, kind),
    )
    guard = splashes.Entrant(kind, event.rank, RANK_COLORS[event.rank], greeting, toll)
    show.flourishes.add(2.2, partial(splashes.draw_entrance, play.art, guard))
    show.effects.shake(0.9 if event.rank == "boss" else 0.5)
    show.sound(event.rank)


def thrown(show: Performer, event: ev.DiceThrown) -> None:
    play = show.play
    play.scene.figures.rerolls = play.services.session.outline.rerolls
    for die, face, side in zip(event.dice, event.faces, event.sides, strict=True):
        play.scene.change(die, face=face, side=side, locked=False, void=False)
    dice = play.dice_out()
    play.tray.throw(dice, [die.id for die in dice if die.id in event.dice], play.perches())
    show.sound("throw")
    if play.services.settings.reduced_motion:
        play.tray.finish()


def lock_changed(show: Performer, event: ev.LockChanged) -> None:
    show.sound("lock" if event.locked else "unlock")


def hand_shown(show: Performer, event: HandShown) -> None:
    play, hand = show.play, event.hand
    poses = [pose for die in hand.dice if (pose := play.tray.pose_of(die))]
    for die in hand.dice:
        play.tray.hop(die, flash=0.8)
    start = (sum(pose.x for pose in poses) / len(poses), poses[0].y - 30) if poses else show.place(None)
    figure = "pot" if isinstance(show.command, Push) else "points"
    label = f"{play.art.hand_name(hand)}  +{numbers.short(hand.score)}"
    show.flourishes.number(label, FIGURE_COLORS[figure], start, play.anchor(figure))
    show.flourishes.bump(figure)
    show.climb("hand")


def gained(show: Performer, event: ev.Gained) -> None:
    figure, amount = event.figure, as_decimal(event.amount)
    harmful = harms(figure, amount)
    label, goal = gain_label(figure, amount), show.play.anchor(figure)
    if event.at:
        show.flourishes.number(label, gain_color(figure, amount), show.place(event.at), goal)
    elif figure == "money" and show.banked:
        return
    else:
        show.flourishes.number(label, FIGURE_COLORS[figure], goal)
    show.flourishes.bump(figure)
    if figure == "money":
        show.sound("pay" if harmful else "coin")
    else:
        show.climb("debuff" if harmful else figure)


def currency_changed(show: Performer, event: ev.CurrencyChanged) -> None:
    goal, color = show.play.anchor(event.currency), show.play.art.color(event.currency)
    start = show.place(event.at) if event.at else (goal[0], goal[1] + 50)
    show.flourishes.number(numbers.signed(event.amount), color, start, goal)
    show.flourishes.bump(event.currency)
    show.sound("coin" if event.amount > 0 else "pay")


def pushed(show: Performer, event: ev.Pushed) -> None:
    show.sound("push")
    show.effects.shake(0.3)
    show.flourishes.bump("pot")
    label = gain_label("xmult", as_decimal(event.xmult))
    show.flourishes.number(label, FIGURE_COLORS["xmult"], show.play.anchor("xmult"))


def banked(show: Performer, event: ev.Banked) -> None:
    play, show.banked = show.play, True
    show.flourishes.bump("total")
    show.flourishes.bump("banks")
    show.sound("count")
    weight = numbers.share(event.total, 2 * play.scene.figures.target)
    show.effects.shake(0.15 + 0.85 * weight)
    show.burst("sparks", play.anchor("total"), theme.GOLD, round(6 + 30 * weight))
    if weight >= 0.5:
        show.sound("big_score")
    label = numbers.signed(event.total)
    show.flourishes.number(label, theme.GOLD, play.layout.plot.center, play.anchor("score"), size=64)


def scored(show: Performer, _event: Scored) -> None:
    show.flourishes.bump("score")
    won = show.play.services.session.outline.phase not in ("level", "lost")
    show.sound("level_won" if won else "bank")
    show.burst("sparks", show.play.anchor("score"), theme.GOLD, 36 if won else 8)
    if won:
        fell_boss(show)


def flopped(show: Performer, event: ev.Flopped) -> None:
    play = show.play
    lost = (
        tr("The pot of {pot} is lost", pot=numbers.short(event.pot))
        if event.pot
        else tr("This round scores nothing")
    )
    show.flourishes.add(1.5, partial(splashes.draw_flop, lost, play.layout.plot.center))
    for die in play.scene.dice:
        play.scene.change(die.id, void=True)
    play.fill_tray()
    show.burst("shards", play.anchor("pot"), theme.ORANGE, 30)
    show.effects.shake(1)
    show.sound("flop")


def target_changed(show: Performer, event: ev.TargetChanged) -> None:
    show.flourishes.bump("target")
    show.flourishes.number(numbers.signed(event.amount), theme.RED, show.play.anchor("target"))


def hand_upgraded(show: Performer, event: ev.HandUpgraded) -> None:
    show.sound("upgrade")
    show.caption(tr("{name} rank {level}", name=show.play.art.name(event.hand), level=event.level), None)


def chain_cut(show: Performer, event: ev.ChainCut) -> None:
    show.effects.toast(event.message, "link-variant-off", theme.ORANGE)
