"""Two items of a kind become one. Only its cell and its facing depend on which was moved."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from components.core import Attached, Entity, Level
from components.economy import Paid
from components.events import Merged
from components.modifiers import Boost
from components.plot import (
    Activations,
    Augment,
    Doomed,
    Earned,
    Growth,
    Item,
    Placed,
    Preventions,
    Spawned,
    Stood,
)
from systems.engine.activation import delete_whole
from systems.grammar.behaviour import behaviour_of
from systems.plot.augments import augment_of_kind
from systems.store.numbers import millionths, whole
from systems.world.world import World


def _higher(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(max, zip_longest(first, second, fillvalue=0)))


def _paid_together(first: Paid, second: Paid) -> Paid:
    return Paid(whole(first.amount + second.amount))


def _earned_together(first: Earned, second: Earned) -> Earned:
    return Earned(
        whole(first.points + second.points),
        millionths(first.mult + second.mult),
        millionths(first.xmult * second.xmult),
        whole(first.money + second.money),
    )


_COMBINED: dict[type, Callable[[Any, Any], object]] = {
    Growth: lambda first, second: Growth(millionths(first.amount + second.amount)),
    Doomed: lambda first, second: Doomed(min(first.rounds, second.rounds)),
    Preventions: lambda first, second: Preventions(
        max(first.count, second.count), _higher(first.each, second.each)
    ),
    Activations: lambda first, second: Activations(_higher(first.counts, second.counts)),
    Earned: _earned_together,
    Paid: _paid_together,
}
_ONLY_IF_BOTH_HAVE = (Spawned, Paid)
"""These lower what it sells for, and it is worth at least as much as the dearer of the two."""

_NOT_PASSED_ON = (Item, Placed, Stood, Attached, Level)


def merge_items(world: World, item: Entity, into: Entity) -> None:
    """Give `into` all that `item` has, and delete that."""
    levels = {each: world.of(each, Level).value for each in (item, into)}
    leaver_leads = (levels[item], -item) > (levels[into], -into)
    before = dict(world.row(into))
    world.add(into, Level(whole(sum(levels.values()))))
    _combine(world, item, into)
    for attached in world.lookup((Attached, item)):
        _pass_on(world, attached, item, into)
    world.emit(Merged(item, world.kind(item), world.of(item, Placed).at, world.of(into, Placed).at))
    _choose_the_rest(world, item, into, before, leaver_leads)
    delete_whole(world, item)


def _combine(world: World, leaver: Entity, stayer: Entity) -> None:
    for kind, together in _COMBINED.items():
        theirs, own = world.row(leaver).get(kind), world.row(stayer).get(kind)
        if theirs is not None and (own is not None or kind not in _ONLY_IF_BOTH_HAVE):
            world.add(stayer, theirs if own is None else together(theirs, own))
    for kind in _ONLY_IF_BOTH_HAVE:
        if not world.has(leaver, kind):
            world.remove(stayer, kind)


def _pass_on(world: World, attached: Entity, item: Entity, into: Entity) -> None:
    if boost := world.get(attached, Boost):
        world.add(attached, replace(boost, host=into, source=into if boost.source == item else boost.source))
    elif world.has(attached, Augment) and (like := augment_of_kind(world, into, world.kind(attached))):
        _combine(world, attached, like)
        return
    world.add(attached, Attached(into))


def _choose_the_rest(
    world: World, item: Entity, into: Entity, before: Mapping[type, object], leaver_leads: bool
) -> None:
    """Settle what cannot be added up, such as a new trigger, unless a mod's listener has just done so.

    A component that has changed beats one that is as it was made. Between two changed ones, that of the item
    with the higher level wins, and then that of the older item.
    """
    as_made = behaviour_of(world, into).components
    for kind, theirs in world.row(item).items():
        own = world.row(into).get(kind)
        settled = kind in (*_COMBINED, *_ONLY_IF_BOTH_HAVE, *_NOT_PASSED_ON) or own is not before.get(kind)
        if not settled and theirs not in as_made and (own is None or own in as_made or leaver_leads):
            world.add(into, theirs)
