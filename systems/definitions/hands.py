"""The definition of a hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Annotated, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from components.core import Number
from systems.engine.registrar import Registrar
from systems.grammar.ability import Tagged
from systems.grammar.behaviour import Definition
from systems.grammar.context import Words
from systems.grammar.english import listed, sentence
from systems.solver.patterns import Alike, Among, Exactly, Groups, Matching, Pattern, Straight
from systems.store.numbers import short_text, whole
from systems.world.content import MAIN_POOL
from systems.world.model import ONE_OR_MORE, Exact, Face, Whole, reading, word_of
from systems.world.vocabulary import Registry

Size = Annotated[int, Field(strict=True, ge=1, le=30)]
_MOST_UPGRADES = 9_000
"""Beyond this many, the base is at the cap anyway."""


@dataclass(frozen=True)
class HandTest:
    """A mod's test of the sorted faces of some dice, and the words for it."""

    test: Callable[[tuple[int, ...]], bool]
    text: str


HAND_TESTS: Registry[str, HandTest] = Registry("hand tests")


@lru_cache(1024)
def _upgraded_base(base: int, upgrades: int) -> int:
    for _ in range(upgrades):
        base += base * 3 // 10
    return whole(base)


class HandDef(Tagged, Definition):
    """Exactly one of `groups`, `alike`, `straight`, `among`, `exactly` and `test` says which dice make it.

    `least` and `most` bound its size, with `among` or `test`.
    `base_growth` and `mult_growth` are the factors of k and k², for k dice beyond the fewest.
    `smallest_tags` are tags that only its smallest size has. A `secret` hand is banned unless allowed.
    """

    type = "hand"
    pools: Annotated[tuple[str, ...], ONE_OR_MORE] = (MAIN_POOL, "classic")
    base: Whole
    mult: Exact
    tags: Annotated[tuple[str, ...], ONE_OR_MORE] = ()
    smallest_tags: tuple[str, ...] = ()
    groups: Annotated[tuple[Size, ...], Field(min_length=1, max_length=8)] | None = None
    alike: Size | None = None
    straight: Face | None = None
    among: Annotated[tuple[Face, ...], Field(min_length=1)] | None = None
    exactly: Annotated[tuple[Face, ...], Field(min_length=1, max_length=30)] | None = None
    test: Annotated[str, word_of("hand test", HAND_TESTS)] | None = None
    least: Size = 1
    most: Size = 30
    base_growth: tuple[Whole, Whole] = (0, 0)
    mult_growth: tuple[Exact, Exact] = (0, 0)
    fallback: bool = False
    secret: bool = False

    _pattern: Pattern = PrivateAttr()

    @model_validator(mode="after")
    def _find_pattern(self, info: ValidationInfo) -> Self:
        tests = reading(info).vocabulary[HAND_TESTS]
        patterns: list[Pattern | None] = [
            Groups(self.groups) if self.groups else None,
            Alike(self.alike) if self.alike else None,
            Straight(self.straight) if self.straight else None,
            Among(self.among, self.least, self.most) if self.among else None,
            Exactly(self.exactly) if self.exactly else None,
            Matching(tests[self.test].test, self.least, self.most) if self.test else None,
        ]
        given = [pattern for pattern in patterns if pattern is not None]
        if len(given) != 1:
            raise ValueError(
                'needs exactly one of "groups", "alike", "straight", "among", "exactly" and "test"'
            )
        if self.smallest_tags and not self.alike:
            raise ValueError('"smallest_tags" goes with "alike"')
        if min(self.mult, *self.mult_growth) < 0:
            raise ValueError("its mult must not be negative")
        self._pattern = given[0]
        return self

    @cached_property
    def pattern(self) -> Pattern:
        return self._pattern

    def facets(self, size: int) -> tuple[str, ...]:
        """Its id, and the tags that it has when made of this many dice."""
        return (self.id, *self.tags, *(self.smallest_tags if size == self.pattern.least else ()))

    def upgraded(self, upgrades: int) -> tuple[int, Number]:
        """Its base and mult at its smallest size. Each upgrade adds 30% to the base and 0.5 to the mult."""
        return _upgraded_base(self.base, min(upgrades, _MOST_UPGRADES)), self.mult + Fraction(upgrades, 2)

    def worked_out(self, level: int) -> Mapping[str, Number]:
        base, power = self.upgraded(level - 1)
        return {"base": base, "power": power}

    def describe(self, words: Words) -> str:
        base, mult = self.upgraded(words.level - 1)
        more = ", and more for each further die" if any(self.base_growth + self.mult_growth) else ""
        scores = f"Scores ({short_text(base)} + faces) × {short_text(mult)}{more}."
        parts = [sentence(self._describe_dice(words)), scores]
        if self.tags:
            parts.append(f"Counts among {words.facets(self.tags)}.")
        if self.smallest_tags:
            parts.append(f"Just {self.alike} also count among {words.facets(self.smallest_tags)}.")
        if self.secret:
            parts.append("Needs an item to allow it.")
        return " ".join(parts)

    def _describe_dice(self, words: Words) -> str:
        if self.fallback:
            return "the highest die, when no other hand can be made"
        if self.groups is not None and len(self.groups) == 1:
            return "any one die" if self.groups == (1,) else f"{self.groups[0]} dice alike"
        if self.groups is not None:
            return f"groups of {listed(map(str, self.groups))} alike, each of a different face"
        if self.among is not None:
            return f"{self._sizes()}, each showing {listed(map(str, self.among), 'or')}"
        if self.exactly is not None:
            return f"exactly {' '.join(map(str, self.exactly))}"
        if self.test is not None:
            return words.content.vocabulary[HAND_TESTS][self.test].text + self._describe_size()
        return f"{self.alike} or more dice alike" if self.alike else f"{self.straight} faces in a row"

    def _describe_size(self) -> str:
        return f" ({self._sizes()})" if self.least > 1 or "most" in self.model_fields_set else ""

    def _sizes(self) -> str:
        if "most" not in self.model_fields_set:
            return f"{self.least} or more dice"
        sizes = f"{self.least} to " * (self.least < self.most)
        return f"{sizes}{self.most} {'die' if self.most == 1 else 'dice'}"


def register(game: Registrar) -> None:
    game.definition(HandDef)
