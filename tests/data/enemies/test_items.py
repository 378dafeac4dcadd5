import pytest

from tests.data.base.scenes import FullScene as Scene
from tests.data.base.scenes import made


@pytest.mark.covers("enemies:crossbow")
def test_crossbow():
    scene = Scene("5 5 enemies:crossbow+right . enemies:tombstone")
    scene.pulse()
    assert scene.at(4, 0)["health"] == 8 - 5


@pytest.mark.covers("enemies:battle_standard")
def test_battle_standard():
    scene = Scene("enemies:battle_standard 3 enemies:tombstone . 3")
    scene.pulse()
    assert scene.at(2, 0)["health"] == 8 - 2 * 3


@pytest.mark.covers("enemies:wanted_poster")
def test_wanted_poster():
    assert Scene("enemies:wanted_poster enemies:tombstone").kill(1, 0).money == 2 + 4


@pytest.mark.covers("enemies:bait")
def test_bait():
    assert Scene("5 enemies:bait 5 5").pulse()[1] == pytest.approx(2 * 0.6)
    assert Scene("enemies:bait .").kind(1, 0) == "enemies:zombie"


@pytest.mark.covers("enemies:cage")
def test_cage():
    assert Scene("enemies:cage enemies:zombie").pulse()[0] == 0


@pytest.mark.covers("enemies:leech")
def test_leech():
    scene = Scene("1 enemies:leech . 1\nenemies:tombstone")
    scene.pulse()
    assert scene.pulse() == made(7)


@pytest.mark.covers("enemies:mounted_head")
def test_mounted_head():
    plot = "enemies:mounted_head enemies:tombstone enemies:tombstone"
    assert Scene(plot).kill(1, 0).pulse() == made(xmult=1)
    assert Scene(plot).kill(1, 0).kill(2, 0).pulse() == made(xmult=1.15)


@pytest.mark.covers("enemies:hunting_horn")
def test_hunting_horn():
    assert Scene("enemies:hunting_horn enemies:tombstone").throw().push().at(1, 0)["health"] == 8 - 5


@pytest.mark.covers("enemies:branding_iron")
def test_branding_iron():
    scene = Scene("5 5 enemies:branding_iron enemies:tombstone\n- - - burn:eternal_flame")
    scene.pulse()
    assert scene.at(3, 0)["health"] == 8 - 6
