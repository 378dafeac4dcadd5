"""Stocking the shop, and its commands: buy, refresh, reserve, upgrade, sell and discard."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, Self

from components.core import Entity, Level
from components.dice import Die
from components.economy import Offer, ShopVisit
from components.events import Acquired, ShopStocked, Sold
from components.progress import Stage
from systems.economy.acquiring import acquire, check_acquire, destinations
from systems.economy.consumables import OnConsumable, held_consumables
from systems.economy.currencies import check_funds, funds, spend
from systems.economy.prices import (
    anvil_price,
    check_affordable,
    currency_of,
    offer_price,
    open_shelves,
    refresh_price,
    sell_price,
    shelf_of,
)
from systems.economy.shelves import SHELF_SIZE, draw_shelf, is_on_offer
from systems.engine.activation import announce, retire
from systems.engine.command import CellField, Command, Position, entry_at
from systems.engine.gains import pay
from systems.engine.registrar import Registrar
from systems.grammar.behaviour import Definition
from systems.plot.arranging import Arranging, occupant_or_refuse, occupied_cells
from systems.plot.items import add_levels, is_owned_unique
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.places import cell_of, dice, occupant_at
from systems.world.figures import Figure
from systems.world.world import World

DIE_UPGRADES = Figure(
    "die_upgrades", 999_999, "the most upgrades a die", added="{n} to the cap on die upgrades"
)
ITEM_UPGRADES = Figure("item_upgrades", 999_999, "the most upgrades an item")


def _restock(world: World) -> None:
    """Replace every offer but a reserved one."""
    reserved = [
        offer
        for _, offer in world.query(Offer)
        if offer.reserved
        and is_on_offer(world, shelf_of(world, offer), world.content.get(offer.kind, Definition))
    ]
    fill_shelves(world, reserved)


def fill_shelves(world: World, kept: list[Offer]) -> None:
    """Clear the shelves of all but these offers, and draw others for the room that is left."""
    for entity, _ in world.query(Offer):
        world.delete(entity)
    draws, offers, shelves = world.draws("shop"), list(kept), open_shelves(world)
    for shelf in shelves:
        room = world.figure(SHELF_SIZE, of=(shelf.name,), base=shelf.count)
        room -= sum(offer.shelf == shelf.name for offer in kept)
        drawn = draw_shelf(world, shelf, draws, room, [offer.kind for offer in offers])
        offers += [Offer(kind, shelf.name) for kind in drawn]
    order = {shelf.name: position for position, shelf in enumerate(shelves)}
    for offer in sorted(offers, key=lambda offer: order.get(offer.shelf, 0)):
        world.spawn(offer)
    world.emit(ShopStocked())


def stock_shop(world: World) -> None:
    """Fill the shelves. An offer reserved at the last shop is here, and is reserved no longer."""
    world.put(ShopVisit())
    _restock(world)
    _release_offers(world)


def _release_offers(world: World) -> None:
    for entity, offer in world.query(Offer):
        if offer.reserved:
            world.add(entity, replace(offer, reserved=False))


def _announce_spending(world: World, price: int) -> None:
    if price:
        announce(world, "spent")


class InShop(Command):
    stages: ClassVar[tuple[Stage, ...] | None] = ("shop",)


class OnOffer(InShop):
    offer: Position

    def chosen(self, world: World) -> tuple[Entity, Offer]:
        return entry_at(world.query(Offer), self.offer, "offer")


class Buy(OnOffer):
    """Buy an offer. An item or a new die takes the first free slot unless `at` names another, or its twin."""

    verb = "buy"
    at: CellField | None = None

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        for position, (_, offer) in enumerate(world.query(Offer)):
            if offer_price(world, offer) <= funds(world, currency_of(world, offer)):
                cells = destinations(world, offer.kind, shelf_of(world, offer).placing)
                yield from (cls(offer=position, at=at) for at in cells)

    def check(self, world: World) -> None:
        _, offer = self.chosen(world)
        check_funds(world, offer_price(world, offer), currency_of(world, offer))
        if is_owned_unique(world, offer.kind):
            raise Refused(tr("{name} is unique, and you have it.", name=world.content[offer.kind].name))
        check_acquire(world, offer.kind, self.at, shelf_of(world, offer).placing)

    def apply(self, world: World) -> None:
        entity, offer = self.chosen(world)
        price, currency = offer_price(world, offer), currency_of(world, offer)
        spend(world, price, currency, "shop")
        world.delete(entity)
        acquire(world, offer.kind, self.at, shelf_of(world, offer).placing, 0 if currency else price)
        announce(world, "bought")
        _announce_spending(world, 0 if currency else price)


class Reserve(OnOffer):
    """Keep one offer for the next shop, or let it go again."""

    verb = "reserve"

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(offer=position) for position in range(len(world.query(Offer))))

    def check(self, world: World) -> None:
        self.chosen(world)

    def apply(self, world: World) -> None:
        entity, offer = self.chosen(world)
        _release_offers(world)
        world.add(entity, replace(offer, reserved=not offer.reserved))


class Refresh(InShop):
    """Pay for new offers."""

    verb = "refresh"

    def check(self, world: World) -> None:
        check_affordable(world, refresh_price(world))

    def apply(self, world: World) -> None:
        price = refresh_price(world)
        pay(world, -price, "refresh")
        world.put(ShopVisit(world.one(ShopVisit).refreshes + 1))
        _restock(world)
        announce(world, "refresh")
        _announce_spending(world, price)


class OnOccupant(Command):
    at: CellField

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(at=at) for at in occupied_cells(world))

    def subject(self, world: World) -> Entity | None:
        return occupant_at(world, self.at)


class Upgrade(InShop, OnOccupant):
    """Pay the anvil to raise an item or a die by a level."""

    verb = "upgrade"

    def check(self, world: World) -> None:
        entity = occupant_or_refuse(world, self.at)
        most_upgrades = world.figure(DIE_UPGRADES if world.has(entity, Die) else ITEM_UPGRADES)
        if world.of(entity, Level).value > most_upgrades:
            raise Refused(
                tr("That {name} is at its highest level.", name=world.definition(entity).name),
                plain=tr("That is at its highest rank."),
            )
        check_affordable(world, anvil_price(world, entity))

    def apply(self, world: World) -> None:
        entity = occupant_or_refuse(world, self.at)
        price = anvil_price(world, entity)
        pay(world, -price, "anvil")
        add_levels(world, entity, 1)
        _announce_spending(world, price)


def _sell(world: World, entity: Entity) -> None:
    price = sell_price(world, entity)
    world.emit(Sold(entity, world.kind(entity), cell_of(world, entity), price))
    retire(world, entity)
    pay(world, price, "sale")


class Sell(Arranging, OnOccupant):
    """Sell an item or a die for half its price."""

    verb = "sell"

    def check(self, world: World) -> None:
        if dice(world) == (occupant_or_refuse(world, self.at),):
            raise Refused(tr("You cannot sell your last die."))

    def apply(self, world: World) -> None:
        entity = occupant_or_refuse(world, self.at)
        _sell(world, entity)
        announce(world, "sold", entity)


class Discard(OnConsumable):
    """Sell a consumable for half its price."""

    verb = "discard"

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(consumable=position) for position in range(len(held_consumables(world))))

    def check(self, world: World) -> None:
        self.chosen(world)

    def apply(self, world: World) -> None:
        _sell(world, self.chosen(world))


def register(game: Registrar) -> None:
    game.component("offer", Offer)
    game.component("shop_visit", ShopVisit)
    game.figure(DIE_UPGRADES, ITEM_UPGRADES)
    game.event(Acquired, ShopStocked, Sold)
    game.trigger("shop_start", "when a shop opens", "A shop has been stocked.", once_a="level")
    game.trigger("bought", "each purchase", "Something was bought in the shop.")
    game.trigger("refresh", "each shop refresh", "The player has refreshed the shop.")
    game.trigger("spent", "when you spend in a shop", "Money was paid for an offer, a refresh or the anvil.")
    game.trigger("sold", "when {who} is sold", "The player sold an item or a die.", "thing")
    game.command(Buy, Reserve, Refresh, Upgrade, Sell, Discard)
    game.preventable("sell", "being sold")
    game.preventable("upgrade", "being upgraded")
    game.preventable("refresh", "forbids refreshing the shop")
