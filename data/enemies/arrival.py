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

from .hostility import enemy_in

ARRIVALS = Figure("enemies:arrivals", 1, "the enemies that arrive in a world", added="{n} to enemies a world")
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


def arrives_at(world: World, level: int) -> bool:
    """The worlds have 0, 1, 2, 4 and then 5 arrivals. They take the levels with no guard first."""
    mode = mode_of(world)
    steps = sorted(range(1, mode.cycle + 1), key=lambda step: mode.guard_rule(step) is not None)
    arrivals = world.figure(ARRIVALS, base=(world_number(world, level) - 1) * 4 // 3)
    return (level - 1) % mode.cycle + 1 in steps[:arrivals]


def announce_enemy(world: World) -> None:
    """Say which enemy comes at the next level. They haunt only a map's worlds, at level 1 in the second."""
    level = world.one(Progress).level
    if world.one(Route).world is None or level == last_level(world) or not arrives_at(world, level + 1):
        return
    number = world_number(world, level + 1)
    pool = world.content.all(ItemDef, POOL)
    kinds = [item.id for item in pool if (enemy := enemy_in(item)) and enemy.from_world <= number]
    if kinds and (kind := world.pick(kinds, STREAM)):
        world.spawn(Upcoming(level + 1, kind, item_level=max(1, number - 1)))
        world.emit(Sighted(world.content[kind].name))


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
    at = world.pick([cell for cell in cells if _can_be_surrounded(world, cell)] or cells, STREAM)
    if at is None:
        return None
    make_slot(world, at)
    enemy = place_item(world, kind, at, level)
    world.emit(Arrived(enemy, kind, at, world.content[kind].name))
    return enemy


def _can_be_surrounded(world: World, at: Cell) -> bool:
    """At the end of a spur, too few dice could reach it."""
    around = ((at[0] + x, at[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)
    return sum(slot_at(world, cell) is not None for cell in around) >= 3


def register(mod: Mod) -> None:
    mod.figure(ARRIVALS)
    mod.event(Sighted)
    mod.event(Arrived)
    mod.system(Phase.LEVEL_START, admit_enemies, after="set_stakes")
    mod.system(Phase.LEVEL_START, announce_enemy, after="admit_enemies")
