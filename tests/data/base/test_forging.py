"""The consumables that change dice for good."""

import pytest

from components.dice import Rigged
from game.bots.forging import forges
from game.testing import Refused, Table
from tests.data.base.scenes import Scene, sides
from tests.playing import offers


def used(kind, plot="1 2", **choices):
    scene = Scene(plot, consumables=[kind])
    scene.do("use", consumable=0, at=(0, 0), **choices)
    return scene


@pytest.mark.covers("pip_punch", "chisel", "rasp", "gem_saw", "rainbow_ink")
@pytest.mark.parametrize(
    ("kind", "choices", "after"),
    [
        ("pip_punch", {"side": 6}, "123457"),
        ("chisel", {"side": 2, "face": 5}, "153456"),
        ("rasp", {}, "666456"),
        ("gem_saw", {"face": 3}, "12345633"),
        ("rainbow_ink", {"side": 1}, "w23456"),
    ],
)
def test_a_tool_recuts_the_one_die(kind, choices, after):
    scene = used(kind, **choices)
    assert (sides(scene, 0, 0), sides(scene, 1, 0), scene.state["consumables"]) == (after, "123456", [])


@pytest.mark.covers("wax_seal")
def test_a_wax_seal_copies_the_face_that_shows():
    scene = Scene("4 2", consumables=["wax_seal"])
    with pytest.raises(Refused, match="would do nothing"):
        scene.do("use", consumable=0, at=(0, 0), side=1)
    scene.throw().do("use", consumable=0, at=(0, 0), side=1)
    assert sides(scene, 0, 0) == "423456"


@pytest.mark.covers("tweezers")
def test_tweezers_swap_sides_with_their_marks():
    scene = used("tweezers", "1 2:normal+star_mark*6", side=1, to=(1, 0), to_side=6)
    assert (sides(scene, 0, 0), sides(scene, 1, 0)) == ("623456", "123451")
    marks = [[side["mark"] for side in scene.at(x, 0)["sides"]] for x in (0, 1)]
    assert marks == [["base:star_mark", *[None] * 5], [None] * 6]


@pytest.mark.covers("sandpaper")
def test_sandpaper_pays_only_for_a_side_that_was_not_blank():
    scene = used("sandpaper", side=3)
    assert (sides(scene, 0, 0), scene.money) == ("120456", 9)
    with pytest.raises(Refused, match="would do nothing"):
        used("sandpaper", "0:ghost_die", side=3)


@pytest.mark.covers("crucible")
def test_a_crucible_melts_any_die_but_the_last():
    scene = used("crucible", "1 2 . 3")
    assert (scene.at(0, 0), sides(scene, 1, 0), sides(scene, 3, 0)) == ({}, "623456", "623456")
    with pytest.raises(Refused):
        used("crucible", "1")


@pytest.mark.covers("hot_punch")
def test_a_hot_punch_reaches_the_dice_around():
    scene = used("hot_punch", "1 2 3", face=4)
    assert [sides(scene, x, 0) for x in (0, 1, 2)] == ["423456", "423456", "123456"]


@pytest.mark.covers("yeast")
def test_yeast_raises_every_side_but_not_past_six():
    scene = used("yeast", "1 6:tall_die 3")
    assert [sides(scene, x, 0) for x in range(3)] == ["234566", "666778", "123456"]


@pytest.mark.covers("plaster_cast")
def test_a_plaster_cast_copies_the_forged_sides_but_no_ranks():
    scene = Scene("1:normal*3 .", consumables=["rasp", "plaster_cast"])
    scene.do("use", consumable=0, at=(0, 0))
    scene.do("use", consumable=0, at=(0, 0))
    assert (sides(scene, 1, 0), scene.at(1, 0)["level"]) == ("666456", 1)


@pytest.mark.parametrize(
    ("kind", "choices", "reason"),
    [
        ("pip_punch", {"side": 7}, "sides 1 to 6"),
        ("pip_punch", {"side": 0}, "sides 1 to 6"),
        ("pip_punch", {}, "needs a side"),
        ("chisel", {"side": 1}, "needs a face"),
        ("chisel", {"side": 1, "face": 7}, "from 1 to 6"),
        ("chisel", {"side": 3, "face": 3}, "would do nothing"),
        ("yeast", {"side": 1}, "takes no side"),
        ("tweezers", {"side": 1, "to": (0, 0), "to_side": 2}, "two different dice"),
        ("tweezers", {"side": 1, "to": (2, 0), "to_side": 2}, "no die there"),
        ("tweezers", {"side": 1, "to": (1, 0), "to_side": 8}, "sides 1 to 6"),
        ("star_stamp", {"side": 7}, "sides 1 to 6"),
    ],
)
def test_a_bad_choice_is_refused_and_costs_nothing(kind, choices, reason):
    scene = Scene("1 2 .", consumables=[kind])
    before = scene.state
    with pytest.raises(Refused, match=reason):
        scene.do("use", consumable=0, at=(0, 0), **choices)
    assert scene.state == before


@pytest.mark.parametrize("kind", ["chisel", "tweezers", "rainbow_ink", "star_stamp"])
def test_each_side_is_listed_once_as_a_command_that_works(kind):
    table = Table(dice=["normal", "octo_die"], consumables=[kind])
    uses = table.run.legal(["use"])
    assert len(uses) == 6 + 8 and all(map(table.run.allows, uses))


def test_a_stamp_marks_one_of_two_sides_of_a_value():
    scene = used("star_stamp", "6:seesaw_die", side=5)
    assert [bool(side["mark"]) for side in scene.at(0, 0)["sides"]] == [False] * 4 + [True, False]


@pytest.mark.parametrize("level", [2, 3, 4, 5, 6])
def test_every_shop_after_the_first_has_a_tool_that_forges(level):
    table = Table(level=level).shop()
    [(_, tool)] = offers(table, "tools")
    assert forges(table.run.content[tool["kind"]])


def test_a_chiselled_side_sparks_twice_and_its_twin_once():
    def points(side):
        scene = used("chisel", "5 shamrock\n5 -", side=1, face=5)
        scene.world.put(Rigged(sides=((scene.entity(0, 0), side), (scene.entity(0, 1), 5))))
        scene.do("roll")
        return scene.banks()[0]

    assert (points(1), points(5)) == (2 * 10 * 1.5, 10 * 1.5)


def test_a_chisel_leaves_a_mark_that_is_there():
    scene = Scene("1", consumables=["star_stamp", "chisel"])
    scene.do("use", consumable=0, at=(0, 0), side=1)
    scene.do("use", consumable=0, at=(0, 0), side=1, face=6)
    first = scene.at(0, 0)["sides"][0]
    assert (first["face"], first["mark"]) == (6, "base:star_mark")


@pytest.mark.parametrize(
    ("die", "after"), [("light", "333456"), ("odd", "525456"), ("harlequin_die", "w5555w")]
)
def test_the_highest_value_is_of_a_side_that_comes_up_and_is_not_wild(die, after):
    assert sides(used("rasp", f"3:{die} 2"), 0, 0) == after
