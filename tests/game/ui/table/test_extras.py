"""What mods add to the window: the strip, shelves, settings, panels and pages."""

from pathlib import Path

import pytest

from game.run import RunOptions
from game.ui.library import Library

TIDE_POOL = Path(__file__).parents[4] / "examples" / "tide_pool"
PEARLS, WAVE = "tide_pool:pearls", ("button", "tide_pool:second_wave")


@pytest.fixture(scope="module")
def shore(tmp_path_factory):
    return Library(tmp_path_factory.mktemp("shore"), [TIDE_POOL])


def library_with(folder, files):
    folder.mkdir()
    for name, text in {"mod.toml": 'id = "cats"\napi = 2', **files}.items():
        (folder / name).write_text(text)
    return Library(folder.parent, [folder])


def state(player):
    return player.app.runs.session.state


def press(player, key, device):
    if device == "mouse":
        player.click(key)
    else:
        player.walk_to(key, device)
        player.pad("a") if device == "pad" else player.key("Enter")
    player.finish_animation()


def go_shopping(player):
    runs = player.app.runs
    for verb in ("roll", "bank", "continue"):
        runs.send(runs.session.read({"do": verb}))
    runs.show()
    player.finish_animation()


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_button_a_page_and_a_shelf(sit, shore, device):
    player = sit(settings={"library": shore, "tutorial": False}, target=1, money=2)
    rerolls = state(player).rerolls
    press(player, WAVE, device)
    assert (state(player).rerolls, state(player).currencies[PEARLS]) == (rerolls + 1, 0)
    go_shopping(player)
    press(player, ("page", "tide_pool", "Shore guide"), device)
    press(player, ("page", 3), device)
    assert (player.screen, state(player).currencies[PEARLS]) == ("TableScreen", 1 + 1)
    card = "card", "buy", [offer.kind for offer in state(player).shop].index("tide_pool:oyster")
    assert player.ui.find(card) is None
    press(player, ("shelf", "tide_pool:stall"), device)
    assert player.spot(card).off == "Pearls: that costs 3, and you have 2."


def test_the_collection_prices_a_ware_in_its_shelfs_currency(open_game, shore):
    app = open_game(shore).app
    app.navigation.open("collection")
    oyster = shore.content["tide_pool:oyster"]
    assert f"Pearls ×{oyster.price}" in dict(app.screen._tags(oyster))


def test_a_setting_of_the_rules_waits_for_the_next_run_and_another_does_not(sit, shore):
    player = sit(settings={"library": shore})
    additions = player.app.screen.play.additions
    assert len(additions.panels) == 1
    player.app.navigation.open("settings")
    for key in (("tab", "Mods"), ("tide_pool:high_water", "right"), "tide_pool:show_panel"):
        player.click(key)
    player.key("Esc")
    assert (additions.panels, state(player).settings) == ([], {"tide_pool:high_water": 3})
    player.app.runs.start(RunOptions())
    assert state(player).settings == {"tide_pool:high_water": 4}


@pytest.mark.parametrize("fault", ["1 / 0", "exit()", "None"])
def test_a_panel_that_raises_is_switched_off_and_the_run_goes_on(sit, tmp_path, home, fault):
    source = f"""from game.ui_api import Text
def register(ui):
    ui.panel("Bad", lambda view: {fault} if view.state["rolled"] else [Text("Fine")])
    ui.panel("Good", lambda view: [Text("Fine")])
    ui.page("Worse", lambda view: {fault})"""
    player = sit(settings={"library": library_with(tmp_path / "cats", {"ui.py": source})})
    additions = player.app.screen.play.additions
    assert len(additions.panels) == 2
    player.key("R")
    player.finish_animation()
    assert [panel.sheet.title for panel in additions.panels] == ["Good"]
    player.click(("page", "cats", "Worse"))
    assert (player.screen, additions.pages) == ("TableScreen", [])
    player.key("Space")
    player.finish_animation()
    assert state(player).round == 2
    assert any((home / "logs").iterdir())


def test_a_ui_py_that_cannot_be_imported_leaves_the_mods_content(sit, tmp_path):
    files = {"ui.py": "import nothing_of_the_kind", "gems.toml": '[currency.gems]\nname = "Gems"'}
    player = sit(settings={"library": library_with(tmp_path / "cats", files)})
    assert player.spot(("counter", "cats:gems")).tip.title == "Gems: 0"


def test_a_button_on_a_thing(sit, tmp_path):
    button = '[button.spin]\nname = "Spin"\nprice = 2\ncommand = "rotate"'
    library = library_with(tmp_path / "cats", {"spin.toml": button})
    player = sit({"at": (6, 6), "item": "sprout"}, settings={"library": library}, money=5)
    player.click(("cell", (6, 6)))
    player.click(("tool", "cats:spin"))
    assert (state(player).money, state(player).items[0].facing) == (3, "right")


def test_a_crowd_of_them_stays_over_the_plot_and_all_can_be_reached(sit, tmp_path):
    each = """[currency.c{0}]\nname = "Currency of the realm {0}"\nstart = 123456789
[button.b{0}]\nname = "A rather long button {0}"\nprice = 1200\ncurrency = "c{0}"\ncommand = "roll"\n"""
    library = library_with(tmp_path / "cats", {"all.toml": "".join(map(each.format, range(7)))})
    player = sit(settings={"library": library, "text_size": 1.3})
    player.app.pixels, seen = (960, 540), set()
    for _ in range(2):
        player.app.stale = True
        player.app.refresh()
        layout = player.app.screen.play.layout
        spots = [spot for spot in player.ui.spots if spot.key[0] in ("counter", "button")]
        assert all(layout.strip.overlap(spot.rect) == pytest.approx(spot.rect) for spot in spots)
        assert (layout.status.w, layout.status.h, player.ui.overflows) == (256, 720 - 28, [])
        seen |= {spot.key for spot in spots}
        player.spot(("more", "strip")).press()
    assert len(seen) == 14
