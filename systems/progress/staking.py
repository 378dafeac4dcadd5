"""What a choice of an encounter puts at stake. No chance has a say, so it can be named beforehand."""

from collections.abc import Callable, Iterable

from components.core import Entity, Level
from components.dice import Die, Sides
from components.plot import Foreign, Slot
from systems.definitions.ventures import StakeName
from systems.store.language import all_of, tr, tr_plural
from systems.store.places import augments_of, cell_of, dice, items, occupant_at, slots
from systems.world.world import World


def _worth(world: World, thing: Entity) -> tuple[int, bool]:
    """Ranks and augments count as further copies, and a forged die goes before its like."""
    copies = world.of(thing, Level).value + len(augments_of(world, thing))
    return max(1, world.definition(thing).price) * copies, world.get(thing, Sides) not in (None, Sides())


def _by_worth(world: World, things: Iterable[Entity]) -> list[Entity]:
    return sorted(things, key=lambda thing: _worth(world, thing))


def _items(world: World) -> list[Entity]:
    """What no shop sells is worth nothing in a trade."""
    mine = (item for item in items(world) if not world.has(item, Foreign))
    return _by_worth(world, (item for item in mine if world.definition(item).pools))


def _dice(world: World) -> list[Entity]:
    return _by_worth(world, dice(world)) if len(dice(world)) > 1 else []


def _row(world: World, end: Callable[[list[int]], int]) -> list[Entity]:
    """A row cannot be staked if the rest of the plot is too small for the dice."""
    rows = {slot: world.of(slot, Slot).at[1] for slot in slots(world)}
    wanted = end(list(rows.values()))
    row = [slot for slot, y in rows.items() if y == wanted]
    return row if len(rows) - len(row) >= len(dice(world)) else []


_STAKES: dict[StakeName, Callable[[World], list[Entity]]] = {
    "best_item": lambda world: _items(world)[-1:],
    "cheapest_item": lambda world: _items(world)[:1],
    "best_die": lambda world: _dice(world)[-1:],
    "plainest_die": lambda world: _dice(world)[:1],
    "top_row": lambda world: _row(world, min),
    "bottom_row": lambda world: _row(world, max),
}


def staked(world: World, stake: StakeName | None) -> tuple[Entity, ...]:
    return tuple(_STAKES[stake](world)) if stake else ()


def name_stake(world: World, stake: StakeName | None) -> str:
    """As in "your rank 3 Skull". It is empty if the player has nothing of the sort."""
    things = staked(world, stake)
    if not things:
        return ""
    if not world.has(things[0], Slot):
        name, rank = world.definition(things[0]).name, world.of(things[0], Level).value
        if rank > 1:
            return tr("your rank {rank} {name}", rank=rank, name=name)
        # Translators: It is what an encounter puts at stake, as in "Give up your Skull."
        return tr("your {name}", name=name)
    standing = filter(None, (occupant_at(world, cell_of(world, slot)) for slot in things))
    names = [world.definition(each).name for each in standing if not world.has(each, Die)]
    if stake == "top_row":
        row = tr_plural("your top row of {count} slot", "your top row of {count} slots", len(things))
    else:
        row = tr_plural("your bottom row of {count} slot", "your bottom row of {count} slots", len(things))
    return tr("{row}, with {items}", row=row, items=all_of(dict.fromkeys(names))) if names else row
