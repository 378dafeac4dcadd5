"""Earning and spending the currencies that mods add. Where a currency is None, money is meant."""

from components.core import Cell
from components.economy import Purse
from components.events import CurrencyChanged
from systems.definitions.extras import CurrencyDef, balance_of
from systems.economy.prices import check_affordable, spending_money
from systems.engine.gains import pay
from systems.engine.registrar import Registrar
from systems.store.errors import Refused
from systems.store.language import tr
from systems.world.world import World


def earn(world: World, currency: str, amount: int, at: Cell | None = None) -> None:
    """A negative amount takes what there is."""
    before, most = balance_of(world, currency), world.content.get(currency, CurrencyDef).most
    after = max(0, before + amount if most is None else min(before + amount, max(most, before)))
    if after != before:
        balances = dict(world.one(Purse).balances) | {currency: after}
        world.put(Purse(tuple(balances.items())))
        world.emit(CurrencyChanged(currency, after - before, after, at))


def funds(world: World, currency: str | None) -> int:
    return spending_money(world) if currency is None else balance_of(world, currency)


def check_funds(world: World, price: int, currency: str | None) -> None:
    if currency is None:
        check_affordable(world, price)
    elif price > (held := balance_of(world, currency)):
        name = world.content[currency].name
        raise Refused(
            tr("{name}: that costs {price}, and you have {held}.", name=name, price=price, held=held)
        )


def spend(world: World, price: int, currency: str | None, source: str) -> None:
    if currency is None:
        pay(world, -price, source)
    else:
        earn(world, currency, -price)


def register(game: Registrar) -> None:
    game.component("purse", Purse)
    game.event(CurrencyChanged)
