"""Items come to be, become others, and are changed."""

from components.core import Cell, Entity, Level, Number
from components.events import Created, Grew, Levelled, Mutated, Transformed
from components.plot import Called, Facing, Foreign, Growth, Item, Placed, Reshaped, Spawned, Stood, Trigger
from components.proposals import ChangeShape, ChangeTrigger, Create, Transform
from systems.definitions.pieces import ItemDef, TraitDef
from systems.definitions.rules import mode_of
from systems.engine.activation import announce, detach
from systems.engine.proposing import permit
from systems.engine.registrar import Registrar
from systems.engine.spawning import change_kind, spawn_defined
from systems.grammar.behaviour import behaviour_of
from systems.grammar.triggers import TRIGGERS
from systems.plot.augments import attach, augment_of_kind
from systems.shapes import Shape
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.numbers import millionths, whole
from systems.store.places import cell_of, is_present, items, occupant_at, slot_at
from systems.world.model import shape_named
from systems.world.outcome import USE
from systems.world.world import World


def item_definition(world: World, item: Entity) -> ItemDef:
    return world.content.get(world.kind(item), ItemDef)


def owns(world: World, kind: str) -> bool:
    return any(world.kind(item) == kind for item in items(world))


def is_owned_unique(world: World, kind: str) -> bool:
    definition = world.content[kind]
    return isinstance(definition, ItemDef) and definition.unique and owns(world, kind)


def drawable_items(world: World) -> list[ItemDef]:
    """The mode's items, but for the unique ones that the player has."""
    owned = {world.kind(item) for item in items(world)}
    pool = world.content.all(ItemDef, mode_of(world).pool)
    return [item for item in pool if not (item.unique and item.id in owned)]


def inborn_augments(world: World, kind: str) -> tuple[str, ...]:
    definition = world.content.get(kind, ItemDef)
    by_trait = (world.content.get(trait, TraitDef).augments for trait in definition.traits)
    return (*definition.augments, *(augment for augments in by_trait for augment in augments))


def place_item(world: World, kind: str, at: Cell, level: int = 1, facing: Facing = "up") -> Entity:
    """Put an item on a free slot with no questions asked."""
    item = spawn_defined(world, kind, Item(facing), Placed(at), Stood(at, facing), level=level)
    for augment in inborn_augments(world, kind):
        attach(world, item, augment)
    world.emit(Created(item, kind, at, level))
    return item


def create_item(
    world: World,
    kind: str,
    at: Cell,
    level: int = 1,
    *,
    cause: Entity | None = None,
    original: Entity | None = None,
) -> Entity | None:
    """The mechanic: spawn an item, or a copy of `original`, if the cell has a free slot."""
    slot = slot_at(world, at)
    if slot is None or occupant_at(world, at) is not None:
        return None
    proposal = permit(world, Create(slot, cause, kind, level, original))
    if proposal is None:
        return None
    facing = "up" if original is None else world.of(original, Item).facing
    item = place_item(world, proposal.kind, at, whole(proposal.level), facing)
    world.add(item, Spawned())
    announce(world, "created", item, cause=cause)
    return item


def keep_uniques_unique(world: World, proposal: Create | Transform) -> None:
    """An interceptor: no effect makes a second of a unique item."""
    kind = proposal.kind if isinstance(proposal, Create) else proposal.into
    definition = world.content.get(kind, ItemDef)
    if definition.unique and (owns(world, kind) or getattr(proposal, "original", None) is not None):
        raise Refused(tr("{name} is unique.", name=definition.name))


def transform_item(world: World, item: Entity, into: str, cause: Entity | None = None) -> bool:
    """The mechanic: the item becomes another, and keeps its level, its facing and added augments."""
    was = world.kind(item)
    if into == was or not is_present(world, item):
        return False
    proposal = permit(world, Transform(item, cause, into))
    if proposal is None:
        return False
    for kind in inborn_augments(world, was):
        if (augment := augment_of_kind(world, item, kind)) is not None:
            detach(world, augment)
    for lost in (Growth, Called, Trigger, Reshaped):
        world.remove(item, lost)
    change_kind(world, item, proposal.into)
    for kind in inborn_augments(world, proposal.into):
        attach(world, item, kind)
    world.emit(Transformed(item, proposal.into, cell_of(world, item), was))
    announce(world, "rerolled", item, cause=cause)
    return True


