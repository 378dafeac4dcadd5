"""The sections of the collection, and the search through it."""

import unicodedata
from collections.abc import Container
from itertools import islice

from pydantic.alias_generators import to_snake

from game.view.labels import label_of, type_label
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


class Collection:
    """All that can be collected, as one player knows it. `known` is None if everything is to be shown."""

    def __init__(self, content: Content, known: Container[str] | None) -> None:
        self._content = content
        self._entries = [each for each in content.all(Definition) if each.type not in _SHOWN_ELSEWHERE]
        self.sections: dict[str, list[Definition]] = {section: [] for section in SECTIONS}
        for each in self._entries:
            sort = "opponent" if _is_opponent(content, each) else each.type
            self.sections[_SECTION_OF_TYPE.get(sort, _OTHERS)].append(each)
        must_be_met = (each.id for each in self._entries if each.type in _SECTION_OF_TYPE)
        self.unmet = {kind for kind in must_be_met if known is not None and kind not in known}
        self._unindexed = (each for each in self._entries if each.id not in self.unmet)
        self._index: list[tuple[Definition, str]] = []

    def can_be_owned(self, definition: Definition) -> bool:
        """Whether it is an item that keeps a best result."""
        return isinstance(definition, ItemDef) and not _is_opponent(self._content, definition)

    def search(self, query: str) -> list[Definition]:
        """Return what has been met and has all the words. Names that have the first word come first."""
        self.index()
        words = folded(query).split()
        found = [each for each, text in self._index if all(word in text for word in words)]
        return sorted(found, key=lambda each: bool(words) and words[0] not in folded(each.name))

    def index(self, most: int | None = None) -> None:
        """Make more entries searchable. Describing them all takes long, so a window does a few each frame."""
        self._index += [(each, folded(self._words_of(each))) for each in islice(self._unindexed, most)]

    def _words_of(self, definition: Definition) -> str:
        content, kind = self._content, definition.id
        words = [
            kind,
            definition.name,
            type_label(definition.type),
            content.describe(kind),
            content.drawback(kind),
        ]
        if definition.has_line:
            words.append(content.text(kind))
        if definition.price:
            words += [label_of(definition.rarity), f"${definition.price}"]
        if isinstance(definition, ItemDef):
            words += [content[trait].name for trait in definition.traits]
        return " ".join(words)


def _is_opponent(content: Content, definition: Definition) -> bool:
    """A guard has a tier, and a hostile item has a component whose look throbs."""
    if isinstance(definition, ItemDef):
        parts = {to_snake(type(part).__name__) for part in definition.components}
        return any(look.throb and look.ring and look.field in parts for look in content.all(LookDef))
    return isinstance(definition, ModifierDef) and definition.tier is not None


def folded(text: str) -> str:
    """Drop its case and its accents, which few people type in a search."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
