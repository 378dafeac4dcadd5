"""The right-hand panel: what a bank would score, the count while one is played, and then its receipt."""

from functools import partial

from game.ui.kit import Action, Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table.blaze import draw_blaze
from game.ui.table.breakdown import Breakdown, banked_breakdown, running_breakdown
from game.ui.table.hands import draw_hand_list
from game.ui.table.hud.counter import draw_factors
from game.ui.table.hud.ledger_lines import HandLine, Line, lines_of, weightiest
from game.ui.table.hud.ledger_rows import TALL_ROW, draw_line
from game.ui.table.hud.receipt import ReceiptScreen
from game.ui.table.play import Play
from systems.store.language import tr, tr_plural

ROW, GAP = 25, 4
LIST = 216


def _subject(ui: Ui, play: Play) -> tuple[str, Breakdown | None]:
    scene = play.scene
    if scene.phase == "tally":
        return tr("The winning bank"), banked_breakdown(scene.state)
    if scene.counting:
        return tr("Banking…") if scene.rolled else tr("Last bank"), scene.counting
    if scene.rolled and ui.settings.show_preview:
        ends_stage = scene.state.preview and scene.state.preview.ends_stage
        return tr("Up to the stage's end") if ends_stage else tr("If you bank now"), scene.previewed
    return tr("Hands"), None


def draw_ledger(ui: Ui, play: Play) -> None:
    title, bank = _subject(ui, play)
    with ui.beneath():
        room = widgets.panel(ui, play.layout.side, title)
    total, room = room.cut_bottom(100, 6)
    lines = lines_of(bank) if bank else []
    if bank and play.scene.phase == "level" and room.h - LIST > max(140, (len(lines) + 1) * (ROW + GAP)):
        listing, room = room.cut_bottom(LIST - 6, 6)
        draw_hand_list(ui, play, listing.cut_bottom(8)[1])
    if bank:
        _draw_rows(ui, play, room, bank, lines)
    else:
        draw_hand_list(ui, play, room)
    _draw_total(ui, play, total, bank or running_breakdown(play.scene.state))


def _draw_rows(ui: Ui, play: Play, room: Rect, bank: Breakdown, lines: list[Line]) -> None:
    """While a bank is counted, the oldest rows make way for the newest."""
    fits = max(1, int((room.h + GAP) // (ROW + GAP)))
    if not lines:
        words = (
            ""
            if bank.total is None
            else tr("Nothing scored.")
            if bank.flop
            else tr("These dice make no hand.")
        )
        ui.text(words, room, 16, theme.DIM, "center")
        return
    spare = room.h + GAP - len(lines) * (ROW + GAP)
    rest: list[Line] = []
    if play.scene.banking:
        lines = lines[-fits:]
    elif len(lines) > fits:
        lines, rest = weightiest(bank, lines, fits - 1)
    for turn, line in enumerate(lines, 1):
        if not play.is_told(turn):
            return
        tall = isinstance(line, HandLine) and spare >= TALL_ROW - ROW
        spare -= TALL_ROW - ROW
        row, room = room.cut_top(TALL_ROW if tall else ROW, GAP)
        draw_line(ui, play, row, bank, line)
    if rest:
        row = room.cut_top(ROW)[0]
        key = ui.key_label(Action.RECEIPT)
        hot = ui.spot(Spot("more rows", row, partial(_open_receipt, play, bank), radius=9))
        words = tr_plural(
            "{count} more in the whole receipt", "{count} more in the whole receipt", len(rest)
        ) + (f" ({key})" if key else "")
        ui.text(words, row, 14, theme.CREAM if hot else theme.DIM, "center")


def _open_receipt(play: Play, bank: Breakdown) -> None:
    play.services.stack.push(ReceiptScreen(play, bank))


def _draw_total(ui: Ui, play: Play, rect: Rect, bank: Breakdown) -> None:
    scene, color = play.scene, theme.RED if bank.flop else theme.GOLD
    preview = None if scene.counting or not ui.settings.show_preview else scene.state.preview
    if preview and bank.so_far >= scene.figures.target and bank.total:
        draw_blaze(ui, rect, 26)
    ui.box(rect, theme.tinted(color))
    sums, under = rect.inset(9, 6).cut_top(42, 3)
    draw_factors(ui, play, sums, bank, 20, 0 if scene.banking else 0.25)
    words = tr("Flop") if bank.flop and not bank.so_far else numbers.short(play.counted("total", bank.so_far))
    is_staged = scene.phase == "level" and any(each.stages for each in scene.state.modifiers)
    if is_staged and not bank.flop and bank.so_far < bank.made:
        words = tr("{scored} of {made}", scored=words, made=numbers.short(bank.made))
    footer = tr("Decimals that are not shown count too.")
    if preview and preview.ends_stage:
        footer = tr("This bank stops at the end of the stage. The rest of its score is lost.")
    elif preview and not preview.certain:
        footer = tr("The list leaves out what chance decides. The range is from trying good luck and bad.")
        words = numbers.span(*luck) if (luck := play.appraisal.bank_range) else f"{words} ?"
    ui.heading(words, under.inset(4, 0), 42, color, "center")
    meaning = tr(
        "Hands, the <pot>pot</pot> and <points>points</points> are added up, then multiplied "
        "by <mult>mult</mult> and by each <total>×total</total>."
    )
    press = partial(_open_receipt, play, bank)
    ui.spot(
        Spot("total", rect, press, Tip(tr("Total"), meaning, footer=footer), Action.RECEIPT, focusable=False)
    )
