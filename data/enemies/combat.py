"""Health, wounds and bounties."""

from collections.abc import Callable
from dataclasses import dataclass

from game.api import (
    Aimed,
    Context,
    Destroyed,
    Entity,
    Figure,
    Happened,
    Mod,
    Phase,
    Played,
    Proposal,
    Scaling,
    Spawned,
    Words,
    World,
    announce,
    cell_of,
    destroy,
    dice,
    distance,
    face_of,
    gain,
    is_present,
    permit,
    resolve,
)

from .hostility import Enemy

DAMAGE = Figure(
    "enemies:damage", 0, "damage", per_entity=True, multiplied="{who} deals {n} damage to enemies"
)
BOUNTY = Figure("enemies:bounty", 0, "bounties", unit="$", added="bounties pay {n}")
BESIDE = 2
"""The squared distance to a corner of KING 1."""


@dataclass(frozen=True)
class Wounds:
    taken: int = 0


@dataclass(frozen=True)
class Kills:
    """On the run itself."""

    count: int = 0


@dataclass(frozen=True)
class Wounding(Proposal):
    name = "enemies:wound"
    damage: int


@dataclass(frozen=True)
class Wounded(Happened):
    type = "enemies:wounded"
    damage: int
    health: int


@dataclass(frozen=True)
class Slain(Happened):
    type = "enemies:slain"
    bounty: int


def full_health(world: World, enemy: Entity) -> int:
    return world.of(enemy, Enemy).health_at(world.level(enemy))


def health(world: World, enemy: Entity) -> int:
    return max(0, full_health(world, enemy) - world.of(enemy, Wounds).taken)


def bounty(world: World, enemy: Entity) -> int:
    """One that an effect made is worth little, or breeding them would be a trade."""
    own = world.of(enemy, Enemy).bounty_at(world.level(enemy))
    return 1 if world.has(enemy, Spawned) else world.figure(BOUNTY, base=own)


def wound(world: World, enemy: Entity, damage: int, cause: Entity) -> bool:
    """The mechanic: it can be prevented, it is heard, and it kills at 0 health."""
    blow = permit(world, Wounding(enemy, cause, damage)) if damage > 0 else None
    if blow is None:
        return False
    world.add(enemy, Wounds(world.of(enemy, Wounds).taken + blow.damage))
    world.emit(Wounded(enemy, world.kind(enemy), cell_of(world, enemy), blow.damage, health(world, enemy)))
    announce(world, "enemies:wounded", enemy, cause=cause)
    if health(world, enemy) == 0:
        destroy(world, enemy, cause)
    return True


def strike(world: World) -> None:
    """Every matched die wounds the enemies in its KING 1 by its face. A flop has played no hands."""
    enemies = [enemy for enemy, _ in world.query(Enemy)]
    if not enemies:
        return
    matched = {die for hand in world.one(Played).hands if len(hand.dice) > 1 for die in hand.dice}
    for die in [die for die in dice(world) if die in matched]:
        for enemy in enemies:
            if _are_beside(world, die, enemy):
                wound(world, enemy, world.figure(DAMAGE, die, base=face_of(world, die) or 0), die)
        resolve(world)


def _are_beside(world: World, first: Entity, second: Entity) -> bool:
    here, there = (cell_of(world, e) if is_present(world, e) else None for e in (first, second))
    return here is not None and there is not None and distance(here, there) <= BESIDE


def pay_bounty(world: World, event: Destroyed) -> None:
    """However an enemy dies, it pays."""
    if world.has(event.entity, Enemy):
        reward = bounty(world, event.entity)
        world.put(Kills(world.one(Kills).count + 1))
        world.emit(Slain(event.entity, event.kind, event.at, reward))
        gain(world, "money", reward, event.entity)


class Wound(Aimed):
    """Wounds enemies by `amount`."""

    acts_on = "item"
    amount: Scaling

    def suits(self, context: Context, target: Entity) -> bool:
        return context.world.has(target, Enemy)

    def act(self, context: Context, target: Entity) -> Entity | None:
        damage = context.world.figure(DAMAGE, context.holder, base=self.amount.at(context.level))
        return target if wound(context.world, target, damage, context.source) else None

    def describe(self, words: Words) -> str:
        return f"wounds {self.whom(words)} by {int(self.amount.at(words.level))}"


def kills(context: Context) -> int:
    """The enemies slain so far this run."""
    return context.world.one(Kills).count


def _of_enemies(read: Callable[[World, Entity], int]) -> Callable[[World, Entity], int | None]:
    return lambda world, item: read(world, item) if world.has(item, Enemy) else None


def register(mod: Mod) -> None:
    mod.component(Wounds, name="wounds")
    mod.component(Kills, name="kills")
    mod.figure(DAMAGE)
    mod.figure(BOUNTY)
    mod.proposal(Wounding, "being wounded")
    mod.event(Wounded)
    mod.event(Slain)
    mod.trigger("wounded", "when {who} is wounded", "An enemy lost health.", subject="item")
    mod.effect(Wound, name="wound")
    mod.counter(kills, "enemy slain this run", "enemies slain this run", name="kills")
    mod.system(Phase.BANK, strike, after="pulse_plot")
    mod.listener(Destroyed, pay_bounty)
    for read in (health, full_health, bounty):
        mod.state_field(read.__name__, _of_enemies(read), on="items")
