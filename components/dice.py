"""Dice, their abilities and their state within a round."""

from dataclasses import dataclass

from components.core import Entity, Number

FACES = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True, slots=True)
class Die:
    face: int | None = None


@dataclass(frozen=True, slots=True)
class Weights:
    """The chances of faces 1 to 6, before modifiers."""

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
    """On a mark: the face whose side carries it."""

    face: int


@dataclass(frozen=True, slots=True)
class Rigged:
    """What the next throw draws, one face a die."""

    faces: tuple[int, ...] = ()
