import gc
from functools import lru_cache
from unittest import mock

import pytest

from game.run import RunOptions
from systems.store.language import use_language
from tests.game.ui.pilot import STROLL


class Clipboard:
    text = ""

    def get_clipboard_text(self):
        return self.text

    def set_clipboard_text(self, text):
        self.text = text


@pytest.fixture(scope="session")
def window():
    """One hidden window for all tests, since opening one takes half a second."""
    from game.ui.kit.window import Window

    window = Window("Tumbleplot tests", visible=False)
    window.set_vsync(False)
    yield window
    window.close()


@pytest.fixture(scope="session")
def library(tmp_path_factory, pytestconfig):
    from game.ui.library import Library

    return Library(tmp_path_factory.mktemp("no mods"), language=pytestconfig.getoption("language") or "en")


@pytest.fixture(scope="session")
def easy_library(tmp_path_factory):
    from game.ui.library import Library

    return Library(tmp_path_factory.mktemp("easy"), [STROLL])


@pytest.fixture(scope="session")
def renderers(window, library):
    """Shared, so that shaders are compiled and pictures baked once, not in every test."""
    from game.ui import backdrops
    from game.ui.dice.renderer import DiceRenderer
    from game.ui.kit import bake
    from game.ui.kit.renderer import Renderer

    made = Renderer(window.ctx), DiceRenderer(window.ctx)
    gc.freeze()
    with (
        mock.patch.object(backdrops, "_banner", lru_cache(64)(backdrops._banner)),
        mock.patch.object(bake, "box", lru_cache(1024)(bake.box)),
    ):
        yield made


@pytest.fixture
def open_game(window, home, library, renderers):
    """Opens the game and gives its player. Errors fail the test unless `guarded`. The advisor is off."""
    from game.ui.app import App
    from game.ui.audio import Audio
    from tests.game.ui.player import Player

    apps = []

    def open_game(library=library, guarded=False, forecasts=False, pixels=(1280, 720), **settings):
        use_language(library.language)
        with (
            mock.patch("game.ui.kit.stack.Renderer", return_value=renderers[0]),
            mock.patch("game.ui.app.DiceRenderer", return_value=renderers[1]),
        ):
            apps.append(App(window, home, library, Audio.silent()))
        apps[-1].pixels = pixels
        if not forecasts:  # The worker takes a second to start.
            apps[-1].services.forecaster.ask = lambda *_: None
        apps[-1].assets.stickers.collect = lambda: None  # Drawings stay placeholders, with no process.
        apps[-1].services.clipboard = Clipboard()
        if not guarded:
            apps[-1].guarded = lambda work: work()
        apps[-1].change(**{"hints": False, "show_odds": False} | settings)
        return Player(window, apps[-1])

    yield open_game
    for app in apps:
        app.close()


@pytest.fixture
def sit(open_game):
    """Opens a sandbox level: dice in the top row, free slots below, and any `extra` plot entries."""

    def sit(*extra, mode="journey", dice=("normal",) * 5, settings=None, **setup):
        player = open_game(**settings or {})
        app = player.app
        app.runs.start(RunOptions(mode, "table", sandbox=True))
        plot = {(x, y): {} for y in (5, 6, 7) for x in range(5, 10)}
        plot |= {(5 + x % 10, 5 + x // 10): {"die": kind} for x, kind in enumerate(dice)}
        plot |= {tuple(entry["at"]): entry for entry in extra}
        entries = [{**entry, "at": list(at)} for at, entry in plot.items()]
        app.runs.show(
            app.runs.send(app.runs.session.read({"do": "setup", "plot": entries, "target": 5000, **setup}))
        )
        player.finish_animation()
        return player

    return sit
