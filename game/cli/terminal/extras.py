"""The currencies, counters, buttons and shelves of mods, in the terminal."""

from collections.abc import Iterator

from rich.text import Text

from game.cli.streams import printable
from game.cli.terminal.typed import CELL
from game.view.plain import Json
from systems.store.language import tr
from systems.store.numbers import short_text
from systems.world.content import Content


def price_text(content: Content, entry: Json) -> str:
    """`entry` is an offer or a button of the state."""
    price, currency = short_text(entry["price"]), entry.get("currency")
    return (
        tr("{currency} ×{price}", currency=content[currency].name, price=price) if currency else f"${price}"
    )


def extra_lines(content: Content, state: Json) -> Iterator[Text]:
    values = state["currencies"] | {counter["id"]: counter["value"] for counter in state["counters"]}
    figures = [
        f"{content[kind].name}: {short_text(value) if isinstance(value, int) else value}"
        for kind, value in values.items()
    ]
    if figures:
        yield Text(printable("   ".join(figures)), "bold cyan")
    for number, button in enumerate(state["buttons"], 1):
        price = f" ({price_text(content, button)})" if button["price"] else ""
        yield Text.assemble(
            (f"press {number}{(' ' + tr(CELL)) * button['on_things']}  ", "bold yellow"),
            (printable(f"{content[button['id']].name}{price}  "), "bold"),
            printable(content.text(button["id"])),
        )
