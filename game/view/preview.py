"""A view of what a bank would score now, and of where that would come from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from components.core import Attached, Cell, Entity, Number
from components.events import Banked, Destroyed, Event, Gained
from components.hands import Hand
from components.plot import Doomed, Foreign, Placed
from components.progress import Progress, ReceiptLine, Receipts, Round, Stakes
from components.sparks import Sparked
from game.view.plain import Json, plain
from systems.economy.tally import overkill_pay
from systems.engine.fields import PREVIEW_FIELDS
from systems.hands.playing import splitting_of
from systems.plot.sparks import SPARKS, hears_sparks, items_sparked_by, sparking_dice
from systems.progress.guard_stages import most_a_bank_scores
from systems.progress.receipts import receipts_after
from systems.progress.scoring import Preview, preview_bank
from systems.store.errors import Refused, SystemFailed
from systems.store.numbers import millionths
from systems.store.places import cell_of, dice, holder_of, items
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
    sparking: tuple[Entity, ...] = ()
    """These dice would spark."""
    sparks: tuple[tuple[Cell, Cell], ...] = ()
    """Each pair is the cell that a spark would leave, and the cell in which it would be heard."""
    receipt: tuple[ReceiptLine, ...] = ()
    """This is the whole round as it would be banked, with what its pushes and rerolls have given."""
    destroyed: tuple[Destroyed, ...] = ()
    """The bank, or the end of the round, would destroy these, unless something saves the doomed."""
    overkill: int = 0
    listeners: tuple[tuple[Entity, int], ...] = ()
    """Each die, with the number of sparks that it would send to items that listen."""
    losses: tuple[Destroyed, ...] = ()
    """These are the player's own, of all that would be destroyed."""
    ends_stage: bool = False
    """The bank would stop at the end of a guard's stage, and `total` is what it takes to get there."""


class Foresight(NamedTuple):
    """All that the state owes to a trial of the bank. Another process may work it out."""

    preview: PreviewView
    item_fields: dict[Entity, dict[str, Json]]
    """The mods add these fields to items, to say what the bank would do to them."""
    events: int
    """The trial took about as long as it had events."""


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


def _sparks(preview: Preview) -> tuple[tuple[Cell, Cell], ...]:
    sparks = (event for event in preview.events if isinstance(event, Sparked))
    return tuple(dict.fromkeys((e.origin, e.at) for e in sparks if e.origin and e.at and e.origin != e.at))


def _listeners_of(world: World, die: Entity) -> int:
    listeners = sum(hears_sparks(world, item) for item in items_sparked_by(world, die))
    return listeners and listeners * world.figure(SPARKS, die)


def _destroyed(world: World, preview: Preview) -> tuple[Destroyed, ...]:
    """What the bank both makes and destroys is no loss, and is left out."""
    found = {e.entity: e for e in preview.events if isinstance(e, Destroyed) and world.has(e.entity, Placed)}
    for augment, doom in world.query(Doomed, having=(Attached,)):
        if doom.rounds == 1 and world.has(host := holder_of(world, augment), Placed):
            found.setdefault(host, Destroyed(host, world.kind(host), cell_of(world, host), augment))
    return tuple(found.values())


def _looked_at(world: World) -> Preview:
    try:
        return preview_bank(world)
    except (Refused, SystemFailed):  # The bank itself will say what a mod did. Looking at the table must not.
        return Preview(hands=(), total=0, certain=False, flop=False, events=())


def groundwork(world: World) -> Callable[[], object]:
    """Returns a part of the work of `foresee` that any thread may do ahead."""
    return splitting_of(world)


def foresee(world: World) -> Foresight | None:
    """Returns None unless thrown dice are on the table."""
    if world.one(Progress).stage != "level" or not world.one(Round).rolled:
        return None
    preview = _looked_at(world)
    return Foresight(_view_preview(world, preview), _item_fields(world, preview.events), len(preview.events))


def _item_fields(world: World, events: Sequence[Event]) -> dict[Entity, dict[str, Json]]:
    readers = world.content.vocabulary[PREVIEW_FIELDS].items()
    fields = {
        item: {name: plain(value) for name, read in readers if (value := read(events, item)) is not None}
        for item in items(world)
    }
    return {item: found for item, found in fields.items() if found}


def _view_preview(world: World, preview: Preview) -> PreviewView:
    banked = next((event for event in preview.events if isinstance(event, Banked)), _NOTHING_BANKED)
    destroyed = _destroyed(world, preview)
    return PreviewView(
        hands=tuple(preview.hands),
        total=preview.total,
        certain=preview.certain,
        flop=preview.flop,
        sources=_sources(preview),
        points=banked.points,
        mult=banked.mult,
        xmult=banked.xmult,
        sparking=() if preview.flop else tuple(sparking_dice(world, preview.hands)),
        sparks=_sparks(preview),
        receipt=receipts_after(world.one(Receipts), preview.events).banked,
        destroyed=destroyed,
        losses=tuple(each for each in destroyed if not world.has(each.entity, Foreign)),
        ends_stage=preview.total == most_a_bank_scores(world),
        overkill=overkill_pay(world, world.one(Stakes).score + preview.total),
        listeners=tuple((die, _listeners_of(world, die)) for die in dice(world)),
    )
