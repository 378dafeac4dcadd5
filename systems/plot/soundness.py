"""What must be true of any world between commands. Loading a save and the property tests check it."""

from components.core import Attached, Gone, Kind
from components.dice import FACES, Die, Rigged, Weights
from components.plot import HEIGHT, WIDTH, CellActivations, Item, Placed, Slot
from components.progress import Progress
from systems.dice.pool import MOST_DICE
from systems.store.places import dice, on_grid, slot_at
from systems.world.world import World

_HIGHEST_LEVEL = 100_000


def find_fault(world: World) -> str | None:
    slots = [slot.at for _, slot in world.query(Slot)]
    placed = world.query(Placed)
    weights = [world.of(die, Weights).values for die in dice(world)]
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
        "a die has a bad face": any(face not in (None, *FACES) for face in faces),
        "a die has bad weights": any(len(each) != 6 or min(each) < 0 or not any(each) for each in weights),
        "something is attached to nothing": any(
            not world.exists(attached.host) or attached.host == entity
            for entity, attached in world.query(Attached)
        ),
        "something destroyed lingers": bool(world.query(Gone)),
        "its counts do not fit the grid": len(world.one(CellActivations).counts) != WIDTH * HEIGHT,
        "its level is out of range": not 0 <= world.one(Progress).level <= _HIGHEST_LEVEL,
    }
    return next((fault for fault, found in faults.items() if found), None)
