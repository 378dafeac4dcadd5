"""The strip above the plot, with the mods' counters, their buttons and the buttons of their pages."""

from functools import partial

from game.commands import Press
from game.ui.kit import Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.kit.wrapping import in_runs
from game.ui.table.extras.prices import draw_price, price_text, price_width
from game.ui.table.extras.sheets import draw_more, open_page
from game.ui.table.layout import STRIP_GAP, STRIP_ROW
from game.ui.table.play import Play
from game.ui_api import Sheet
from game.view.extras import ButtonView
from systems.store.language import tr

_MORE = 52


def draw_strip(ui: Ui, play: Play) -> None:
    additions, room = play.additions, play.layout.strip
    widths = additions.strip_widths
    if not widths:
        return
    draw = [
        *(partial(_draw_counter, kind) for kind in additions.counters),
        *(partial(_draw_button, button) for button in additions.buttons),
        *(partial(_draw_page_button, sheet) for sheet in additions.pages),
    ]
    rows = round((room.h + STRIP_GAP) / (STRIP_ROW + STRIP_GAP))
    lines = in_runs(widths, room.w, STRIP_GAP)
    if len(lines) > rows:
        more, room = room.cut_right(_MORE, STRIP_GAP)
        lines = in_runs(widths, room.w, STRIP_GAP)
        pages = -(-len(lines) // rows)
        page = additions.strip_page % pages
        draw_more(ui, more, "strip", page, pages, partial(setattr, additions, "strip_page", page + 1))
        lines = lines[page * rows :]
    first = len(ui.spots)
    for line, row in zip(lines, room.rows(rows, STRIP_GAP), strict=False):
        for index in line:
            rect, row = row.cut_left(widths[index], STRIP_GAP)
            draw[index](ui, play, rect)
    for spot in ui.spots[first:]:  # With no room beside it, a tooltip goes below, and hides no neighbour.
        spot.beside = Rect.around((spot.rect.center[0], room.center[1]), 2 * ui.stage.w, room.h)


def _draw_counter(kind: str, ui: Ui, play: Play, rect: Rect) -> None:
    art, scene = play.art, play.scene
    value = {**scene.currencies, **dict(scene.state.counters)}.get(kind, 0)
    figure = numbers.short(play.rolling(kind, value)) if isinstance(value, int) else value
    ui.box(rect, theme.tinted(art.color(kind)))
    mark, words = rect.inset(5, 2).cut_left(30, 4)
    art.draw_kind(ui, kind, mark.center, 26)
    label, under = words.cut_top(14)
    ui.text(art.name(kind), label, 12, theme.DIM, elide=True)
    play.anchors[kind] = under.center
    with play.flourishes.swelling(ui, kind, under.center):
        ui.text(figure, under, 21, face="head", elide=True)
    ui.spot(Spot(("counter", kind), rect, tip=Tip(f"{art.name(kind)}: {figure}", art.text(kind)), radius=12))


def _draw_button(button: ButtonView, ui: Ui, play: Play, rect: Rect) -> None:
    art, command = play.art, Press(button=button.id)
    off = play.queries.why_not(command)
    price = price_text(art, button.price, button.currency) if button.price else ""
    tip = Tip(art.name(button.id), art.text(button.id), footer=price)
    widgets.button(
        ui,
        rect,
        "",
        partial(play.perform, command),
        art.color(button.id),
        off=off,
        tip=tip,
        key=("button", button.id),
    )
    ink, room = theme.DIM if off else theme.CREAM, rect.cut_bottom(4)[1].inset(6, 2)
    if button.price:
        tag, room = room.cut_right(max(44, price_width(button.price, button.currency)), 4)
        too_dear = not play.scene.state.can_pay(button)
        draw_price(ui, art, tag.centered(tag.w, 22), button.price, button.currency, too_dear)
    mark, name = room.cut_left(22, 4)
    ui.icon(art.icon(button.id), mark.center, 22, ink)
    ui.text(art.name(button.id), name, 17, ink, face="head", wrap=True, elide=True)


def _draw_page_button(sheet: Sheet, ui: Ui, play: Play, rect: Rect) -> None:
    key = "page", sheet.mod, sheet.title
    press = partial(open_page, play, sheet)
    widgets.button(
        ui, rect, "", press, icon=sheet.icon or "", tip=Tip(tr(sheet.title)), key=key, sound="open"
    )
