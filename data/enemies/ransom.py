"""Seizing the slot under an item, and the command that buys it back."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from game.api import (
    Aimed,
    CellField,
    ChangeSlot,
    Command,
    Context,
    Destroyed,
    Entity,
    Happened,
    Mod,
    Move,
    Refused,
    Scaling,
    Slot,
    Words,
    World,
    cell_of,
    change_slot,
    check_affordable,
    mode_of,
    pay,
    slot_at,
    tr,
    tr_later,
)

BUY_SLOT = "enemies:buy"


@dataclass(frozen=True)
class Ransom:
    """On a slot: what it costs to buy back, and the kind that it `was`."""

    price: int = 3
    was: str | None = None


@dataclass(frozen=True)
class BoughtBack(Happened):
    type = "enemies:bought_back"
    price: int


class Seize(Aimed):
    """Turns the slots under the things selected into Buy slots, which cost `price` to buy back."""

    acts_on = "slot"
    price: Scaling

    def suits(self, context: Context, target: Entity) -> bool:
        return not context.world.has(target, Ransom)

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, was = context.world, context.world.kind(target)
        if not change_slot(world, target, BUY_SLOT, context.source):
            return None
        world.add(target, Ransom(int(self.price.at(context.level)), was))
        return target

    def describe(self, words: Words) -> str:
        return f"seizes {self.whom(words)}, until you buy it back for ${int(self.price.at(words.level))}"


class Release(Aimed):
    """Gives seized slots back for nothing."""

    acts_on = "slot"

    def suits(self, context: Context, target: Entity) -> bool:
        return context.world.has(target, Ransom)

    def act(self, context: Context, target: Entity) -> Entity:
        restore(context.world, target)
        return target

    def describe(self, words: Words) -> str:
        return f"frees {self.whom(words)}"


class BuyBack(Command):
    """Pay for a seized slot, which is then what it was."""

    # Translators: It is the button that pays a ransom.
    tr_later("Buy back")  # The table makes its button's label from the verb.
    verb = "enemies:buy_back"
    stages = ("level", "shop")
    at: CellField

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(at=world.of(slot, Slot).at) for slot, _ in world.query(Ransom))

    def seized(self, world: World) -> Entity:
        slot = slot_at(world, self.at)
        if slot is None or not world.has(slot, Ransom):
            raise Refused(
                tr("There is nothing to buy back at {cell}.", cell=list(self.at)),
                plain=tr("There is nothing to buy back there."),
            )
        return slot

    def check(self, world: World) -> None:
        check_affordable(world, world.of(self.seized(world), Ransom).price)

    def apply(self, world: World) -> None:
        slot = self.seized(world)
        price = world.of(slot, Ransom).price
        pay(world, -price, BUY_SLOT)
        restore(world, slot)
        world.emit(BoughtBack(slot, world.kind(slot), self.at, price))


def restore(world: World, slot: Entity) -> None:
    was = world.of(slot, Ransom).was or mode_of(world).plain_slot
    world.remove(slot, Ransom)
    change_slot(world, slot, was)


def ransom_under(world: World, entity: Entity | None) -> Ransom | None:
    return world.get(slot_at(world, cell_of(world, entity)), Ransom)


def seized(world: World, entity: Entity) -> bool:
    """Its slot is held to ransom."""
    return ransom_under(world, entity) is not None


def _refuse_if_seized(world: World, entity: Entity | None) -> None:
    if ransom := ransom_under(world, entity):
        raise Refused(tr("It is seized: buy it back for ${price} first.", price=ransom.price))


def hold_fast(world: World, proposal: Move | ChangeSlot) -> None:
    _refuse_if_seized(world, proposal.entity)


def refuse_sale(world: World, command: Command) -> None:
    _refuse_if_seized(world, command.subject(world))


def free_empty_slot(world: World, event: Destroyed) -> None:
    """With its item gone, there is nothing left to hold to ransom."""
    slot = slot_at(world, event.at)
    if slot is not None and world.has(slot, Ransom):
        restore(world, slot)


def ransom(world: World, entity: Entity) -> int | None:
    found = ransom_under(world, entity)
    return None if found is None else found.price


def register(mod: Mod) -> None:
    mod.component(Ransom, "Its item cannot be moved or sold until you buy it back.", name="ransom")
    mod.event(BoughtBack)
    mod.effect(Seize, name="seize")
    mod.effect(Release, name="release")
    mod.filter(seized, "seized {}", "unseized {}", name="seized")
    mod.command(BuyBack)
    mod.interceptor(Move, hold_fast)
    mod.interceptor(ChangeSlot, hold_fast)
    mod.interceptor("sell", refuse_sale)
    mod.listener(Destroyed, free_empty_slot)
    mod.state_field("ransom", ransom, on="items")
