"""What things cost, and what they sell for."""

from components.core import Entity, Level
from components.economy import Offer, Paid, ShopVisit, Wallet
from components.plot import Spawned
from systems.definitions.extras import ShelfDef, in_use
from systems.definitions.modes import Shelf
from systems.definitions.needs import is_needed
from systems.definitions.rules import mode_of
from systems.engine.gains import DEBT
from systems.engine.registrar import Registrar
from systems.hands.table import upgrades_of
from systems.progress.modifiers import modifiers_in_force
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.numbers import whole
from systems.store.places import dice
from systems.world.figures import Figure
from systems.world.world import World

PRICE = Figure(
    "price",
    0,
    "the price of {of}",
    facet="shelf",
    unit="$",
    added="{of} cost {more}",
    multiplied="{of} cost {more}",
)
REFRESH_PRICE = Figure(
    "refresh_price", 0, "the price of a refresh", unit="$", added="refreshing the shop costs {more}"
)
ANVIL_PRICE = Figure("anvil_price", 0, "the anvil's prices", unit="$", multiplied="the anvil costs {more}")
SELL_PRICE = Figure(
    "sell_price", 0, "sell value", per_entity=True, unit="$", added="gives {who} {n} sell value"
)

_DICE_AT_NO_EXTRA_COST = 5


def list_price(world: World, kind: str) -> int:
    return mode_of(world).prices.get(kind, world.content[kind].price)


def open_shelves(world: World) -> list[Shelf]:
    """Return the mode's shelves, and then those that have headings."""
    headed = (each.stock for each in in_use(world, ShelfDef) if is_needed(world, each))
    return [*mode_of(world).shelves, *headed]


def currency_of(world: World, offer: Offer) -> str | None:
    """It is None for an offer that costs money."""
    shelf = world.content.definitions.get(offer.shelf)
    return shelf.currency if isinstance(shelf, ShelfDef) else None


def shelf_of(world: World, offer: Offer) -> Shelf:
    """A reserved offer may outlive its shelf, if a mod changes the shop."""
    if isinstance(headed := world.content.definitions.get(offer.shelf), ShelfDef):
        return headed.stock
    found = (shelf for shelf in mode_of(world).shelves if shelf.name == offer.shelf)
    return next(found, None) or Shelf.model_construct(name=offer.shelf)


def _had_already(world: World, kind: str) -> int:
    """The count that a shelf's price rises with."""
    match world.content[kind].type:
        case "hand":
            return upgrades_of(world, kind)
        case "die":
            return max(0, len(dice(world)) - _DICE_AT_NO_EXTRA_COST)
        case _:
            return modifiers_in_force(world).count(kind)


def offer_price(world: World, offer: Offer) -> int:
    """A shelf's curve is added to the list price."""
    curve = shelf_of(world, offer).price
    price = list_price(world, offer.kind) + (curve.at(_had_already(world, offer.kind)) if curve else 0)
    return max(min(price, 1), world.figure(PRICE, of=(offer.shelf,), base=price))


def refresh_price(world: World) -> int:
    return world.figure(REFRESH_PRICE, base=mode_of(world).refresh_price.at(world.one(ShopVisit).refreshes))


def anvil_price(world: World, entity: Entity) -> int:
    mode, level = mode_of(world), world.of(entity, Level).value
    price = mode.anvil_price.at(level - 1) + whole(mode.anvil_share * list_price(world, world.kind(entity)))
    return world.figure(PRICE, of=("anvil",), base=world.figure(ANVIL_PRICE, base=price))


def sell_price(world: World, entity: Entity) -> int:
    """It is half the list price, but no more than was paid, plus whatever value the thing has gained."""
    half = 0 if world.has(entity, Spawned) else list_price(world, world.kind(entity)) // 2
    if paid := world.get(entity, Paid):
        half = min(half, paid.amount)
    return world.figure(SELL_PRICE, entity, base=half)


def spending_money(world: World) -> int:
    """It includes whatever debt is allowed."""
    return max(0, world.one(Wallet).money + world.figure(DEBT))


def check_affordable(world: World, price: int) -> None:
    """Raises `Refused` if the player cannot pay."""
    if price > (money := spending_money(world)):
        if money == world.one(Wallet).money:
            raise Refused(tr("That costs ${price}, and you have ${money}.", price=price, money=money))
        raise Refused(tr("That costs ${price}, and you can spend ${money}.", price=price, money=money))


def register(game: Registrar) -> None:
    game.component("paid", Paid)
    game.figure(PRICE, REFRESH_PRICE, ANVIL_PRICE, SELL_PRICE)
