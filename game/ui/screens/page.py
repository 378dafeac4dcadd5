"""What the menus share: a full page with a title and a way back, and small parts of one."""

from abc import abstractmethod

from game.ui.backdrops import draw_backdrop
from game.ui.kit import Action, Rect, Screen, Ui, theme, widgets
from game.ui.services import Services
from systems.store.language import tr


class Page(Screen):
    """To add a page, subclass this, give it a title, an icon and `draw_body`, and register it."""

    title: str
    icon: str
    color = theme.GOLD

    def __init__(self, services: Services) -> None:
        self.services = services

    @abstractmethod
    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        """`header` is the room between the title and the Back button, for tabs or a search."""

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, None, 0.76)
        header, body = ui.stage.inset(24, 18).cut_top(50, 14)
        mark, header = header.cut_left(50, 10)
        ui.token(self.icon, mark.center, 46, self.color)
        back, header = header.cut_right(132, 16)
        taken = ui.heading(tr(self.title), header.cut_left(250)[0], 38)
        self.draw_body(ui, body, header.cut_left(max(230, taken.w + 20))[1].inset(0, 2))
        widgets.button(
            ui, back.inset(0, 2), tr("Back"), self.services.navigation.back, action=Action.BACK, sound="back"
        )


def caption(ui: Ui, rect: Rect, text: str, color: str = theme.DIM) -> Rect:
    """Draws a small label across the top of `rect`. Returns the room below it."""
    line, rest = rect.cut_top(20, 5)
    ui.text(text.upper(), line.inset(4, 0), 13, color, elide=True)
    return rest


def figure_tile(ui: Ui, rect: Rect, label: str, value: str, icon: str, color: str) -> None:
    ui.box(rect, theme.HOLLOW)
    mark, words = rect.inset(10, 8).cut_left(36, 8)
    ui.token(icon, mark.center, 32, color)
    top, under = words.centered(words.w, min(words.h, 50)).cut_top(17)
    ui.text(label.upper(), top, 12, theme.DIM)
    ui.heading(value, under, 27, color)


def nothing_here(ui: Ui, rect: Rect, icon: str, message: str) -> None:
    ui.token(icon, rect.moved(0, -36).center, 84, theme.SLATE)
    ui.text(
        message, rect.centered(min(rect.w - 30, 460), 70).moved(0, 52), 18, theme.DIM, "center", wrap=True
    )
