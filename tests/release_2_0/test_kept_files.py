"""The files that release 2.0 wrote open whole, and its runs play today as they did then."""

import json
import shutil

import pytest

from game.drawings.render import render_bare
from game.languages.choosing import load_language
from game.languages.prose import translated
from game.mods.loader import load_mods
from game.mods.resuming import resume
from game.saves.autosaver import Autosaver
from game.saves.profile import Profile
from game.saves.replays import replay_fault
from game.saves.run_format import to_document
from tests.release_2_0.recorder import HOME, is_eventful

SAVES = [HOME / "run.json", *HOME.glob("replays/*.json")]


@pytest.fixture(scope="module")
def loaded():
    mods = json.loads(SAVES[0].read_bytes())["mods"]
    return load_mods(home=HOME, choices={"tide_pool": True}, only=mods)


def opened(path, loaded):
    return resume(json.loads(path.read_bytes()), lambda _versions: loaded)


def holds(today, then):
    """Whether all that was written is still there. A later release may add fields."""
    if isinstance(then, dict):
        return all(key in today and holds(today[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(today) == len(then) and all(map(holds, today, then))
    return today == then


@pytest.mark.parametrize("name", ["settings", "history", "discoveries"])
def test_the_profile_opens_whole(home, name):
    shutil.copytree(HOME, home)
    saver = Autosaver()
    file = getattr(Profile(home, saver), name)
    saver.close()
    written = json.loads((HOME / f"{name}.json").read_bytes())
    assert (written.pop("format"), file.notice) == (1, "")
    assert holds(json.loads(json.dumps(file.value.model_dump())), written)


@pytest.mark.parametrize("path", SAVES, ids=["save", "replay"])
def test_a_run_opens_whole(loaded, path):
    assert holds(json.loads(to_document(opened(path, loaded).capture())), json.loads(path.read_bytes()))


def test_the_save_goes_on(loaded):
    run = opened(SAVES[0], loaded)
    assert is_eventful(run)
    assert run.apply({"do": "bank"})


@pytest.mark.parametrize("path", SAVES, ids=["save", "replay"])
def test_a_run_replays_exactly(loaded, path):
    assert replay_fault(opened(path, loaded)) is None, 'See "Keeping old runs exact" in docs/contributing.md.'


def test_the_packed_mod_loads_with_its_screen_its_drawing_and_its_catalogue(loaded):
    [mod] = [mod for mod in loaded.mods if mod.id == "tide_pool"]
    content = translated(loaded.content, load_language("de", [mod]))
    assert (mod.state, mod.problems) == ("on", ())
    assert content["tide_pool:dive"].price == 2
    assert content.text("tide_pool:hermit_crab").endswith("+4 Punkte für jede Perle, die du hältst.")
    assert render_bare(content["tide_pool:hermit_crab"].art, 16).getbbox()
