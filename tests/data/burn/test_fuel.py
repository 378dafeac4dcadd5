import pytest

from tests.data.base.scenes import FullScene as Scene
from tests.data.base.scenes import lit_by_a_bank, made


@pytest.mark.covers("burn:firewood")
def test_firewood():
    assert Scene("5 burn:firewood+burn:hearth 5 5").pulse()[0] == 2 * 40 * 2
    assert Scene("5 burn:firewood 5 5").pulse()[0] == 0


@pytest.mark.covers("burn:fuse")
def test_fuse():
    assert Scene("5 5 . burn:torch burn:fuse+right . shamrock").pulse()[0] == 2 * 10 * 1.5


@pytest.mark.covers("burn:firework")
def test_firework():
    assert Scene("burn:torch burn:firework 5 shamrock . 5").pulse()[0] == 2 * 10 * 1.5


@pytest.mark.covers("burn:powder_keg")
def test_powder_keg():
    scene = Scene("burn:torch burn:powder_keg").fated()
    assert scene.pulse() == made(xmult=2)
    assert scene.count("burn:torch") == 0


@pytest.mark.covers("burn:phoenix")
def test_phoenix():
    assert Scene("5 burn:phoenix+burn:hearth 5 5").pulse()[1] == pytest.approx(2 * 0.1)


@pytest.mark.covers("burn:bellows")
def test_bellows():
    assert lit_by_a_bank("5 burn:bellows burn:hearth 5") == [(0, 0), (2, 0)]
    assert lit_by_a_bank("5 burn:bellows . 5") == []


@pytest.mark.covers("burn:brazier")
def test_brazier():
    assert Scene("burn:brazier 5:normal+burn:hearth lone_wolf . 5").pulse()[1] == pytest.approx(2 * 0.6)


@pytest.mark.covers("burn:charcoal_kiln")
def test_charcoal_kiln():
    scene = Scene("5 burn:charcoal_kiln 5 5\n- burn:torch sprout")
    scene.pulse()
    assert scene.pulse() == made(2 * 3 * 2)


@pytest.mark.covers("burn:fire_policy")
def test_fire_policy():
    scene = Scene("burn:fire_policy burn:torch sprout")
    scene.pulse()
    assert scene.money == 1


@pytest.mark.covers("burn:sprinkler")
def test_sprinkler():
    scene = Scene("burn:sprinkler burn:torch sprout")
    scene.pulse()
    assert scene.count("sprout") == 1


@pytest.mark.covers("burn:firebreak")
def test_firebreak():
    assert Scene("5 burn:firebreak 5 5\nburn:hearth burn:hearth").pulse()[1] == pytest.approx(2 * 2 * 0.2)


@pytest.mark.covers("burn:pocket_sun")
def test_pocket_sun():
    assert Scene("burn:pocket_sun burn:hearth burn:hearth burn:hearth").pulse()[2] == pytest.approx(1.3)