def trigger_of(world: World, item: Entity) -> str | None:
    """What sets off its main ability today."""
    changed, abilities = world.get(item, Trigger), behaviour_of(world, item).abilities
    return changed.on if changed else abilities[0].trigger if abilities else None


def can_be_activated(world: World, item: Entity) -> bool:
    """Whether it has a main ability that effects may set off, or give another trigger."""
    trigger = trigger_of(world, item)
    return (
        trigger is not None
        and trigger != USE
        and world.content.vocabulary[TRIGGERS][trigger].once_a != "level"
    )


def change_trigger(world: World, item: Entity, trigger: str, cause: Entity | None = None) -> bool:
    if trigger_of(world, item) in (None, trigger):
        return False
    proposal = permit(world, ChangeTrigger(item, cause, trigger))
    if proposal is None:
        return False
    world.add(item, Trigger(proposal.trigger))
    world.emit(Mutated(item, world.kind(item), cell_of(world, item), "trigger", proposal.trigger))
    announce(world, "trigger_changed", item, cause=cause)
    return True


def own_shape_of(world: World, item: Entity) -> Shape:
    """Its shape before levels, augments and neighbours have their say."""
    reshaped = world.get(item, Reshaped)
    return shape_named(world.content.vocabulary, reshaped.shape) if reshaped else world.definition(item).shape


def can_take_shape(world: World, item: Entity, shape: Shape) -> bool:
    own = own_shape_of(world, item)
    return not own.is_self and not own.is_all and not shape.is_self and own.text != shape.text


def change_shape(world: World, item: Entity, shape: Shape, cause: Entity | None = None) -> bool:
    if not can_take_shape(world, item, shape):
        return False
    proposal = permit(world, ChangeShape(item, cause, shape.text))
    if proposal is None:
        return False
    world.add(item, Reshaped(proposal.shape))
    world.emit(Mutated(item, world.kind(item), cell_of(world, item), "shape", proposal.shape))
    announce(world, "shape_changed", item, cause=cause)
    return True


def add_levels(world: World, entity: Entity, levels: int, cause: Entity | None = None) -> bool:
    """Raise or lower an item's or a die's level, to no less than 1."""
    before = world.of(entity, Level).value
    after = max(1, whole(before + levels))
    if after == before:
        return False
    world.add(entity, Level(after))
    world.emit(Levelled(entity, world.kind(entity), cell_of(world, entity), after))
    if after > before:
        announce(world, "levelled", entity, cause=cause)
    return True


def grow(world: World, entity: Entity, amount: Number) -> bool:
    """Add to what it has stored up, or take from that, down to 0."""
    before = world.of(entity, Growth).amount
    after = max(0, millionths(before + amount))
    if after == before:
        return False
    world.add(entity, Growth(after))
    world.emit(Grew(entity, world.kind(entity), cell_of(world, entity), after - before, after))
    return True


def register(game: Registrar) -> None:
    game.component("item", Item)
    game.component("foreign", Foreign, "")
    game.component("trigger", Trigger)
    game.component("reshaped", Reshaped)
    game.component("growth", Growth)
    game.component("spawned", Spawned)
    game.event(Created, Transformed, Levelled, Grew, Mutated)
    game.trigger(
        "created", "when {who} is <created>created</created>", "An item was spawned or copied.", "item"
    )
    game.trigger("rerolled", "when {who} is rerolled", "An item became another.", "item")
    game.trigger("trigger_changed", "when {who} gets a new trigger", "An item's trigger changed.", "item")
    game.trigger("shape_changed", "when {who} changes shape", "A shape was replaced or widened.", "item")
    game.trigger(
        "levelled",
        "when {who} gains a <rank>rank</rank>",
        "By the anvil or an effect, not by a merge.",
        "thing",
    )
    game.preventable("create", "having items <created>created</created> on it")
    game.preventable("transform", "being rerolled")
    game.preventable("change_trigger", "changing trigger")
    game.preventable("change_shape", "changing shape")
