"""Every achievement, earned or not. Each says what to try."""

from game.ui.kit import Rect, Spot, Tip, Ui, forms, theme, widgets
from game.ui.medals import draw_medal
from game.ui.screens.page import Page, nothing_here
from game.ui.services import Services
from systems.definitions.achievements import AchievementDef
from systems.definitions.openings import Opening
from systems.store.language import tr, tr_later

_COLUMNS, _ROWS = 4, 5


class AchievementsPage(Page):
    title, icon, color = tr_later("Achievements"), "medal", theme.GOLD

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._all = services.content.all(AchievementDef)
        self._earned = services.discoveries.achievements & {each.id for each in self._all}
        self._prizes = {
            each.unlock.achievement: each for each in services.content.all(Opening) if each.unlock
        }
        self._pages = forms.Pages(_COLUMNS * _ROWS)

    def scroll(self, steps: float) -> None:
        self._pages.scroll(steps)

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        if not self._all:
            nothing_here(ui, body, self.icon, tr("These mods have no achievements."))
            return
        cells = widgets.panel(ui, body).grid(_COLUMNS, _ROWS, 8)
        for achievement, cell in zip(self._pages.of(self._all), cells, strict=False):
            self._draw_card(ui, achievement, cell)
        pager, progress = header.cut_right(250, 24)
        count, bar = progress.cut_left(170, 10)
        ui.text(
            tr("{count} of {all} earned", count=len(self._earned), all=len(self._all)), count, 19, theme.DIM
        )
        widgets.bar(ui, bar.centered(bar.w, 16), len(self._earned) / len(self._all))
        self._pages.draw(ui, pager)

    def _draw_card(self, ui: Ui, achievement: AchievementDef, cell: Rect) -> None:
        art, earned = self.services.art, achievement.id in self._earned
        prize = self._prizes.get(achievement.id)
        tip = Tip(tr("Unlocks {name}", name=prize.name), art.text(prize.id)) if prize else None
        forms.card(ui, Spot(achievement.id, cell, tip=tip), look=theme.tinted(theme.GOLD) if earned else None)
        medal, words = cell.inset(6).cut_left(84, 6)
        draw_medal(art, achievement.id, ui, medal, earned)
        name, words = words.cut_top(26, 2)
        ui.text(achievement.name, name, 19, theme.GOLD if earned else theme.CREAM, face="head", elide=True)
        if prize:
            line, words = words.cut_bottom(18)
            ui.text(tr("Unlocks {name}", name=prize.name), line, 13, theme.CYAN, elide=True)
        color = theme.CREAM if earned else theme.DIM
        ui.text(art.text(achievement.id), words, 14, color, wrap=True, valign="top", elide=True)
