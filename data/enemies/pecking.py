"""Stealing the sides of dice, and giving them back."""

from dataclasses import dataclass

from game.api import (
    Aimed,
    Context,
    Cut,
    Destroyed,
    Entity,
    Mod,
    Sides,
    Words,
    World,
    forge,
    is_present,
    values_of,
)

BLANK = 0
SIDES_LEFT = 4
"""A die keeps this many sides, so that the dice can always match and fight back."""


@dataclass(frozen=True)
class Theft:
    die: Entity
    side: int
    value: int
    wild: bool


@dataclass(frozen=True)
class Hoard:
    thefts: tuple[Theft, ...] = ()


def peckable(world: World, entity: Entity) -> bool:
    """It is a die with a side to spare."""
    return sum(value != BLANK for value in values_of(world, entity)) > SIDES_LEFT


class Peck(Aimed):
    """Blanks the highest side of dice, until the thief is destroyed. A die keeps four sides."""

    acts_on = "die"

    def suits(self, context: Context, target: Entity) -> bool:
        return peckable(context.world, target)

    def act(self, context: Context, target: Entity) -> Entity:
        world, thief, values = context.world, context.holder, values_of(context.world, target)
        side = values.index(max(values)) + 1
        theft = Theft(target, side, max(values), side in world.of(target, Sides).wild)
        world.add(thief, Hoard((*world.of(thief, Hoard).thefts, theft)))
        forge(world, target, {side: Cut(BLANK)}, context.source)
        return target

    def describe(self, words: Words) -> str:
        return f"blanks the highest side of {self.whom(words)}, until it is slain"


def give_back(world: World, event: Destroyed) -> None:
    """A side that the player has recut since then stays as it is."""
    for theft in world.of(event.entity, Hoard).thefts:
        values = values_of(world, theft.die) if is_present(world, theft.die) else ()
        if theft.side <= len(values) and values[theft.side - 1] == BLANK:
            forge(world, theft.die, {theft.side: Cut(theft.value, theft.wild)})


def register(mod: Mod) -> None:
    mod.component(Hoard, name="hoard")
    mod.effect(Peck, name="peck")
    mod.filter(peckable, "sound {}", "pecked {}", name="peckable")
    mod.listener(Destroyed, give_back)
