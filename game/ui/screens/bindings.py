"""The Controls tab of the settings: each action's key, and changing it."""

from functools import partial

from game.ui.kit import Action, Rect, Spot, Ui, actions, forms, theme, widgets
from game.ui.services import Services

_NAMES = {
    Action.ROLL: "Roll and reroll",
    Action.BACK: "Back and pause",
    Action.HANDS: "Show the hands",
    Action.MAP: "Show the map",
    Action.PREVIOUS: "Previous tab or panel",
    Action.NEXT: "Next tab or panel",
    Action.CONSOLE: "Sandbox console",
    Action.RELOAD: "Reload content",
    Action.COPY: "Copy the seed",
    Action.RESTART: "New run at once",
}
_COLUMNS = 3


def action_name(action: Action) -> str:
    return _NAMES.get(action) or action.replace("lock_", "lock die ").replace("_", " ").capitalize()


class Bindings:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.waiting: Action | None = None

    def key(self, name: str) -> bool:
        if self.waiting is None:
            return False
        action, self.waiting = self.waiting, None
        if name != "Esc" or action is Action.BACK:
            self._bind(action, name)
        return True

    def _bind(self, action: Action, name: str) -> None:
        before = actions.keys_in_force(self.services.settings.keys)
        self.services.stack.change(keys=actions.rebound(self.services.settings.keys, action, name))
        self.services.feedback.sound("toggle")
        for other, key in before.items():
            if key == name and other is not action:
                self.services.effects.toast(
                    f"{action_name(other)} is now on {before[action]}.", "swap-horizontal"
                )

    def _wait_for(self, action: Action) -> None:
        self.waiting = None if self.waiting is action else action

    def _reset(self) -> None:
        self.waiting = None
        self.services.stack.change(keys={})

    def draw(self, ui: Ui, body: Rect) -> None:
        footer, grid = widgets.panel(ui, body).cut_bottom(44, 10)
        rows = -(-len(Action) // _COLUMNS)
        cells = (cell for column in grid.columns(_COLUMNS, 12) for cell in column.rows(rows, 5))
        for action, cell in zip(Action, cells, strict=False):
            self._draw_binding(ui, action, cell)
        reset, footer = footer.cut_right(220, 14)
        unchanged = "" if ui.settings.keys else "These are the default keys."
        widgets.button(ui, reset, "Reset keys", self._reset, theme.RED, icon="restore", off=unchanged)
        advice = "Choose an action, then press its new key. Controller buttons are shown in green."
        ui.text(
            "Press a key, or Esc to cancel." if self.waiting else advice, footer.inset(8, 0), 16, theme.DIM
        )

    def _draw_binding(self, ui: Ui, action: Action, cell: Rect) -> None:
        waiting = self.waiting is action
        forms.card(ui, Spot(("bind", action), cell, partial(self._wait_for, action)), theme.GOLD, waiting)
        name, keys = cell.inset(12, 5).moved(0, -1).cut_left(cell.w * 0.48)
        ui.text(action_name(action), name, 16)
        cap = "Press a key" if waiting else actions.label(action, "keys", ui.settings.keys)
        widgets.keycap(ui, keys.at(1, 0.5), cap, 28)
        if not waiting and (button := actions.label(action, "pad", {})):
            widgets.badge(ui, keys.at(0.15, 0.5), button, theme.GREEN, 24)
