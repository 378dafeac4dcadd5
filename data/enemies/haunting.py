"""An enemy that cannot be harmed, and lives for as long as another does."""

from dataclasses import dataclass

from game.api import (
    Acquired,
    Destroy,
    Destroyed,
    Entity,
    Mod,
    Refused,
    Slot,
    World,
    cell_of,
    destroy,
    distance,
    is_present,
    occupant_at,
    tr,
)

from .arrival import Arrived, arrive
from .combat import Wounding
from .hostility import Haunts


@dataclass(frozen=True)
class Bound:
    """The very anchor that it arrived with."""

    to: Entity


def bring_anchor(world: World, event: Arrived | Acquired) -> None:
    spirit = occupant_at(world, event.at)
    haunts = world.get(spirit, Haunts)
    if spirit is None or haunts is None or world.kind(spirit) != event.kind:
        return
    anchor = arrive(world, haunts.anchor, world.level(spirit))
    if anchor is None:
        lay_to_rest(world, spirit)
    else:
        world.add(spirit, Bound(anchor))


def release_spirit(world: World, event: Destroyed) -> None:
    """An anchor takes its own spirit with it, or else the nearest that has none."""
    spirits = [e for e, haunts in world.query(Haunts) if haunts.anchor == event.kind and is_present(world, e)]
    own = [spirit for spirit in spirits if world.get(spirit, Bound) == Bound(event.entity)]
    strays = [spirit for spirit in spirits if not world.has(spirit, Bound)]
    strays.sort(key=lambda spirit: distance(event.at or (0, 0), cell_of(world, spirit) or (0, 0)))
    for spirit in own or strays[:1]:
        lay_to_rest(world, spirit)


def lay_to_rest(world: World, spirit: Entity) -> None:
    world.remove(spirit, Haunts)
    destroy(world, spirit)


def refuse_harm(world: World, proposal: Destroy | Wounding) -> None:
    """Destroying a slot would take its item along, so the slot under it is safe too."""
    slot = world.get(proposal.entity, Slot)
    haunts = world.get(occupant_at(world, slot.at) if slot else proposal.entity, Haunts)
    if haunts is not None:
        raise Refused(tr("Go for its {name}.", name=world.content[haunts.anchor].name))


def register(mod: Mod) -> None:
    mod.component(Haunts, Haunts.describe, name="haunts")
    mod.component(Bound, name="bound")
    mod.listener(Arrived, bring_anchor)
    mod.listener(Acquired, bring_anchor)
    mod.listener(Destroyed, release_spirit)
    mod.interceptor(Destroy, refuse_harm)
    mod.interceptor(Wounding, refuse_harm)
