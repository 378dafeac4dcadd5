"""A view of what a bank would score now, and of where that would come from."""

from typing import NamedTuple

from components.core import Number
from components.events import Banked, Gained
from components.hands import Hand
from components.progress import Progress, Round
from systems.progress.scoring import Preview, preview_bank
from systems.store.errors import Refused, SystemFailed
from systems.store.numbers import millionths
from systems.world.world import World

_NOTHING_BANKED = Banked(pot=0, hands=0, points=0, mult=0, xmult=1, total=0, score=0)


class SourceView(NamedTuple):
    """What all the things of one kind would feed into the bank."""

    kind: str
    points: Number = 0
    mult: Number = 0
    xmult: Number = 1
    money: Number = 0


class PreviewView(NamedTuple):
    """`points`, `mult` and `xmult` are as the bank would leave them."""

    hands: tuple[Hand, ...]
    total: int
    certain: bool
    flop: bool
    sources: tuple[SourceView, ...]
    points: int
    mult: Number
    xmult: Number


def _sources(preview: Preview) -> tuple[SourceView, ...]:
    """Lists the sources in the order in which they first give anything."""
    sums: dict[str, dict[str, Number]] = {}
    for event in preview.events:
        if isinstance(event, Gained):
            entry = sums.setdefault(event.source, {"points": 0, "mult": 0, "xmult": 1, "money": 0})
            old = entry[event.figure]
            entry[event.figure] = millionths(
                old * event.amount if event.figure == "xmult" else old + event.amount
            )
    return tuple(SourceView(kind, **entry) for kind, entry in sums.items())


def _looked_at(world: World) -> Preview:
    try:
        return preview_bank(world)
    except (Refused, SystemFailed):  # The bank itself will say what a mod did. Looking at the table must not.
        return Preview(hands=(), total=0, certain=False, flop=False, events=())


def view_preview(world: World) -> PreviewView | None:
    """Returns None unless thrown dice are on the table."""
    if world.one(Progress).stage != "level" or not world.one(Round).rolled:
        return None
    preview = _looked_at(world)
    banked = next((event for event in preview.events if isinstance(event, Banked)), _NOTHING_BANKED)
    return PreviewView(
        hands=tuple(preview.hands),
        total=preview.total,
        certain=preview.certain,
        flop=preview.flop,
        sources=_sources(preview),
        points=banked.points,
        mult=banked.mult,
        xmult=banked.xmult,
    )
