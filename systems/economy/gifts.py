"""Handing over something that has been earned, where the player cannot be asked for a cell."""

from components.plot import HEIGHT, WIDTH
from systems.definitions.rules import mode_of
from systems.economy.acquiring import acquire, check_acquire, destinations
from systems.economy.prices import list_price
from systems.engine.gains import pay
from systems.plot.items import is_owned_unique
from systems.plot.slots import edge_cells, make_slot
from systems.store.errors import Refused
from systems.store.places import distance, free_cells
from systems.world.world import World


def give(world: World, kind: str) -> None:
    """What cannot be had, such as a second of a unique item, is paid for instead."""
    if is_owned_unique(world, kind) or not _hand_over(world, kind):
        pay(world, list_price(world, kind), kind)


def _hand_over(world: World, kind: str) -> bool:
    """On a full plot, an item or a die brings its own slot. False if it still has no room."""
    if world.content[kind].type in ("item", "die") and not free_cells(world):
        for cell in sorted(edge_cells(world), key=lambda cell: distance((WIDTH // 2, HEIGHT // 2), cell))[:1]:
            make_slot(world, cell, mode_of(world).plain_slot)
    for at in destinations(world, kind, "add"):
        try:
            check_acquire(world, kind, at, "add")
        except Refused:
            continue
        acquire(world, kind, at, "add")
        return True
    return False
