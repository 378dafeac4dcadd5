"""What must be true of any world between commands. Loading a save and the property tests check it."""

from components.core import Attached, Entity, Gone, Kind
from components.dice import BLANK, SIDE_COUNTS, VALUES, Die, Rigged, Side, Sides, Weights
from components.plot import HEIGHT, WIDTH, CellActivations, Item, Placed, Slot
from components.progress import Progress
from systems.dice.pool import MOST_DICE
from systems.store.places import augments_of, dice, on_grid, slot_at
from systems.world.world import World

_HIGHEST_LEVEL = 100_000


def _has_sound_sides(world: World, die: Entity) -> bool:
    sides = world.of(die, Sides)
    marked = (side.face for mark in augments_of(world, die) if (side := world.get(mark, Side)))
    numbers = {*sides.wild, *marked, world.of(die, Die).side}
    return (
        len(sides.values) in SIDE_COUNTS
        and set(sides.values) <= {BLANK, *VALUES}
        and numbers <= {None, *range(1, len(sides.values) + 1)}
    )


def _has_sound_weights(world: World, die: Entity) -> bool:
    weights = world.of(die, Weights).values
    return len(weights) == len(world.of(die, Sides).values) and any(weights) and min(weights) >= 0


def find_fault(world: World) -> str | None:
    slots = [slot.at for _, slot in world.query(Slot)]
    placed = world.query(Placed)
    faces = [*(world.of(die, Die).face for die in dice(world)), *world.one(Rigged).faces]
    faults = {
        "a slot is off the grid": not all(map(on_grid, slots)),
        "two slots share a cell": len(set(slots)) < len(slots),
        "two things share a cell": len({place.at for _, place in placed}) < len(placed),
        "something stands on no slot": any(slot_at(world, place.at) is None for _, place in placed),
        "something is neither an item nor a die": any(
            world.has(entity, Item) == world.has(entity, Die) or not world.has(entity, Kind)
            for entity, _ in placed
        ),
        "the number of dice is out of range": not 1 <= len(dice(world)) <= MOST_DICE,
        "a die has a bad face": any(face not in (None, BLANK, *VALUES) for face in faces),
        "a die has bad sides": not all(_has_sound_sides(world, die) for die in dice(world))
        or bool(world.one(Rigged).sides),
        "a die has bad weights": not all(_has_sound_weights(world, die) for die in dice(world)),
        "something is attached to nothing": any(
            not world.exists(attached.host) or attached.host == entity
            for entity, attached in world.query(Attached)
        ),
        "something destroyed lingers": bool(world.query(Gone)),
        "its counts do not fit the grid": len(world.one(CellActivations).counts) != WIDTH * HEIGHT,
        "its level is out of range": not 0 <= world.one(Progress).level <= _HIGHEST_LEVEL,
    }
    return next((fault for fault, found in faults.items() if found), None)
