"""The signs on the shop's awning, which choose the shelf that the stall shows."""

from functools import partial

from game.ui.kit import Rect, Spot, Tip, Ui, theme, widgets
from game.ui.table.play import Play
from systems.store.language import tr

_WIDEST = 210


def draw_signs(ui: Ui, play: Play, awning: Rect) -> None:
    """There are none unless a shelf with a heading has been stocked."""
    art, shelves = play.art, play.shelves
    if not shelves.headed:
        return
    signs = [None, *shelves.headed]
    row = awning.centered(min(awning.w - 24, _WIDEST * len(signs)), 36)
    for shelf, rect in zip(signs, row.columns(len(signs), 8), strict=True):
        name, icon = (art.name(shelf), art.icon(shelf)) if shelf else (tr("Shop"), "store")
        color, opened = art.color(shelf) if shelf else theme.GOLD, shelf == shelves.opened
        tip = Tip(name, art.text(shelf)) if shelf and art.text(shelf) else None
        hot = ui.spot(Spot(("shelf", shelf), rect, partial(shelves.open, shelf), tip, radius=10))
        ui.box(rect, theme.raised(color if opened else theme.SLATE if hot else theme.PLUM, 10, 3))
        ink = theme.INK if opened else theme.CREAM
        mark, words = rect.cut_bottom(3)[1].inset(9, 2).cut_left(24, 6)
        ui.icon(icon, mark.center, 22, ink if opened else color)
        if shelf:
            left, words = words.cut_right(22, 4)
            count = sum(offer.shelf == shelf for offer in play.scene.state.shop)
            widgets.badge(ui, left.center, str(count), theme.CREAM)
        ui.text(name, words, 19, ink, face="head", elide=True)
