"""The vocabulary that the game ships with. Mods add to a copy of it.

Components, figures, effects, commands and types of content are found in the modules listed here. A new one
needs no entry, but a new module does.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from inspect import isabstract
from types import ModuleType
from typing import Any

from components import core, dice, economy, events, hands, modifiers, plot, progress
from systems.dice import commands as dice_commands
from systems.dice import faces, pool, shattering, throwing
from systems.economy import consumables, prices, shelves, shop, tally
from systems.engine import figures
from systems.engine.command import Command
from systems.engine.figures import Figure
from systems.engine.schedule import Hook
from systems.hands import playing, table
from systems.plot import arranging, pulse
from systems.progress import commands, rounds, sandbox, scoring, targets
from systems.schedule import INTERCEPTORS, SCHEDULE
from systems.vocabulary import definitions, effect, looks, modes
from systems.vocabulary import hands as hand_definitions
from systems.vocabulary.behaviour import Definition
from systems.vocabulary.criteria import CRITERIA
from systems.vocabulary.effect import Effect
from systems.vocabulary.effects import augmenting, chaining, life, motion, mutation, ruling, supplies, terrain
from systems.vocabulary.effects import dice as dice_effects
from systems.vocabulary.effects import scoring as scoring_effects
from systems.vocabulary.plot_counters import PLOT_COUNTERS
from systems.vocabulary.registry import ComponentKind, Vocabulary
from systems.vocabulary.run_counters import RUN_COUNTERS
from systems.vocabulary.shapes import SHAPE_KINDS
from systems.vocabulary.triggers import TRIGGERS
from systems.vocabulary.words import Words, figure_text

_COMPONENTS = (core, dice, economy, hands, modifiers, plot, progress)
_MODULES = (
    *(definitions, hand_definitions, modes, looks),
    *(figures, effect, scoring_effects, supplies, life, chaining, motion, mutation, augmenting, terrain),
    *(dice_effects, ruling),
    *(pulse, faces, throwing, shattering, pool, table, playing, rounds, scoring, targets),
    *(dice_commands, commands, tally, prices, shelves, shop, consumables, arranging, sandbox),
)
"""Their order is that of the reference, and of the commands in `legal`."""

_COMPONENT_TEXTS: dict[type, str | Callable[[Any, Words], str]] = {
    dice.Mirror: "When thrown, turns to 7 minus its face.",
    dice.Echo: "When thrown, copies the face of a random die that is not an Echo.",
    dice.Wild: "After a throw, turn it to any face. Once turned and pushed, it can't turn again that round.",
    dice.Fragile: lambda fragile, words: (
        f"{figure_text(fragile.chance, '%')} chance to shatter after it pulses."
    ),
    plot.Doomed: lambda doom, words: (
        f"Counts down at each round's end, usually from {doom.rounds}. At 0, its host is destroyed."
    ),
    plot.Foreign: "",
}

_PREVENTABLE = {
    "destroy": "being destroyed",
    "create": "having items created on it",
    "transform": "being rerolled",
    "activate": "activating",
    "change_trigger": "changing trigger",
    "change_shape": "changing shape",
    "change_augment": "gaining or losing augments",
    "change_slot": "changing kind",
    "move": "being moved",
    "rotate": "being rotated",
    "shatter": "shattering",
    "gain": "scoring or paying",
    "sell": "being sold",
    "merge": "being merged",
    "upgrade": "being upgraded",
    "use": "forbids the use of consumables",
    "push": "forbids pushing",
    "reroll": "forbids rerolling",
    "refresh": "forbids refreshing the shop",
}


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def _classes(modules: tuple[ModuleType, ...], base: type) -> Iterator[type[Any]]:
    for module in modules:
        for value in vars(module).values():
            if isinstance(value, type) and issubclass(value, base) and value.__module__ == module.__name__:
                yield value


def _hooks(functions: tuple[Callable[..., Any], ...]) -> tuple[Hook, ...]:
    return tuple(Hook(function.__name__, function) for function in functions)


def standard_vocabulary() -> Vocabulary:
    saved = [
        ComponentKind(snake_case(c.__name__), c, _COMPONENT_TEXTS.get(c))
        for c in _classes(_COMPONENTS, object)
    ]
    all_figures = (
        value for module in _MODULES for value in vars(module).values() if isinstance(value, Figure)
    )
    return Vocabulary(
        types={kind.type: kind for kind in _classes(_MODULES, Definition) if "type" in vars(kind)},
        components={kind.name: kind for kind in saved if is_dataclass(kind.cls)},
        effects={
            snake_case(kind.__name__): kind for kind in _classes(_MODULES, Effect) if not isabstract(kind)
        },
        triggers={trigger.name: trigger for trigger in TRIGGERS},
        criteria={criterion.name: criterion for criterion in CRITERIA},
        counters={counter.name: counter for counter in (*PLOT_COUNTERS, *RUN_COUNTERS)},
        shapes={kind.name: kind for kind in SHAPE_KINDS},
        figures={figure.name: figure for figure in all_figures},
        commands={kind.verb: kind for kind in _classes(_MODULES, Command) if "verb" in vars(kind)},
        events={kind.type: kind for kind in _classes((events,), events.Event) if "type" in vars(kind)},
        preventable=dict(_PREVENTABLE),
        schedule={phase: _hooks(systems) for phase, systems in SCHEDULE.items()},
        interceptors={kind: _hooks(chain) for kind, chain in INTERCEPTORS.items()},
    )
