"""Builds the parts of the window and joins them. Only the launcher imports this."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from components.events import Event
from game.saves.autosaver import Autosaver
from game.saves.keeper import Keeper
from game.saves.profile import Profile
from game.ui.assets import Assets
from game.ui.audio import Audio
from game.ui.crashes import CrashHandler
from game.ui.dice.renderer import DiceRenderer
from game.ui.feedback import Feedback
from game.ui.forecasts.forecaster import Forecaster
from game.ui.kit import Screen
from game.ui.kit.stack import ScreenStack
from game.ui.kit.window import Window
from game.ui.library import Library
from game.ui.navigation import Navigation
from game.ui.run_control import RunControl
from game.ui.screens.installing import install_dropped
from game.ui.screens.standard import register_pages, screen_for_run
from game.ui.services import Services
from game.ui.table.panels import standard_panels
from systems.store.language import tr


class App(ScreenStack):
    def __init__(self, window: Window, home: Path, library: Library, audio: Audio) -> None:
        self.saver = Autosaver()
        self.profile = Profile(home, self.saver)
        super().__init__(window.ctx, self.profile.settings.value)
        keeper = Keeper(home, self.profile, self.saver)
        self.assets = Assets(library, DiceRenderer(window.ctx))
        self.feedback = Feedback(audio, self.effects)
        self.navigation = Navigation(self, self.feedback, self._run_screen)
        self.runs = RunControl(
            keeper,
            self.profile,
            self.assets,
            self.navigation,
            self.feedback,
            home / "logs",
            lambda: self.settings,
        )
        self.services = Services(
            self,
            self.navigation,
            self.runs,
            self.assets,
            self.feedback,
            self.profile,
            window,
            home,
            Forecaster(self.assets),
        )
        self.panels = standard_panels()
        self._crashes = CrashHandler(self.runs, self.navigation)
        register_pages(self.services)
        self.feedback.set_volumes(self.settings)
        self.runs.load()
        self.navigation.show_title()
        for notice in (*self.profile.notices, *library.notices):
            self.feedback.warn(notice)
        if keeper.slot.shared:
            self.effects.toast(
                tr("Tumbleplot is already open. This window saves to {name}.", name=keeper.slot.path.name)
            )

    def _run_screen(self, events: Sequence[Event]) -> Screen:
        return screen_for_run(self.services, self.panels, events)

    def change(self, **settings: Any) -> None:
        super().change(**settings)
        self.profile.choose(**settings)
        self.feedback.set_volumes(self.settings)

    def sound(self, name: str, pitch: float = 1, volume: float = 1) -> None:
        self.feedback.sound(name, pitch, volume)

    def tend(self, dt: float) -> None:
        self.use_fonts(self.assets.library.fonts)
        self.assets.stickers.collect()
        self.feedback.update(dt, self.screen.music)
        if not self.screen.busy:
            self.runs.announce_achievements()
        for notice in self.saver.notices():
            self.feedback.warn(notice)

    def dropped(self, file: Path) -> None:
        install_dropped(self.services, file)

    def guarded(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception as error:
            self._crashes.recover(error, self.ui.time)

    def close(self) -> None:
        """Finishes writing, and lets go of the files and the sound device."""
        if self.runs.own and self.saver.failing:
            self.runs.keeper.save(self.runs.own.run)
        self.saver.close()
        self.services.forecaster.close()
        self.assets.stickers.close()
        self.runs.keeper.slot.release()
        self.feedback.audio.close()
