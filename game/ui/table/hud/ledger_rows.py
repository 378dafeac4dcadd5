"""One row of a receipt: a hand, or what a source gave."""

from decimal import Decimal
from functools import partial

from game.ui.art import Art
from game.ui.kit import Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.breakdown import Breakdown
from game.ui.table.figures import FIGURE_COLORS, HAND_COLORS, as_decimal, gain_color, gain_label, harms
from game.ui.table.hud.ledger_lines import HandLine, Line
from game.ui.table.play import Play
from game.ui.wording import how_bent
from systems.definitions.hands import HandDef
from systems.store.language import tr, tr_plural
from systems.store.tags import joined

TALL_ROW = 50


def draw_line(ui: Ui, play: Play, row: Rect, bank: Breakdown, line: Line) -> None:
    if isinstance(line, HandLine):
        ui.remembered(_draw_hand, ui, play, row, line, play.scene.loads)
        return
    ui.remembered(_paint_gain, ui, play.art, row, *line, dict(bank.sparks).get(line.source, 0))
    tip = partial(tips.of_kind, play, line.source)
    ui.spot(Spot(("source", line.source, line.figure), row, tip=tip, focusable=False))


def _several(play: Play, line: HandLine) -> str:
    # Translators: It is several of one hand, as in "3 Aces". "{hand} ×{count}" will do.
    return tr("{count} {hand}s", count=line.times, hand=play.art.name(line.hand.hand))


def _draw_hand(ui: Ui, play: Play, row: Rect, line: HandLine, _moment: object) -> None:
    hand, tall = line.hand, row.h >= TALL_ROW
    name = play.art.hand_name(hand) if line.times == 1 else _several(play, line)
    ui.box(row, theme.flat(theme.WELL, 9))
    if len(hand.dice) > line.times:
        color = HAND_COLORS[line.position % len(HAND_COLORS)]
        ui.box(Rect(row.x + 4, row.y + 6, 4, row.h - 12), theme.flat(color, 2))
    score, words = row.inset(13, 2).cut_right(64, 4)
    ui.heading(numbers.short(hand.score), score, 29 if tall else 18, align="right")
    if tall:
        words, sums = words.inset(0, 2).cut_top(20, 1)
        base, sums = sums.cut_left(70)
        sign, power = sums.cut_left(14)
        factor = numbers.fraction(as_decimal(hand.mult) * as_decimal(hand.factor))
        widgets.pill(ui, base, f"{numbers.short(hand.base)} + {sum(hand.faces)}", FIGURE_COLORS["points"], 14)
        ui.text("×", sign, 15, theme.DIM, "center")
        widgets.pill(
            ui, power.cut_left(76)[0], tr("{factor} power", factor=factor), FIGURE_COLORS["power"], 14
        )
    ui.text(name, words, 16, face="head", elide=True)
    faces = " ".join(map(str, hand.faces))
    bent = how_bent(play.services.content.get(hand.hand, HandDef), play.scene.state.bends)
    tip = Tip(name, joined([play.art.text(hand.hand), bent]), footer=tr("Made of {faces}", faces=faces))
    ui.spot(Spot(("hand", tuple(hand.dice)), row, tip=tip, focusable=False))


def _paint_gain(ui: Ui, art: Art, row: Rect, source: str, figure: str, amount: Decimal, sparks: int) -> None:
    ui.box(row, theme.flat(theme.WELL, 9))
    mark, rest = row.inset(5, 2).cut_left(24, 3)
    tag, name = rest.cut_right(78, 4)
    art.draw_kind(ui, source, mark.center, 23)
    heard = ", " + tr_plural("{count} spark", "{count} sparks", sparks) if sparks else ""
    if heard and ui.measure(art.name(source) + heard, 13 / ui.text_scale, face="head")[0] > name.w:
        count, name = name.cut_right(30)
        bolt, count = count.cut_left(13)
        ui.icon("lightning-bolt", bolt.center, 15, theme.GOLD)
        ui.text(numbers.short(sparks), count, 14, theme.GOLD, face="head", elide=True)
        heard = ""
    ui.text(art.name(source) + heard, name, 15, face="head", elide=True)
    ink = theme.INK if figure == "money" and not harms(figure, amount) else theme.CREAM
    widgets.pill(
        ui,
        tag.centered(tag.w, min(tag.h, 23)),
        gain_label(figure, amount),
        gain_color(figure, amount),
        14,
        ink,
    )
