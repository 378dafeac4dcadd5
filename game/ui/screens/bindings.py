"""The Controls tab of the settings: each action's key, and changing it."""

from functools import partial

from game.ui.kit import Action, Rect, Spot, Ui, actions, forms, theme, widgets
from game.ui.services import Services
from systems.store.language import tr, tr_context, tr_context_later

_NAMES = {
    Action.ROLL: tr_context_later("action", "Roll and reroll"),
    Action.PUSH: tr_context_later("action", "Push"),
    Action.BANK: tr_context_later("action", "Bank"),
    Action.HINT: tr_context_later("action", "Hint"),
    Action.CONFIRM: tr_context_later("action", "Confirm"),
    Action.BACK: tr_context_later("action", "Back and pause"),
    Action.UP: tr_context_later("action", "Up"),
    Action.DOWN: tr_context_later("action", "Down"),
    Action.LEFT: tr_context_later("action", "Left"),
    Action.RIGHT: tr_context_later("action", "Right"),
    Action.ROTATE: tr_context_later("action", "Rotate"),
    Action.SELL: tr_context_later("action", "Sell"),
    Action.UNDO: tr_context_later("action", "Undo"),
    Action.HANDS: tr_context_later("action", "Show the hands"),
    Action.MAP: tr_context_later("action", "Show the map"),
    Action.RECEIPT: tr_context_later("action", "Receipt"),
    Action.EXACT_RULES: tr_context_later("action", "Exact rules"),
    Action.PREVIOUS: tr_context_later("action", "Previous tab or panel"),
    Action.NEXT: tr_context_later("action", "Next tab or panel"),
    Action.ZOOM_IN: tr_context_later("action", "Zoom in"),
    Action.ZOOM_OUT: tr_context_later("action", "Zoom out"),
    Action.FULL_SCREEN: tr_context_later("action", "Full screen"),
    Action.CONSOLE: tr_context_later("action", "Sandbox console"),
    Action.RELOAD: tr_context_later("action", "Reload content"),
    Action.COPY: tr_context_later("action", "Copy the seed"),
    Action.RESTART: tr_context_later("action", "New run at once"),
}
_COLUMNS = 3


def action_name(action: Action) -> str:
    if action in actions.LOCKS:
        return tr("Lock die {number}", number=actions.LOCKS.index(action) + 1)
    return tr_context("action", _NAMES[action])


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
                cap = actions.key_caption(before[action])
                told = tr("{action} is now on {key}.", action=action_name(other), key=cap)
                self.services.effects.toast(told, "swap-horizontal")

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
        unchanged = "" if ui.settings.keys else tr("These are the default keys.")
        widgets.button(ui, reset, tr("Reset keys"), self._reset, theme.RED, icon="restore", off=unchanged)
        advice = tr("Choose an action, then press its new key. Controller buttons are shown in green.")
        ui.text(
            tr("Press a key, or Esc to cancel.") if self.waiting else advice,
            footer.inset(8, 0),
            16,
            theme.DIM,
        )

    def _draw_binding(self, ui: Ui, action: Action, cell: Rect) -> None:
        waiting = self.waiting is action
        forms.card(ui, Spot(("bind", action), cell, partial(self._wait_for, action)), theme.GOLD, waiting)
        name, keys = cell.inset(12, 5).moved(0, -1).cut_left(cell.w * 0.48)
        ui.text(action_name(action), name, 16)
        cap = tr("Press a key") if waiting else actions.label(action, "keys", ui.settings.keys)
        widgets.keycap(ui, keys.at(1, 0.5), cap, 28)
        if not waiting and (button := actions.label(action, "pad", {})):
            widgets.badge(ui, keys.at(0.15, 0.5), button, theme.GREEN, 24)
