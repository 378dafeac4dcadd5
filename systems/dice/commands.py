"""Commands on the dice of a round: roll, reroll, lock and unlock."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, Self

from components.core import Entity
from components.dice import Locked
from components.events import LockChanged
from components.progress import Round
from systems.dice.faces import held_face
from systems.dice.rerolls import check_rolled, rerolls_left
from systems.dice.throwing import throwable
from systems.engine.activation import announce
from systems.engine.command import Command, Position, entry_at
from systems.engine.registrar import Registrar
from systems.engine.schedule import Phase, run_phase
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.places import cell_of, dice
from systems.world.working import face_of
from systems.world.world import World


class Roll(Command):
    """Throw every die, and fix the plot until the round ends."""

    verb = "roll"

    def check(self, world: World) -> None:
        if world.one(Round).rolled:
            raise Refused(tr("The dice are already rolled: reroll or bank."))

    def apply(self, world: World) -> None:
        run_phase(world, Phase.ROLL)
        run_phase(world, Phase.THROW)


class Reroll(Command):
    """Spend a reroll to throw the unlocked dice."""

    verb = "reroll"

    def check(self, world: World) -> None:
        check_rolled(world)
        if not rerolls_left(world):
            raise Refused(tr("No rerolls left."))
        if not throwable(world):
            raise Refused(tr("Every die is locked or held."))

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
            raise Refused(tr("That die is held for the whole level."))
        if face_of(world, die) is None:
            raise Refused(tr("That die has not been thrown yet."))
        return die


class LockChange(OnDie):
    locks: ClassVar[bool]

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        pool = dice(world) if world.one(Round).rolled else ()
        return (cls(die=position) for position, die in enumerate(pool) if world.has(die, Locked) != cls.locks)

    def check(self, world: World) -> None:
        if world.has(self.landed_die(world), Locked) == self.locks:
            raise Refused(tr("That die is already locked.") if self.locks else tr("That die is not locked."))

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


def register(game: Registrar) -> None:
    game.component("locked", Locked)
    game.event(LockChanged)
    game.trigger("reroll", "each reroll", "Dice have landed after a reroll.", label="Reroll")
    game.command(Roll, Reroll, Lock, Unlock)
    game.preventable("reroll", "forbids rerolling")
