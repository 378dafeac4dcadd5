"""Dares and encounters in the window."""

import pytest

from game.testing import content_with
from game.ui.kit import Action
from systems.definitions.ventures import DareDef, EncounterDef
from tests.game.ui.pilot import Pilot
from tests.game.ui.table.helpers import go_shopping, items, send, state

SKULL = {"at": [5, 7], "item": "skull", "level": 3}


def shop_with(sit, kind):
    player = sit(SKULL, target=10, money=30)
    go_shopping(player)
    send(player, do="give", kind=kind)
    player.wait(1)
    return player


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_dare_is_taken_and_stays_in_sight(sit, device):
    player = shop_with(sit, "double_down")
    Pilot(player, device).press(Action.PUSH)
    assert (state(player).phase, state(player).dare.taken) == ("level", True)
    assert player.spot("dare rule").tip.body == "The target is ×2."


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_choice_shows_what_came_of_it_before_the_shop(sit, device):
    player = shop_with(sit, "jackdaw")
    pilot = Pilot(player, device)
    pilot.press(("choice", 1))
    assert items(player) == {}
    assert player.ui.find(("result", "Lost", "base:skull"))
    pilot.press(Action.CONFIRM)
    assert state(player).phase == "shop"
    assert player.ui.find(("card", "buy", 0))


def test_enter_walks_on_and_pays_nothing(sit):
    player = shop_with(sit, "pedlar")
    player.key("Enter")
    player.finish_animation()
    assert (state(player).phase, items(player)) == ("shop", {(5, 7): ("skull", 3)})


def test_every_dare_and_encounter_is_drawn_with_no_text_cut(sit):
    player = shop_with(sit, "double_down")
    for each in (*content_with().all(DareDef), *content_with().all(EncounterDef)):
        send(player, do="give", kind=each.id)
        assert player.ui.overflows == []
        if state(player).encounter:
            send(player, do="pick", option=None)
