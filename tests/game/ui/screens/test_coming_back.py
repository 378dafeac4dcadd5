"""The collection, the challenges, the achievements and the picture, as a player meets them."""

import pytest
from PIL import Image

from game.run import RunOptions
from game.ui.kit import Action
from game.ui.screens.picture import PIXELS
from tests.game.ui.pilot import Pilot
from tests.game.ui.table.helpers import send, state, toasts


def unmet(player):
    player.app.navigation.open("collection")
    hidden = player.app.screen.unmet
    player.app.pop()
    return hidden


def play_to_the_end(player, each_round):
    runs = player.app.runs
    while not state(player).ended:
        legal = runs.session.run.legal(["travel", "roll", "pick", "continue"])
        runs.send(runs.session.read(legal[0] if legal else {"do": each_round}))
    runs.show()
    player.finish_animation()


def test_the_collection_fills_in_real_runs_only_and_lasts(open_game):
    player = open_game()
    player.app.runs.start(RunOptions(sandbox=True))
    assert {"base:sprout", "base:lockdown", "base:double_down", "enemies:zombie"} <= unmet(player)
    player.app.runs.start(RunOptions())
    player.app.close()
    player = open_game()
    assert {"base:sprout", "base:skull"} & unmet(player) == {"base:skull"}
    player.app.navigation.open("collection")
    player.app.screen.search.text = "skull"
    assert [each.id for each in player.app.screen.found] == ["base:reaper"]
    player.app.services.unlock_all = True
    assert unmet(player) == set()


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_challenge_is_chosen_and_started(open_game, device):
    player = open_game()
    for key in ("Challenges", "base:castaway", Action.CONFIRM):
        Pilot(player, device).press(key)
    assert state(player).challenge == "base:castaway"
    player.app.runs.restart()
    assert state(player).challenge == "base:castaway"


def test_an_achievement_is_shown_once_and_opens_its_set_when_the_run_ends(open_game):
    player = open_game()
    runs = player.app.runs
    runs.start(RunOptions(seed="medal", dice_set="mountaineer"), straight_to_dice=True)
    player.finish_animation()
    send(player, do="roll")
    assert max(die.face for die in state(player).dice) >= 7
    player.key("Space")
    player.wait(0.2)
    assert toasts(player) == [], "a notice would give away the end of the show"
    player.finish_animation()
    player.wait()
    assert "Achievement: Off the Scale\nPlay a throw that shows a 7 or 8." in toasts(player)
    player.app.navigation.open("new_run")
    assert player.spot("base:mountaineer").off.startswith("Earned.")
    play_to_the_end(player, "bank")
    assert runs.session.achieved.count("base:off_the_scale") == 1
    assert player.spot(("unlocked", "base:mountaineer")).tip.title == "Mountaineer"
    player.app.navigation.open("new_run")
    assert player.spot("base:mountaineer").off == ""


def test_a_runs_medals_and_unlocks_outlast_a_change_of_language(open_game):
    player = open_game()
    runs = player.app.runs
    runs.start(RunOptions(seed="medal", dice_set="mountaineer"), straight_to_dice=True)
    player.finish_animation()
    send(player, do="roll")
    send(player, do="bank")
    assert runs.choose_language({}, "es")
    assert runs.session.achieved.count("base:off_the_scale") == 1
    play_to_the_end(player, "bank")
    assert runs.choose_language({}, "en")
    assert "base:mountaineer" in runs.session.unlocked


@pytest.mark.parametrize("blocked", [False, True])
def test_the_picture_is_saved_at_its_own_size_or_the_page_says_why_not(open_game, home, blocked):
    player = open_game()
    player.app.runs.start(RunOptions("classic", "../a: seed?"))
    play_to_the_end(player, "bank")
    if blocked:
        (home / "pictures").write_text("A file is in the folder's way.")
    player.click("Picture")
    player.app.screen.update(9)
    player.wait()
    assert player.spot(Action.COPY).off.startswith("Cannot save") == blocked
    if not blocked:
        player.click(Action.COPY)
        [saved] = (home / "pictures").iterdir()
        assert player.app.services.clipboard.text == str(saved)
        with Image.open(saved) as picture:
            assert (picture.size, len(picture.getcolors(10**6)) > 1000) == (PIXELS, True)
