import zipfile
from datetime import UTC, datetime

import pytest

from game.run import RunOptions
from game.ui.kit import Action
from tests.game.ui.pilot import Pilot
from tests.game.ui.table.helpers import send, state, toasts


@pytest.fixture
def player(open_game):
    return open_game()


@pytest.mark.parametrize(
    "page",
    [
        "How to play",
        "Collection",
        "History",
        "Mods",
        "Settings",
        "Credits",
        "New run",
        "Challenges",
        "Achievements",
    ],
)
def test_a_controller_opens_each_page_reaches_all_of_it_and_comes_back(player, page):
    Pilot(player, "pad").press(page)
    assert player.app.screen.title == page
    assert {spot.key for spot in player.ui.spots if spot.focusable and spot.press} <= player.routes().keys()
    player.pad("b")
    assert (player.screen, player.ui.focus) == ("TitleScreen", page)


def test_the_daily_seed_is_todays_date(player):
    player.app.navigation.open("new_run")
    days = {datetime.now(UTC).date()}
    player.click("Daily")
    days.add(datetime.now(UTC).date())
    player.key("Enter")
    assert state(player).seed in {f"daily-{day}" for day in days}


def test_a_seed_is_copied_from_one_run_and_pasted_into_the_next(player):
    player.app.runs.start(RunOptions("journey", "Lucky Seven"))
    before = state(player)
    player.key("Esc", "Ctrl+C")
    player.app.services.clipboard.text += "\r\n"
    player.click("Title")
    player.click("New run")
    player.click("base:intermediate")
    player.key("Ctrl+V", "Enter")
    assert state(player) == before
    assert state(player) is not before


def test_a_locked_difficulty_says_how_to_earn_it_and_a_setting_opens_it(player):
    player.app.navigation.open("new_run")
    player.click("base:master")
    assert toasts(player) == ["Locked. Win on Expert or harder."]
    player.app.change(unlock_all=True)
    player.app.navigation.open("new_run")
    player.click("base:master")
    player.key("Enter")
    assert state(player).difficulty == "base:master"


def test_a_feat_unlocks_its_opening_on_the_last_screen(open_game, easy_library):
    player = open_game(easy_library)
    player.app.runs.start(RunOptions("journey", "feat", "stroll:stroll"))
    app = player.app
    while state(player).phase != "won":
        legal = app.runs.session.run.legal(["travel", "roll", "push", "bank", "pick", "continue"])
        wants_push = state(player).preview and state(player).preview.flop
        app.runs.send(next((each for each in legal if (each["do"] == "push") == bool(wants_push)), legal[0]))
    assert "base:advanced" in app.runs.session.unlocked
    app.navigation.open("new_run")
    assert player.spot("base:advanced").off == ""


def test_one_key_restarts_and_the_history_gives_the_old_run_back(player):
    player.app.runs.start(RunOptions("classic", "old"))
    send(player, do="roll")
    before = state(player)
    player.key("F2")
    assert (state(player).mode, state(player).rolled) == ("base:classic", False)
    player.app.navigation.open("history")
    player.click("Resume")
    assert state(player) == before
    assert player.app.profile.history.value.played == 0


def test_a_replay_arrives_where_the_run_did_and_leaves_the_save_alone(player, home):
    app = player.app
    app.runs.start(RunOptions("classic", "replay"))
    Pilot(player, "keys").play_until("lost")
    ending = state(player)
    app.navigation.open("history")
    saved = (home / "run.json").read_bytes()
    player.click("Watch replay")
    player.key("E", "E", "E", "R")
    while not app.screen.replay.over or app.screen.shown.busy:
        player.wait(0.1)
    assert state(player) == ending
    assert state(player) is not ending
    player.key("Esc")
    app.saver.flush()
    assert (player.screen, (home / "run.json").read_bytes()) == ("TitleScreen", saved)


def test_the_collection_is_searched_across_its_tabs(player):
    player.app.change(unlock_all=True)
    player.app.navigation.open("collection")
    page = player.app.screen
    player.click("search")
    player.write("LOCKDOWN")
    assert page.found[0].id == "base:lockdown"
    player.write(" qqq")
    player.wait()
    assert page.found == []


def test_a_search_pays_no_heed_to_accents(player):
    player.app.change(unlock_all=True)
    player.app.navigation.open("collection")
    player.click("search")
    player.write("doppelganger")
    assert player.app.screen.found[0].name == "Doppelgänger"
    player.write(" cópies")
    assert player.app.screen.found[0].name == "Doppelgänger"


def test_settings_and_rebound_keys_work_at_once_and_after_a_restart(player, open_game):
    player.app.navigation.open("settings")
    player.click(("speed", "right"))
    player.key("E")
    player.click("reduced_motion")
    player.key("E", "E")
    player.click(("bind", Action.ROLL))
    player.key("J")
    player.app.close()
    player = open_game()
    assert (player.app.settings.speed, player.app.settings.reduced_motion) == (1.5, True)
    player.app.runs.start(RunOptions("classic", "keys"))
    player.finish_animation()
    player.key("R")
    assert not state(player).rolled
    player.key("J")
    assert state(player).rolled


def test_a_dot_with_no_path_to_it_is_refused(player):
    player.app.runs.start(RunOptions("journey", "far"))
    player.click((2, 0))
    assert (toasts(player), state(player).phase) == (["No path leads there from here."], "map")


def test_a_dropped_zip_is_installed_and_shown(open_game, home, tmp_path):
    from game.ui.library import Library

    with zipfile.ZipFile(tmp_path / "cats.zip", "w") as archive:
        archive.writestr("mod.toml", 'id = "cats"\napi = 2')
    (tmp_path / "photo.png").write_bytes(b"no zip")
    app = open_game(Library(home)).app
    app.dropped(tmp_path / "photo.png")
    assert not (home / "mods").exists()
    app.dropped(tmp_path / "cats.zip")
    assert ("cats" in app.assets.content.mods, app.screen.title, app.screen.chosen) == (True, "Mods", 3)
