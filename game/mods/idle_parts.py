"""Finds the parts of a definition that never act, by trying each in many random scenes.

A rare trigger, a long shot or a high threshold is no fault, so each is granted. What is left must hold by
itself: that there is something to act on, and that acting on it changes anything.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import TypeVar

from components.core import Entity, Kind, Streams
from components.economy import Offer
from components.events import Prevented, Targeted
from components.progress import Progress
from game.mods.dead_parts import Fault
from game.mods.scenes import PLACEABLE_TYPES, scenes
from systems.definitions.extras import ShelfDef
from systems.definitions.looks import LookDef
from systems.definitions.modes import ModeDef
from systems.economy.shop import stock_shop
from systems.engine.activation import HEARD_ONCE_GONE, retire
from systems.grammar.ability import Ability
from systems.grammar.behaviour import Behaviour
from systems.grammar.changes import Change
from systems.grammar.context import Context
from systems.grammar.counts import Conditions, Count
from systems.grammar.effect import Effect, run_body
from systems.grammar.intent import Intent
from systems.grammar.triggers import TRIGGERS
from systems.hands.playing import current_hands
from systems.plot.pulse import pulse
from systems.plot.sparks import SPARK
from systems.store.errors import SystemFailed
from systems.store.names import from_a_mod
from systems.store.places import cell_of, dice, holder_of, occupant_at, occupants, slots
from systems.words.stocking import RerollOffer, Restock
from systems.world.content import Content
from systems.world.figures import FIGURES
from systems.world.outcome import Signal
from systems.world.world import World

SCENES = 120
_HEARD_IN_A_SHOP = ("shop_start", "bought", "refresh", "spent", "sold", "levelled", "use", "used")
_ABOUT_THINGS = ("target", "done")
Part = TypeVar("Part", Ability, Change, Effect)
Test = Callable[[World, Entity], bool]


def _granted(part: Part) -> Part:
    """Return it without its chance, and without any threshold or count of the run's fortunes."""
    loose = {"at_least": None, "at_most": None, "every": None, "per": 1}
    when: Conditions = tuple(
        each.model_copy(update=loose)
        for each in part.when
        if each.count in _ABOUT_THINGS and each.at_most is None
    )
    each = getattr(part, "each", None)
    counts = isinstance(each, Count) and each.count in _ABOUT_THINGS
    each = each.model_copy(update={"per": 1}) if each and counts else None
    return part.model_copy(update={"when": when, "each": each, "chance": None, "from_level": 1, "hands": ()})


def _needs_a_mods_code(content: Content, part: object) -> bool:
    """No scene knows how to bring about what a mod's own words look for."""
    words = set(re.findall(r"(?<![\w-])[\w-]+:[\w-]+", repr(part)))
    # No part can name a look, which is often called after the word that it shows.
    named = content.definitions.keys() - {look.id for look in content.all(LookDef)}
    return any(map(from_a_mod, words - named))


def _signals(world: World, source: Entity, ability: Ability) -> Iterator[Signal]:
    hand, holder = next(iter(current_hands(world)), None), holder_of(world, source)
    kind = world.content.vocabulary[TRIGGERS][ability.trigger]
    if ability.trigger == "pulse":
        if (occupant := occupant_at(world, cell_of(world, source))) and pulse(world, occupant):
            yield Signal("pulse", cause=occupant)
    elif kind.subject is None and ability.target is None:
        yield Signal(kind.name, hand=hand)
    else:
        hears = ability.accepts if kind.delivered or ability.target else ability.answers
        others = (holder, *(slots(world) if kind.subject == "slot" else occupants(world)))
        for subject, cause in zip(
            dice(world) if kind.name == SPARK else others, cycle(occupants(world)[::-1])
        ):
            signal = Signal(kind.name, subject, cell_of(world, subject), cause, hand, face=6, side=1)
            yield from [signal] * hears(world, source, signal)


def _effect_acts(ability: Ability, body: tuple[Effect, ...], world: World, source: Entity) -> bool:
    """Whether the last effect of the body does anything."""
    with world.transaction(keep=False):
        signals = list(_signals(world, source, ability))
    for signal in signals:
        with world.transaction(keep=False) as outcome:
            context = Context(world, source, ability.shape, ability.filter, signal)
            outcome.luck = True
            if signal.subject and signal.trigger in HEARD_ONCE_GONE:
                retire(world, signal.subject)
            if isinstance(ability, Intent):
                context.marked = ability.marks.cells(context)
            elif not ability.holds(context):
                continue
            if isinstance(body[-1], Restock | RerollOffer) and ability.trigger in _HEARD_IN_A_SHOP:
                _open_a_shop(world)
            run_body(body[:-1], context)
            told, queued, before = len(outcome.events), len(outcome.queue), _without_chance(world)
            run_body(body[-1:], context)
            shown = any(not isinstance(event, Targeted | Prevented) for event in outcome.events[told:])
            if shown or len(outcome.queue) > queued or _without_chance(world) != before:
                return True
    return False


def _open_a_shop(world: World) -> None:
    """Its first offer has been bought."""
    world.put(replace(world.one(Progress), stage="shop"))
    stock_shop(world)
    for entity, _ in world.query(Offer)[:1]:
        world.delete(entity)


def _without_chance(world: World) -> object:
    world.clear(Streams)
    return world.snapshot()


def _change_acts(change: Change, world: World, source: Entity) -> bool:
    figure, context = (
        world.content.vocabulary[FIGURES][change.figure],
        Context(world, source, change.shape, change.filter),
    )
    shelves = {"anvil", *(shelf.name for mode in world.content.all(ModeDef) for shelf in mode.shelves)}
    shelves |= {shelf.id for shelf in world.content.all(ShelfDef)}
    if not change.holds(context) or (figure.facet == "shelf" and change.of and shelves.isdisjoint(change.of)):
        return False
    return not figure.per_entity or any(
        source in world.sources_near(figure.changed, subject)
        and (
            change.reaches(context, subject)
            or (figure.reaches_slots and change.reaches(context, subject, "slot"))
        )
        for subject, _ in world.query(Kind)
    )


def _tests(piece: Behaviour) -> Iterator[tuple[Fault, object, Test]]:
    """Yield each part with what to say if it never acts, and the test of whether it does."""
    for position, ability in enumerate(piece.abilities):
        key = (
            "intents" if isinstance(ability, Intent) else "also" if position or not piece.trigger else "body"
        )
        body, granted = tuple(map(_granted, ability.body)), _granted(ability)
        for end, effect in enumerate(body, 1):
            yield (key, f'"{effect.do}"'), (granted, body[:end]), partial(_effect_acts, granted, body[:end])
    for changes in piece.changes_of.values():
        for change in map(_granted, changes):
            yield ("changes", f'the change to "{change.figure}"'), change, partial(_change_acts, change)


def idle_parts(content: Content, identifier: str) -> Iterator[Fault]:
    piece = content[identifier]
    if not isinstance(piece, Behaviour) or piece.type not in PLACEABLE_TYPES:
        return
    idle = [(fault, acts) for fault, part, acts in _tests(piece) if not _needs_a_mods_code(content, part)]
    with suppress(SystemFailed):  # The trial reports a mod's code that raises.
        for run, source in scenes(content, piece, SCENES if idle else 0):
            if not (idle := [(fault, acts) for fault, acts in idle if not acts(run.world, source)]):
                return
        for (key, part), _ in idle:
            yield key, f"{part} never did anything in {SCENES} random scenes; check what it acts on or counts"
