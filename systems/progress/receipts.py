"""Where a round's points, mult and xmult came from."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import prod
from typing import Any

from components.core import Cell
from components.events import Banked, Event, Flopped, Gained, Pushed
from components.progress import ReceiptLine, Receipts
from components.sparks import Sparked
from systems.engine.registrar import Registrar
from systems.store.numbers import added, multiplied
from systems.world.world import World

PUSHES = "pushes"
"""This is the source of the xmult that pushing gives."""

_NOTED = {Gained, Sparked, Pushed, Banked, Flopped}
_POINTS, _MULT, _XMULT, _SPARKS = range(4)
_FIGURES = {"points": (_POINTS, added), "mult": (_MULT, added), "xmult": (_XMULT, multiplied)}


def receipts_after(before: Receipts, events: Iterable[Event]) -> Receipts:
    sums: dict[tuple[str, Cell | None], list[Any]] = defaultdict(lambda: [0, 0, 1, 0])
    sums.update(
        {(line.source, line.at): [line.points, line.mult, line.xmult, line.sparks] for line in before.running}
    )
    banked, pot, hands, total = before.banked, before.pot, before.hands, before.total
    for event in events:
        if type(event) is Gained:
            if event.figure != "money":
                figures, (position, combine) = sums[event.source, event.at], _FIGURES[event.figure]
                figures[position] = combine(figures[position], event.amount)
        elif type(event) is Sparked:
            sums[event.kind, event.at][_SPARKS] += 1
        elif type(event) is Pushed:
            so_far = prod(figures[_XMULT] for figures in sums.values())
            pushes = sums[PUSHES, None]
            pushes[_XMULT] = multiplied(pushes[_XMULT], Fraction(event.xmult) / so_far if so_far else 1)
        elif type(event) is Banked:
            banked, pot, hands, total = _lines(sums), event.pot, event.hands, event.total
            sums.clear()
        elif type(event) is Flopped:
            banked, pot, hands, total = (), 0, 0, 0
            sums.clear()
    return Receipts(_lines(sums), banked, pot, hands, total)


def _lines(sums: Mapping[tuple[str, Cell | None], list[Any]]) -> tuple[ReceiptLine, ...]:
    return tuple([ReceiptLine(*place, *figures) for place, figures in sums.items()])


def write_receipts(world: World, events: Sequence[Event]) -> None:
    """Note what a command's events fed in. Doing so once a command costs far less than at each gain."""
    if not _NOTED.isdisjoint(map(type, events)):
        world.put(receipts_after(world.one(Receipts), events))


def register(game: Registrar) -> None:
    game.component("receipts", Receipts)
