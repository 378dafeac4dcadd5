"""The right-hand panel of a level: what a bank would score, and the count while one is played."""

from collections.abc import Sequence
from decimal import Decimal

from game.ui.kit import Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table import particles, tips
from game.ui.table.figures import FIGURE_COLORS, HAND_COLORS, gain_label
from game.ui.table.play import Play
from game.ui.table.scene import Count, Record

TALL_ROW, ROW, GAP = 50, 25, 4


def draw_ledger(ui: Ui, play: Play) -> None:
    scene = play.scene
    count = scene.counting or scene.previewed()
    if scene.counting:
        title = "Last bank" if not scene.rolled else "Banking…"
    elif count and ui.settings.show_preview:
        title = "If you bank now"
    else:
        title, count = "Hands", None
    room = widgets.panel(ui, play.layout.side, title)
    total, room = room.cut_bottom(92, 6)
    if count:
        _draw_rows(ui, play, room, count)
    else:
        _draw_hand_list(ui, play, room)
    _draw_total(ui, play, total, count or scene.running())


def _draw_hand_list(ui: Ui, play: Play, room: Rect) -> None:
    ui.box(room, theme.HOLLOW)
    hands = play.scene.state["hands"][:24]
    lines = max(1, -(-len(hands) // 2))
    inner = room.inset(7, 5)
    places = [row for column in inner.columns(2, 4) for row in column.rows(lines)]
    for hand, row in zip(hands, places, strict=False):
        color = theme.FAINT if hand["banned"] else theme.GOLD if hand["level"] > 1 else theme.DIM
        mark, words = row.cut_left(15, 4)
        ui.icon(play.art.icon(hand["id"]), mark.center, 14, theme.FAINT if hand["banned"] else theme.BLUE)
        name = ui.text(play.art.name(hand["id"]), words, 13, color, elide=True)
        if hand["banned"]:
            ui.fill(Rect(name.x, name.center[1], name.w, 1.5), theme.RED)
        ui.spot(
            Spot(("hand kind", hand["id"]), row, tip=tips.of_hand(play, hand), focusable=False, beside=room)
        )


def _summed(gains: Sequence[Record]) -> list[tuple[str, str, Decimal]]:
    """One line for each source and figure."""
    sums: dict[tuple[str, str], Decimal] = {}
    for gain in gains:
        key, amount = (gain["source"], gain["figure"]), Decimal(gain["amount"])
        sums[key] = (
            sums.get(key, Decimal(1)) * amount if key[1] == "xmult" else sums.get(key, Decimal(0)) + amount
        )
    return [(*key, amount) for key, amount in sums.items()]


def _draw_rows(ui: Ui, play: Play, room: Rect, count: Count) -> None:
    gains = _summed(count.gains)
    if not count.hands and not gains:
        words = "" if count.total is None else "Nothing scored." if count.flop else "These dice make no hand."
        ui.text(words, room, 16, theme.DIM, "center")
        return
    tall = len(count.hands) * (TALL_ROW + GAP) + len(gains) * (ROW + GAP) <= room.h + GAP
    rows = len(count.hands) + len(gains)
    fits = rows if tall else int((room.h + GAP) // (ROW + GAP))
    shown = rows if rows <= fits else fits - 1
    for index, hand in enumerate(count.hands[:shown]):
        row, room = room.cut_top(TALL_ROW if tall else ROW, GAP)
        _draw_hand(ui, play, row, hand, index)
    for source, figure, amount in gains[: max(0, shown - len(count.hands))]:
        row, room = room.cut_top(ROW, GAP)
        _draw_gain(ui, play, row, source, figure, amount)
    if rows > shown:
        lines = [f"{play.art.hand_name(hand)}  {numbers.short(hand['score'])}" for hand in count.hands]
        lines += [
            f"{play.art.name(source)}  {gain_label(figure, amount)}" for source, figure, amount in gains
        ]
        row = room.cut_top(ROW)[0]
        ui.text(f"and {rows - shown} more", row, 14, theme.DIM, "center")
        ui.spot(Spot("more rows", row, tip=Tip("And also", "\n".join(lines[shown : shown + 24]))))


def _draw_hand(ui: Ui, play: Play, row: Rect, hand: Record, index: int) -> None:
    ui.box(row, theme.flat(theme.WELL, 9))
    if len(hand["dice"]) > 1:
        ui.box(
            Rect(row.x + 4, row.y + 6, 4, row.h - 12), theme.flat(HAND_COLORS[index % len(HAND_COLORS)], 2)
        )
    score, words = row.inset(13, 2).cut_right(72, 4)
    ui.heading(numbers.short(hand["score"]), score, 29 if row.h > ROW else 18, align="right")
    if row.h > ROW:
        words, sums = words.inset(0, 2).cut_top(20, 1)
        base, sums = sums.cut_left(78)
        sign, sums = sums.cut_left(18)
        factor = Decimal(hand["mult"]) * Decimal(hand["factor"])
        widgets.pill(
            ui, base, f"{numbers.short(hand['base'])} + {sum(hand['faces'])}", FIGURE_COLORS["points"], 14
        )
        ui.text("×", sign, 15, theme.DIM, "center")
        widgets.pill(ui, sums.cut_left(44)[0], numbers.fraction(factor), FIGURE_COLORS["mult"], 14)
    ui.text(play.art.hand_name(hand), words, 16, face="head", elide=True)
    faces = " ".join(map(str, hand["faces"]))
    tip = Tip(play.art.hand_name(hand), play.art.description(hand["hand"]), footer=f"Made of {faces}")
    ui.spot(Spot(("hand", tuple(hand["dice"])), row, tip=tip, focusable=False))


def _draw_gain(ui: Ui, play: Play, row: Rect, source: str, figure: str, amount: Decimal) -> None:
    ui.box(row, theme.flat(theme.WELL, 9))
    mark, rest = row.inset(5, 2).cut_left(22, 5)
    tag, name = rest.cut_right(78, 4)
    play.art.draw_kind(ui, source, mark.center, 18)
    ui.text(play.art.name(source), name, 15, face="head", elide=True)
    ink = theme.INK if figure == "money" else theme.CREAM
    widgets.pill(ui, tag, gain_label(figure, amount), FIGURE_COLORS[figure], 14, ink)
    ui.spot(Spot(("source", source, figure), row, tip=tips.of_kind(play, source), focusable=False))


def _draw_total(ui: Ui, play: Play, rect: Rect, count: Count) -> None:
    color = theme.RED if count.flop else theme.GOLD
    ui.box(rect, theme.tinted(color))
    sums, under = rect.inset(9, 8).cut_top(30, 3)
    _draw_sums(ui, play, sums, count)
    label, figure = under.inset(4, 0).cut_left(66)
    ui.heading("Flop" if count.flop else "Total", label, 22)
    play.anchors["total"] = figure.at(0.7, 0.5)
    preview = None if play.scene.counting else play.scene.state["preview"]
    chancy = bool(preview and not preview["certain"])
    words = "0" if count.total is None else "~" * chancy + numbers.short(play.rolling("total", count.total))
    if count.total is None:
        play.rolling("total", 0)
    with play.flourishes.swelling(ui, "total", figure.at(0.8, 0.5), 0.5):
        ui.heading(words, figure, 42, color, "right")
    if count.total and count.total >= play.scene.figures["target"] and play.scene.rolled:
        with ui.above():
            crown = Rect(rect.x + 6, rect.y - 40, rect.w - 12, 42)
            particles.draw_stream(ui, "blaze", crown, "#ff6a2b", 22 if play.scene.counting else 9, 34)
    meaning = "Hands, the pot and points are added up, then multiplied by 1 plus mult, then by xmult."
    footer = "Chance may change it." if chancy else ""
    ui.spot(Spot("total", rect, tip=Tip("Total", meaning, footer=footer), focusable=False))


def _draw_sums(ui: Ui, play: Play, row: Rect, count: Count) -> None:
    parts = {
        "points": numbers.short(play.rolling("points", count.base)),
        "mult": numbers.fraction(1 + count.mult),
    }
    if count.xmult != 1 or play.scene.can_push:
        parts["xmult"] = numbers.fraction(count.xmult)
    for index, ((figure, words), pill) in enumerate(
        zip(parts.items(), row.columns(len(parts), 17), strict=True)
    ):
        if index:
            ui.text("×", Rect(pill.x - 17, pill.y, 17, pill.h), 17, theme.CREAM, "center")
        play.anchors[figure] = pill.center
        with play.flourishes.swelling(ui, figure, pill.center):
            widgets.pill(ui, pill, words, FIGURE_COLORS[figure], 20)
