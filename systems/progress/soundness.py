"""What must be true of a run's way between commands. Loading a save checks it."""

from itertools import pairwise

from components.progress import Progress, Route, Rules, Upcoming
from systems.definitions.openings import Outfit
from systems.world.world import World


def find_route_fault(world: World) -> str | None:
    route, content = world.one(Route), world.content
    columns, (column, row) = route.columns, route.position
    places = [dot.world for dots in columns[1:] for dot in dots]
    guards = [upcoming.id for _, upcoming in world.query(Upcoming) if upcoming.rank is not None]
    on_the_map = 0 <= column < len(columns) and 0 <= row < len(columns[column])
    faults = {
        "it began with no dice set": not isinstance(content[world.one(Rules).dice_set], Outfit),
        "a path on its map leads nowhere": any(
            not dot.next or not set(dot.next) <= set(range(len(onward)))
            for dots, onward in pairwise(columns)
            for dot in dots
        ),
        "a dot on its map is no world": any(not place or content[place].type != "world" for place in places),
        "the player is off the map": bool(columns) and not on_the_map,
        "there is nowhere to travel": world.one(Progress).stage == "map" and column >= len(columns) - 1,
        "a guard is no modifier": any(content[guard].type != "modifier" for guard in guards),
    }
    return next((fault for fault, found in faults.items() if found), None)
