from dataclasses import is_dataclass
from importlib import import_module
from inspect import isabstract
from pkgutil import walk_packages

import pytest

import components
import systems
from components.events import Event
from components.intents import Intended
from components.map import Dot
from components.progress import ReceiptLine
from components.proposals import Proposal
from game.testing import bare_world
from systems.engine.activation import announce
from systems.engine.command import COMMANDS, Command
from systems.grammar.behaviour import TYPES, Definition
from systems.grammar.components import component_kinds
from systems.grammar.effect import EFFECTS, Effect
from systems.standard import standard_vocabulary
from systems.world.figures import FIGURES, Figure
from systems.world.hooks import EVENTS


def words_in(module):
    for value in vars(module).values():
        if isinstance(value, Figure):
            yield value
        elif isinstance(value, type) and value.__module__ == module.__name__:
            named = issubclass(value, Command | Definition | Event) and {"verb", "type"} & vars(value).keys()
            record = module.__name__.startswith("components.") and is_dataclass(value)
            effect = issubclass(value, Effect) and not isabstract(value)
            if named or effect or (record and not issubclass(value, Event | Proposal)):
                yield value


def test_every_word_of_the_vocabulary_is_registered():
    known = standard_vocabulary()
    tables = (known[registry] for registry in (TYPES, EFFECTS, FIGURES, COMMANDS, EVENTS))
    registered = {word for table in tables for word in table.values()} | component_kinds(known).keys()
    registered |= {Dot, Intended, ReceiptLine}  # These are only ever parts of other components.
    names = [
        found.name
        for package in (components, systems)
        for found in walk_packages(package.__path__, f"{package.__name__}.")
    ]
    unlisted = [name for name in names if set(words_in(import_module(name))) - registered]
    assert unlisted == [], "register the words of these modules"


def test_announcing_an_unknown_trigger_raises():
    with pytest.raises(ValueError, match='unknown trigger "puls"; did you mean "pulse"'):
        announce(bare_world(), "puls")
