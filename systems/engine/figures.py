"""A figure is a number of the rules that modifiers can change. This is the kind, and the engine's own."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Literal, NamedTuple, TypeVar, cast

from components.core import Number
from components.modifiers import Facet
from systems.engine.numbers import millionths, whole

N = TypeVar("N", bound=Number)


class Adjustment(NamedTuple):
    """One modifier's say in a figure, with its amounts worked out."""

    set: Number | None
    add: Number
    times: Number
    of: tuple[Facet, ...]


@dataclass(frozen=True, eq=False)
class Figure(Generic[N]):
    """It is a whole number if its default is an int, and is kept in millionths if that is a Fraction.

    The texts word a change. They may hold `{n}` the amount, `{s}` its plural ending, `{who}` the things
    changed and `{of}` the faces, hands or shelves meant; `{more}` reads "$1 less" and `{times}` "twice".
    A figure with `raised` is a flag.
    """

    name: str
    default: N
    noun: str = ""
    low: int | None = 0
    high: int | None = None
    per_entity: bool = False
    facet: Literal["face", "hand", "shelf"] | None = None
    unit: Literal["", "$", "%"] = ""
    fixed: str = ""
    added: str = ""
    multiplied: str = ""
    raised: str = ""
    lowered: str = ""

    @cached_property
    def changed(self) -> str:
        """The index key of every entity whose definition changes this figure."""
        return f"changes {self.name}"

    @cached_property
    def boosted(self) -> str:
        """The index key of every boost to this figure."""
        return f"boosts {self.name}"

    @cached_property
    def changed_afar(self) -> str:
        """The index key of those that change it beyond their own cell."""
        return f"changes {self.name} afar"

    def combine(
        self, adjustments: Iterable[Adjustment], of: tuple[Facet, ...] = (), base: Number | None = None
    ) -> N:
        """Set, then add, then multiply, round down and clamp."""
        value: Number = self.default if base is None else base
        added: Number = 0
        times: Number = 1
        for adjustment in adjustments:
            if not adjustment.of or any(facet in adjustment.of for facet in of):
                value = value if adjustment.set is None else adjustment.set
                added += adjustment.add
                times *= adjustment.times
        if added or times != 1:
            value = (value + added) * times
        value = whole(value) if type(self.default) is int else millionths(value)
        if self.low is not None and value < self.low:
            value = self.low
        if self.high is not None and value > self.high:
            value = self.high
        return cast(N, value)


OFF = Figure("off", 0, per_entity=True, raised="switches off {who}", lowered="keeps {who} switched on")
ABILITY_WORKS = Figure(
    "ability_works",
    1,
    per_entity=True,
    raised="restores the abilities of {who}",
    lowered="silences the abilities of {who}",
)
REACH = Figure("reach", 0, "reach", low=-20, high=20, per_entity=True, added="gives {who} {n} reach")
LIMIT = Figure("limit", 5, "activation limit", per_entity=True, added="gives {who} {n} activation{s} a round")
LEVEL = Figure(
    "level",
    1,
    "level",
    low=1,
    per_entity=True,
    added="lends {who} {n} level{s}",
    multiplied="counts the levels of {who} {n}",
)
