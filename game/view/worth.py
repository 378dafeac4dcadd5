"""Questions about what a plot or a bank is worth. They and their answers are plain data."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from components.core import Cell
from components.events import Activated, Event, Gained, Targeted
from components.sparks import Sparked
from systems.flow.dispatch import read_command
from systems.flow.usual_round import Forecast as Forecast
from systems.flow.usual_round import bank_totals, series_needed, supposing, usual_series
from systems.world.world import World


class Link(NamedTuple):
    """A spark goes from `start` to `end`, or else the item at `start` is paid for what is at `end`."""

    start: Cell
    end: Cell
    is_spark: bool


class Worth(NamedTuple):
    forecast: Forecast
    links: frozenset[Link] = frozenset()
    series: int = 1
    """This is how many series the whole forecast needs."""


@dataclass(frozen=True)
class UsualRoundAfter:
    """What would a usual round score after these commands, each written as JSON? It asks for one series."""

    commands: tuple[str, ...] = ()
    series: int = 0

    def answer(self, world: World) -> Worth:
        with supposing(world, [read_command(world, json.loads(text)) for text in self.commands]):
            rounds = usual_series(world, self.series)
        links = frozenset(link for each in rounds for link in links_in(each.events) if link.start != link.end)
        return Worth(Forecast.of([each.total for each in rounds]), links, series_needed(rounds))


@dataclass(frozen=True)
class BankNow:
    """What might a bank score now, with good luck and with bad?"""

    def answer(self, world: World) -> Worth:
        return Worth(Forecast.of(list(bank_totals(world))))


Question = UsualRoundAfter | BankNow


def links_in(events: Iterable[Event]) -> Iterator[Link]:
    actor: Cell | None = None
    targets: tuple[Cell, ...] = ()
    for event in events:
        if isinstance(event, Sparked) and event.origin and event.at:
            yield Link(event.origin, event.at, True)
        elif isinstance(event, Activated):
            actor, targets = event.at, ()
        elif isinstance(event, Targeted):
            targets = event.cells
        elif isinstance(event, Gained) and actor and event.amount != int(event.figure == "xmult"):
            yield from (Link(actor, target, False) for target in targets)
