"""The hint: a tab on the tray that asks for it, and a plaque that gives it and can lock its dice."""

from functools import partial

from game.advisor.hint import Hint
from game.commands import Choose
from game.ui.kit import Action, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table.play import Play


def toggle_hint(play: Play) -> None:
    services = play.services
    if not services.settings.hints:
        services.effects.toast("Hints are switched off in the settings.")
    elif not play.scene.rolled:
        services.effects.toast("Roll first, and a hint will show which dice to keep.")
    else:
        play.hinting = not play.hinting
        services.feedback.sound("hint")


def draw_hint(ui: Ui, play: Play) -> None:
    tab, strip, hint = play.layout.hint, play.layout.caption, play.counsel.hint
    color = theme.darker(theme.CYAN, 0.35) if play.hinting else theme.SLATE
    widgets.button(ui, tab, "Hint", partial(toggle_hint, play), color, action=Action.HINT, sound="")
    if not play.hinting or play.grip.aim:
        return
    words = _advice(play, hint) if hint else "Thinking…"
    width = min(strip.w, ui.measure(words, 16, face="head")[0] + 30)
    plaque = strip.centered(width, strip.h + 2)
    hot = False
    if hint and (hint.action == "reroll" or hint.move.turn or (hint.action == "push" and hint.move.keep)):
        tip = Tip("", "Press to lock just these dice.")
        hot = ui.spot(Spot("advice", plaque, partial(_follow, play, hint), tip, default=True, sound=""))
    widgets.pill(ui, plaque, words, theme.lighter(theme.CYAN, 0.4 * hot), 16, theme.INK)


def _follow(play: Play, hint: Hint) -> None:
    for position, face in hint.move.turn:
        play.perform(Choose(die=position, face=face))
    for position, die in enumerate(play.scene.dice):
        if not die.held and die.locked != (position in hint.move.keep):
            play.grip.toggle_lock(die)


def _advice(play: Play, hint: Hint) -> str:
    if hint.action != "push" and hint.bar is not None and hint.exact and not hint.value:
        return f"Nothing can beat {numbers.short(hint.bar)} now"
    dice = play.scene.dice
    kept = sorted(dice[position].face or 0 for position in hint.move.keep)
    keep = "Keep " + " ".join(map(str, kept)) if len(kept) <= 10 else "Keep the lit dice"
    step = {
        "bank": "Bank",
        "push": f"{keep} and push" if kept else "Push",
        "reroll": keep if kept else "Reroll them all",
    }[hint.action]
    turns = "".join(f", turn a {dice[position].face} to {face}" for position, face in hint.move.turn[:2])
    figure = ""
    if hint.bar is not None:
        about = "" if hint.exact else "about "
        figure = f"{about}{numbers.percent(hint.value)} to beat {numbers.short(hint.bar)}"
    elif hint.action == "reroll":
        figure = f"a round of about {numbers.short(int(hint.value))}"
    return "  ·  ".join(filter(None, (step + turns, hint.why or figure)))
