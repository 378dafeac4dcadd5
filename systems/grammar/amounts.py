"""Amounts: figures that grow with the level of whatever uses them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

from pydantic import GetPydanticSchema, ValidationInfo

from components.core import Number
from systems.store.numbers import millionths, whole
from systems.world.model import Exact, Model, exact, read_by

MOST_TIMES = 315


@dataclass(frozen=True, slots=True)
class Amount:
    base: Number
    per_level: Number = 0
    _at_levels: dict[int, Number] = field(default_factory=dict, init=False, repr=False, compare=False)

    def at(self, level: int) -> Number:
        if level == 1:
            return self.base
        if level not in self._at_levels:
            self._at_levels[level] = self.base + self.per_level * (level - 1)
        return self._at_levels[level]

    def times(self, level: int) -> int:
        """As a number of repeats, which even a huge level keeps small."""
        return max(0, min(whole(self.at(level)), MOST_TIMES))


class AmountTable(Model):
    """An amount with its own growth: `base` at level 1, and `per_level` more for each level above."""

    base: Exact
    per_level: Exact


def _amount(growth: Callable[[Number], Number]) -> GetPydanticSchema:
    def read(value: object, info: ValidationInfo) -> Amount:
        if isinstance(value, Amount):
            return value
        if isinstance(value, dict):
            table = AmountTable.model_validate(value)
            return Amount(table.base, table.per_level)
        base = exact(value)
        return Amount(base, growth(base))

    return read_by(read, float | AmountTable)


Scaling = Annotated[Amount, _amount(lambda base: base)]
"""A bare number is multiplied by the level: 7, 14, 21."""

Multiplier = Annotated[Amount, _amount(lambda base: millionths(Fraction(max(base - 1, 0), 4)))]
"""Each level adds a quarter of what a bare number has above 1: 2, 2.25, 2.5. These multiply each other."""

Steady = Annotated[Amount, _amount(lambda base: 0)]
"""A bare number stays the same at every level."""

ZERO = Amount(0)
ONE = Amount(1)
THE_LEVEL = Amount(1, 1)
