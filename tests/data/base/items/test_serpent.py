import pytest

from tests.data.base.scenes import Scene, made
from tests.playing import defined


@pytest.mark.covers("snake_eyes")
def test_snake_eyes():
    assert Scene("5 snake_eyes 1 5 5 1").pulse()[1] == pytest.approx(0.8)


@pytest.mark.covers("adder")
def test_adder():
    assert Scene("5 adder 5 5").pulse()[0] == (6 + 12) * 2


@pytest.mark.covers("rattler")
def test_rattler():
    assert Scene("rattler shamrock . 2 2 2 2").pushed()[0] == 10 * 3


@pytest.mark.covers("inchworm")
def test_inchworm():
    assert Scene("inchworm+right 1 1").throw().reroll(3, 3).faces == [4, 3]


@pytest.mark.covers("boa")
def test_boa():
    assert Scene("2 boa 2 2 2").throw().lock(0, 3).push(6, 6, 6, 6).faces == [2, 6, 6, 6]


@pytest.mark.covers("tapeworm")
def test_tapeworm():
    scene = Scene("5 tapeworm 5 5")
    assert [scene.pulse()[0] for _ in range(2)] == [2 * 5 * 2, 2 * 10 * 2]


@pytest.mark.covers("scale_mail")
def test_scale_mail():
    assert Scene("5:normal*3 scale_mail . 5 5").pulse()[0] == 3 * 12 * 2 + 12


@pytest.mark.covers("python")
def test_python():
    scene = Scene("1 python 2 3 4 5 6").fated()
    scene.pulse()
    assert scene.hand_level("full_run") == 2


@pytest.mark.covers("garter_snake")
def test_garter_snake():
    assert Scene("5 garter_snake 5 5").grown(1, 0, 10).pulse() == made((9 + 12) * 2)


@pytest.mark.covers("speckled_egg")
def test_speckled_egg():
    scene = Scene("5 speckled_egg . 5").grown(1, 0, 7)
    scene.pulse()
    assert (
        defined(scene, scene.kind(1, 0)).rarity,
        "base:serpent" in defined(scene, scene.kind(1, 0)).traits,
    ) == ("uncommon", True)


@pytest.mark.covers("basking_rock")
def test_basking_rock():
    scene = Scene("5 basking_rock 5 5\n. ivy").grown(1, 1, 2)
    scene.pulse()
    assert scene.growth(1, 1) == 3


@pytest.mark.covers("earthworm")
def test_earthworm():
    scene = Scene("earthworm+right").win()
    assert (scene.kind(0, 0), scene.kind(1, 0)) == ("", "earthworm")


@pytest.mark.covers("brood_nest")
def test_brood_nest():
    scene = Scene("5 brood_nest . 5").fated()
    scene.pulse()
    assert scene.kind(2, 0) == "speckled_egg"


@pytest.mark.covers("snake_charmer")
def test_snake_charmer():
    assert Scene("adder . shamrock\n- .\n5 snake_charmer 5 5").pulse()[0] == (6 + 12) * 2


@pytest.mark.covers("basilisk")
def test_basilisk():
    scene = Scene("5 basilisk+right 5 5")
    assert scene.state["rerolls"] == 2
    assert scene.pulse() == made(xmult=1.35)


@pytest.mark.covers("leviathan")
def test_leviathan():
    assert Scene("leviathan . . ivy").growth(3, 0) == 2


@pytest.mark.covers("old_tortoise")
def test_old_tortoise():
    assert Scene("5 old_tortoise 5 5", level=11).pulse() == made(mult=2 * 3 * 0.1)


@pytest.mark.covers("shed_skin")
def test_shed_skin():
    assert Scene("5 shed_skin 5 5\n. daisy*3").pulse()[0] == 2 * 3 * 4 * 2


@pytest.mark.covers("coiled_viper")
def test_coiled_viper():
    scene = Scene("- shamrock\n5 coiled_viper 5 5")
    assert scene.pulse() == made(2 * 20)
    assert scene.growth(1, 1) == 0


@pytest.mark.covers("hydra")
def test_hydra():
    assert Scene("- shamrock\n5 hydra 5 5").pulse()[0] == 2 * 2 * 20


@pytest.mark.covers("dragon_egg")
def test_dragon_egg():
    scene = Scene("5 dragon_egg . 5").grown(1, 0, 39)
    scene.pulse()
    assert scene.kind(1, 0) == "dragon"


@pytest.mark.covers("dragon")
def test_dragon():
    assert Scene("5 dragon 2 5 5 2").pulse()[2] == pytest.approx(1.4)


@pytest.mark.covers("ouroboros")
def test_ouroboros():
    assert Scene("5 shamrock 5 5 . ouroboros").pulse()[0] == 2 * 2 * 20


@pytest.mark.covers("sidewinder")
def test_sidewinder():
    scene = Scene("5 sidewinder . 5\n- - adder")
    assert scene.pulse() == made(mult=0.5)
    assert scene.kind(2, 1) == "sidewinder"
    assert Scene("5 sidewinder . 5\n- - daisy").pulse()[1] == pytest.approx(0)


@pytest.mark.covers("two_headed_snake")
def test_two_headed_snake():
    assert Scene("- shamrock\n5 two_headed_snake 5 5\n- sunflower").pulse()[0] == 2 * (10 + 20) * 2


@pytest.mark.covers("forbidden_fruit")
def test_forbidden_fruit():
    scene = Scene("forbidden_fruit 5 5")
    assert (scene.state["rerolls"], scene.play(5, 5)) == (2, (16 + 10) * 2.5)
