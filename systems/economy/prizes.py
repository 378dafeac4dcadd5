"""The prizes that follow a miniboss or a boss."""

from components.core import Cell
from components.economy import Option
from components.plot import Placed
from systems.definitions.rules import mode_of, rank_of_level
from systems.economy.shelves import draw_shelf
from systems.engine.registrar import Registrar
from systems.store.places import free_cells, items
from systems.world.figures import Figure
from systems.world.world import World

EXTRA_PRIZES = Figure(
    "extra_prizes", 0, "the further prizes to choose from", high=2, added="{n} prize{s} to choose from"
)


def offer_prizes(world: World) -> bool:
    """Lay out the prizes for the level just won. False if it has none."""
    rank = rank_of_level(world)
    kinds: list[str] = []
    for position, shelf in enumerate(mode_of(world).prizes.get(rank, ()) if rank else ()):
        count = shelf.count + (0 if position else world.figure(EXTRA_PRIZES))
        kinds += draw_shelf(world, shelf, world.draws("prizes"), count, kinds)
    for kind in kinds:
        world.spawn(Option(kind))
    return bool(kinds)


def cells_to_clear(world: World, prize: str) -> list[Cell]:
    """Where an item could be sold to make room for the prize. Nowhere, unless it has no other room."""
    mode = mode_of(world)
    if world.content[prize].type != "item" or free_cells(world) or mode.grows or "sell" in mode.without:
        return []
    return [world.of(item, Placed).at for item in items(world)]


def register(game: Registrar) -> None:
    game.component("option", Option)
    game.figure(EXTRA_PRIZES)
