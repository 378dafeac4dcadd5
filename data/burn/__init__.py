"""Fire. A lit cell burns until the round ends, and catches fire at most once a round.

The code gives content a few new words: the effect `ignite`, the triggers `ignited` and `scorched`, the filter
`burning` and the type `recipe`. Spreading, burning up and every item are data written in them.
"""

from dataclasses import dataclass

from game.api import (
    Aimed,
    Content,
    Context,
    Definition,
    Entity,
    Happened,
    Item,
    ItemRef,
    Mod,
    Phase,
    Proposal,
    Slot,
    Words,
    World,
    announce,
    behaviour_of,
    cell_of,
    occupant_at,
    permit,
    slot_at,
    transform_item,
)


@dataclass(frozen=True)
class Burning:
    """On a slot, so that the fire stays in its cell whatever comes and goes there."""


@dataclass(frozen=True)
class Ignition(Proposal):
    """`entity` is the slot's occupant, or the slot if it is free."""

    name = "burn:ignite"


@dataclass(frozen=True)
class Ignited(Happened):
    """The window copies `burning` onto the slot, so the flames show from this moment of a bank on."""

    type = "burn:ignited"
    burning: bool = True


class Recipe(Definition):
    """Fire turns the `raw` item into the `cooked` one, which keeps its level."""

    type = "burn:recipe"
    raw: ItemRef
    cooked: ItemRef

    def describe(self, words: Words) -> str:
        return f"Fire turns {words.name(self.raw)} into {words.name(self.cooked)}."


def light(world: World, slot: Entity, cause: Entity) -> bool:
    """The mechanic: it can be prevented, and it is heard. False if the cell did not catch."""
    at = world.of(slot, Slot).at
    occupant = occupant_at(world, at)
    if world.has(slot, Burning) or permit(world, Ignition(occupant or slot, cause)) is None:
        return False
    world.add(slot, Burning())
    world.emit(Ignited(slot, world.kind(slot), at))
    if occupant is not None:
        if cooked := cooked_from(world.content, world.kind(occupant)):
            transform_item(world, occupant, cooked, cause)
        # Abilities run in the order that they were set off, so a plant spreads its fire before it burns up.
        announce(world, "burn:ignited", occupant, cause=cause)
        announce(world, "burn:scorched", occupant, cause=cause)
    return True


def cooked_from(content: Content, kind: str) -> str | None:
    """Of two recipes for one item, the later mod's counts."""
    return next((recipe.cooked for recipe in reversed(content.all(Recipe)) if recipe.raw == kind), None)


def mention_recipe(definition: Definition, words: Words) -> str:
    cooked = cooked_from(words.content, definition.id)
    return f"Fire turns it into {words.name(cooked)}." if cooked else ""


def put_out_fires(world: World) -> None:
    """Every fire goes out."""
    world.clear(Burning)


class Ignite(Aimed):
    """Sets fire to slots, or to the slots under the things selected."""

    acts_on = "slot"

    def suits(self, context: Context, target: Entity) -> bool:
        return not context.world.has(target, Burning)

    def act(self, context: Context, target: Entity) -> Entity | None:
        return target if light(context.world, target, context.source) else None

    def describe(self, words: Words) -> str:
        return f"ignites {self.whom(words).removeprefix('the slot of ')}"


def burning(world: World, entity: Entity) -> bool:
    """Its cell is on fire."""
    return world.has(slot_at(world, cell_of(world, entity)), Burning)


def igniters(context: Context) -> int:
    """The items and slots that start fires by themselves."""
    world = context.world
    kinds = [behaviour_of(world, entity) for entity, _ in (*world.query(Item), *world.query(Slot))]
    starting = (kind for kind in kinds if kind.trigger != "burn:ignited")
    return sum(
        any(isinstance(effect, Ignite) and not effect.when for effect in kind.body) for kind in starting
    )


def register(mod: Mod) -> None:
    mod.component(Burning, name="burning")
    mod.proposal(Ignition, "catching fire")
    mod.event(Ignited)
    mod.definition(Recipe)
    mod.remark(mention_recipe)
    mod.effect(Ignite, name="ignite")
    mod.trigger("ignited", "when {who} is ignited", "Its cell caught fire.", subject="item")
    mod.trigger("scorched", "once {who} is alight", "Follows `ignited` and all who hear it.", subject="item")
    mod.filter(burning, "burning {}", "unlit {}", name="burning")
    mod.counter(igniters, "source of fire", "sources of fire", name="igniters")
    mod.system(Phase.ROUND_END, put_out_fires)
    mod.system(Phase.LEVEL_START, put_out_fires, before="announce_level_start")
    mod.state_field("burning", lambda world, slot: world.has(slot, Burning) or None, on="slots")
