"""The hint: a tab on the tray that asks for it, and a plaque that gives it and can lock its dice."""

from functools import partial

from game.advisor.hint import Hint
from game.commands import Choose
from game.ui.kit import Action, Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table.play import Play
from systems.store.language import tr, tr_context


def toggle_hint(play: Play) -> None:
    services = play.services
    if not services.settings.hints:
        services.effects.toast(tr("Hints are switched off in the settings."))
    elif not play.scene.rolled:
        services.effects.toast(tr("Roll first, and a hint will show which dice to keep."))
    else:
        play.hinting = not play.hinting
        services.feedback.sound("hint")


def draw_hint(ui: Ui, play: Play) -> None:
    tab, strip, hint = play.layout.hint, play.layout.caption, play.counsel.hint
    color = theme.darker(theme.CYAN, 0.35) if play.hinting else theme.SLATE
    widgets.button(ui, tab, tr("Hint"), partial(toggle_hint, play), color, action=Action.HINT, sound="")
    if not play.hinting or play.grip.aim:
        return
    words = _advice(play, hint) if hint else tr("Thinking…")
    width = min(strip.w, ui.measure(words, 16, face="head")[0] + 30)
    plaque = strip.centered(width, strip.h + 2)
    hot = False
    if hint and (hint.action == "reroll" or hint.move.turn or (hint.action == "push" and hint.move.keep)):
        tip = Tip("", tr("Press to lock just these dice."))
        hot = ui.spot(Spot("advice", plaque, partial(_follow, play, hint), tip, default=True, sound=""))
        if hot or ui.device == "mouse":
            _draw_key(ui, plaque, strip)
    widgets.pill(ui, plaque, words, theme.lighter(theme.CYAN, 0.4 * hot), 16, theme.INK)


def _draw_key(ui: Ui, plaque: Rect, strip: Rect) -> None:
    """Lit dice are easily taken for locked ones, so the advice shows the key that locks them."""
    if plaque.right + 90 <= strip.right and (key := ui.key_label(Action.CONFIRM)):
        ui.token("lock", (plaque.right + 16, plaque.center[1]), 18, theme.CYAN)
        widgets.keycap(ui, (plaque.right + 30, plaque.center[1]), key, 22, anchor=0)


def _follow(play: Play, hint: Hint) -> None:
    for position, face in hint.move.turn:
        play.perform(Choose(die=position, face=face))
    for position, die in enumerate(play.scene.dice):
        if not die.held and die.locked != (position in hint.move.keep):
            play.grip.toggle_lock(die)


def _advice(play: Play, hint: Hint) -> str:
    if hint.action != "push" and hint.bar is not None and hint.exact and not hint.value:
        return tr("Nothing can beat {bar} now", bar=numbers.short(hint.bar))
    dice = play.scene.dice
    kept = sorted(dice[position].face or 0 for position in hint.move.keep)
    faces, are_few = " ".join(map(str, kept)), len(kept) <= 10
    if hint.action == "bank":
        step = tr_context("button", "Bank")
    elif not kept:
        step = tr_context("button", "Push") if hint.action == "push" else tr("Reroll them all")
    elif hint.action == "push":
        step = tr("Keep {faces} and push", faces=faces) if are_few else tr("Keep the lit dice and push")
    else:
        step = tr("Keep {faces}", faces=faces) if are_few else tr("Keep the lit dice")
    turns = [tr("turn a {face} to {new}", face=dice[die].face, new=face) for die, face in hint.move.turn[:2]]
    figure = ""
    if hint.bar is not None:
        odds, worth = numbers.percent(hint.value), numbers.short(hint.bar)
        figure = (
            tr("{odds} to beat {worth}", odds=odds, worth=worth)
            if hint.exact
            else tr("about {odds} to beat {worth}", odds=odds, worth=worth)
        )
    elif hint.action == "reroll":
        figure = tr("a round of about {score}", score=numbers.short(int(hint.value)))
    steps = ", ".join([step, *turns])
    if turns and hint.action != "reroll":  # After a bank or a push it is too late to turn.
        steps = f"{', '.join(turns).capitalize()} » {step}"
    return "  ·  ".join(filter(None, (steps, hint.why or figure)))
