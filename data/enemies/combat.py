"""Health, wounds and bounties."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.api import (
    Aimed,
    Cell,
    Context,
    Destroyed,
    Entity,
    Event,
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
    face_of,
    gain,
    is_present,
    permit,
    resolve,
    slot_at,
)

from .hostility import Enemy, Haunts

DAMAGE = Figure(
    "enemies:damage", 0, "damage", per_entity=True, multiplied="{who} deals {n} damage to enemies"
)
BOUNTY = Figure("enemies:bounty", 0, "bounties", unit="$", added="bounties pay {n}")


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
    """Every matched die wounds the enemies open to its cell by its face. A flop has played no hands."""
    enemies = [enemy for enemy, _ in world.query(Enemy)]
    if not enemies:
        return
    matched = {die for hand in world.one(Played).hands if len(hand.dice) > 1 for die in hand.dice}
    for die in [die for die in dice(world) if die in matched]:
        for enemy in enemies:
            if is_present(world, die) and cell_of(world, die) in open_cells(world, enemy):
                wound(world, enemy, world.figure(DAMAGE, die, base=face_of(world, die) or 0), die)
        resolve(world)


def open_cells(world: World, enemy: Entity) -> list[Cell]:
    """Return the slots from which dice can wound it."""
    at = cell_of(world, enemy) if is_present(world, enemy) else None
    if at is None or world.has(enemy, Haunts):
        return []
    return [cell for cell in world.of(enemy, Enemy).open_cells(at) if slot_at(world, cell) is not None]


def coming_wound(events: Sequence[Event], item: Entity) -> int | None:
    return (
        sum(event.damage for event in events if isinstance(event, Wounded) and event.entity == item) or None
    )


def coming_death(events: Sequence[Event], item: Entity) -> bool | None:
    return any(isinstance(event, Slain) and event.entity == item for event in events) or None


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


def _of_enemies(read: Callable[[World, Entity], object]) -> Callable[[World, Entity], object]:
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
    for read in (health, full_health, bounty, open_cells):
        mod.state_field(read.__name__, _of_enemies(read), on="items")
    mod.preview_field("wound", coming_wound)
    mod.preview_field("dies", coming_death)
