"""The right-hand panel of a level: what a bank would score, and the count while one is played."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from game.ui.art import Art
from game.ui.kit import Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.blaze import draw_blaze
from game.ui.table.breakdown import Breakdown, Gain, previewed_breakdown, running_breakdown
from game.ui.table.figures import FIGURE_COLORS, HAND_COLORS, as_decimal, gain_color, gain_label, harms
from game.ui.table.hands import draw_hand_list
from game.ui.table.hud.counter import draw_factors
from game.ui.table.hud.ledger_lines import HandLine, Line, lines_of, weightiest
from game.ui.table.play import Play
from systems.grammar.english import counted

TALL_ROW, ROW, GAP = 50, 25, 4
LIST = 216


def draw_ledger(ui: Ui, play: Play) -> None:
    scene = play.scene
    bank = scene.counting or previewed_breakdown(scene.state)
    if scene.counting:
        title = "Last bank" if not scene.rolled else "Banking…"
    elif bank and ui.settings.show_preview:
        title = "If you bank now"
    else:
        title, bank = "Hands", None
    room = widgets.panel(ui, play.layout.side, title)
    total, room = room.cut_bottom(100, 6)
    lines = lines_of(bank) if bank else []
    if bank and room.h - LIST > max(140, len(lines) * (ROW + GAP)):
        listing, room = room.cut_bottom(LIST - 6, 6)
        draw_hand_list(ui, play, listing.cut_bottom(8)[1])
    if bank:
        _draw_rows(ui, play, room, bank, lines)
    else:
        draw_hand_list(ui, play, room)
    _draw_total(ui, play, total, bank or running_breakdown(scene.state))


def _draw_rows(ui: Ui, play: Play, room: Rect, bank: Breakdown, lines: list[Line]) -> None:
    """While a bank is counted, the oldest rows make way for the newest."""
    fits = max(1, int((room.h + GAP) // (ROW + GAP)))
    if not lines:
        words = "" if bank.total is None else "Nothing scored." if bank.flop else "These dice make no hand."
        ui.text(words, room, 16, theme.DIM, "center")
        return
    spare = room.h + GAP - len(lines) * (ROW + GAP)
    rest: list[Line] = []
    if play.scene.banking:
        lines = lines[-fits:]
    elif len(lines) > fits:
        lines, rest = weightiest(bank, lines, fits - 1)
    for line in lines:
        tall = isinstance(line, HandLine) and spare >= TALL_ROW - ROW
        spare -= TALL_ROW - ROW
        row, room = room.cut_top(TALL_ROW if tall else ROW, GAP)
        if isinstance(line, HandLine):
            _draw_hand(ui, play, row, line)
        else:
            _draw_gain(ui, play, row, line)
    if rest:
        row = room.cut_top(ROW)[0]
        ui.text(f"and {len(rest)} more", row, 14, theme.DIM, "center")
        ui.spot(Spot("more rows", row, tip=partial(_tip_of_rest, play.art, rest[:24])))


def _tip_of_rest(art: Art, lines: Sequence[Line]) -> Tip:
    texts = (
        f"{_hand_name(art, line)}  {numbers.short(line.hand.score)}"
        if isinstance(line, HandLine)
        else f"{art.name(line.source)}  {gain_label(line.figure, line.amount)}"
        for line in lines
    )
    return Tip("And also", "\n".join(texts))


def _hand_name(art: Art, line: HandLine) -> str:
    return art.hand_name(line.hand) if line.times == 1 else counted(line.times, art.name(line.hand.hand))


def _draw_hand(ui: Ui, play: Play, row: Rect, line: HandLine) -> None:
    hand, name = line.hand, _hand_name(play.art, line)
    ui.box(row, theme.flat(theme.WELL, 9))
    if len(hand.dice) > line.times:
        color = HAND_COLORS[line.position % len(HAND_COLORS)]
        ui.box(Rect(row.x + 4, row.y + 6, 4, row.h - 12), theme.flat(color, 2))
    score, words = row.inset(13, 2).cut_right(72, 4)
    ui.heading(numbers.short(hand.score), score, 29 if row.h > ROW else 18, align="right")
    if row.h > ROW:
        words, sums = words.inset(0, 2).cut_top(20, 1)
        base, sums = sums.cut_left(78)
        sign, sums = sums.cut_left(18)
        factor = as_decimal(hand.mult) * as_decimal(hand.factor)
        widgets.pill(ui, base, f"{numbers.short(hand.base)} + {sum(hand.faces)}", FIGURE_COLORS["points"], 14)
        ui.text("×", sign, 15, theme.DIM, "center")
        widgets.pill(ui, sums.cut_left(44)[0], numbers.fraction(factor), FIGURE_COLORS["mult"], 14)
    ui.text(name, words, 16, face="head", elide=True)
    faces = " ".join(map(str, hand.faces))
    tip = Tip(name, play.art.description(hand.hand), footer=f"Made of {faces}")
    ui.spot(Spot(("hand", tuple(hand.dice)), row, tip=tip, focusable=False))


def _draw_gain(ui: Ui, play: Play, row: Rect, line: Gain) -> None:
    ui.remembered(_paint_gain, ui, play.art, row, *line)
    ui.spot(
        Spot(("source", line.source, line.figure), row, tip=tips.of_kind(play, line.source), focusable=False)
    )


def _paint_gain(ui: Ui, art: Art, row: Rect, source: str, figure: str, amount: Decimal) -> None:
    ui.box(row, theme.flat(theme.WELL, 9))
    mark, rest = row.inset(5, 2).cut_left(22, 5)
    tag, name = rest.cut_right(78, 4)
    art.draw_kind(ui, source, mark.center, 18)
    ui.text(art.name(source), name, 15, face="head", elide=True)
    ink = theme.INK if figure == "money" and not harms(figure, amount) else theme.CREAM
    widgets.pill(ui, tag, gain_label(figure, amount), gain_color(figure, amount), 14, ink)


def _draw_total(ui: Ui, play: Play, rect: Rect, bank: Breakdown) -> None:
    scene, color = play.scene, theme.RED if bank.flop else theme.GOLD
    preview = None if scene.counting else scene.state.preview
    if preview and bank.so_far >= scene.figures.target and bank.total:
        draw_blaze(ui, rect, 26)
    ui.box(rect, theme.tinted(color))
    sums, under = rect.inset(9, 6).cut_top(42, 3)
    draw_factors(ui, play, sums, bank, 20, 0 if scene.banking else 0.25)
    label, figure = under.inset(4, 0).cut_left(66)
    chancy = bool(preview and not preview.certain and bank.total)
    ui.heading("Flop" if bank.flop else "About" if chancy else "Total", label, 22)
    ui.heading(numbers.short(play.counted("total", bank.so_far)), figure, 42, color, "right")
    meaning = "Hands, the pot and points are added up, then multiplied by mult and by xmult."
    footer = "Chance may change it." if chancy else "Decimals that are not shown count too."
    ui.spot(Spot("total", rect, tip=Tip("Total", meaning, footer=footer), focusable=False))
