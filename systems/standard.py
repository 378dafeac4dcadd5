"""The vocabulary that the game ships with. Each topic registers its own words, and mods add to a copy."""

from collections.abc import Callable
from typing import Any

from systems.definitions import achievements, extras, hands, looks, modes, openings, pieces, ventures, worlds
from systems.dice import commands as dice_commands
from systems.dice import faces, forging, glass, pool, rerolls, throwing, wild
from systems.economy import consumables, currencies, dares, prices, prizes, shelves, shop, tally, usable_items
from systems.engine import basics
from systems.engine.registrar import Registrar
from systems.engine.schedule import SYSTEMS
from systems.flow import buttons, commands, sandbox, stages
from systems.hands import playing, table
from systems.plot import (
    arranging,
    augments,
    destroying,
    intents,
    items,
    mimicry,
    moving,
    pulse,
    slots,
    sparks,
)
from systems.progress import (
    encounters,
    guard_stages,
    guards,
    modifiers,
    receipts,
    rounds,
    route,
    scoring,
    targets,
)
from systems.schedule import INTERCEPTOR_ORDER, SCHEDULE
from systems.words import (
    augmenting,
    calling,
    carrying,
    chaining,
    criteria,
    dice,
    earning,
    life,
    motion,
    mutation,
    neighbours,
    plot_counters,
    ruling,
    run_counters,
    sides,
    sparking,
    stocking,
    supplies,
    terrain,
    trading,
)
from systems.words import scoring as scoring_words
from systems.world.hooks import INTERCEPTORS, Hook
from systems.world.vocabulary import Vocabulary

_TOPICS = (
    *(basics, pieces, hands, modes, openings, worlds, looks, ventures),
    *(faces, forging, pool, rerolls, throwing, dice_commands, wild, glass, table, playing),
    *(slots, items, augments, moving, destroying, pulse, sparks, mimicry, intents),
    *(rounds, scoring, targets, modifiers, guards, guard_stages, route, receipts, stages, commands),
    *(tally, prices, shelves, prizes, shop, consumables, usable_items, arranging, sandbox),
    *(scoring_words, supplies, life, chaining, motion, mutation, augmenting, terrain, dice, sides, ruling),
    *(criteria, plot_counters, run_counters, sparking, neighbours, carrying, calling, stocking),
    *(dares, encounters, trading, achievements),
    *(extras, currencies, earning, buttons),
)
"""Their order is that of the reference, and of the commands in `legal`."""


def _hooks(functions: tuple[Callable[..., Any], ...]) -> tuple[Hook, ...]:
    return tuple(Hook(function.__name__, function) for function in functions)


def standard_vocabulary() -> Vocabulary:
    vocabulary = Vocabulary()
    for topic in _TOPICS:
        topic.register(Registrar(vocabulary))
    vocabulary[SYSTEMS].update({phase: _hooks(systems) for phase, systems in SCHEDULE.items()})
    vocabulary[INTERCEPTORS].update({kind: _hooks(chain) for kind, chain in INTERCEPTOR_ORDER.items()})
    return vocabulary
