"""The big buttons of a level."""

from functools import partial

from game.commands import Bank, Push, Reroll, Roll
from game.ui.kit import Action, Rect, Tip, Ui, numbers, theme, widgets
from game.ui.table.play import Play
from systems.store.language import tr, tr_context, tr_plural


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
    # Translators: It counts rerolls, under the Reroll button.
    left = tr_plural("{count} left", "{count} left", play.scene.figures.rerolls)
    detail = left if rolled else tr("Throw every die")
    if rolled and (upshot := play.queries.upshot(command)) and upshot.cost:
        # Translators: The detail is a line such as "2 left", under the Reroll button.
        detail = tr("{detail}, costs {money}", detail=detail, money=numbers.money(upshot.cost))
    widgets.button(
        ui,
        rect,
        tr_context("button", "Reroll") if rolled else tr_context("button", "Roll"),
        partial(play.perform, command),
        theme.BLUE,
        detail=detail,
        action=Action.ROLL,
        off=play.queries.why_not(command),
        default=not rolled,
        sound="",
    )


def _draw_push(ui: Ui, play: Play, rect: Rect) -> None:
    command, state = Push(), play.scene.state
    off = play.queries.why_not(command)
    if off:
        detail = tr(
            "Needs {push_minimum} in hands",
            push_minimum=numbers.short(max(state.push_minimum or 0, state.bar + 1)),
        )
    else:
        hands = play.scene.hands
        worth = numbers.short(sum(hand.score for hand in hands)) if hands else ""
        detail = tr("Then beat {worth}", worth=worth)
        if ui.settings.show_odds and (chance := play.counsel.push_chance):
            odds = numbers.percent(chance.value)
            detail = (
                tr("{odds} to beat {worth}", odds=odds, worth=worth)
                if chance.exact
                else tr("About {odds} to beat {worth}", odds=odds, worth=worth)
            )
        if state.preview and state.preview.sparks:
            # Translators: The detail is a line such as "40% to beat 120", under the Push button.
            detail = tr("{detail}, spark again", detail=detail)
    bonus = numbers.fraction(play.queries.terms.push_bonus)
    if bonus == "1":
        meaning = tr(
            "Put these hands in the <pot>pot</pot> and throw every die again. Rerolls are not refilled."
        )
    else:
        meaning = tr(
            "Put these hands in the <pot>pot</pot>, for <total>×{bonus} total</total>, "
            "and throw every die again. Rerolls are not refilled.",
            bonus=bonus,
        )
    widgets.button(
        ui,
        rect,
        tr_context("button", "Push"),
        partial(play.perform, command),
        "#f8663c",
        detail=detail,
        action=Action.PUSH,
        off=off,
        tip=Tip(tr("Push"), meaning, footer=tr("If the new hands do not beat these, you lose the pot.")),
        sound="",
    )


def _flop_detail(play: Play) -> str:
    preview, penalty = play.scene.state.preview, play.queries.terms.flop_penalty
    score = numbers.short(preview.total if preview else 0)
    if penalty > 0:
        return tr("Score {score}, target +{rise}", score=score, rise=numbers.percent(penalty))
    return tr("Score {score}", score=score)


def _draw_bank(ui: Ui, play: Play, rect: Rect) -> None:
    command, preview, state = Bank(), play.scene.state.preview, play.scene.state
    flop = play.scene.bank_flops
    detail, color = (_flop_detail(play), "#c22745") if flop else (tr("End the round"), "#2fc274")
    if flop and play.scene.hands and not state.bar:
        detail = tr("Push first")
    if preview and not flop and ui.settings.show_preview:
        low, high = play.appraisal.bank_range or (preview.total, preview.total)
        needed = state.target - state.score
        if min(low, preview.total) >= needed and play.appraisal.bank_range:
            overkill = preview.overkill if low == preview.total else 0
            detail = (
                tr("Wins, with {money} overkill", money=numbers.money(overkill))
                if overkill
                else tr("Wins the level")
            )
        elif low >= needed > preview.total:
            detail = tr("Should win")
        elif high >= needed:
            detail = tr("Wins, with luck")
        elif state.banks == 1:
            detail, color = tr("Not enough!"), "#c98a1c"
        elif preview.ends_stage:
            detail = tr("Ends the stage")
        else:
            remainder = numbers.span(needed - high, needed - low)
            detail = tr("Leaves {remainder} to go", remainder=remainder)
    widgets.button(
        ui,
        rect,
        tr_context("button", "Flop") if flop else tr_context("button", "Bank"),
        partial(play.perform, command),
        color,
        detail=detail,
        action=Action.BANK,
        off=play.queries.why_not(command),
        tip=Tip(tr("Flop"), tr("Banking now loses the <pot>pot</pot> and raises the target."))
        if flop
        else None,
        sound="",
    )
