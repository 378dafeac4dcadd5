"""Enemies are announced a level ahead, and then move in."""

from dataclasses import dataclass

from game.api import (
    Cell,
    Definition,
    Entity,
    Event,
    Figure,
    Happened,
    ItemDef,
    Mod,
    Phase,
    Progress,
    Route,
    Spawned,
    Upcoming,
    World,
    edge_cells,
    free_cells,
    last_level,
    make_slot,
    mode_of,
    place_item,
    slot_at,
    world_number,
)

from .hostility import Enemy, enemy_in

ARRIVALS = Figure("enemies:arrivals", 1, "the enemies that arrive in a world", added="{n} to enemies a world")
CROWD = 3
"""No enemy is announced while this many stand, so that a player who is behind can catch up."""
POOL = "enemies"
STREAM = "enemies"
"""A stream of chance of its own, so that the mod shifts neither the dice nor the shops."""


@dataclass(frozen=True)
class Sighted(Event):
    type = "enemies:sighted"
    name: str


@dataclass(frozen=True)
class Arrived(Happened):
    type = "enemies:arrived"
    name: str


@dataclass(frozen=True)
class Met:
    """On the run: the kinds that have been announced."""

    kinds: tuple[str, ...] = ()


def arrives_at(world: World, level: int) -> bool:
    """The worlds have 0, 1, 2, 3 and more arrivals. They take the levels with no guard first."""
    mode = mode_of(world)
    steps = sorted(range(1, mode.cycle + 1), key=lambda step: mode.guard_rule(step) is not None)
    arrivals = world.figure(ARRIVALS, base=world_number(world, level) - 1)
    return mode.step_of(level) in steps[:arrivals]


def announce_enemy(world: World) -> None:
    """Say which enemy comes at the next level. They haunt only a map's worlds, at level 1 in the second."""
    level = world.one(Progress).level
    if world.one(Route).world is None or level == last_level(world) or not arrives_at(world, level + 1):
        return
    number = world_number(world, level + 1)
    pool = world.content.all(ItemDef, POOL)
    if _standing(world, [item.id for item in pool]) >= CROWD:
        return
    kinds = [item.id for item in pool if (enemy := enemy_in(item)) and enemy.from_world <= number]
    met = world.one(Met).kinds
    if kinds and (kind := world.pick([kind for kind in kinds if kind not in met] or kinds, STREAM)):
        world.put(Met((*met, kind)))
        world.spawn(Upcoming(level + 1, kind, item_level=max(1, number - 1)))
        world.emit(Sighted(world.content[kind].name))


def _standing(world: World, kinds: list[str]) -> int:
    return sum(
        world.kind(enemy) in kinds and not world.has(enemy, Spawned) for enemy, _ in world.query(Enemy)
    )


def admit_enemies(world: World) -> None:
    """Let in the enemies announced for this level."""
    for entity, upcoming in world.query(Upcoming):
        if upcoming.level == world.one(Progress).level and enemy_in(
            world.content.get(upcoming.id, Definition)
        ):
            world.delete(entity)
            arrive(world, upcoming.id, upcoming.item_level)


def arrive(world: World, kind: str, level: int) -> Entity | None:
    """It takes a free slot, or brings its own to the plot's edge."""
    cells = free_cells(world) or edge_cells(world)
    figures = enemy_in(world.content.get(kind, Definition)) or Enemy()
    room = {cell: _room_to_besiege(world, figures, cell) for cell in cells}
    at = world.pick([cell for cell in cells if room[cell] == max(room.values())], STREAM)
    if at is None:
        return None
    make_slot(world, at)
    enemy = place_item(world, kind, at, level)
    world.emit(Arrived(enemy, kind, at, world.content[kind].name))
    return enemy


def _room_to_besiege(world: World, enemy: Enemy, at: Cell) -> int:
    """At the end of a spur, too few dice could reach it. Room for four is as good as any."""
    return min(4, sum(slot_at(world, cell) is not None for cell in enemy.open_cells(at)))


def register(mod: Mod) -> None:
    mod.component(Met, name="met")
    mod.figure(ARRIVALS)
    mod.event(Sighted)
    mod.event(Arrived)
    mod.system(Phase.LEVEL_START, admit_enemies, after="set_stakes")
    mod.system(Phase.LEVEL_START, announce_enemy, after="admit_enemies")
