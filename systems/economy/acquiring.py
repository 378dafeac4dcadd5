"""Taking hold of something, whether bought, picked or given. Each type of content has its delivery."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from components.core import Cell, Entity
from components.dice import Die
from components.economy import Paid
from components.events import Acquired
from components.plot import Item, Placed
from systems.definitions.pieces import ConsumableDef
from systems.definitions.rules import mode_of
from systems.dice.pool import has_room_for_die, place_die, strip_die
from systems.economy.consumables import consume, has_pocket_room, pocket
from systems.hands.playing import can_upgrade, upgrade_hand
from systems.plot.arranging import Merge, cell_text, check_slot, occupant_or_refuse, occupied_cells
from systems.plot.augments import add_augment, would_take
from systems.plot.items import place_item
from systems.plot.merging import merge_items
from systems.plot.slots import next_row_cell, place_slot
from systems.progress.modifiers import apply_modifier
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.places import dice, free_cells, occupant_at, slot_at
from systems.world.world import World

Placing = Literal["add", "replace", "either"]


def twin_at(world: World, kind: str, at: Cell | None) -> Entity | None:
    """Return the item in that cell, if a new one of this kind would merge into it."""
    item = occupant_at(world, at)
    is_twin = item is not None and world.has(item, Item) and world.kind(item) == kind
    return item if is_twin and Merge.verb not in mode_of(world).without else None


@dataclass(frozen=True)
class Delivery:
    """The plain case: something that takes no cell."""

    world: World
    kind: str
    placing: Placing
    price: int | None = None

    def note_price(self, entity: Entity) -> Entity:
        if self.price is not None:
            self.world.add(entity, Paid(self.price))
        return entity

    @property
    def name(self) -> str:
        return self.world.content[self.kind].name

    def cells(self) -> Iterable[Cell | None]:
        return (None,)

    def check(self, at: Cell | None) -> None:
        if at is not None:
            raise Refused(tr("{name} takes no cell.", name=self.name))

    def deliver(self, at: Cell | None) -> Cell | None:
        raise Refused(tr("{name} is not something that can be had.", name=self.name))


class ItemDelivery(Delivery):
    """Without a cell it takes the first free slot. In the cell of its twin, it merges into that."""

    def cells(self) -> Iterable[Cell | None]:
        world = self.world
        twins = (
            [at for at in occupied_cells(world) if twin_at(world, self.kind, at)]
            if mode_of(world).lists_twins
            else []
        )
        return (*free_cells(world), *twins, None)

    def check(self, at: Cell | None) -> None:
        if at is not None and twin_at(self.world, self.kind, at):
            self.world.vet(Merge.model_validate({"from": at, "to": at}))
        elif at is not None:
            check_slot(self.world, at)
            if occupant_at(self.world, at) is not None:
                raise Refused(
                    tr("There is no room at {cell}: the slot is taken.", cell=cell_text(at)),
                    plain=tr("That slot is taken."),
                )
        elif self._first_room() is None:
            raise Refused(tr("There is no room for {name}: every slot is taken.", name=self.name))

    def _first_room(self) -> Cell | None:
        free = free_cells(self.world)
        return free[0] if free else next_row_cell(self.world) if mode_of(self.world).grows else None

    def make_room(self, at: Cell | None) -> Cell:
        at = at or self._first_room()
        assert at is not None
        if slot_at(self.world, at) is None:
            place_slot(self.world, at)
        return at

    def deliver(self, at: Cell | None) -> Cell:
        at, twin = self.make_room(at), twin_at(self.world, self.kind, at)
        item = self.note_price(place_item(self.world, self.kind, at))
        if twin is not None:
            merge_items(self.world, item, twin)
        return at


class DieDelivery(ItemDelivery):
    def _replaces(self, at: Cell | None) -> bool:
        return self.placing != "add" and self.world.has(occupant_at(self.world, at), Die)

    def cells(self) -> Iterable[Cell | None]:
        return (*super().cells(), *(self.world.of(die, Placed).at for die in dice(self.world)))

    def check(self, at: Cell | None) -> None:
        if self._replaces(at):
            return
        if self.placing == "replace":
            raise Refused(tr("Choose the die that {name} replaces.", name=self.name))
        if not has_room_for_die(self.world):
            raise Refused(
                tr("There is no room for another die: {count} is the most.", count=len(dice(self.world)))
            )
        super().check(at)

    def deliver(self, at: Cell | None) -> Cell:
        if at is not None and self._replaces(at):
            die = occupant_or_refuse(self.world, at)
            strip_die(self.world, die, self.kind)
            self.note_price(die)
            return at
        at = self.make_room(at)
        self.note_price(place_die(self.world, self.kind, at))
        return at


class AugmentDelivery(Delivery):
    def cells(self) -> Iterable[Cell | None]:
        return occupied_cells(self.world)

    def check(self, at: Cell | None) -> None:
        if at is None:
            raise Refused(tr("Choose what gets {name}.", name=self.name))
        host = occupant_or_refuse(self.world, at)
        if not would_take(self.world, host, self.kind):
            raise Refused(
                tr(
                    "That {name} cannot take {other_name}, or has it already.",
                    name=self.world.definition(host).name,
                    other_name=self.name,
                )
            )

    def deliver(self, at: Cell | None) -> Cell | None:
        assert at is not None
        add_augment(self.world, occupant_or_refuse(self.world, at), self.kind)
        return at


class ConsumableDelivery(Delivery):
    @property
    def instant(self) -> bool:
        return self.world.content.get(self.kind, ConsumableDef).instant

    def check(self, at: Cell | None) -> None:
        super().check(at)
        if not self.instant and not has_pocket_room(self.world):
            raise Refused(tr("There is no room for another consumable: use or discard one."))

    def deliver(self, at: Cell | None) -> None:
        consumable = self.note_price(pocket(self.world, self.kind))
        if self.instant:
            consume(self.world, consumable)


class HandDelivery(Delivery):
    def check(self, at: Cell | None) -> None:
        super().check(at)
        if not can_upgrade(self.world, self.kind):
            raise Refused(
                tr("{name} is at its highest level.", name=self.name),
                plain=tr("That is at its highest rank."),
            )

    def deliver(self, at: Cell | None) -> None:
        upgrade_hand(self.world, self.kind)


class ModifierDelivery(Delivery):
    def deliver(self, at: Cell | None) -> None:
        apply_modifier(self.world, self.kind, "run")


_DELIVERIES: dict[str, type[Delivery]] = {
    "item": ItemDelivery,
    "die": DieDelivery,
    "augment": AugmentDelivery,
    "material": AugmentDelivery,
    "consumable": ConsumableDelivery,
    "hand": HandDelivery,
    "modifier": ModifierDelivery,
}


def _delivery(world: World, kind: str, placing: Placing, price: int | None = None) -> Delivery:
    return _DELIVERIES.get(world.content[kind].type, Delivery)(world, kind, placing, price)


def destinations(world: World, kind: str, placing: Placing = "either") -> Iterable[Cell | None]:
    """The values of `at` that are worth checking."""
    return _delivery(world, kind, placing).cells()


def check_acquire(world: World, kind: str, at: Cell | None, placing: Placing = "either") -> None:
    _delivery(world, kind, placing).check(at)


def acquire(
    world: World, kind: str, at: Cell | None, placing: Placing = "either", price: int | None = None
) -> None:
    world.emit(Acquired(kind, _delivery(world, kind, placing, price).deliver(at)))
