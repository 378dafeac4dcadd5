"""A tour of the window in the pseudo-language: nothing is left in English, and nothing is cut short.

With `--language es` the tour is in that language, and only looks for what is cut short.
"""

import re
from dataclasses import replace

import pytest

from game.run import RunOptions
from game.ui.art import Art
from game.ui.kit import Action, Spot
from game.ui.kit.painter import Painter
from game.ui.kit.text import plain
from game.ui.kit.tooltip import draw_tip
from game.ui.library import Library
from systems.store.language import tr
from tests import pseudo_language
from tests.game.ui.monkey import SIZES
from tests.game.ui.table.helpers import roll, send, state

SEED = "7"
PROPER_NAMES = re.compile(
    r"Tumbleplot|Esperanto|Ctrl\+.|Start$|Back$|\S*[/\\].*|^base\b|\d\.\d\.\d|^table$"
    r"|Lilita|Fredoka|Nunito|Noto Sans|Material Design Icons|Arcade|pyglet|Pymunk|esper|pydantic|Pillow|NumPy"
    r"|Python|SIL Open Font 1.1|Apache 2.0|MIT(-CMU)?"
)


@pytest.fixture(scope="session")
def library(library, tmp_path_factory, pytestconfig):
    if pytestconfig.getoption("language"):
        return library
    home = tmp_path_factory.mktemp("pseudo")
    return Library(home, [pseudo_language.write_mod(home / "mod")], language=pseudo_language.CODE)


class Reader:
    """It notes all that is drawn, and all that is cut short though it was allowed to be."""

    def __init__(self):
        self.read, self.cut, self._tips = set(), set(), set()

    def look(self, player):
        """Read the screen, the tooltip of each thing on it, and why any button is off."""
        ui = player.ui
        player.app.pixels = 960, 540
        ui.age += 2
        player.app.stale = True
        player.wait(0.1)
        for spot in list(ui.spots):
            self.read.add(spot.off)
            tip = spot.tip() if callable(spot.tip) else spot.tip
            if tip and (tip.title, tip.body) not in self._tips:
                self._tips.add((tip.title, tip.body))
                draw_tip(ui, replace(tip, exact=""), Spot(spot.key, spot.rect))
        self.cut.update(ui.overflows)


@pytest.fixture
def reader(monkeypatch, library):
    reader, draw = Reader(), Painter.text

    def text(painter, content, *place, elide=False, **style):
        reader.read.add(plain(content))
        return draw(painter, content, *place, **style)

    monkeypatch.setattr(Painter, "text", text)
    monkeypatch.setattr(Art, "exact", lambda *_: "")
    yield reader
    assert len(reader.read) > 50
    is_pseudo = library.language.code == pseudo_language.CODE
    english = [text for text in reader.read if pseudo_language.english_in(PROPER_NAMES.sub("", text))]
    assert (sorted(english) * is_pseudo, sorted(reader.cut)) == ([], [])


def test_the_menus(open_game, reader):
    player = open_game()
    app = player.app
    reader.look(player)
    tabs = {"new_run": 2, "rules": 5, "settings": 4, "collection": 10}
    for page in ("new_run", "challenges", *app.navigation.menus["title"], "new_run", "collection"):
        app.navigation.open(page)
        for _ in range(tabs.get(page, 1)):
            reader.look(player)
            player.key("E")
        app.pop()
        app.services.unlock_all |= page == "credits"
    app.runs.start(RunOptions("journey", SEED, "master"))
    for place in app.screen.chart.places[::3]:
        app.screen.inspected = place
        reader.look(player)
    send(player, do="travel", to=0)
    send(player, do="roll")
    app.runs.exit_to_title()
    reader.look(player)
    app.runs.start(RunOptions("classic", SEED))
    reader.look(player)
    app.navigation.open("history")
    reader.look(player)
    player.click(tr("Watch replay"))
    assert player.screen == "Watching"
    reader.look(player)


def test_a_run(sit, reader):
    plot = {"at": [5, 6], "item": "sprout", "level": 2}, {"at": [6, 6], "item": "lighthouse"}
    player = sit(*plot, level=5, money=30, modifiers=["miser"], consumables=["second_wind"])
    app = player.app

    def look_after(**command):
        send(player, **command)
        reader.look(player)

    reader.look(player)
    roll(player, 5, 5, 5, 5, 2)
    reader.look(player)
    for overlay in ("hands", "map", "pause"):
        app.navigation.open(overlay)
        reader.look(player)
    player.click(Action.RESTART)
    reader.look(player)
    for _ in range(4):
        app.pop()
    send(player, do="rig", faces=[1, 1, 3, 5, 6])
    look_after(do="push")
    assert state(player).pushes == 1
    look_after(do="bank")
    send(player, do="setup", target=10)
    roll(player, 6, 6, 6, 6, 6)
    player.key("Space")
    while app.screen.busy:
        app.screen.update(0.5)
        reader.look(player)
    player.key("I")
    reader.look(player)
    player.key("I")
    look_after(do="continue")
    assert state(player).phase == "pick"
    look_after(do="pick", option=None)
    send(player, do="setup", level=2, target=10)
    roll(player, 6, 6, 6, 6, 6)
    look_after(do="bank")
    send(player, do="continue")
    look_after(do="pick", option=None)
    assert state(player).phase == "shop" and state(player).dare
    look_after(do="give", kind="gravedigger")
    look_after(do="pick", option=0)
    player.key("Enter")
    send(player, do="setup", target=10**7, banks=1)
    send(player, do="roll")
    player.key("Space")
    assert player.screen == "Dialog"
    reader.look(player)
    app.pop()
    look_after(do="bank")
    assert player.screen == "RunOverScreen"
    app.navigation.open("picture")
    reader.look(player)


@pytest.mark.parametrize("language", ["es", "ru"])
def test_labels_fit_beside_a_controllers_wider_buttons(sit, tmp_path, language):
    player = sit(settings={"library": Library(tmp_path / "library", language=language), "hints": True})
    roll(player, 5, 5, 5, 1, 2)
    for pixels in SIZES:
        player.app.pixels = pixels
        player.pad("left")
        player.wait()
        assert (player.ui.device, player.ui.overflows) == ("pad", []), pixels
