"""Effects that destroy, create and replace items."""

from typing import Annotated, Literal

from components.core import Entity, Level
from components.plot import Foreign, Item, Slot
from systems.engine.context import Context
from systems.engine.numbers import short_text, whole
from systems.engine.places import distance, free_cells
from systems.plot.destroying import destroy
from systems.plot.items import add_levels, create_item, drawable_items, item_definition, transform_item
from systems.vocabulary.amounts import THE_LEVEL, Scaling
from systems.vocabulary.behaviour import Rarity
from systems.vocabulary.effect import Aimed
from systems.vocabulary.model import ONE_OR_MORE, ItemRef, ShapeField, TraitRef
from systems.vocabulary.words import Words, a_or_an, listed

_RARITIES: tuple[Rarity, ...] = ("common", "uncommon", "rare", "legendary")


def can_be_copied(context: Context, item: Entity) -> bool:
    return not item_definition(context.world, item).unique and not context.world.has(item, Foreign)


class Destroy(Aimed):
    """Destroys items."""

    acts_on = "item"

    def act(self, context: Context, target: Entity) -> Entity | None:
        return target if destroy(context.world, target, context.source) else None

    def describe(self, words: Words) -> str:
        return f"destroys {self.whom(words)}"


class Create(Aimed):
    """Spawns an item on free slots: one of `kind`, or a random one of these `traits` and `rarities`."""

    acts_on = "free"
    kind: Annotated[tuple[ItemRef, ...], ONE_OR_MORE] = ()
    traits: Annotated[tuple[TraitRef, ...], ONE_OR_MORE] = ()
    rarities: Annotated[tuple[Rarity, ...], ONE_OR_MORE] = ("common",)
    level: Scaling = THE_LEVEL

    def act(self, context: Context, target: Entity) -> Entity | None:
        world = context.world
        kind = world.pick(
            self.kind
            or [
                item.id
                for item in drawable_items(world)
                if item.rarity in self.rarities and (not self.traits or set(self.traits) & set(item.traits))
            ]
        )
        level = max(1, whole(self.level.at(context.level)))
        return (
            None
            if kind is None
            else create_item(world, kind, world.of(target, Slot).at, level, cause=context.source)
        )

    def describe(self, words: Words) -> str:
        sort = " ".join(
            filter(None, [listed(self.rarities, "or"), listed(map(words.name, self.traits), "or")])
        )
        what = listed(map(words.name, self.kind), "or") or f"random {sort} item"
        level = whole(self.level.at(words.level))
        what = a_or_an(f"level {short_text(level)} {what}" if level > 1 else what)
        if self.on != "targets":
            return f"creates {what} in {'its' if self.is_one_thing(words) else 'their'} place"
        where = "its free slot" if self.is_own_cell(words) else self.whom(words)
        return f"creates {what} on {'each of ' * (self.pick != 'all' and not self.acts_on_one(words))}{where}"


class Copy(Aimed):
    """Copies items onto the nearest free slot `within` a shape, or anywhere.

    A copy's level is the original's, or the copier's if that is lower and it is copying another.
    """

    acts_on = "item"
    within: ShapeField | None = None

    def suits(self, context: Context, target: Entity) -> bool:
        return target == context.holder or can_be_copied(context, target)

    def is_within_reach(self, context: Context, target: Entity) -> bool:
        """What has just been destroyed or sold can still be copied."""
        return context.world.exists(target)

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, here = context.world, context.at or (0, 0)
        free = [c for c in free_cells(world) if self.within is None or c in context.area(self.within).members]
        if not free:
            return None
        level = world.of(target, Level).value
        level = level if target == context.holder else min(level, context.level)
        at = min(free, key=lambda cell: distance(here, cell))
        return create_item(world, world.kind(target), at, level, cause=context.source, original=target)

    def describe(self, words: Words) -> str:
        slots = "a free slot" if self.acts_on_one(words) else "free slots"
        where = f"{slots} nearby" if self.within is None else f"{slots} {self.within.where}"
        level = f", at {'up to ' * (words.level > 1)}level {short_text(words.level)}"
        return f"copies {self.whom(words)} onto {where}{level * (self.on != 'self')}"


class Reroll(Aimed):
    """Turns items into random others, of the `same` rarity or a `higher` one, and of `traits` if given.

    One that is never for sale loses its levels, which can be had for nothing by merging.
    """

    acts_on = "item"
    rarity: Literal["same", "higher"] = "same"
    traits: Annotated[tuple[TraitRef, ...], ONE_OR_MORE] = ()

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, old = context.world, item_definition(context.world, target)
        rarity = _RARITIES[min(_RARITIES.index(old.rarity) + (self.rarity == "higher"), len(_RARITIES) - 1)]
        others = [
            item.id
            for item in drawable_items(world)
            if item.rarity == rarity
            and item is not old
            and (not self.traits or set(self.traits) & set(item.traits))
        ]
        into = world.pick(others)
        if into is None or not transform_item(world, target, into, context.source):
            return None
        if not old.pools:
            add_levels(world, target, -world.of(target, Level).value)
        return target

    def describe(self, words: Words) -> str:
        sort = f"{listed(map(words.name, self.traits), 'or')} item".strip()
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
        return can_be_copied(context, target)

    def act(self, context: Context, target: Entity) -> Entity | None:
        world = context.world
        changed, into = (target, self.kind) if self.kind else (context.holder, world.kind(target))
        return (
            changed
            if world.has(changed, Item) and transform_item(world, changed, into, context.source)
            else None
        )

    def describe(self, words: Words) -> str:
        if self.kind is None:
            return f"becomes a copy of {self.whom(words)}"
        into = a_or_an(words.name(self.kind))
        return f"becomes {into}" if self.whom(words) == "itself" else f"turns {self.whom(words)} into {into}"
