"""Wild dice and wild sides, which the player turns."""

from collections.abc import Iterable
from typing import Self

from components.core import Entity
from components.dice import Chosen, Die, Sides, Tamed, Wild
from systems.dice.commands import OnDie
from systems.dice.faces import check_in_play, show, showing, values_in_play
from systems.engine.registrar import Registrar
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.places import dice
from systems.world.figures import OFF
from systems.world.model import Face
from systems.world.working import face_of, side_up
from systems.world.world import World


def _shows_a_wild_side(world: World, die: Entity) -> bool:
    sides = world.get(die, Sides)
    return sides is not None and side_up(world, die) in sides.wild


def is_wild(world: World, die: Entity) -> bool:
    return world.has(die, Wild) or _shows_a_wild_side(world, die)


def is_tame(world: World, die: Entity) -> bool:
    """Whether it cannot be turned, even if it is wild."""
    return world.has(die, Tamed) or bool(world.figure(OFF, die))


def is_choosable(world: World, die: Entity) -> bool:
    return is_wild(world, die) and not is_tame(world, die)


class Choose(OnDie):
    """Turn a Wild to any face."""

    verb = "choose"
    face: Face

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        wilds = [position for position, die in enumerate(dice(world)) if is_wild(world, die)]
        return (cls(die=position, face=face) for position in wilds for face in values_in_play(world))

    def check(self, world: World) -> None:
        die = self.landed_die(world)
        if not is_wild(world, die):
            raise Refused(tr("Only a Wild die, or one that shows a wild side, can be turned."))
        if world.has(die, Tamed):
            raise Refused(tr("That Wild was turned for a push, and stays as it lands until the round ends."))
        if not is_choosable(world, die):
            raise Refused(tr("That Wild is switched off."))
        check_in_play(world, self.face)

    def apply(self, world: World) -> None:
        die = dice(world)[self.die]
        chosen = world.get(die, Chosen) or Chosen(face_of(world, die) or 0)
        if chosen.landed == self.face:
            world.remove(die, Chosen)
        else:
            world.add(die, chosen)
        stays_up = _shows_a_wild_side(world, die)
        show(world, die, Die(self.face, side_up(world, die)) if stays_up else showing(world, die, self.face))


def tame_wilds(world: World) -> None:
    """Tame each Wild that is turned at a push."""
    for die, _ in world.query(Chosen):
        world.add(die, Tamed())


def register(game: Registrar) -> None:
    game.component(
        "wild",
        Wild,
        "After a throw, turn it to any face. Once turned and pushed, it can't turn again that round.",
    )
    game.component("chosen", Chosen)
    game.component("tamed", Tamed)
    game.command(Choose)
