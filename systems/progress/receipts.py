"""Where a round's points, mult and xmult came from."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import prod

from components.core import Cell, Number
from components.events import Banked, Event, Flopped, Gained, Pushed
from components.progress import ReceiptLine, Receipts
from components.sparks import Sparked
from systems.engine.registrar import Registrar
from systems.store.numbers import millionths, whole
from systems.world.world import World

PUSHES = "pushes"
"""This is the source of the xmult that pushing gives."""

_NOTED = (Gained, Sparked, Pushed, Banked, Flopped)


def _with_gain(line: ReceiptLine, figure: str, amount: Number) -> ReceiptLine:
    return ReceiptLine(
        line.source,
        line.at,
        whole(line.points + amount) if figure == "points" else line.points,
        millionths(line.mult + amount) if figure == "mult" else line.mult,
        millionths(line.xmult * amount) if figure == "xmult" else line.xmult,
        line.sparks + (figure == "sparks"),
    )


def receipts_after(before: Receipts, events: Iterable[Event]) -> Receipts:
    lines = {(line.source, line.at): line for line in before.running}
    banked, sums = before.banked, (before.pot, before.hands, before.total)

    def note(source: str, at: Cell | None, figure: str, amount: Number) -> None:
        lines[source, at] = _with_gain(lines.get((source, at)) or ReceiptLine(source, at), figure, amount)

    for event in events:
        if isinstance(event, Gained):
            if event.figure != "money":
                note(event.source, event.at, event.figure, event.amount)
        elif isinstance(event, Sparked):
            note(event.kind, event.at, "sparks", 1)
        elif isinstance(event, Pushed):
            so_far = prod(line.xmult for line in lines.values())
            note(PUSHES, None, "xmult", Fraction(event.xmult) / so_far if so_far else 1)
        elif isinstance(event, Banked):
            banked, sums, lines = tuple(lines.values()), (event.pot, event.hands, event.total), {}
        elif isinstance(event, Flopped):
            banked, sums, lines = (), (0, 0, 0), {}
    return Receipts(tuple(lines.values()), banked, *sums)


def write_receipts(world: World, events: Sequence[Event]) -> None:
    """Note what a command's events fed in. Doing so once a command costs far less than at each gain."""
    if noted := [event for event in events if type(event) in _NOTED]:
        world.put(receipts_after(world.one(Receipts), noted))


def register(game: Registrar) -> None:
    game.component("receipts", Receipts)
