"""Attaching and removing augments, materials and marks."""

from components.core import Attached, Entity
from components.dice import Die, Side, Sides
from components.events import Augmented
from components.plot import Augment, Doomed, Slot
from components.proposals import ChangeAugment
from systems.definitions.pieces import AugmentDef, MarkDef, MaterialDef
from systems.engine.activation import announce, detach
from systems.engine.proposing import permit
from systems.engine.registrar import Registrar
from systems.engine.spawning import spawn_defined
from systems.store.places import augments_of, cell_of
from systems.world.world import World


def augment_of_kind(world: World, host: Entity, kind: str) -> Entity | None:
    return next((augment for augment in augments_of(world, host) if world.kind(augment) == kind), None)


def material_of(world: World, die: Entity) -> Entity | None:
    return next((a for a in augments_of(world, die) if isinstance(world.definition(a), MaterialDef)), None)


def mark_of(world: World, die: Entity, face: int | None) -> Entity | None:
    return next((a for a in augments_of(world, die) if world.get(a, Side) == Side(face or 0)), None)


def doom_of(world: World, host: Entity) -> int | None:
    """The rounds that it has left, if it is doomed."""
    dooms = (world.get(augment, Doomed) for augment in augments_of(world, host))
    return min((doom.rounds for doom in dooms if doom is not None), default=None)


def would_take(world: World, host: Entity, kind: str, face: int | None = None) -> bool:
    """Whether the augment goes on this sort of host, is of use there, and is not there already."""
    definition = world.content.get(kind, AugmentDef)
    sort = "slot" if world.has(host, Slot) else "die" if world.has(host, Die) else "item"
    if isinstance(definition, MarkDef):
        mark = mark_of(world, host, face)
        return (
            sort == "die"
            and face in range(1, len(world.of(host, Sides).values) + 1)
            and (mark is None or world.kind(mark) != kind)
        )
    shape = world.definition(host).shape
    if definition.only_alters_shape and (shape.is_self or shape.is_all):
        return False
    return sort in definition.on and augment_of_kind(world, host, kind) is None


def attach(world: World, host: Entity, kind: str, *extra: object, face: int | None = None) -> Entity:
    """Put it on with no questions asked, in place of its like, the die's material or that side's mark."""
    definition = world.content[kind]
    if isinstance(definition, MarkDef):
        replaced, extra = mark_of(world, host, face), (*extra, Side(face or 6))
    elif isinstance(definition, MaterialDef):
        replaced = material_of(world, host)
    else:
        replaced = augment_of_kind(world, host, kind)
    if replaced is not None:
        detach(world, replaced)
    return spawn_defined(world, kind, Augment(), Attached(host), *extra)


def add_augment(
    world: World,
    host: Entity,
    kind: str,
    *extra: object,
    cause: Entity | None = None,
    face: int | None = None,
) -> bool:
    """The mechanic: it can be prevented or altered, and it is heard. False if nothing changed.

    A mark goes on the side whose number is `face`.
    """
    if not would_take(world, host, kind, face):
        return False
    proposal = permit(world, ChangeAugment(host, cause, kind, adding=True))
    if proposal is None:
        return False
    attach(world, host, proposal.kind, *extra, face=face)
    _tell(world, proposal)
    return True


def remove_augment(world: World, augment: Entity, cause: Entity | None = None) -> bool:
    host = world.of(augment, Attached).host
    proposal = permit(world, ChangeAugment(host, cause, world.kind(augment), adding=False))
    if proposal is None:
        return False
    detach(world, augment)
    _tell(world, proposal)
    return True


def _tell(world: World, change: ChangeAugment) -> None:
    host = change.entity
    world.emit(Augmented(host, world.kind(host), cell_of(world, host), change.kind, change.adding))
    announce(world, "augment_changed", host, cause=change.cause)


def register(game: Registrar) -> None:
    game.component("augment", Augment)
    game.component("side", Side)
    game.event(Augmented)
    game.trigger(
        "augment_changed",
        "when {who} gains or loses an <augment>augment</augment>",
        "An item's or die's augments changed.",
        "thing",
    )
    game.preventable("change_augment", "gaining or losing <augment>augments</augment>")
