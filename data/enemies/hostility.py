"""What makes an item an enemy, and what the player may not do to one."""

from dataclasses import dataclass

from game.api import (
    Cell,
    Command,
    Created,
    Definition,
    Entity,
    Foreign,
    ItemRef,
    Mod,
    Move,
    Refused,
    Rotate,
    Transform,
    Transformed,
    Words,
    World,
    tr,
)

HEALTH_A_LEVEL = 4
"""This is about what one matched die deals, so each rank asks for a wider siege or a longer one."""


@dataclass(frozen=True)
class Enemy:
    """Its figures at level 1. It arrives by itself from `from_world` on, if it is in the `enemies` pool.

    Dice wound one that is `armoured` only from its corners.
    """

    health: int = 10
    bounty: int = 3
    from_world: int = 2
    armoured: bool = False

    def health_at(self, level: int) -> int:
        return self.health + HEALTH_A_LEVEL * (level - 1)

    def open_cells(self, at: Cell) -> list[Cell]:
        """Return the cells from which dice would wound it there, in reading order."""
        steps = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if ((x and y) if self.armoured else (x or y))]
        return [(at[0] + x, at[1] + y) for x, y in steps]

    def bounty_at(self, level: int) -> int:
        return self.bounty + level - 1

    def describe(self, words: Words) -> str:
        armour = " Only dice at its corners wound it." * self.armoured
        return f"An enemy, with {self.health_at(words.level)} health.{armour}"


@dataclass(frozen=True)
class Haunts:
    """`anchor` is the kind of item that it arrives with, and dies with."""

    anchor: ItemRef

    def describe(self, words: Words) -> str:
        return f"It cannot be harmed, and dies when its {words.name(self.anchor)} does."


def enemy(world: World, entity: Entity) -> bool:
    """It is an enemy."""
    return world.has(entity, Enemy)


def enemy_in(definition: Definition) -> Enemy | None:
    return next((part for part in getattr(definition, "components", ()) if isinstance(part, Enemy)), None)


def estrange(world: World, event: Created | Transformed) -> None:
    """To the engine an enemy is `Foreign`: it pulses on a flop, slots ignore it, and nothing copies it."""
    if world.has(event.entity, Enemy):
        world.add(event.entity, Foreign())


def _forbidden(deed: str) -> str:
    reasons = {
        "sell": tr("You cannot sell an enemy."),
        "upgrade": tr("You cannot upgrade an enemy."),
        "move": tr("You cannot move an enemy."),
        "rotate": tr("You cannot rotate an enemy."),
    }
    reason = reasons.get(deed) or tr("You cannot {deed} an enemy.", deed=deed)
    return tr("{reason} Set dice beside it, and match them.", reason=reason)


def refuse_trade(world: World, command: Command) -> None:
    if world.has(command.subject(world), Enemy):
        raise Refused(_forbidden(command.verb))


def refuse_handling(world: World, proposal: Move | Rotate) -> None:
    """Effects may still shove an enemy about."""
    if proposal.cause is None and world.has(proposal.entity, Enemy):
        raise Refused(_forbidden(proposal.name))


def refuse_taming(world: World, proposal: Transform) -> None:
    if world.has(proposal.entity, Enemy):
        raise Refused(tr("An enemy stays an enemy."))


def register(mod: Mod) -> None:
    mod.component(Enemy, Enemy.describe, name="enemy")
    mod.filter(enemy, "enemy {}", "friendly {}", name="enemy")
    mod.listener(Created, estrange)
    mod.listener(Transformed, estrange)
    for verb in ("sell", "merge", "upgrade"):
        mod.interceptor(verb, refuse_trade)
    mod.interceptor(Move, refuse_handling)
    mod.interceptor(Rotate, refuse_handling)
    mod.interceptor(Transform, refuse_taming)
    mod.state_field("enemy", lambda world, item: enemy(world, item) or None, on="items")
    mod.catalog_field("enemy", lambda definition: True if enemy_in(definition) else None)
