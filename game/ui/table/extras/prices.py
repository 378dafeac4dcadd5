"""A price in money or in a mod's currency."""

from game.ui.art import Art
from game.ui.kit import Rect, Ui, numbers, theme, widgets
from systems.store.language import tr


def price_text(art: Art, price: int, currency: str | None) -> str:
    if currency is None:
        return numbers.money(price)
    return tr("{currency} ×{price}", currency=art.name(currency), price=numbers.short(price))


def price_width(price: int, currency: str | None) -> float:
    """A tag needs this much for a long figure."""
    return (28 if currency else 18) + 8 * len(numbers.short(price))


def draw_price(ui: Ui, art: Art, rect: Rect, price: int, currency: str | None, too_dear: bool) -> None:
    fill, ink = (theme.PLUM, theme.CREAM) if currency else (theme.GOLD, theme.INK)
    if too_dear:
        fill, ink = widgets.OFF_COLOR, "#ff9aa6"
    if currency is None:
        widgets.pill(ui, rect, numbers.money(price), fill, 18, ink)
        return
    ui.box(rect, theme.solid(fill, min(8, rect.h / 2)))
    mark, figure = rect.inset(3, 1).cut_left(min(20, rect.h - 2))
    art.draw_kind(ui, currency, mark.center, mark.w)
    ui.text(numbers.short(price), figure, 18, ink, "center", face="head")
