"""A small question over the present screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.kit import Action, Screen, Ui, motion, theme, widgets


class Choice(NamedTuple):
    label: str
    then: Callable[[], object] | None = None
    color: str = theme.SLATE


class Dialog(Screen):
    """Any choice closes it. The first is the safe one: it is what Confirm and Back give."""

    overlay = True

    def __init__(
        self,
        close: Callable[[], None],
        title: str,
        message: str,
        choices: Sequence[Choice],
        icon: str = "alert",
    ) -> None:
        self._close = close
        self.title, self.message, self.choices, self.icon = title, message, choices, icon

    def draw(self, ui: Ui) -> None:
        width = 620 if len(self.message) < 240 else 860
        tall = min(ui.measure(self.message, 18, width - 64)[1], 420)
        frame = ui.stage.centered(width, tall + 196)
        with ui.moved(dy=20 * (1 - motion.overshoot(ui.entrance()))):
            ui.box(frame, theme.PANEL)
            head, rest = frame.inset(32, 24).cut_top(48, 14)
            mark, head = head.cut_left(48, 12)
            ui.token(self.icon, mark.center, 44, theme.ORANGE)
            ui.text(self.title, head, 30, face="head", edge="shadow", elide=True)
            row, rest = rest.cut_bottom(58, 20)
            ui.text(
                self.message, rest, 18, theme.lighter(theme.DIM, 0.5), wrap=True, valign="top", elide=True
            )
            for choice, cell in zip(self.choices, row.columns(len(self.choices), 14), strict=True):
                first = choice is self.choices[0]
                widgets.button(ui, cell, choice.label, self._closing(choice), choice.color, default=first)

    def act(self, action: Action) -> bool:
        if action is Action.BACK:
            self._closing(self.choices[0])()
        return action is Action.BACK

    def _closing(self, choice: Choice) -> Callable[[], None]:
        def choose() -> None:
            self._close()
            if choice.then:
                choice.then()

        return choose
