"""What is printed on an offer: a large paper card on the stall, or a row in the list of supplies."""

from typing import NamedTuple

from game.ui.kit import Rect, Span, Ui, highlight, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.figures import as_decimal
from game.ui.table.play import Play
from systems.definitions.hands import HandDef
from systems.definitions.pieces import ItemDef

_PAPER_INK, _ROW_INK = "#241c45", "#c9c1ee"
_DIAGRAM = 46
_WIDE, _TWO_LINES = 240, 28
_LEGIBLE = 13


class Ware(NamedTuple):
    """A prize has no `price`. `rank` is a hand's at present, and `merges` says that a twin is on the plot."""

    kind: str
    price: int | None
    too_dear: bool
    merges: bool
    rank: int


def draw_card_face(ui: Ui, play: Play, rect: Rect, ware: Ware) -> None:
    art, kind = play.art, ware.kind
    edge = tips.tag_of(play, kind)[1]
    ui.box(rect, theme.PAPER._replace(edge=edge, edge_width=4, radius=16, shadow=4))
    inner = rect.inset(12 if rect.h > 130 else 8)
    side = min(inner.h * 0.53, inner.w * (0.35 if inner.w > _WIDE else 0.3))
    head, body = inner.cut_top(max(side, min(72, inner.h * 0.53)), 6)
    picture, words = head.cut_left(side, 10)
    picture = picture.centered(side)
    ui.box(picture, theme.flat(theme.mix(theme.CREAM, art.color(kind), 0.4), 12))
    art.draw_kind(ui, kind, picture.center, side * 0.8)
    name, sort, tags = _stacked(words, 0.38, 0.26)
    ui.text(art.name(kind), name.cut_right(8)[1], 25, _PAPER_INK, face="head", elide=True)
    if sort.h >= 14:
        label, color = _sort_of(play, kind, 2 if inner.w > _WIDE else 1)
        ui.text(label, sort, 15, theme.darker(color, 0.45), elide=True)
    _draw_tags(ui, tags.centered(tags.w, min(26, max(18, tags.h))), ware)
    if (reach := art.reach(kind)) and inner.w > _WIDE:
        diagram, body = body.cut_right(_DIAGRAM, 6)
        diagram = diagram.cut_bottom(_DIAGRAM)[0]
        ui.box(diagram, theme.flat(theme.PLUM, 5))
        widgets.reach(ui, diagram.inset(3), reach)
    size = 20 if inner.w > _WIDE else 16
    ui.text(_text(ui, play, ware, body, on_paper=True), body, size, _PAPER_INK, wrap=True, elide=True)


def draw_row_face(ui: Ui, play: Play, rect: Rect, ware: Ware) -> None:
    """A row that is too low for its text leaves that to the tooltip."""
    ui.box(rect, theme.flat(theme.WELL, 12))
    inner = rect.inset(7, 4 if rect.h > 50 else 2)
    picture, words = inner.cut_left(min(38, inner.h), 7)
    play.art.draw_kind(ui, ware.kind, picture.center, picture.w * 0.92)
    head, body = words.cut_top(21 if rect.h > 50 else 17, 1)
    text = _text(ui, play, ware, body, on_paper=False)
    if rect.h > 50 or ui.measure(text, 10 / ui.text_scale, body.w)[1] <= body.h + 1:
        ui.text(text, body, 15, _ROW_INK, wrap=True, elide=True)
    else:
        head = words.centered(words.w, 21)
    price, name = head.cut_right(12)[1].cut_right(44, 4)
    ui.text(play.art.name(ware.kind), name, 18, face="head", elide=True)
    _draw_price(ui, price, ware)


def _stacked(rect: Rect, first: float, second: float) -> tuple[Rect, Rect, Rect]:
    top, rest = rect.cut_top(rect.h * first)
    return top, *rest.cut_top(rect.h * second)


def _sort_of(play: Play, kind: str, most_traits: int) -> tuple[str, str]:
    found = play.art.definition(kind)
    if isinstance(found, ItemDef) and found.traits:
        return ", ".join(map(play.art.name, found.traits[:most_traits])), play.art.color(found.traits[0])
    label, color = tips.tag_of(play, kind)
    return label.capitalize(), color


def _draw_tags(ui: Ui, row: Rect, ware: Ware) -> None:
    if ware.price is not None:
        price, row = row.cut_left(min(row.w, 52), 6)
        _draw_price(ui, price, ware)
    if ware.merges and row.w > 44:
        widgets.pill(ui, row.cut_left(min(row.w, 68))[0], "Merge", theme.GREEN, 16, theme.INK)


def _draw_price(ui: Ui, rect: Rect, ware: Ware) -> None:
    fill, ink = (widgets.OFF_COLOR, "#ff9aa6") if ware.too_dear else (theme.GOLD, theme.INK)
    widgets.pill(ui, rect, numbers.money(ware.price or 0), fill, 18, ink)


def _text(ui: Ui, play: Play, ware: Ware, room: Rect, on_paper: bool) -> tuple[Span, ...]:
    """Returns its line, and that of each thing that it grants while there is room to read them."""
    art, kind = play.art, ware.kind
    if art.type(kind) == "hand":
        steps = _upgrade(play.services.content.get(kind, HandDef), ware.rank)
        return highlight((",\n" if room.h > _TWO_LINES else ", ").join(steps), on_paper)
    spans = (
        *highlight(art.text(kind), on_paper),
        Span(f" {art.drawback(kind)}", "#cf2140" if on_paper else theme.RED),
    )
    for other in art.granted_by(kind):
        longer = (
            *spans,
            Span(f"\n{art.name(other)}: {art.text(other)}", theme.SLATE if on_paper else theme.DIM),
        )
        if ui.measure(longer, (_LEGIBLE if on_paper else 11) / ui.text_scale, room.w)[1] <= room.h:
            spans = longer
    return spans


def _upgrade(hand: HandDef, rank: int) -> tuple[str, str]:
    (base, power), (new_base, new_power) = hand.upgraded(rank - 1), hand.upgraded(rank)
    before, after = (numbers.fraction(as_decimal(each)) for each in (power, new_power))
    return f"Base {numbers.short(base)} » {numbers.short(new_base)}", f"power {before} » {after}"
