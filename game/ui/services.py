"""What every screen is given: the parts of the window, side by side."""

from abc import abstractmethod
from dataclasses import dataclass
from pathlib import Path

from game.commands import Command
from game.saves.discoveries import Discoveries
from game.saves.profile import Profile
from game.saves.settings import Settings
from game.ui.art import Art
from game.ui.assets import Assets
from game.ui.feedback import Feedback
from game.ui.forecasts.forecaster import Forecaster
from game.ui.kit import Action, Screen, Ui
from game.ui.kit.effects import Effects
from game.ui.kit.forms import Clipboard
from game.ui.kit.stack import ScreenStack
from game.ui.navigation import Navigation
from game.ui.run_control import RunControl
from game.ui.session import Session
from systems.world.content import Content


@dataclass
class Services:
    """`sandbox` and `unlock_all` come from the command line, for the runs started in this window."""

    stack: ScreenStack
    navigation: Navigation
    runs: RunControl
    assets: Assets
    feedback: Feedback
    profile: Profile
    clipboard: Clipboard
    home: Path
    forecaster: Forecaster
    sandbox: bool = False
    unlock_all: bool = False

    @property
    def ui(self) -> Ui:
        return self.stack.ui

    @property
    def settings(self) -> Settings:
        return self.stack.settings

    @property
    def discoveries(self) -> Discoveries:
        return self.profile.discoveries.value

    @property
    def all_is_open(self) -> bool:
        return self.unlock_all or self.settings.unlock_all

    @property
    def effects(self) -> Effects:
        return self.feedback.effects

    @property
    def session(self) -> Session:
        return self.runs.session

    @property
    def content(self) -> Content:
        return self.assets.content

    @property
    def art(self) -> Art:
        return self.assets.art


class RunScreen(Screen):
    """The base of the screens that show a phase of the run. A replay drives them through `perform`."""

    def __init__(self, services: Services) -> None:
        self.services = services

    @abstractmethod
    def perform(self, command: Command) -> None:
        """Sends the command, and shows what came of it."""

    def act(self, action: Action) -> bool:
        """Handles the keys that work on every screen of a run."""
        if action is Action.HANDS:
            self.services.navigation.open("hands")
        elif action is Action.MAP and self.services.session.state.map:
            self.services.navigation.open("map")
        elif action is Action.RESTART:
            self.services.runs.restart()
        else:
            return False
        return True
