from dataclasses import is_dataclass
from importlib import import_module
from inspect import isabstract
from pkgutil import walk_packages

import components
import systems
from components.events import Event
from components.map import Dot
from components.proposals import Proposal
from systems.engine.command import Command
from systems.engine.figures import Figure
from systems.standard import standard_vocabulary
from systems.vocabulary.behaviour import Definition
from systems.vocabulary.effect import Effect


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


def test_every_module_with_a_word_of_the_vocabulary_is_listed():
    known = standard_vocabulary()
    tables = (known.types, known.effects, known.figures, known.commands, known.events)
    registered = {word for table in tables for word in table.values()} | known.component_kinds.keys()
    registered.add(Dot)  # It is only ever a part of `Route`.
    names = [
        found.name
        for package in (components, systems)
        for found in walk_packages(package.__path__, f"{package.__name__}.")
    ]
    unlisted = [name for name in names if set(words_in(import_module(name))) - registered]
    assert unlisted == [], "list these in systems/standard.py"
