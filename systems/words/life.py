"""Effects that destroy, create and replace items."""

from collections.abc import Collection
from typing import Annotated, Literal

from components.core import Entity, Level
from components.plot import Item, Slot
from systems.definitions.pieces import RARITIES
from systems.engine.registrar import Registrar
from systems.grammar.amounts import THE_LEVEL, Scaling
from systems.grammar.context import Context, Words
from systems.grammar.effect import Aimed
from systems.grammar.english import a_or_an, listed
from systems.plot.destroying import destroy
from systems.plot.items import add_levels, create_item, drawable_items, item_definition, transform_item
from systems.plot.mimicry import can_be_copied
from systems.store.numbers import short_text, whole
from systems.store.places import distance, free_cells
from systems.world.content import Rarity
from systems.world.model import ONE_OR_MORE, ItemRef, ShapeField, TraitRef
from systems.world.working import is_working


def _drawable(context: Context, rarities: Collection[Rarity], traits: Collection[str]) -> list[str]:
    """The items of one of these rarities and, if any are given, one of these traits."""
    return [
        item.id
        for item in drawable_items(context.world)
        if item.rarity in rarities and (not traits or any(trait in traits for trait in item.traits))
    ]


class DestroyItems(Aimed):
    """Destroys items."""

    acts_on = "item"

    def act(self, context: Context, target: Entity) -> Entity | None:
        return target if destroy(context.world, target, context.source) else None

    def describe(self, words: Words) -> str:
        return f"destroys {self.whom(words)}"


class CreateItems(Aimed):
    """Spawns an item on free slots: one of `kind`, or a random one of these `traits` and `rarities`."""

    acts_on = "free"
    kind: Annotated[tuple[ItemRef, ...], ONE_OR_MORE] = ()
    traits: Annotated[tuple[TraitRef, ...], ONE_OR_MORE] = ()
    rarities: Annotated[tuple[Rarity, ...], ONE_OR_MORE] = ("common",)
    level: Scaling = THE_LEVEL

    def act(self, context: Context, target: Entity) -> Entity | None:
        world = context.world
        kind = world.pick(self.kind or _drawable(context, self.rarities, self.traits))
        if kind is None:
            return None
        level = max(1, whole(self.level.at(context.level)))
        return create_item(world, kind, world.of(target, Slot).at, level, cause=context.source)

    def describe(self, words: Words) -> str:
        sort = f"{listed(self.rarities, 'or')} {words.any_of(self.traits)}".strip()
        what = words.any_of(self.kind) or f"random {sort} item"
        level = whole(self.level.at(words.level))
        what = a_or_an(f"<rank>rank</rank> {short_text(level)} {what}" if level > 1 else what)
        if self.on != "targets":
            return f"creates {what} in {'its' if self.is_one_thing(words) else 'their'} place"
        where = "its free slot" if self.is_own_cell(words) else self.whom(words)
        if self.pick != "all" and not self.acts_on_one(words):
            where = f"each of {where}"
        return f"creates {what} on {where}"


class Copy(Aimed):
    """Copies items onto the nearest free slot `within` a shape, or anywhere.

    A copy's level is the original's, or the copier's if that is lower and it is copying another.
    """

    acts_on = "item"
    needs_a_free_slot = True
    within: ShapeField | None = None

    def suits(self, context: Context, target: Entity) -> bool:
        return target == context.holder or can_be_copied(context.world, target)

    def is_within_reach(self, context: Context, target: Entity) -> bool:
        """What has just been destroyed or sold can still be copied."""
        return context.world.exists(target)

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, here = context.world, context.at or (0, 0)
        free = [c for c in free_cells(world) if self.within is None or c in context.area(self.within).members]
        if not free or not is_working(world, target):
            return None
        level = world.of(target, Level).value
        level = level if target == context.holder else min(level, context.level)
        at = min(free, key=lambda cell: distance(here, cell))
        return create_item(world, world.kind(target), at, level, cause=context.source, original=target)

    def describe(self, words: Words) -> str:
        slots = "a free slot" if self.acts_on_one(words) else "free slots"
        where = f"{slots} nearby" if self.within is None else f"{slots} {self.within.where}"
        text = f"copies {self.whom(words)} onto {where}"
        if self.on == "self":
            return text
        level = (
            f"up to <rank>rank</rank> {short_text(words.level)}" if words.level > 1 else "<rank>rank</rank> 1"
        )
        return f"{text}, at {level}"


class RerollItems(Aimed):
    """Turns items into random others, of the `same` rarity or a `higher` one, and of `traits` if given.

    One that is never for sale loses its levels, which can be had for nothing by merging.
    """

    acts_on = "item"
    rarity: Literal["same", "higher"] = "same"
    traits: Annotated[tuple[TraitRef, ...], ONE_OR_MORE] = ()

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, old = context.world, item_definition(context.world, target)
        rarity = RARITIES[min(RARITIES.index(old.rarity) + (self.rarity == "higher"), len(RARITIES) - 1)]
        into = world.pick([kind for kind in _drawable(context, [rarity], self.traits) if kind != old.id])
        if into is None or not transform_item(world, target, into, context.source):
            return None
        if not old.pools:
            add_levels(world, target, -world.of(target, Level).value)
        return target

    def describe(self, words: Words) -> str:
        sort = f"{words.any_of(self.traits)} item".strip()
        rarity = "the next rarity" if self.rarity == "higher" else "the same rarity"
        if self.rarity == "same" and not self.traits:
            return f"rerolls {self.whom(words)} into another of its rarity"
        return f"rerolls {self.whom(words)} into a random {sort} of {rarity}"


class Become(Aimed):
    """Turns items into `kind`. Without one, the source itself becomes what it targets."""

    acts_on = "item"
    kind: ItemRef | None = None

    def suits(self, context: Context, target: Entity) -> bool:
        if self.kind is not None:
            return context.world.kind(target) != self.kind
        return can_be_copied(context.world, target)

    def act(self, context: Context, target: Entity) -> Entity | None:
        world = context.world
        changed, into = (target, self.kind) if self.kind else (context.holder, world.kind(target))
        able = world.has(changed, Item) and (self.kind is not None or is_working(world, target))
        became = able and transform_item(world, changed, into, context.source)
        return changed if became else None

    def describe(self, words: Words) -> str:
        if self.kind is None:
            return f"becomes a copy of {self.whom(words)}"
        into = a_or_an(words.name(self.kind))
        return f"becomes {into}" if self.whom(words) == "itself" else f"turns {self.whom(words)} into {into}"


def register(game: Registrar) -> None:
    game.effect("destroy", DestroyItems)
    game.effect("create", CreateItems)
    game.effect("copy", Copy)
    game.effect("reroll", RerollItems)
    game.effect("become", Become)
