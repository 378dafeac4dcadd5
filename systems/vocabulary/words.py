"""The English that descriptions are built from."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from components.core import Number
from components.modifiers import Facet
from systems.engine.numbers import magnitude, short_text

if TYPE_CHECKING:
    from systems.engine.content import Content
    from systems.vocabulary.filters import Filter
    from systems.vocabulary.shapes import Shape


@dataclass(frozen=True)
class Words:
    """What a description knows: the `type` of the thing described, and its figures today."""

    content: Content
    type: str
    level: int
    shape: Shape
    filter: Filter
    growth: Number = 0
    heard_hand: bool = False

    def aimed(self, shape: Shape | None, filter: Filter) -> Words:
        return replace(self, shape=shape or self.shape, filter=filter)

    def name(self, identifier: str) -> str:
        return self.content[identifier].name

    def facets(self, facets: Iterable[Facet], conjunction: str = "and") -> str:
        """Faces, hands or tags, as in "1s and 2s" or "straights"."""
        return listed((self._facet(facet) for facet in facets), conjunction)

    def _facet(self, facet: Facet) -> str:
        if isinstance(facet, int):
            return f"{facet}s"
        if facet in self.content.definitions:
            return self.name(facet)
        return facet.replace("n_uplets", "N-uplets").replace("n_of_", "N of ").replace("_", " ")


def listed(parts: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(parts) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def a_or_an(noun: str) -> str:
    vowel = noun[:1].lower() in "aeiou" and not noun.lower().startswith(("uni", "one"))
    return f"{'an' if vowel else 'a'} {noun}"


def ending(count: Number) -> str:
    return "" if abs(count) == 1 else "s"


def counted(count: Number, one: str, many: str = "") -> str:
    return f"{short_text(count)} {one if count == 1 else many or f'{one}s'}"


def figure_text(value: Number, unit: str = "") -> str:
    if unit == "%":
        return f"{short_text(value * 100)}%"
    return f"{unit}{short_text(value)}"


def signed(value: Number, unit: str = "") -> str:
    return f"{'−' if value < 0 else '+'}{figure_text(magnitude(value), unit)}"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}." if text else ""


SCOPE_WORDS = {"round": "this round", "level": "this level", "world": "in this world", "run": "for good"}
