"""The sections of the collection, and the search through it."""

import unicodedata

from pydantic.alias_generators import to_snake

from systems.definitions.looks import LookDef
from systems.definitions.pieces import ItemDef, ModifierDef
from systems.grammar.behaviour import Definition
from systems.store.language import tr_later
from systems.world.content import Content

_OTHERS = tr_later("More")
"""This section takes every type that no other names, such as a mod's own."""
SECTIONS = {
    tr_later("Items"): ("item",),
    tr_later("Dice"): ("die", "material", "mark"),
    tr_later("Consumables"): ("consumable",),
    tr_later("Plot"): ("slot", "augment", "trait"),
    tr_later("Hands"): ("hand",),
    tr_later("Opponents"): ("opponent",),
    tr_later("Modifiers"): ("modifier",),
    tr_later("Worlds"): ("world", "category", "climate"),
    tr_later("Risks"): ("encounter", "dare"),
    _OTHERS: (),
}
_SECTION_OF_TYPE = {kind: section for section, kinds in SECTIONS.items() for kind in kinds}
_SHOWN_ELSEWHERE = ("look", "achievement", "challenge", "counter", "button", "shelf", "setting")


def collected(content: Content) -> list[Definition]:
    return [each for each in content.all(Definition) if each.type not in _SHOWN_ELSEWHERE]


def must_be_met(definition: Definition) -> bool:
    return definition.type in _SECTION_OF_TYPE


def is_opponent(content: Content, definition: Definition) -> bool:
    """A guard has a tier, and a hostile item has a component whose look throbs."""
    if isinstance(definition, ItemDef):
        parts = {to_snake(type(part).__name__) for part in definition.components}
        return any(look.throb and look.ring and look.field in parts for look in content.all(LookDef))
    return isinstance(definition, ModifierDef) and definition.tier is not None


def section_of(content: Content, definition: Definition) -> str:
    return _SECTION_OF_TYPE.get("opponent" if is_opponent(content, definition) else definition.type, _OTHERS)


def folded(text: str) -> str:
    """Drop its case and its accents, which few people type in a search."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
