"""The items that wait for the player to use them."""

import pytest

from game.testing import Refused
from tests.data.base.scenes import Scene


@pytest.mark.covers("seal_pup")
def test_a_seal_pup_flips_one_die_beside_it_once_a_round():
    scene = Scene("1 seal_pup 2 3").throw()
    assert [use["at"] for use in scene.run.legal(["use_item"])] == [[5, 5], [7, 5]]
    with pytest.raises(Refused, match="Seal Pup must be used on a die beside it"):
        scene.do("use_item", item=0, at=(3, 0))
    scene.do("use_item", item=0, at=(0, 0))
    assert (scene.faces, scene.at(1, 0)["uses"]) == ([6, 2, 3], 0)
    with pytest.raises(Refused, match="spent until the next round"):
        scene.do("use_item", item=0, at=(2, 0))
    scene.bank()
    assert scene.at(1, 0)["uses"] == 1


@pytest.mark.covers("snooker_cue")
def test_a_cue_turns_a_die_ahead_for_a_reroll():
    scene = Scene("snooker_cue+right 1 2").throw()
    scene.do("use_item", item=0, at=(2, 0), face=5)
    assert (scene.faces, scene.state["rerolls"]) == ([1, 5], 2)


@pytest.mark.covers("service_bell")
def test_a_bell_sells_a_reroll():
    scene = Scene("service_bell", money=3).throw()
    scene.do("use_item", item=0)
    assert (scene.money, scene.state["rerolls"]) == (1, 4)
    scene.bank()
    with pytest.raises(Refused, match="can be used only"):
        scene.do("use_item", item=0)


def test_a_use_that_would_do_nothing_is_refused_and_not_spent():
    scene = Scene("1 seal_pup")
    with pytest.raises(Refused, match="would do nothing"):
        scene.do("use_item", item=0, at=(0, 0))
    assert scene.at(1, 0)["uses"] == 1
