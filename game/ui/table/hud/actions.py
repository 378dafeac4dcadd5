"""The big buttons of a level."""

from functools import partial

from game.ui.kit import Action, Rect, Tip, Ui, numbers, theme, widgets
from game.ui.table.play import Play


def draw_actions(ui: Ui, play: Play) -> None:
    can_push = play.scene.can_push
    rows = play.layout.actions.rows(2 + can_push, 8)
    _draw_roll(ui, play, rows[0])
    if can_push:
        _draw_push(ui, play, rows[1])
    _draw_bank(ui, play, rows[-1])
    for row in rows if play.scene.banking else ():
        ui.box(row.inset(-1), theme.flat(theme.faded(theme.INK, 0.55), 16))


def _draw_roll(ui: Ui, play: Play, rect: Rect) -> None:
    rolled = play.scene.rolled
    command = {"do": "reroll" if rolled else "roll"}
    widgets.button(
        ui,
        rect,
        "Reroll" if rolled else "Roll",
        partial(play.perform, command),
        theme.BLUE,
        icon="sync" if rolled else "dice-multiple",
        detail=f"{numbers.short(play.scene.figures['rerolls'])} left" if rolled else "Throw every die",
        action=Action.ROLL,
        off=play.moves.why_not(command),
        default=not rolled,
        sound="",
    )


def _draw_push(ui: Ui, play: Play, rect: Rect) -> None:
    command, state = {"do": "push"}, play.scene.state
    off = play.moves.why_not(command)
    if off:
        detail = f"Needs {numbers.short(max(state['push_minimum'], state['bar'] + 1))} in hands"
    else:
        hands = state["preview"]["hands"] if state["preview"] else ()
        worth = numbers.short(sum(hand["score"] for hand in hands)) if hands else ""
        detail = f"Then beat {worth}"
        if ui.settings.show_odds and (chance := play.counsel.push_chance):
            about = "" if chance.exact else "About "
            detail = f"{about}{numbers.percent(chance.value)} to beat {worth}"
    bonus = numbers.fraction(play.moves.terms.push_bonus)
    gain = "" if bonus == "1" else f", for ×{bonus} xmult,"
    meaning = f"Put these hands in the pot{gain} and throw every die again. Rerolls are not refilled."
    widgets.button(
        ui,
        rect,
        "Push",
        partial(play.perform, command),
        "#f8663c",
        icon="chevron-triple-up",
        detail=detail,
        action=Action.PUSH,
        off=off,
        tip=Tip("Push", meaning),
        sound="",
    )


def _draw_bank(ui: Ui, play: Play, rect: Rect) -> None:
    command, preview, figures = {"do": "bank"}, play.scene.state["preview"], play.scene.state
    flop = bool(preview and preview["flop"])
    detail, color = ("Score nothing", "#c22745") if flop else ("End the round", "#2fc274")
    if flop and preview["hands"] and not figures["bar"]:
        detail = "Push first"
    if preview and not flop and ui.settings.show_preview:
        wins = play.scene.bank_wins
        detail = numbers.signed(preview["total"]) + (" wins!" if wins else "")
        if not wins and figures["banks"] == 1:
            detail, color = "Not enough!", "#c98a1c"
    widgets.button(
        ui,
        rect,
        "Flop" if flop else "Bank",
        partial(play.perform, command),
        color,
        icon="emoticon-dead" if flop else "bank",
        detail=detail,
        action=Action.BANK,
        off=play.moves.why_not(command),
        tip=Tip("Flop", "Banking now scores nothing, loses the pot and raises the target.") if flop else None,
        sound="",
    )
