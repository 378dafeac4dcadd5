"""The prizes that follow a miniboss or a boss."""

from components.economy import Option
from systems.economy.shelves import draw_shelf
from systems.engine.world import World
from systems.progress.rules import mode_of, rank_of_level


def offer_prizes(world: World) -> bool:
    """Lay out the prizes for the level just won. False if it has none."""
    rank = rank_of_level(world)
    kinds: list[str] = []
    for shelf in mode_of(world).prizes.get(rank, ()) if rank else ():
        kinds += draw_shelf(world, shelf, world.draws("prizes"), shelf.count, kinds)
    for kind in kinds:
        world.spawn(Option(kind))
    return bool(kinds)
