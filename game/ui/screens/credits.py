"""Whose work the game stands on."""

from game.ui.kit import Rect, Ui, theme, widgets
from game.ui.screens.page import Page

_OFL = "SIL Open Font License 1.1"
_CREDITS = (
    ("format-title", theme.GOLD, "Lilita and Fredoka", "Juan Montoreano, Milena Brandão", _OFL),
    ("format-text", theme.ORANGE, "Nunito and Noto Sans", "The letters of other languages", _OFL),
    ("shape", theme.PINK, "Material Design Icons", "Icons, by Pictogrammers", "Apache License 2.0"),
    ("monitor", theme.BLUE, "Arcade and pyglet", "The window, graphics and sound", "MIT and BSD licences"),
    ("dice-multiple", theme.RED, "Pymunk", "The tumbling of the dice", "MIT licence"),
    ("puzzle", theme.GREEN, "esper and pydantic", "The world and its content", "MIT licence"),
    ("brush", theme.PURPLE, "Pillow and NumPy", "Every picture and every note", "MIT-CMU and BSD licences"),
    ("language-python", theme.CYAN, "Python", "And all who keep it", "PSF License"),
)


class CreditsPage(Page):
    title, icon, color = "Credits", "heart", theme.RED

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        ui.text("Tumbleplot is built on free work. Thank you.", header, 19, theme.DIM)
        for (icon, color, name, role, licence), cell in zip(_CREDITS, body.grid(4, 2, 14), strict=True):
            picture, words = widgets.panel(ui, cell).cut_top(cell.h * 0.48, 14)
            ui.box(picture, theme.tinted(color))
            ui.token(icon, picture.center, 88, color)
            first, second, third = words.cut_top(102)[0].rows(3)
            ui.heading(name, first, 25, color, "center")
            ui.text(role, second, 16, align="center")
            ui.text(licence, third, 14, theme.DIM, "center")
