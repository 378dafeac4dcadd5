import gc
import os
import sys

import pytest
from hypothesis import settings

from systems.store.cache import auditing
from systems.store.language import Language, use_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")

# Loaded content lives on from test to test, and frequent collections would keep walking it.
gc.set_threshold(50_000, 20, 20)

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("ARCADE_HEADLESS", "True")


def pytest_addoption(parser):
    parser.addoption("--language", help="The window's language, for the tests of whether its text fits.")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's folder."""
    folder = tmp_path / "a player's hôme"
    monkeypatch.setenv("TUMBLEPLOT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """The language is the whole process's, and the window follows the system's."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    use_language(Language())


@pytest.fixture(autouse=True)
def pinned_release(request, monkeypatch):
    """Under `pytest.mark.release("1.0")`, all that `game.testing` makes has that release's shipped mods."""
    if marker := request.node.get_closest_marker("release"):
        monkeypatch.setattr("game.testing._usual_release", marker.args[0])


@pytest.fixture
def audited_caches():
    with auditing():
        yield
