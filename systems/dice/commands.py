"""Commands on the dice of a round: roll, reroll, lock, unlock and choose."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, Self

from components.core import Entity
from components.dice import FACES, Chosen, Locked, Tamed, Wild
from components.events import LockChanged
from components.progress import Round
from systems.dice.faces import face_of, held_face, show_face
from systems.dice.throwing import throwable
from systems.engine.activation import announce
from systems.engine.command import Command, Position, entry_at
from systems.engine.errors import Refused
from systems.engine.figures import OFF
from systems.engine.places import cell_of, dice
from systems.engine.schedule import Phase, run_phase
from systems.engine.world import World
from systems.progress.rounds import check_rolled, rerolls_left
from systems.vocabulary.model import Face


class Roll(Command):
    """Throw every die, and fix the plot until the round ends."""

    verb = "roll"

    def check(self, world: World) -> None:
        if world.one(Round).rolled:
            raise Refused("The dice are already rolled: reroll or bank.")

    def apply(self, world: World) -> None:
        run_phase(world, Phase.ROLL)
        run_phase(world, Phase.THROW)


class Reroll(Command):
    """Spend a reroll to throw the unlocked dice."""

    verb = "reroll"

    def check(self, world: World) -> None:
        check_rolled(world)
        if not rerolls_left(world):
            raise Refused("No rerolls left.")
        if not throwable(world):
            raise Refused("Every die is locked or held.")

    def apply(self, world: World) -> None:
        now = world.one(Round)
        world.put(replace(now, rerolls_spent=now.rerolls_spent + 1))
        run_phase(world, Phase.THROW)
        announce(world, "reroll")


class OnDie(Command):
    die: Position

    def landed_die(self, world: World) -> Entity:
        die = entry_at(dice(world), self.die, "die")
        check_rolled(world)
        if held_face(world, die):
            raise Refused("That die is held for the whole level.")
        if face_of(world, die) is None:
            raise Refused("That die has not been thrown yet.")
        return die


class LockChange(OnDie):
    locks: ClassVar[bool]

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        pool = dice(world) if world.one(Round).rolled else ()
        return (cls(die=position) for position, die in enumerate(pool) if world.has(die, Locked) != cls.locks)

    def check(self, world: World) -> None:
        if world.has(self.landed_die(world), Locked) == self.locks:
            raise Refused("That die is already locked." if self.locks else "That die is not locked.")

    def apply(self, world: World) -> None:
        die = dice(world)[self.die]
        if self.locks:
            world.add(die, Locked())
        else:
            world.remove(die, Locked)
        world.emit(LockChanged(die, world.kind(die), cell_of(world, die), self.locks))


class Lock(LockChange):
    """Keep a die out of the next reroll."""

    verb = "lock"
    locks = True


class Unlock(LockChange):
    """Let a die be rerolled again."""

    verb = "unlock"
    locks = False


def is_choosable(world: World, die: Entity) -> bool:
    return world.has(die, Wild) and not world.has(die, Tamed) and not world.figure(OFF, die)


class Choose(OnDie):
    """Turn a Wild to any face."""

    verb = "choose"
    face: Face

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        wilds = [position for position, die in enumerate(dice(world)) if world.has(die, Wild)]
        return (cls(die=position, face=face) for position in wilds for face in FACES)

    def check(self, world: World) -> None:
        die = self.landed_die(world)
        if not world.has(die, Wild):
            raise Refused("Only a Wild die can be turned.")
        if world.has(die, Tamed):
            raise Refused("That Wild was turned for a push, and stays as it lands until the round ends.")
        if not is_choosable(world, die):
            raise Refused("That Wild is switched off.")

    def apply(self, world: World) -> None:
        die = dice(world)[self.die]
        chosen = world.get(die, Chosen) or Chosen(face_of(world, die) or self.face)
        if chosen.landed == self.face:
            world.remove(die, Chosen)
        else:
            world.add(die, chosen)
        show_face(world, die, self.face)
