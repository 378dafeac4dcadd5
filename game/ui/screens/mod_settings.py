"""The settings that mods bring, as a tab of the settings page."""

from functools import partial

from game.ui.kit import Rect, Spot, Ui, forms, numbers, theme
from game.ui.services import Services
from systems.definitions.extras import SettingDef
from systems.store.language import tr

_ROWS = 6


class ModSettings:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.settings = services.content.all(SettingDef)
        self.pages = forms.Pages(_ROWS)

    def draw(self, ui: Ui, body: Rect) -> None:
        shown, paged = self.pages.of(self.settings), len(self.settings) > _ROWS
        frame = body.centered(940, body.h).cut_top(len(shown) * 85 + 22 + 46 * paged)[0]
        ui.box(frame, theme.PANEL)
        pager, room = frame.inset(15).cut_bottom(38 * paged, 8 * paged)
        for setting, row in zip(shown, room.rows(len(shown), 8), strict=True):
            self._draw_setting(ui, setting, row)
        self.pages.draw(ui, pager)

    def _draw_setting(self, ui: Ui, setting: SettingDef, row: Rect) -> None:
        art, key = self._services.art, setting.id
        value, step = setting.among(ui.settings.mod_settings), partial(self._step, setting)
        forms.card(ui, Spot(key, row, partial(step, 1), adjust=step, repeat=True, sound="toggle"))
        mark, words = row.centered(row.w - 32, 66).cut_left(44, 14)
        control, words = words.cut_right(230, 14)
        control = control.centered(control.w, 40)
        ui.token(setting.icon, mark.center, 38, art.color(key))
        head, meaning = words.cut_top(28)
        note, name = head.cut_right(200, 8)
        ui.text(art.name(key), name, 22, face="head", edge="shadow", elide=True)
        if setting.rules:
            ui.text(tr("Applies to new runs"), note, 14, theme.ORANGE, "right", elide=True)
        ui.text(art.text(key), meaning, 15, theme.DIM, wrap=True, valign="top", elide=True)
        if setting.is_a_switch:
            forms.switch(ui, key, control, bool(value))
        else:
            label = setting.labels[value - setting.least] if setting.labels else numbers.short(value)
            forms.stepper(ui, key, control, label, step)

    def _step(self, setting: SettingDef, direction: int) -> None:
        chosen, values = self._services.settings.mod_settings, setting.values
        value = values.start + (setting.among(chosen) - values.start + direction) % (
            values.stop - values.start
        )
        self._services.stack.change(mod_settings=chosen | {setting.id: value})
