"""Victory or defeat, with the run's chart and its seed."""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.commands import Command, Continue
from game.drawings.render import SCARECROW, TROPHY
from game.saves.recording import record_of
from game.ui import guards
from game.ui.backdrops import draw_backdrop
from game.ui.kit import Action, Rect, Tip, Ui, motion, numbers, theme, widgets
from game.ui.screens.carriers import carriers_of, draw_carriers
from game.ui.screens.earnings import draw_earnings
from game.ui.screens.summary import draw_summary, opening_of
from game.ui.services import RunScreen, Services
from systems.store.language import tr, tr_context, tr_plural

_ENTRANCE_SECONDS = 0.8
_UNLOCK_SECONDS = 1.0
_CONFETTI_SECONDS = 4
_CONFETTI = theme.GOLD, theme.GREEN, theme.PINK, theme.CYAN


class RunOverScreen(RunScreen):
    music = "title"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        # It lists the run's achievements, so one that still awaits its turn need not cover the headline.
        services.effects.drop_pictured_toasts()
        self.state, self.record = services.session.state, record_of(services.session.run)
        self.won = self.state.phase == "won"
        self._time = _ENTRANCE_SECONDS if services.settings.instant else 0.0
        self._carriers = carriers_of(services.session)
        self._random = random.Random()
        services.feedback.sound("win" if self.won else "lose")

    @property
    def busy(self) -> bool:
        """The entrance takes a moment, in which a press only skips it."""
        return self._time < _ENTRANCE_SECONDS

    def skip(self) -> None:
        self._time = _ENTRANCE_SECONDS

    def perform(self, command: Command) -> None:
        if (events := self.services.runs.send(command)) is not None:
            self.services.runs.show(events)

    def update(self, dt: float) -> None:
        before, self._time = self._time, self._time + dt
        session = self.services.session
        if (session.unlocked or session.achieved) and before < _UNLOCK_SECONDS <= self._time:
            self.services.feedback.sound("unlock_feat")
        if self.won and before < _CONFETTI_SECONDS and int(before * 4) != int(self._time * 4):
            chance = self._random
            at = self.services.ui.stage.at(chance.uniform(0.1, 0.9), chance.uniform(0.05, 0.35))
            icon = f"dice-{chance.randint(1, 6)}"
            self.services.effects.burst(at, chance.choice(_CONFETTI), 14, icon=icon, size=20, life=1.3)

    def _headline(self) -> tuple[str, str, str | Path, str]:
        level, missing = self.state.level, self.state.target - self.state.score
        if self.won:
            return (
                tr("Victory!"),
                tr_plural("You beat {count} level", "You beat all {count} levels", level),
                TROPHY,
                theme.GOLD,
            )
        told = tr(
            "Level {level}: {missing} short of {target}",
            level=level,
            missing=numbers.short(missing),
            target=numbers.short(self.state.target),
        )
        if self.record.outcome == "won":
            return tr("What a run"), told, "base:ouroboros", theme.CYAN
        return tr("Out of banks"), told, "base:skull", theme.RED

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, self.services.session.world, 0.45 if self.won else 0.72)
        head, rest = ui.stage.centered(1120, ui.stage.h - 30).cut_top(150, 0)
        buttons, body = rest.cut_bottom(72, 14)
        opponent, head = head.cut_right(370, 10)
        self._draw_opponent(ui, opponent)
        self._draw_headline(ui, head.centered(head.w, 116))
        if self.services.session.unlocked or self.services.session.achieved:
            news, body = body.cut_bottom(66, 10)
            with ui.moved(zoom=motion.overshoot(ui.entrance(_UNLOCK_SECONDS, 0.35)), about=news.center):
                draw_earnings(self.services, news)
        if self._carriers:
            strip, body = body.cut_bottom(74, 10)
            draw_carriers(ui, self.services, strip, self._carriers)
        draw_summary(self.services, widgets.panel(ui, body), self.record)
        self._draw_buttons(ui, buttons)

    def _draw_opponent(self, ui: Ui, rect: Rect) -> None:
        """The last level's guard has the last word."""
        guard = next((each.id for each in self.state.guards if each.level == self.state.level), None)
        portrait, words = rect.cut_right(rect.h + 14, 12)
        ui.halo(portrait.center, rect.h * 0.7, theme.GOLD if self.won else theme.RED, 0.5)
        picture = portrait.inset(0, -7).moved(0, 3)
        self.services.art.drawing(ui, guard or SCARECROW, picture, grey=self.won, eyes_shut=self.won)
        if guard:
            line = guards.line_of(self.services, guard, "losing" if self.won else "winning")
        else:
            line = tr("That knocked the stuffing out.") if self.won else tr("And I never even moved.")
        guards.draw_bubble(ui, words.centered(words.w, 80), line, 19, "right")

    def _draw_headline(self, ui: Ui, rect: Rect) -> None:
        title, told, emblem, color = self._headline()
        top, under = rect.cut_top(82)
        with ui.moved(zoom=motion.overshoot(ui.entrance(0.05, 0.45)), about=top.center):
            taken = ui.heading(title, top, 72, color, "center")
            for x, tilt in ((taken.x - 56, -0.2), (taken.right + 56, 0.2)):
                with ui.moved(angle=tilt, about=(x, top.center[1])):
                    self.services.art.drawing(ui, emblem, Rect.around((x, top.center[1]), 84))
        ui.text(
            f"{told}  ·  {opening_of(self.services.content, self.record)}",
            under,
            20,
            align="center",
            edge="shadow",
        )

    def _draw_buttons(self, ui: Ui, row: Rect) -> None:
        services, options = self.services, self.services.session.run.options
        title, picture, same, again, *onward = row.columns(5 if self.won else 4, 12)
        widgets.button(
            ui,
            title,
            tr_context("screen", "Title"),
            services.runs.exit_to_title,
            icon="home",
            action=Action.BACK,
        )
        widgets.button(
            ui,
            picture,
            tr("Picture"),
            partial(services.navigation.open, "picture"),
            theme.ORANGE,
            icon="camera",
            tip=Tip(tr("Save a picture"), tr("It shows your plot, your score and the seed.")),
        )
        widgets.button(
            ui, same, tr("Same seed"), partial(services.runs.start, options), theme.PURPLE, icon="replay"
        )
        widgets.button(
            ui,
            again,
            tr("New run"),
            partial(services.runs.start, replace(options, seed=None)),
            theme.BLUE,
            icon="dice-multiple",
            action=Action.ROLL,
            default=not self.won,
        )
        for cell in onward:
            widgets.button(
                ui,
                cell,
                tr("Endless"),
                partial(self.perform, Continue()),
                theme.GREEN,
                icon="infinity",
                action=Action.CONFIRM,
                default=True,
            )
