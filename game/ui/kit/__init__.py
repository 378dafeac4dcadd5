"""The toolkit that screens are made of. It knows nothing of the rules.

class Greeting(Screen):
    overlay = True

    def draw(self, ui: Ui) -> None:
        inner = widgets.panel(ui, ui.stage.centered(360, 200), "Hello", "hand-wave")
        widgets.button(ui, inner.cut_bottom(56)[0], "Wave", wave_back, theme.GREEN, default=True)
"""

from game.ui.kit import forms, motion, numbers, theme, widgets
from game.ui.kit.actions import Action
from game.ui.kit.keywords import highlight
from game.ui.kit.rect import Point, Rect
from game.ui.kit.screen import Screen
from game.ui.kit.spots import Spot, Tip
from game.ui.kit.text import Span
from game.ui.kit.ui import Ui

__all__ = [
    "Action", "Point", "Rect", "Screen", "Span", "Spot", "Tip", "Ui",
    "forms", "highlight", "motion", "numbers", "theme", "widgets",
]  # fmt: skip
