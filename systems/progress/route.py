"""The run's map, and the player's way across it."""

from dataclasses import replace

from components.core import Kind, Scoped
from components.events import Travelled
from components.modifiers import WorldModifier
from components.progress import Route
from systems.definitions.rules import difficulty_of, mode_of
from systems.definitions.worlds import ClimateDef, WorldDef
from systems.engine.registrar import Registrar
from systems.engine.spawning import end_scope, spawn_defined
from systems.progress.map_drawing import extend, weave
from systems.progress.modifiers import apply_modifier
from systems.store.cache import cached
from systems.world.world import World

_ENDLESS_COLUMNS = 3


def _world_ids(world: World) -> list[str]:
    return [place.id for place in world.content.all(WorldDef, mode_of(world).pool)]


def weave_map(world: World) -> None:
    """Draw the whole map, if the run has a difficulty to say how long it is."""
    difficulty, worlds = difficulty_of(world), _world_ids(world)
    if difficulty is not None and worlds:
        world.put(Route(weave(world.draws("map").below, worlds, difficulty.worlds)))


def extend_map_to(world: World, column: int) -> None:
    route = world.one(Route)
    if 0 < len(route.columns) <= column:
        more = column - len(route.columns) + _ENDLESS_COLUMNS
        worlds = _world_ids(world) or [dot.world for dot in route.columns[-1] if dot.world]
        world.put(replace(route, columns=extend(world.draws("map").below, worlds, route.columns, more)))


def ways_onward(world: World) -> tuple[int, ...]:
    route = world.one(Route)
    column, row = route.position
    return route.columns[column][row].next


def travel_to(world: World, row: int) -> None:
    route = world.one(Route)
    position = (route.position[0] + 1, row)
    place = world.content.get(route.columns[position[0]][row].world or "", WorldDef)
    world.put(replace(route, position=position, world=place.id))
    world.emit(Travelled(place.id, position))
    for modifier in (place.boon, place.burden):
        apply_modifier(world, modifier, "world", WorldModifier())
    if place.climate:
        spawn_defined(world, place.climate, Scoped("world"))


@cached(Scoped, Kind)
def climate_of(world: World) -> ClimateDef | None:
    in_force = (world.definition(entity) for entity, _ in world.query(Scoped, having=(Kind,)))
    return next((each for each in in_force if isinstance(each, ClimateDef)), None)


def leave_world(world: World) -> None:
    """End the world's boon and burden, and make sure that the map goes on."""
    end_scope(world, "world")
    world.put(replace(world.one(Route), world=None))
    extend_map_to(world, world.one(Route).position[0] + 1)


def register(game: Registrar) -> None:
    game.component("route", Route)
    game.event(Travelled)
