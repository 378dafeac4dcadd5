"""Views of the currencies, counters and buttons that mods add."""

from typing import NamedTuple

from game.view.things import ModFields
from systems.definitions.extras import CounterDef, CurrencyDef, balance_of, in_use
from systems.definitions.needs import is_needed, run_context
from systems.flow.buttons import buttons_on_show, needs_a_cell
from systems.store.numbers import decimal_text
from systems.world.world import World


class CounterView(NamedTuple):
    """A value that is not a whole number is text."""

    id: str
    value: int | str


class ButtonView(NamedTuple):
    """Its `currency` is None for money. One that is `on_things` is pressed at a cell."""

    id: str
    price: int
    currency: str | None
    on_things: bool


def view_currencies(world: World) -> dict[str, int]:
    """One that the mode lacks is shown too, once something has paid in it."""
    usual = {each.id for each in in_use(world, CurrencyDef)}
    held = ((each, balance_of(world, each.id)) for each in world.content.all(CurrencyDef))
    return {each.id: amount for each, amount in held if each.id in usual or amount != each.start}


def view_counters(world: World, mod_fields: ModFields) -> tuple[CounterView, ...]:
    shown = (each for each in in_use(world, CounterDef) if is_needed(world, each))
    values = ((each.id, _value(world, each, mod_fields)) for each in shown)
    return tuple(CounterView(kind, value) for kind, value in values if value is not None)


def _value(world: World, counter: CounterDef, mod_fields: ModFields) -> int | str | None:
    if counter.count is not None:
        count = counter.count.value(run_context(world))
        return int(count) if count.denominator == 1 else decimal_text(count)
    value = mod_fields.get(counter.field or "")
    return None if value is None else int(value) if isinstance(value, int) else str(value)


def view_buttons(world: World) -> tuple[ButtonView, ...]:
    shown = buttons_on_show(world)
    return tuple(ButtonView(each.id, each.price, each.currency, needs_a_cell(world, each)) for each in shown)
