"""Dice, their abilities and their state within a round."""

from dataclasses import dataclass

from components.core import Entity, Number

FACES = (1, 2, 3, 4, 5, 6)
"""These are the values of a plain die."""
VALUES = (*FACES, 7, 8)
BLANK = 0
SIDE_COUNTS = (6, 8)


@dataclass(frozen=True, slots=True)
class Die:
    """`face` is the value that it shows. Without a `side`, the first side of that value is up."""

    face: int | None = None
    side: int | None = None


@dataclass(frozen=True, slots=True)
class Sides:
    """A die without this is plain. Sides are numbered from 1, and the first lies opposite the last.

    `wild` has the numbers of the wild sides. Each shows its value until the player turns it.
    """

    values: tuple[int, ...] = FACES
    wild: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Weights:
    """The chance of each side, before modifiers."""

    values: tuple[Number, ...] = (1, 1, 1, 1, 1, 1)


@dataclass(frozen=True, slots=True)
class Locked:
    """On a die that the player has locked."""


@dataclass(frozen=True, slots=True)
class Thrown:
    """These dice, in reading order, take part in the throw that is being resolved."""

    dice: tuple[Entity, ...] = ()


@dataclass(frozen=True, slots=True)
class Mirror:
    pass


@dataclass(frozen=True, slots=True)
class Echo:
    pass


@dataclass(frozen=True, slots=True)
class Wild:
    pass


@dataclass(frozen=True, slots=True)
class Chosen:
    """A Wild that the player has turned away from the face it landed on."""

    landed: int


@dataclass(frozen=True, slots=True)
class Tamed:
    """A Wild that cannot be turned again this round."""


@dataclass(frozen=True, slots=True)
class Pulsed:
    """The die has pulsed this round."""


@dataclass(frozen=True, slots=True)
class Side:
    """On a mark: the number of the side that carries it, which on a plain die is its face."""

    face: int


@dataclass(frozen=True, slots=True)
class Rigged:
    """What the next throw draws: a value for each die in reading order, or a side for each die named."""

    faces: tuple[int, ...] = ()
    sides: tuple[tuple[Entity, int], ...] = ()
