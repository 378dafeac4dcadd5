import pytest


@pytest.fixture(scope="session")
def window():
    """One hidden window for all tests, since opening one takes half a second."""
    from game.ui.kit.window import Window

    window = Window("Tumbleplot tests", visible=False)
    window.set_vsync(False)
    yield window
    window.close()


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    from game.ui.library import Library

    return Library(tmp_path_factory.mktemp("no mods"))


@pytest.fixture
def open_game(window, home, library):
    """Opens the game and gives its player. Errors fail the test unless `guarded`."""
    from game.ui.app import App
    from game.ui.audio import Audio
    from tests.game.ui.player import Player

    apps = []

    def open_game(library=library, guarded=False, **settings):
        apps.append(App(window, home, library, Audio.silent()))
        if not guarded:
            apps[-1].guarded = lambda work: work()
        if settings:
            apps[-1].change(**settings)
        return Player(window, apps[-1])

    yield open_game
    for app in apps:
        app.close()
