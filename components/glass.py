"""Dice that shatter."""

from dataclasses import dataclass
from fractions import Fraction

from components.events import Happened
from components.proposals import Proposal


@dataclass(frozen=True, slots=True)
class Fragile:
    chance: Fraction


@dataclass(frozen=True, slots=True)
class Shatter(Proposal):
    name = "shatter"


@dataclass(frozen=True, slots=True)
class Shattered(Happened):
    type = "shattered"
