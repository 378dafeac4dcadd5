"""The big buttons of a level."""

from functools import partial

from game.commands import Bank, Push, Reroll, Roll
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
    command = Reroll() if rolled else Roll()
    widgets.button(
        ui,
        rect,
        "Reroll" if rolled else "Roll",
        partial(play.perform, command),
        theme.BLUE,
        detail=f"{numbers.short(play.scene.figures.rerolls)} left" if rolled else "Throw every die",
        action=Action.ROLL,
        off=play.queries.why_not(command),
        default=not rolled,
        sound="",
    )


def _draw_push(ui: Ui, play: Play, rect: Rect) -> None:
    command, state = Push(), play.scene.state
    off = play.queries.why_not(command)
    if off:
        detail = f"Needs {numbers.short(max(state.push_minimum or 0, state.bar + 1))} in hands"
    else:
        hands = play.scene.hands
        worth = numbers.short(sum(hand.score for hand in hands)) if hands else ""
        detail = f"Then beat {worth}"
        if ui.settings.show_odds and (chance := play.counsel.push_chance):
            about = "" if chance.exact else "About "
            detail = f"{about}{numbers.percent(chance.value)} to beat {worth}"
        if state.preview and state.preview.sparks:
            detail += ", spark again"
    bonus = numbers.fraction(play.queries.terms.push_bonus)
    gain = "" if bonus == "1" else f", for ×{bonus} total,"
    meaning = f"Put these hands in the pot{gain} and throw every die again. Rerolls are not refilled."
    widgets.button(
        ui,
        rect,
        "Push",
        partial(play.perform, command),
        "#f8663c",
        detail=detail,
        action=Action.PUSH,
        off=off,
        tip=Tip("Push", meaning),
        sound="",
    )


def _draw_bank(ui: Ui, play: Play, rect: Rect) -> None:
    command, preview, state = Bank(), play.scene.state.preview, play.scene.state
    flop = play.scene.bank_flops
    detail, color = ("Score nothing", "#c22745") if flop else ("End the round", "#2fc274")
    if flop and play.scene.hands and not state.bar:
        detail = "Push first"
    if preview and not flop and ui.settings.show_preview:
        low, high = play.appraisal.bank_range or (preview.total, preview.total)
        needed = state.target - state.score
        if low >= needed and play.appraisal.bank_range:
            overkill = preview.overkill if low == preview.total else 0
            detail = f"Wins, with {numbers.money(overkill)} overkill" if overkill else "Wins the level"
        elif high >= needed:
            detail = "Wins, with luck"
        elif state.banks == 1:
            detail, color = "Not enough!", "#c98a1c"
        else:
            detail = f"Leaves {numbers.span(needed - high, needed - low)} to go"
    widgets.button(
        ui,
        rect,
        "Flop" if flop else "Bank",
        partial(play.perform, command),
        color,
        detail=detail,
        action=Action.BANK,
        off=play.queries.why_not(command),
        tip=Tip("Flop", "Banking now scores nothing, loses the pot and raises the target.") if flop else None,
        sound="",
    )
