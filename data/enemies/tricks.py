"""Counts for the Zombie and an effect for the Salamander."""

from dataclasses import dataclass

from game.api import Aimed, Context, Entity, Mod, Phase, Steady, Words, World, destroy

from .hostility import Enemy


@dataclass(frozen=True)
class Age:
    banks: int = 0


def grow_older(world: World) -> None:
    """Count the banks that each enemy has seen, this one included."""
    for enemy, _ in world.query(Enemy):
        world.add(enemy, Age(world.of(enemy, Age).banks + 1))


def age(context: Context) -> int:
    """The rounds for which this enemy has stood on the plot."""
    return context.world.of(context.holder, Age).banks


def ripe(context: Context) -> int:
    """1 if this enemy spreads at the coming bank: every second one at level 1, and each from level 2."""
    return int(context.level > 1 or age(context) % 2 == 1)


class Crumble(Aimed):
    """Destroys slots, each by its own `odds`."""

    acts_on = "slot"
    odds: Steady

    def act(self, context: Context, target: Entity) -> Entity | None:
        falls = context.world.chance(self.odds.at(context.level))
        return target if falls and destroy(context.world, target, context.source) else None

    def describe(self, words: Words) -> str:
        return f"{self.whom(words)} has a {int(self.odds.at(words.level) * 100)}% chance to be destroyed"


def register(mod: Mod) -> None:
    mod.component(Age, name="age")
    mod.system(Phase.BANK, grow_older, before="pulse_plot")
    mod.counter(age, "round", "rounds", name="age")
    mod.counter(ripe, "brood due", "broods due", name="ripe")
    mod.effect(Crumble, name="crumble")
