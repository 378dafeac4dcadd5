"""A figure is a number of the rules that modifiers can change. This is the kind, and the engine's own."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from components.core import Number
from components.modifiers import Facet
from systems.store.numbers import millionths, whole
from systems.world.vocabulary import Registry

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
    A figure with `raised` is a flag. A change to one that `reaches_slots` needs no filter to do so.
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
    reaches_slots: bool = False

    changed: str = field(init=False, repr=False)
    """The index key of every boost to this figure, and every entity whose definition changes it."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "changed", f"changes {self.name}")

    def combine(
        self, adjustments: Iterable[Adjustment], of: tuple[Facet, ...] = (), base: Number | None = None
    ) -> N:
        """Set, then add, then multiply, round down and clamp."""
        value: Number = self.default if base is None else base
        added: Number = 0
        times: Number = 1
        for adjustment in adjustments:
            if not adjustment.of or any(map(adjustment.of.__contains__, of)):
                value = value if adjustment.set is None else adjustment.set
                added += adjustment.add
                times *= adjustment.times
        if added:
            value += added
        if times != 1:
            value *= times
        return self.bounded(value)

    def bounded(self, value: Number) -> N:
        value = whole(value) if type(self.default) is int else millionths(value)
        above, below = value.as_integer_ratio()  # Whole numbers compare far more quickly than fractions.
        if self.low is not None and above < self.low * below:
            value = self.low
        elif self.high is not None and above > self.high * below:
            value = self.high
        return value  # type: ignore[return-value]


FIGURES: Registry[str, Figure[Any]] = Registry("figures")

OFF = Figure("off", 0, per_entity=True, raised="switches off {who}", lowered="keeps {who} switched on")
ABILITY_WORKS = Figure(
    "ability_works",
    1,
    per_entity=True,
    raised="restores the abilities of {who}",
    lowered="silences the abilities of {who}",
)
REACH = Figure(
    "reach", 0, "reach", low=-20, high=20, per_entity=True, added="gives {who} {n} <reach>reach</reach>"
)
LIMIT = Figure("limit", 5, "activation limit", per_entity=True, added="gives {who} {n} activation{s} a round")
LEVEL = Figure(
    "level",
    1,
    "<rank>rank</rank>",
    low=1,
    per_entity=True,
    added="lends {who} {n} <rank>rank{s}</rank>",
    multiplied="counts the <rank>ranks</rank> of {who} {n}",
)
