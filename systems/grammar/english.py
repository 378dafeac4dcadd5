"""The English that descriptions are built from.

A phrase is a plain string with its tags written out, as in "<spark>sparks</spark> it". They are read once,
from the whole description.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from components.core import Number
from components.modifiers import Facet
from systems.store.numbers import magnitude, short_text
from systems.store.tags import read_tags
from systems.world.content import Content

_TIMES_WORDS: dict[Number, str] = {1: "once", 2: "twice", 3: "three times"}
_TAG_WORDS = {
    "n_uplets": "<n_uplet>N-uplet{s}</n_uplet>",
    "triplets": "<triplet>triplet{s}</triplet>",
    "n_of_a_kind": "X of a Kind",
    "parity": "<parity>parity</parity> hand{s}",
}
_FIRST_LETTER = re.compile(r"^(<[a-z_]+>)?(.)")
_PLURAL_ENDINGS = {
    r"\b([Dd])ie\b": r"\1ice",
    r"([^aeiou])y$": r"\1ies",
    r"(ss|us|x|z|ch|sh)$": r"\1es",
    r"s$": "s",
}

_WORDS_OF_1_0 = {
    r"\brank(?=s?\b(?!>))": "level",
    r"(×[\d.,e]* ?)total": r"\1mult",
    "the <power>power</power> of": "the hand mult of",
}


@dataclass(frozen=True)
class Naming:
    """It names definitions, faces and hands."""

    content: Content

    def as_released(self, text: str) -> str:
        if self.content.is_of_1_0:
            for today, then in _WORDS_OF_1_0.items():
                text = re.sub(today, then, text)
        return text

    def name(self, identifier: str) -> str:
        return self.content[identifier].name

    def any_of(self, identifiers: Iterable[str]) -> str:
        """Their names, as in "Seed, Sprout or Skull"."""
        return listed(map(self.name, identifiers), "or")

    def facets(self, facets: Iterable[Facet], conjunction: str = "and") -> str:
        """Faces, hands or tags, as in "1s and 2s" or "straights"."""
        return listed((self._facet(facet) for facet in facets), conjunction)

    def one_hand(self, facets: Iterable[Facet]) -> str:
        """As in "pair or triplet", or "hand" if none is named."""
        return listed((self._facet(facet, "").removesuffix("s") for facet in facets), "or") or "hand"

    def _facet(self, facet: Facet, ending: str = "s") -> str:
        if isinstance(facet, int):
            return f"{facet}s"
        if facet in self.content.definitions:
            return self.name(facet)
        return _TAG_WORDS.get(facet, "").format(s=ending) or facet.replace("_", " ")


def listed(parts: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(parts) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def a_or_an(noun: str) -> str:
    vowel = re.match(r"(?i:(?!uni|one|eu|use)[aeiou]|heir|hour|honest|honou?r)|[NX][ -]", read_tags(noun))
    return f"{'an' if vowel else 'a'} {noun}"


def ending(count: Number) -> str:
    return "" if abs(count) == 1 else "s"


def plural_of(noun: str) -> str:
    for singular_ending, plural_ending in _PLURAL_ENDINGS.items():
        if re.search(singular_ending, noun):
            return re.sub(singular_ending, plural_ending, noun)
    return f"{noun}s"


def counted(count: Number, noun: str) -> str:
    return f"{short_text(count)} {noun if count == 1 else plural_of(noun)}"


def times_text(count: Number) -> str:
    return _TIMES_WORDS.get(count) or f"{short_text(count)} times"


def figure_text(value: Number, unit: str = "") -> str:
    if unit == "%":
        return f"{short_text(value * 100)}%"
    return f"{unit}{short_text(value)}"


def signed(value: Number, unit: str = "") -> str:
    return f"{'−' if value < 0 else '+'}{figure_text(magnitude(value), unit)}"


def more_or_less(value: Number, unit: str = "") -> str:
    return f"{figure_text(magnitude(value), unit)} {'less' if value < 0 else 'more'}"


def is_a_figure(phrase: str) -> bool:
    """Whether it reads like "+5 points", as opposed to a deed."""
    return read_tags(phrase).startswith(("+", "−", "×"))


def capitalised(text: str) -> str:
    return _FIRST_LETTER.sub(lambda found: (found[1] or "") + found[2].upper(), text)


def uncapitalised(text: str) -> str:
    return _FIRST_LETTER.sub(lambda found: (found[1] or "") + found[2].lower(), text)


def sentence(text: str) -> str:
    return f"{capitalised(text)}." if text else ""


SCOPE_WORDS = {"round": "this round", "level": "this level", "world": "in this world", "run": "for good"}
