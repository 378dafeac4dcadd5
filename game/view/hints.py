"""What the map hints at for each of its dots."""

from typing import NamedTuple

from components.core import Number
from components.progress import Route
from systems.definitions.pieces import ModifierDef
from systems.definitions.worlds import ClimateDef, WorldDef
from systems.progress.encounters import encounter_of_dot
from systems.progress.map_bosses import map_bosses
from systems.world.world import World


class Hint(NamedTuple):
    """`favours` and `stunts` are the climate's traits, and `toll` is the boss's."""

    climate: str | None
    favours: str | None
    stunts: str | None
    encounter: str | None
    boss: str | None
    toll: Number


Hints = tuple[tuple[Hint, ...], ...]


def map_hints(world: World) -> Hints:
    bosses = map_bosses(world)
    return tuple(
        tuple(_hint(world, column, row, bosses.get((column, row))) for row in range(len(dots)))
        for column, dots in enumerate(world.one(Route).columns)
    )


def _hint(world: World, column: int, row: int, boss: str | None) -> Hint:
    content, place = world.content, world.one(Route).columns[column][row].world
    kind = content.get(place, WorldDef).climate if place else None
    climate = content.get(kind, ClimateDef) if kind else None
    return Hint(
        climate=kind,
        favours=climate.favours if climate else None,
        stunts=climate.stunts if climate else None,
        encounter=encounter_of_dot(world, column, row),
        boss=boss,
        toll=content.get(boss, ModifierDef).toll if boss else 1,
    )
