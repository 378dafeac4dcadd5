"""Whose work the game stands on."""

from game.ui.kit import Rect, Ui, theme, widgets
from game.ui.screens.page import Page
from systems.store.language import all_of, tr, tr_later

_OFL, _MIT = "SIL Open Font 1.1", "MIT"
_CREDITS = (
    ("format-title", theme.GOLD, ("Lilita", "Fredoka"), tr_later("By Juan Montoreano, Milena Brandão"), _OFL),
    ("format-text", theme.ORANGE, ("Nunito", "Noto Sans"), tr_later("The letters of other languages"), _OFL),
    ("shape", theme.PINK, ("Material Design Icons",), tr_later("Icons, by Pictogrammers"), "Apache 2.0"),
    ("monitor", theme.BLUE, ("Arcade", "pyglet"), tr_later("The window, graphics and sound"), "MIT, BSD"),
    ("dice-multiple", theme.RED, ("Pymunk",), tr_later("The tumbling of the dice"), _MIT),
    ("puzzle", theme.GREEN, ("esper", "pydantic"), tr_later("The world and its content"), _MIT),
    ("brush", theme.PURPLE, ("Pillow", "NumPy"), tr_later("Every picture and every note"), "MIT-CMU, BSD"),
    ("language-python", theme.CYAN, ("Python",), tr_later("And all who keep it"), "PSF"),
)


class CreditsPage(Page):
    title, icon, color = tr_later("Credits"), "heart", theme.RED

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        ui.text(tr("Tumbleplot is built on free work. Thank you."), header, 19, theme.DIM)
        for (icon, color, names, role, licence), cell in zip(_CREDITS, body.grid(4, 2, 14), strict=True):
            picture, words = widgets.panel(ui, cell).cut_top(cell.h * 0.48, 14)
            ui.box(picture, theme.tinted(color))
            ui.token(icon, picture.center, 88, color)
            first, second, third = words.cut_top(102)[0].rows(3)
            ui.heading(all_of(names), first, 25, color, "center")
            ui.text(tr(role), second, 16, align="center")
            ui.text(tr("Licence: {name}", name=licence), third, 14, theme.DIM, "center")
