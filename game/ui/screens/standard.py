"""The game's own screens: the pages that can be opened by name, and the screen for each phase of a run."""

from collections.abc import Sequence
from functools import partial

from components.events import Event
from game.ui.kit import Screen
from game.ui.navigation import PageEntry
from game.ui.registry import Registry
from game.ui.screens.achievements import AchievementsPage
from game.ui.screens.challenges import ChallengesPage
from game.ui.screens.collection import CollectionPage
from game.ui.screens.credits import CreditsPage
from game.ui.screens.hands import HandsScreen
from game.ui.screens.history import HistoryPage
from game.ui.screens.map import MapScreen
from game.ui.screens.mods import ModsPage
from game.ui.screens.new_run import NewRunPage
from game.ui.screens.page import Page
from game.ui.screens.pause import PauseScreen
from game.ui.screens.picture import PicturePage
from game.ui.screens.rules import RulesPage
from game.ui.screens.run_over import RunOverScreen
from game.ui.screens.settings import SettingsPage
from game.ui.screens.title import TitleScreen
from game.ui.screens.watching import Watching
from game.ui.services import RunScreen, Services
from game.ui.table.panels import Panel
from game.ui.table.screen import TableScreen

_FULL_PAGES: dict[str, type[Page]] = {
    "new_run": NewRunPage,
    "challenges": ChallengesPage,
    "achievements": AchievementsPage,
    "picture": PicturePage,
    "rules": RulesPage,
    "collection": CollectionPage,
    "history": HistoryPage,
    "mods": ModsPage,
    "settings": SettingsPage,
    "credits": CreditsPage,
}


def register_pages(services: Services) -> None:
    pages, menus = services.navigation.pages, services.navigation.menus
    for name, page in _FULL_PAGES.items():
        pages.add(name, PageEntry(partial(page, services), page.title, page.icon))
    pages.add("title", PageEntry(partial(TitleScreen, services)))
    pages.add("pause", PageEntry(partial(PauseScreen, services)))
    pages.add("hands", PageEntry(partial(HandsScreen, services)))
    pages.add("map", PageEntry(partial(MapScreen, services)))
    menus["title"] += "rules", "collection", "achievements", "history", "mods", "settings", "credits"
    menus["pause"] += "collection", "achievements", "rules", "settings"


def screen_for_run(services: Services, panels: Registry[Panel], events: Sequence[Event]) -> Screen:
    state, replay = services.session.state, services.runs.replay
    screen: RunScreen
    if state.phase == "map":
        screen = MapScreen(services)
    else:
        screen = RunOverScreen(services) if state.ended else TableScreen(services, panels, events)
    return Watching(services, replay, screen) if replay else screen
