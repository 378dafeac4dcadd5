"""Items that change the sides of dice, pay for them, or bend hands. A pair has a power of 1.5."""

import pytest

from game.testing import Table
from tests.data.base.scenes import Scene, made, sides


@pytest.mark.covers("woodpecker", "jam_jar", "woodworm", "rubber_stamp", "fang")
@pytest.mark.parametrize(
    ("item", "gains", "odds", "after"),
    [
        ("woodpecker", made(points=15), 0.3, "223456"),
        ("jam_jar", made(), 0.2, "523456"),
        ("woodworm", made(points=37), 0.1, "120456"),
        ("rubber_stamp", made(), 0.3, "124456"),
        ("fang", made(mult=0.2), 0.15, "123451"),
    ],
)
def test_a_spark_may_recut_the_die_that_sent_it(item, gains, odds, after):
    for comes_up in (True, False):
        scene = Scene(f"{item} 4 4").fated(comes_up)
        assert (scene.pulse(), scene.odds[-1]) == (gains, odds)
        assert (sides(scene, 1, 0), sides(scene, 2, 0)) == (after if comes_up else "123456", "123456")


@pytest.mark.covers("cuckoo")
def test_cuckoo():
    scene = Scene("cuckoo 4 4").fated()
    scene.pulse()
    assert (sides(scene, 1, 0).count("4"), scene.odds[-1]) == (2, 0.25)


@pytest.mark.covers("wild_orchid")
def test_wild_orchid():
    scene = Scene("wild_orchid 4 4", seed="1")
    wild = sides(scene, 1, 0).count("w")
    scene.fated().signal("level_start")
    assert (sides(scene, 1, 0)[: wild + 2], scene.odds) == ("w" * (wild + 1) + str(wild + 2), [0.5])


@pytest.mark.covers("planchette")
def test_planchette():
    scene = Scene("planchette 4:storm_die")
    assert sides(scene, 1, 0) == "w45660"
    assert sides(scene.signal("level_start"), 1, 0) == "w4566w"


@pytest.mark.covers("lathe")
def test_lathe():
    scene = Scene("lathe+right 4 4")
    assert (sides(scene, 1, 0), sides(scene, 2, 0)) == ("623456", "123456")


@pytest.mark.covers("hand_drill")
def test_hand_drill():
    scene = Scene("hand_drill 1 2 3 4 5 6")
    scene.throw().push()
    assert (sides(scene, 1, 0), sides(scene, 2, 0)) == ("223456", "123456")


@pytest.mark.covers("sticking_plaster")
def test_sticking_plaster():
    assert sides(Scene("sticking_plaster 1 2 3 4 5 6").flop(), 1, 0) == "623456"


@pytest.mark.covers("coin_clipper")
def test_a_coin_clipper_pays_once_and_leaves_the_played_hand_whole():
    scene = Scene("4 coin_clipper 4")
    assert scene.play(4, 4) == 27
    assert (scene.money, sides(scene, 0, 0), sides(scene, 2, 0)) == (2, "123356", "123456")
    ones = Scene("1 coin_clipper 1")
    assert (ones.play(1, 1), ones.money) == (18, 0)


@pytest.mark.covers("fingerprint")
def test_fingerprint():
    assert Scene("6 fingerprint 6:seesaw_die").pulse() == made(points=(1 + 3) * 12 * 1.5)


@pytest.mark.covers("headstone")
def test_headstone():
    assert Scene("0:ghost_die headstone 6 6").pulse() == made(points=6 * 15 * 1.5)


@pytest.mark.covers("apprentice")
def test_apprentice():
    scene = Scene("apprentice 6 . 6", consumables=["rasp"])
    scene.do("use", consumable=0, at=(3, 0))
    assert scene.pulse() == made(points=3 * 4 * 1.5)


@pytest.mark.covers("shortcut", "stepping_stones", "handstand", "spirit_level")
@pytest.mark.parametrize(
    ("items", "throw", "hand", "score"),
    [
        (["shortcut"], (2, 3, 4), "small_straight", (30 + 9) * 5 // 2),
        (["shortcut"], (1, 2, 3, 4, 5), "full_run", (80 + 15) * 9 // 2),
        (["stepping_stones"], (1, 2, 4, 5), "small_straight", (30 + 12) * 5 // 2),
        (["shortcut", "stepping_stones"], (2, 4, 5), "small_straight", (30 + 11) * 5 // 2),
        (["handstand"], (1, 6, 1), "x_of_a_kind", (30 + 18) * 2),
        (["handstand", "shortcut", "stepping_stones"], (1, 3, 4), "small_straight", (30 + 13) * 5 // 2),
        (["spirit_level"], (1, 1, 3, 5, 6), "all_even", (40 + 16) * 2),
    ],
)
def test_hands_bend(items, throw, hand, score):
    table = Table(items=items, dice=len(throw)).roll(*throw)
    preview = table.state["preview"]
    assert [each["hand"] for each in preview["hands"]] == [f"base:{hand}"]
    assert (len(preview["sparking"]), table.bank()) == (len(throw), score)


def test_stepping_stones_skip_only_one_value():
    assert Table(items=["stepping_stones"], dice=4).play(1, 3, 5, 6) == 4 * 5 + 15
