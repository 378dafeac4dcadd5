"""What the player can use: the consumables in hand, and the items on the plot that wait for a press."""

from functools import partial

from game.commands import Discard, Draft, Use, UseItem
from game.ui.kit import Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.play import Play
from systems.store.language import tr, tr_context

_MOST_IN_A_LINE = 4


def draw_pouch(ui: Ui, play: Play) -> None:
    rect, state = play.layout.pouch, play.scene.state
    if not rect.h:
        return
    ui.box(rect, theme.PANEL)
    usable = [index for index, item in enumerate(state.items) if item.uses is not None]
    pockets = max(state.pockets, len(state.consumables))
    places = _places(rect.inset(8), pockets + len(usable))
    for index, place in enumerate(places[:pockets]):
        if index < len(state.consumables):
            _draw_consumable(ui, play, index, place)
        else:
            _draw_empty_pocket(ui, index, place)
    for index, place in zip(usable, places[pockets:], strict=False):
        _draw_item(ui, play, index, place)


def _places(room: Rect, count: int) -> list[Rect]:
    lines = 1 + (count > 2 * _MOST_IN_A_LINE - 2)
    along = -(-count // lines)
    if room.w > room.h:
        return [place for line in room.rows(lines, 4) for place in line.columns(along, 7)]
    return [place for line in room.columns(lines, 4) for place in line.rows(along, 7)]


def _draw_empty_pocket(ui: Ui, index: int, place: Rect) -> None:
    ui.box(place, theme.HOLLOW)
    ui.icon("flask-empty-outline", place.center, min(30, place.w * 0.7), theme.SLATE, 0.6)
    tip = Tip(tr("Room for a consumable"), tr("Shops and prizes offer them."))
    ui.spot(Spot(("pouch", index), place, tip=tip, focusable=False))


def _draw_consumable(ui: Ui, play: Play, index: int, place: Rect) -> None:
    held = play.scene.state.consumables[index]
    tip = tips.of_kind(play, held.kind, footer=tr("Used once"))
    _draw_usable(ui, play, ("pouch", index), Draft(Use, index), held.kind, place, tip)
    told = play.queries.explain(held.id)
    price = numbers.money((told and told.sell_price) or 0)
    sell = partial(play.perform, Discard(consumable=index))
    corner = Rect.around((place.right - 9, place.y + 7), 24)
    tip = Tip(tr_context("button", "Sell"), tr("Give it up for {price}.", price=price))
    widgets.button(ui, corner, "", sell, theme.PLUM, icon="currency-usd", tip=tip, key=("discard", index))


def _draw_item(ui: Ui, play: Play, index: int, place: Rect) -> None:
    item = play.scene.state.items[index]
    kind, told = item.mimics or item.kind, play.queries.explain(item.id)
    line = (told.text or told.description) if told and not item.mimics else play.art.text(kind)
    tip = Tip(play.art.name(kind), line)
    _draw_usable(ui, play, ("usable", item.id), Draft(UseItem, index), kind, place, tip)
    widgets.badge(
        ui, (place.right - 9, place.y + 7), f"×{item.uses}", theme.GREEN if item.uses else theme.SLATE
    )


def _draw_usable(
    ui: Ui, play: Play, key: tuple[str, int], use: Draft, kind: str, place: Rect, tip: Tip
) -> None:
    off = play.queries.why_never(use)
    hot = ui.spot(Spot(key, place, partial(play.grip.begin, use, kind), tip, off=off))
    aimed = play.grip.is_aiming(use)
    with ui.moved(dy=ui.ease(key, -4 if hot or aimed else 0), alpha=0.7 if off else 1):
        ui.box(place, theme.tinted(play.art.color(kind)))
        if aimed:
            ui.box(place, theme.ring(theme.GREEN, 12))
        name, picture = place.inset(4).cut_bottom(20 if min(place.w, place.h + 10) > 70 else 0)
        play.art.drawing(ui, kind, picture.inset(-3), alive=hot)
        if name.h:
            ui.text(play.art.name(kind), name, 15, align="center", face="head", elide=True)
