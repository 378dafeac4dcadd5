"""Worlds of a few entities, for running one system alone."""

from components.dice import Die, Thrown
from game.testing import bare_world
from systems.dice.pool import place_die
from systems.store.places import dice


def with_dice(*showing, kinds=(), thrown=0, mode="journey"):
    """The first `thrown` of the dice are in the air."""
    world = bare_world(mode=mode)
    for x, (face, kind) in enumerate(zip(showing, kinds or ["normal"] * len(showing), strict=True)):
        die = place_die(world, f"base:{kind}", (x, 0))
        world.add(die, Die(face))
    world.put(Thrown(dice(world)[:thrown]))
    return world


def holding(*components, mode="journey"):
    """A world whose run has these components."""
    world = bare_world(mode=mode)
    for component in components:
        world.put(component)
    return world


def faces(world):
    return [world.of(die, Die).face for die in dice(world)]
