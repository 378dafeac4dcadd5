"""What is printed on an offer: a large paper card on the stall, or a row in the list of supplies."""

from typing import NamedTuple

from game.ui.kit import Rect, Span, Ui, highlight, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.extras.prices import draw_price, price_width
from game.ui.table.figures import as_decimal
from game.ui.table.play import Play
from systems.definitions.hands import HandDef
from systems.definitions.pieces import ItemDef
from systems.store.language import tr
from systems.store.tags import joined

_PAPER_INK, _ROW_INK = "#241c45", "#c9c1ee"
_DIAGRAM = 48
_WIDE, _TWO_LINES = 220, 28
_LEGIBLE = 15


class Ware(NamedTuple):
    """A prize has no `price`. `rank` is a hand's at present, and `merges` says that a twin is on the plot."""

    kind: str
    price: int | None
    too_dear: bool
    merges: bool
    rank: int
    note: str = ""
    """This says whether a die is added or replaces one, or which hand a bonus upgrades."""
    currency: str | None = None


def _inner(card: Rect) -> Rect:
    return card.inset(11 if card.h > 130 else 7)


def picture_of(ui: Ui, rect: Rect, as_row: bool) -> Rect:
    """Returns where the drawing goes. On a card it gives up room to larger text."""
    if as_row:
        side = min(46, rect.h - 4)
        return rect.inset(3, 0).cut_left(side)[0].centered(side)
    inner = _inner(rect)
    side = round(min(inner.h * 0.52, inner.w * 0.39) / ui.text_scale)
    return Rect(inner.x, inner.y, side, side)


def draw_card_face(ui: Ui, play: Play, rect: Rect, ware: Ware) -> None:
    """Prints all but the drawing, which moves."""
    art, kind, inner, picture = play.art, ware.kind, _inner(rect), picture_of(ui, rect, as_row=False)
    edge = tips.tag_of(play, kind)[1]
    ui.box(rect, theme.PAPER._replace(edge=edge, edge_width=4, radius=16, shadow=4))
    head, body = inner.cut_top(max(picture.h, min(74, inner.h * 0.52)), 8 if inner.h > 130 else 3)
    ui.box(picture, theme.flat(theme.mix("#eadcc0", art.color(kind), 0.4), 12))
    name, words = head.cut_left(picture.w, 8)[1].cut_top(head.h * 0.36)
    ui.text(art.name(kind), name.cut_right(8)[1], 24, _PAPER_INK, face="head", elide=True)
    if reach := art.reach(kind):
        diagram, words = words.cut_right(min(_DIAGRAM, words.h, words.w * 0.4), 3)
        widgets.reach_on_paper(ui, diagram.cut_bottom(diagram.w)[0], reach)
    price, sort = words.cut_bottom(min(27, max(18, words.h * 0.52)))
    if sort.h >= 14:
        label, color = _sort_of(play, kind, 2 if sort.w > 140 else 1)
        ui.text(label, sort, 15, theme.darker(color, 0.45), elide=True)
    if ware.price is not None:
        width = max(52 * ui.text_scale, price_width(ware.price, ware.currency))
        _draw_price(ui, play, price.cut_left(min(price.w, width))[0], ware)
    size = min(21, max(16, inner.w // 13.5))
    line = _text(ui, play, ware, body, on_paper=True)
    ui.text(line, body, size, _PAPER_INK, wrap=True, elide=True)


def draw_row_face(ui: Ui, play: Play, rect: Rect, ware: Ware) -> None:
    """A row that is too low for its text leaves that to the tooltip."""
    ui.box(rect, theme.flat(theme.WELL, 12))
    words = rect.inset(5, 4 if rect.h > 50 else 2).cut_left(picture_of(ui, rect, as_row=True).w, 1)[1]
    head, body = words.cut_top(21 if rect.h > 50 else 17, 1)
    text = _text(ui, play, ware, body, on_paper=False)
    if rect.h > 50 or ui.measure(text, 10 / ui.text_scale, body.w)[1] <= body.h + 1:
        ui.text(text, body, 15, _ROW_INK, wrap=True, elide=True)
    else:
        head = words.centered(words.w, 21)
    price, name = head.cut_right(12)[1].cut_right(44, 4)
    ui.text(play.art.name(ware.kind), name, 18, face="head", elide=True)
    _draw_price(ui, play, price, ware)


def _sort_of(play: Play, kind: str, most_traits: int) -> tuple[str, str]:
    found = play.art.definition(kind)
    if isinstance(found, ItemDef) and found.traits:
        return ", ".join(map(play.art.name, found.traits[:most_traits])), play.art.color(found.traits[0])
    label, color = tips.tag_of(play, kind)
    return label[:1].upper() + label[1:], color


def _draw_price(ui: Ui, play: Play, rect: Rect, ware: Ware) -> None:
    draw_price(ui, play.art, rect, ware.price or 0, ware.currency, ware.too_dear)


def _text(ui: Ui, play: Play, ware: Ware, room: Rect, on_paper: bool) -> tuple[Span, ...]:
    """Returns its line, and that of each thing that it grants while there is room to read them."""
    art, kind = play.art, ware.kind
    if art.type(kind) == "hand":
        steps = _upgrade(play.services.content.get(kind, HandDef), ware.rank)
        return highlight(joined(steps, ",\n" if room.h > _TWO_LINES else ", "), on_paper)
    spans = (
        *highlight(art.text(kind), on_paper),
        Span(f" {art.drawback(kind)}", "#cf2140" if on_paper else theme.RED),
        Span(ware.note, "#8a6a32" if on_paper else theme.GOLD),
    )
    for other in art.granted_by(kind):
        longer = (
            *spans,
            Span(f"\n{art.name(other)}: {art.text(other)}", theme.SLATE if on_paper else theme.DIM),
        )
        if ui.measure(longer, _LEGIBLE if on_paper else 11, room.w)[1] <= room.h:
            spans = longer
    return spans


def _upgrade(hand: HandDef, rank: int) -> tuple[str, str]:
    (base, power), (new_base, new_power) = hand.upgraded(rank - 1), hand.upgraded(rank)
    before, after = (numbers.fraction(as_decimal(each)) for each in (power, new_power))
    return tr("Base {before} » {after}", before=numbers.short(base), after=numbers.short(new_base)), tr(
        "<power>power</power> {before} » {after}", before=before, after=after
    )
