"""Choosing a challenge."""

from functools import partial

from game.run import RunOptions
from game.ui.kit import Action, Rect, Spot, Ui, forms, highlight, theme, widgets
from game.ui.screens.page import Page, nothing_here
from game.ui.screens.starting import draw_opening_plot, lock_of, start_run
from game.ui.services import Services
from systems.definitions.modes import ModeDef
from systems.definitions.openings import ChallengeDef
from systems.store.language import tr, tr_later, tr_plural

_COLUMNS, _ROWS = 4, 3


class ChallengesPage(Page):
    title, icon, color = tr_later("Challenges"), "flag-checkered", theme.ORANGE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._all = services.content.all(ChallengeDef)
        self._won = {each.id for each in self._all if services.discoveries.won_with(each.id)}
        self._locks = {each.id: lock_of(services, each) for each in self._all}
        self._pages = forms.Pages(_COLUMNS * _ROWS)
        self.chosen = min(self._all, key=lambda each: each.id in self._won, default=None)

    def scroll(self, steps: float) -> None:
        self._pages.scroll(steps)

    def _choose(self, challenge: ChallengeDef) -> None:
        self.chosen = challenge

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        if self.chosen is None:
            nothing_here(ui, body, self.icon, tr("These mods have no challenges."))
            return
        pager, count = header.cut_right(250)
        ui.text(tr("{count} of {all} won", count=len(self._won), all=len(self._all)), count, 19, theme.DIM)
        detail, listing = body.cut_right(480, 12)
        cells = widgets.panel(ui, listing).grid(_COLUMNS, _ROWS, 8)
        for challenge, cell in zip(self._pages.of(self._all), cells, strict=False):
            self._draw_tile(ui, challenge, cell)
        self._pages.draw(ui, pager)
        start, detail = detail.cut_bottom(84, 12)
        self._draw_detail(ui, self.chosen, widgets.panel(ui, detail))
        levels = self.chosen.worlds * self._mode_of(self.chosen).cycle
        options = RunOptions(dice_set=self.chosen.id, sandbox=self.services.sandbox)
        widgets.button(
            ui,
            start,
            tr("Start"),
            partial(start_run, self.services, options),
            theme.GREEN,
            icon="play",
            detail=tr_plural("{count} level", "{count} levels", levels),
            action=Action.CONFIRM,
            off=self._locks[self.chosen.id],
            default=True,
        )

    def _mode_of(self, challenge: ChallengeDef) -> ModeDef:
        return self.services.content.get(challenge.mode, ModeDef)

    def _draw_tile(self, ui: Ui, challenge: ChallengeDef, cell: Rect) -> None:
        art, chosen, locked = self.services.art, challenge is self.chosen, bool(self._locks[challenge.id])
        forms.card(
            ui, Spot(challenge.id, cell, partial(self._choose, challenge)), art.color(challenge.id), chosen
        )
        name, picture = cell.inset(8).cut_bottom(50, 2)
        art.drawing(ui, challenge.id, picture, grey=locked, alive=chosen)
        ui.text(challenge.name, name, 19, align="center", face="head", wrap=True, elide=True)
        if challenge.id in self._won:
            ui.token("trophy", (cell.right - 20, cell.y + 20), 26, theme.GOLD)

    def _draw_detail(self, ui: Ui, challenge: ChallengeDef, rect: Rect) -> None:
        art = self.services.art
        name, rest = rect.cut_top(40, 4)
        ui.heading(challenge.name, name.inset(6, 0), 32, art.color(challenge.id))
        rule, rest = rest.cut_top(92, 10)
        ui.box(rule, theme.tinted(art.color(challenge.id)))
        ui.text(highlight(art.text(challenge.id)), rule.inset(14, 8), 20, wrap=True)
        flavour, plot = rest.cut_bottom(34, 6)
        draw_opening_plot(self.services, plot, challenge, self._mode_of(challenge))
        ui.text(art.flavour(challenge.id), flavour, 17, theme.DIM, "center", wrap=True, elide=True)
