import pytest

from tests.data.base.scenes import FULL_RUN, PUSH, Scene, made
from tests.playing import defined, next_level, offers


@pytest.mark.covers("straightedge")
def test_straightedge():
    assert Scene("1 straightedge 2 3 4").pulse()[0] == 2 * 30 * 2.5
    assert Scene("5 straightedge 5").pulse()[0] == 0


@pytest.mark.covers("matchmaker")
def test_matchmaker():
    assert Scene("shamrock 1 1 6 6 6 6 matchmaker").pulse()[0] == 10 * 1.5


@pytest.mark.covers("lone_wolf")
def test_lone_wolf():
    assert Scene("5 lone_wolf . 5").pulse()[1] == pytest.approx(0.6)
    assert Scene("5 lone_wolf 5").pulse()[1] == pytest.approx(0)


@pytest.mark.covers("yin_yang")
def test_yin_yang():
    assert Scene("5 yin_yang 2 5 5 2").pulse()[0] == 62


@pytest.mark.covers("heavy_thumb")
def test_heavy_thumb():
    assert Scene("heavy_thumb 1").at(1, 0)["weights"] == [1, 1, 1, 1, 1, 2]


@pytest.mark.covers("pharaoh")
def test_pharaoh():
    assert Scene("5 pharaoh 2 5 5 2").pulse()[1] == pytest.approx(2 * 0.7)
    assert Scene("5 pharaoh 5 5").pulse()[1] == pytest.approx(0)


@pytest.mark.covers("gavel")
def test_gavel():
    scene = Scene("5 gavel 5")
    scene.do("give", kind="pair")
    assert scene.pulse() == made(mult=2 * 0.2)


@pytest.mark.covers("purist")
def test_purist():
    assert Scene("purist 5 5 5").pulse()[2] == pytest.approx(1.4)
    assert Scene("purist 5 5 1").pulse()[2] == pytest.approx(1)


@pytest.mark.covers("joker")
def test_joker():
    assert Scene("joker+right 1").signal("world_start").kind(1, 0) == "wild"


@pytest.mark.covers("lawgiver")
def test_lawgiver():
    scene = Scene("lawgiver")
    scene.do("give", kind="pair")
    assert scene.pulse() == made(xmult=1.2)


@pytest.mark.covers("trapdoor")
def test_trapdoor():
    assert Scene("2 trapdoor 2 2 2").throw().push().state["bar"] == 164


@pytest.mark.covers("mulligan")
def test_mulligan():
    assert Scene("mulligan").throw().push().state["rerolls"] == 3 + 1


@pytest.mark.covers("rain_check")
def test_rain_check():
    assert Scene("rain_check shamrock").flop().state["points"] == 2 * 10


@pytest.mark.covers("stunt_double")
def test_stunt_double():
    assert Scene("stunt_double+right daisy").pushed() == made(xmult=1.5 * PUSH)
    assert Scene("stunt_double").pushed() == made(xmult=PUSH)


@pytest.mark.covers("parachute")
def test_parachute():
    assert Scene("parachute").flop().state["banks"] == 9
    assert Scene("parachute").flop().flop().state["banks"] == 8


@pytest.mark.covers("high_wire")
def test_high_wire():
    assert Scene("high_wire").pushed() == made(xmult=1.4 * PUSH)
    assert Scene("high_wire").play(*FULL_RUN) == 0


@pytest.mark.covers("time_loop")
def test_time_loop():
    assert Scene("time_loop sprout").pushed()[0] == 2 * 5


@pytest.mark.covers("mirage")
def test_mirage():
    scene = Scene("mirage")
    assert (scene.count("plain"), scene.slot(1, 0)["doom"]) == (1 + 6 + 16, 2)


@pytest.mark.covers("back_room")
def test_back_room():
    assert len(offers(Scene("back_room").shop(), "items")) == 4 + 1


@pytest.mark.covers("squatter")
def test_squatter():
    scene = Scene("1 squatter 2 3 4 5 6")
    scene.pulse()
    assert scene.count("plain") == 7 + 1


@pytest.mark.covers("alarm_clock")
def test_alarm_clock():
    assert Scene("alarm_clock+right sprout").throw().reroll().banks() == made(2 * 5)


@pytest.mark.covers("fisheye")
def test_fisheye():
    assert Scene("5 5 fisheye\n- - shamrock").pulse()[0] == 10 * 1.5


@pytest.mark.covers("jester")
def test_jester():
    assert Scene("jester sprout").describe(1, 0).split(":")[0] in ("Spark", "Each push", "Each reroll")


@pytest.mark.covers("notary")
def test_notary():
    assert Scene("notary+right sprout 5 5 1").pulse()[0] == 2 * 5


@pytest.mark.covers("spin_doctor")
def test_spin_doctor():
    assert Scene("spin_doctor+right 1 1").throw().lock(0).reroll(3, 3).faces == [6, 3]


@pytest.mark.covers("loophole")
def test_loophole():
    assert Scene("5 5 loophole shamrock").pulse()[0] == 10 * 1.5


@pytest.mark.covers("cartographer")
def test_cartographer():
    scene = Scene("cartographer").fated().win()
    assert sum(map(scene.count, ["blue", "red", "silver", "teal"])) == 1


@pytest.mark.covers("leap_day")
def test_leap_day():
    assert next_level(Scene("leap_day")).state["banks"] == 4 + 1


@pytest.mark.covers("four_leaf_clover")
def test_four_leaf_clover():
    scene = Scene("5 money_tree . 5\n- four_leaf_clover").fated()
    scene.pulse()
    assert scene.odds == [0.5]


@pytest.mark.covers("devils_bargain")
def test_devils_bargain():
    assert Scene("devils_bargain 5 shamrock . 5").pulse()[0] == 2 * 10 * 1.5
    assert next_level(Scene("devils_bargain")).state["banks"] == 4 - 1


@pytest.mark.covers("lobbyist")
def test_lobbyist():
    scene = Scene("lobbyist")
    scene.do("setup", money=10)
    assert (scene.state["target"], scene.money) == (defined(scene, "journey").targets.first * 3 // 4, 8)
