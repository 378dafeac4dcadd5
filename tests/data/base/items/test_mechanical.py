import pytest

from tests.data.base.scenes import Scene, made


@pytest.mark.covers("gear")
def test_gear():
    assert Scene("5 5 gear gear whirligig\n- - shamrock").pulse()[0] == 12 * 1.5


@pytest.mark.covers("crank")
def test_crank():
    assert Scene("5 5 . crank+right shamrock").throw().reroll(5, 5).banks() == made(10 * 1.5)


@pytest.mark.covers("compass")
def test_compass():
    assert Scene("5 compass+right 5 5").pulse()[1] == pytest.approx(0.5)


@pytest.mark.covers("oil_can")
def test_oil_can():
    assert Scene("5 whirligig 5 5\n- oil_can").pulse()[0] == 4 * 12 * 2


@pytest.mark.covers("dynamo")
def test_dynamo():
    assert Scene("5 whirligig 5 5\n- dynamo").pulse()[1] == pytest.approx(2 * 0.3)


@pytest.mark.covers("flywheel")
def test_flywheel():
    assert Scene("5 flywheel 5 5").pulse()[1] == pytest.approx(0.1 + 0.2)


@pytest.mark.covers("lighthouse")
def test_lighthouse():
    assert Scene("5 lighthouse+right . 5 2").pulse()[0] == (5 + 2) * 8 * 1.5


@pytest.mark.covers("turbine")
def test_turbine():
    assert Scene("5 whirligig 5 5\n- turbine").pulse()[2] == pytest.approx(1.2 * 1.2)


@pytest.mark.covers("perpetual_motion")
def test_perpetual_motion():
    assert Scene("5 whirligig 5 5 . perpetual_motion").pulse()[1] == pytest.approx(2 * 0.5)


@pytest.mark.covers("relay")
def test_relay():
    assert Scene("5 5 relay+right sprout shamrock shamrock").pulse()[0] == 5 + 10 * 1.5


@pytest.mark.covers("cornerstone")
def test_cornerstone():
    scene = Scene("cornerstone+right .")
    scene.pulse()
    assert (scene.kind(0, 0), scene.floor(2, 0)) == ("", "plain")


@pytest.mark.covers("piston")
def test_piston():
    scene = Scene("5 5 piston+right daisy .")
    assert scene.pulse() == made(mult=0.2)
    assert scene.kind(4, 0) == "daisy"


@pytest.mark.covers("pendulum")
def test_pendulum():
    scene = Scene("5 5 pendulum+right daisy")
    assert scene.pulse() == made(22)
    assert (scene.kind(3, 0), scene.at(3, 0)["facing"]) == ("pendulum", "left")


@pytest.mark.covers("bumper_car")
def test_bumper_car():
    assert Scene("bumper_car shamrock . 2 2 2 2").pushed()[0] == 3 * 10 * 3


@pytest.mark.covers("carousel")
def test_carousel():
    scene = Scene("shamrock carousel . . 2 2 2 2")
    assert scene.pushed()[0] == 10 * 3
    assert scene.kind(2, 0) == "shamrock"


@pytest.mark.covers("odometer")
def test_odometer():
    scene = Scene("5 odometer 5 5\n. daisy .")
    scene.do("move", source=(1, 1), to=(2, 1))
    assert scene.pulse() == made(2 * 2 * 2)


@pytest.mark.covers("crane")
def test_crane():
    scene = Scene("crane").win()
    assert sum(map(scene.count, ["brass", "orange", "purple"])) == 1


@pytest.mark.covers("orrery")
def test_orrery():
    scene = Scene("5 5 . shamrock orrery .")
    assert scene.pulse() == made(2 * 10 * 1.5)
    assert scene.kind(5, 0) == "shamrock"


@pytest.mark.covers("clamp")
def test_clamp():
    assert Scene("5 clamp 5 5").throw().lock(0, 1).reroll(5, 5, 5).banks() == made(mult=2 * 0.1)


@pytest.mark.covers("stopwatch")
def test_stopwatch():
    assert Scene("5 stopwatch 5 5").pulse()[1] == pytest.approx(2 * 3 * 0.1)


@pytest.mark.covers("flipper")
def test_flipper():
    assert Scene("1 flipper 2 1").throw().faces == [6, 2, 1]


@pytest.mark.covers("boiler")
def test_boiler():
    assert Scene("5 boiler 5\n- 5").pulse()[0] == 60 * 2
    assert Scene("5 boiler 5 5").pulse()[0] == 0


@pytest.mark.covers("wrench")
def test_wrench():
    scene = Scene("5 5 wrench+right daisy").fated()
    scene.pulse()
    assert scene.at(3, 0)["level"] == 2


@pytest.mark.covers("dice_press")
def test_dice_press():
    assert Scene("dice_press .").signal("world_start").kind(1, 0) == "heavy"


@pytest.mark.covers("steamroller")
def test_steamroller():
    scene = Scene("steamroller+right 5 5 1", target=1000)
    assert scene.pulse() == made(xmult=1.25 * 1.25)
    assert scene.state["target"] == 1100


@pytest.mark.covers("assembly_line")
def test_assembly_line():
    scene = Scene("daisy assembly_line+right .")
    assert (scene.kind(2, 0), scene.augments(2, 0)) == ("daisy", ["fleeting"])


@pytest.mark.covers("gearbox")
def test_gearbox():
    assert Scene("gearbox+right sprout 5 5").pulse()[0] == 7


@pytest.mark.covers("whirligig")
def test_whirligig():
    scene = Scene("5 whirligig 5 5")
    assert scene.pulse() == made(2 * 12 * 2)
    assert scene.at(1, 0)["facing"] == "down"
