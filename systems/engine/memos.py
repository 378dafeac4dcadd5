"""Results that a world keeps until what they rest on changes."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from components.core import Attached, Gone, Kind, Level, SwitchedOff
from components.dice import Die, Weights
from components.hands import HandUpgrades
from components.modifiers import Boost, BossModifier
from components.plot import Foreign, Placed, Reshaped, Slot, Spawned, Trigger
from systems.engine.store import Store

if TYPE_CHECKING:
    from systems.engine.world import World

T = TypeVar("T")
Memo = dict[Hashable, Any]

_PLACES = (Placed, Slot)
_STEADY = (
    *(*_PLACES, Kind, Level, Reshaped, Trigger, Attached, Boost, Gone),
    *(Foreign, Spawned, Weights, BossModifier, HandUpgrades, SwitchedOff),
)
"""Whether a thing is an item, a die or an augment is settled along with its `Kind`."""


class Memos(NamedTuple):
    """`places` lasts until something moves, and `steady` until anything in the plot or the rules changes.

    `thrown` is as `steady`, and also ends when a die shows another face.
    """

    places: Memo
    steady: Memo
    thrown: Memo

    @classmethod
    def of(cls, store: Store) -> Self:
        return cls(store.memo(_PLACES), store.memo(_STEADY), store.memo((*_STEADY, Die)))


def kept(world: World, memo: Memo, work_out: Callable[..., T], *arguments: Hashable) -> T:
    """`work_out(world, *arguments)`, from the memo if it is there.

    Whatever reads state that the memos do not follow, such as a facing, raises `passing_reads`, and then
    the result is not kept. A figure that depends on itself varies with the reads that it lies within, so
    those are part of the key.
    """
    outcome = world.outcome
    key = (work_out, arguments, outcome.reading)
    found: T | None = memo.get(key)
    if found is None:
        passing, found = outcome.passing_reads, work_out(world, *arguments)
        if outcome.passing_reads == passing:
            memo[key] = found
    return found
