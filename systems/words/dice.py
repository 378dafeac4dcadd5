"""Effects on dice."""

from typing import Annotated, Literal

from pydantic import Field

from components.core import Entity
from components.dice import FACES, Die
from components.plot import Slot
from systems.dice.faces import (
    can_be_turned,
    commonest_face,
    lying_on,
    showing,
    turn_to,
    turned_over,
    values_of,
    weights_of,
)
from systems.dice.pool import has_room_for_die, recast_die, strip_die
from systems.engine.registrar import Registrar
from systems.grammar.context import Context, Words
from systems.grammar.effect import Aimed
from systems.grammar.english import a_or_an
from systems.plot.destroying import destroy
from systems.words.direct import add_die
from systems.world.model import ONE_OR_MORE, DieRef, Face
from systems.world.working import face_of

Kinds = Annotated[tuple[DieRef, ...], ONE_OR_MORE, Field(min_length=1)]

_TURN_WORDS = {
    "up": "adds a pip to {}",
    "down": "takes a pip from {}",
    "over": "turns over {}",
    "random": "throws {} again",
    "commonest": "turns {} to the commonest face on the table",
    "chosen": "turns {} to the face that you choose",
}


class Turn(Aimed):
    """Turns landed dice: to a face, `up`, `down`, `over`, at `random`, to the `commonest` or `chosen` one."""

    acts_on = "die"
    face: Face | Literal["up", "down", "over", "random", "commonest", "chosen"]

    def _result(self, context: Context, die: Entity) -> Die:
        world, now = context.world, face_of(context.world, die) or 0
        if self.face == "over":
            return turned_over(world, die)
        if self.face == "commonest":
            face = commonest_face(world, die)
        elif self.face == "up":
            face = now + (now < max(*values_of(world, die), *FACES))
        elif self.face == "down":
            face = now - (now > 1)
        else:
            face = self.face if isinstance(self.face, int) else context.signal.face or now
        return world.of(die, Die) if face == now else showing(world, die, face)

    def suits(self, context: Context, target: Entity) -> bool:
        if not can_be_turned(context.world, target):
            return False
        return self.face == "random" or self._result(context, target) != context.world.of(target, Die)

    def act(self, context: Context, target: Entity) -> Entity | None:
        world = context.world
        if self.face == "random":
            shown = lying_on(world, target, world.draws("effects").weighted(weights_of(world, target)) + 1)
            if world.outcome.previewing:
                return None
        else:
            shown = self._result(context, target)
        return target if turn_to(world, target, shown, context.source) else None

    def describe(self, words: Words) -> str:
        return _TURN_WORDS.get(str(self.face), f"turns {{}} to {self.face}").format(self.whom(words))


class AddDie(Aimed):
    """Adds dice on free slots, while the pool has room."""

    acts_on = "free"
    kind: Kinds

    def suits(self, context: Context, target: Entity) -> bool:
        return has_room_for_die(context.world)

    def act(self, context: Context, target: Entity) -> Entity | None:
        world = context.world
        kind = world.pick(self.kind) if has_room_for_die(world) else None
        return None if kind is None else add_die(world, kind, world.of(target, Slot).at)

    def describe(self, words: Words) -> str:
        where = f"on {self.whom(words)}" if self.on == "targets" else "in its place"
        return f"adds {a_or_an(words.any_of(self.kind))} {where}"


class RecastDie(Aimed):
    """Turns dice into another `kind`, keeping their upgrades and augments."""

    acts_on = "die"
    kind: Kinds

    def suits(self, context: Context, target: Entity) -> bool:
        return context.world.kind(target) not in self.kind

    def act(self, context: Context, target: Entity) -> Entity | None:
        kind = context.world.pick(self.kind)
        if kind is None:
            return None
        recast_die(context.world, target, kind)
        return target

    def describe(self, words: Words) -> str:
        return f"turns {self.whom(words)} into {a_or_an(words.any_of(self.kind))}"


class StripDie(Aimed):
    """Makes dice bare and plain. Nothing prevents it."""

    acts_on = "die"

    def act(self, context: Context, target: Entity) -> Entity:
        strip_die(context.world, target)
        return target

    def describe(self, words: Words) -> str:
        return f"turns {self.whom(words)} into a bare die, with no upgrades or <augment>augments</augment>"


class DestroyDie(Aimed):
    """Takes dice out of the pool, but never the last."""

    acts_on = "die"

    def act(self, context: Context, target: Entity) -> Entity | None:
        return target if destroy(context.world, target, context.source) else None

    def describe(self, words: Words) -> str:
        return f"destroys {self.whom(words)}"


def register(game: Registrar) -> None:
    game.effect("turn", Turn)
    game.effect("add_die", AddDie)
    game.effect("recast_die", RecastDie)
    game.effect("strip_die", StripDie)
    game.effect("destroy_die", DestroyDie)
