"""The consumables that the player carries."""

from functools import partial

from game.commands import Discard, Draft, Use
from game.ui.kit import Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.play import Play


def draw_pouch(ui: Ui, play: Play) -> None:
    rect, state = play.layout.pouch, play.scene.state
    if not rect.h:
        return
    ui.box(rect, theme.PANEL)
    carried = state.consumables
    split = Rect.columns if rect.w > rect.h else Rect.rows
    places = split(rect.inset(8), max(state.pockets, len(carried)), 7)
    for index, place in enumerate(places):
        if index >= len(carried):
            ui.box(place, theme.HOLLOW)
            ui.icon("flask-empty-outline", place.center, min(30, place.w * 0.7), theme.SLATE, 0.6)
            tip = Tip("Room for a consumable", "Shops and prizes offer them.")
            ui.spot(Spot(("pouch", index), place, tip=tip, focusable=False))
            continue
        kind, use = carried[index].kind, Draft(Use, index)
        off = play.queries.why_never(use)
        tip = tips.of_kind(play, kind, footer="Used once")
        hot = ui.spot(Spot(("pouch", index), place, partial(play.grip.begin, use, kind), tip, off=off))
        aimed = play.grip.is_aiming(use)
        with ui.moved(dy=ui.ease(("pouch", index), -4 if hot or aimed else 0), alpha=0.7 if off else 1):
            ui.box(place, theme.tinted(play.art.color(kind)))
            if aimed:
                ui.box(place, theme.ring(theme.GREEN, 12))
            name, picture = place.inset(4).cut_bottom(20 if place.w > 70 else 0)
            play.art.drawing(ui, kind, picture.inset(-3), alive=hot)
            if name.h:
                ui.text(play.art.name(kind), name, 15, align="center", face="head", elide=True)
        told = play.queries.explain(carried[index].id)
        price = numbers.money((told and told.sell_price) or 0)
        sell = partial(play.perform, Discard(consumable=index))
        corner = Rect.around((place.right - 9, place.y + 7), 24)
        tip = Tip("Sell", f"Give it up for {price}.")
        widgets.button(ui, corner, "", sell, theme.PLUM, icon="currency-usd", tip=tip, key=("discard", index))
