"""The dice with other sides or other sparks. A Shamrock gives 10 points a spark, times the hand's power."""

import pytest

from game.testing import content_with
from systems.definitions.pieces import DieDef
from tests.data.base.scenes import Scene, made, sides


def test_journey_has_twenty_four_dice_that_look_different():
    dice = [die for die in content_with().all(DieDef, "main") if die.id.startswith("base:")]
    assert len({die.colour for die in dice}) == len(dice) == 24
    assert len(content_with().all(DieDef, "classic")) == 8


@pytest.mark.covers("seesaw_die", "bridge_die", "snake_die", "tall_die", "octo_die", "prism_die", "royal_die")
@pytest.mark.parametrize(
    ("plot", "cut", "gains"),
    [
        ("6:seesaw_die 6", "111666", made()),
        ("3:bridge_die 1 2 4", "233445", made(points=37)),
        ("3:bridge_die 3", "233445", made()),
        ("1:snake_die 1", "111123", made(mult=0.3)),
        ("7:tall_die 7:tall_die", "566778", made(points=30)),
        ("8:octo_die 8:octo_die", "12345678", made(points=2 * 8 * 3 * 1.5)),
        ("3:prism_die 3", "345678ww", made(mult=0.5)),
        ("6:royal_die 1", "623456", made(xmult=1.5)),
        ("5:royal_die 1", "623456", made()),
    ],
)
def test_a_die_has_its_sides_and_pays_its_way(plot, cut, gains):
    scene = Scene(plot)
    assert (sides(scene, 0, 0), scene.pulse()) == (cut, gains)


@pytest.mark.covers("harlequin_die")
def test_a_harlequin_turns_from_its_wild_sides():
    scene = Scene("1:harlequin_die 4").throw()
    scene.do("choose", die=0, face=4)
    assert (sides(scene, 0, 0), scene.bank()) == ("w2345w", 27)


@pytest.mark.covers("clay_die")
def test_clay_grows_once_a_round():
    scene = Scene("2:clay_die+blue 2")
    scene.pulse()
    assert sides(scene, 0, 0) == "222334"


@pytest.mark.covers("coin_die")
@pytest.mark.parametrize(("face", "money"), [(1, 2), (6, 2), (3, 0)])
def test_a_coin_die_pays_for_its_marked_sides(face, money):
    scene = Scene(f"{face}:coin_die")
    scene.pulse()
    assert scene.money == money


@pytest.mark.covers("bishop_die", "lance_die", "storm_die", "glowworm_die", "ghost_die")
@pytest.mark.parametrize(
    ("plot", "sparks"),
    [
        ("5 5:bishop_die .\n. . shamrock", 1),
        ("5 5:lance_die . shamrock", 1),
        ("5 5 . shamrock", 0),
        ("5 5:storm_die shamrock", 2),
        ("5 5 1:glowworm_die shamrock", 1),
        ("5 5 0:ghost_die shamrock", 1),
        ("5 5 0:storm_die shamrock", 0),
    ],
)
def test_some_dice_spark_differently(plot, sparks):
    assert Scene(plot).pulse() == made(points=sparks * 15)
