"""Each system of a throw, alone."""

from fractions import Fraction

from components.dice import Chosen, Die, Locked, Pulsed, Rigged, Tamed, Thrown
from components.events import DiceThrown
from components.glass import Fragile
from components.modifiers import Boost
from game.testing import run_system
from systems.dice.glass import shatter_glass
from systems.dice.throwing import copy_echoes, draw_faces, gather_dice, invert_faces, land_dice, turn_mirrors
from systems.engine.spawning import add_boost
from systems.store.places import dice
from tests.systems.worlds import faces, with_dice


def test_draw_faces():
    world = with_dice(6, 6, 6, kinds=["light", "light", "light"])
    locked, held, free = dice(world)
    world.add(locked, Locked())
    add_boost(world, Boost("held", set=5, host=held), "level")
    run_system(world, draw_faces)
    assert faces(world) in ([6, 5, 1], [6, 5, 2], [6, 5, 3])
    assert world.one(Thrown).dice == (free,)


def test_draw_faces_uses_a_rig_once():
    world = with_dice(1, kinds=["light"])
    world.put(Rigged((6,)))
    run_system(world, draw_faces)
    assert faces(world) == [6]
    run_system(world, draw_faces)
    assert faces(world) != [6]


def test_turn_mirrors():
    world = with_dice(1, 1, 1, kinds=["mirror", "normal", "mirror"], thrown=2)
    run_system(world, turn_mirrors)
    assert faces(world) == [6, 1, 1]


def test_copy_echoes():
    world = with_dice(1, 4, 2, kinds=["echo", "normal", "echo"], thrown=2)
    run_system(world, copy_echoes)
    assert faces(world) == [4, 4, 2]


def test_invert_faces():
    world = with_dice(1, 2, thrown=1)
    add_boost(world, Boost("inverted", set=1), "level")
    run_system(world, invert_faces)
    assert faces(world) == [6, 2]


def test_land_dice():
    world = with_dice(3, 4, thrown=1)
    assert run_system(world, land_dice) == [DiceThrown(dice(world)[:1], (3,), (3,))]
    assert world.query(Thrown) == []


def test_gather_dice():
    world = with_dice(3)
    marks = (Locked(), Chosen(1), Tamed(), Pulsed())
    for mark in marks:
        world.add(dice(world)[0], mark)
    run_system(world, gather_dice)
    assert world.of(dice(world)[0], Die).face is None and not any(world.query(type(mark)) for mark in marks)


def test_shatter_glass():
    world = with_dice(1, 1, kinds=["glass", "glass"])
    for die in dice(world):
        world.add(die, Fragile(Fraction(1)))
    world.add(dice(world)[0], Pulsed())
    run_system(world, shatter_glass)
    assert list(map(world.kind, dice(world))) == ["base:normal", "base:glass"]
