"""Hands on the table, and the run's record of each kind."""

from dataclasses import dataclass

from components.core import Entity, Number


@dataclass(frozen=True, slots=True)
class Hand:
    """One scored hand: `floor((base + sum(faces)) × mult) × factor`."""

    hand: str
    faces: tuple[int, ...]
    dice: tuple[Entity, ...]
    base: int
    mult: Number
    factor: Number
    score: int


@dataclass(frozen=True, slots=True)
class Played:
    """The hands of a push or a bank, fixed until the next throw. A flop plays none."""

    hands: tuple[Hand, ...] = ()


@dataclass(frozen=True, slots=True)
class HandUpgrades:
    counts: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, slots=True)
class HandPlays:
    counts: tuple[tuple[str, int], ...] = ()
    smallest: tuple[tuple[str, int], ...] = ()
    """These are the plays at the smallest size, of each hand that has further tags at that size."""


@dataclass(frozen=True, slots=True)
class LevelPlays:
    counts: tuple[tuple[str, int], ...] = ()
    smallest: tuple[tuple[str, int], ...] = ()
