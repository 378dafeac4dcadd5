"""A die as the advisor knows it: its sides, and how it may lie after a throw."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from components.dice import BLANK, FACES, VALUES
from systems.solver.patterns import Counts, count_faces

Chances = tuple[float, ...]


class Lie(NamedTuple):
    """A die shows `face`, and brings `counting` to the hands: the same, or 0 if it is void.

    `turns` has such a pair for each face that the player may turn it to.
    """

    face: int
    counting: int
    turns: tuple[tuple[int, int], ...] = ()

    @property
    def options(self) -> tuple["Lie", ...]:
        """Returns the ways that the player may leave it, the present one first."""
        return tuple(dict.fromkeys([self, *(Lie(*turn, self.turns) for turn in self.turns)]))

    def turned(self, face: int) -> "Lie":
        return Lie(*self.turns[face - 1], self.turns)


def counting(lies: Iterable[Lie | None]) -> Counts:
    """Returns the dice that can join a hand."""
    return count_faces([lie.counting for lie in lies if lie])


@dataclass(frozen=True, slots=True)
class DieModel:
    """This is a die as it acts now: a silenced Mirror is no `mirror`, and a spent Wild is not `wild`.

    `weights` and `values` are by side. `void` holds values; `wild_sides` and `worn` hold sides, from 1.
    """

    weights: tuple[float, ...] = (1, 1, 1, 1, 1, 1)
    mirror: bool = False
    echo: bool = False
    wild: bool = False
    held: bool = False
    void: frozenset[int] = frozenset()
    values: tuple[int, ...] = FACES
    wild_sides: frozenset[int] = frozenset()
    worn: frozenset[int] = frozenset()

    @property
    def can_turn(self) -> bool:
        return not self.held and (self.wild or bool(self.wild_sides))

    @property
    def held_faces(self) -> tuple[int, ...]:
        """Returns the faces that it may be held at, which are all as likely."""
        return tuple(value for value in self.values if value) or (BLANK,)

    def chances(self, inverted: bool) -> Chances:
        """Returns how likely it is to end a throw on each side, unless it copies another die."""
        total = fsum(self.weights)
        drawn = tuple(weight / total for weight in self.weights)
        return drawn[::-1] if self.mirror != inverted else drawn

    def side_with(self, face: int) -> int | None:
        return self.values.index(face) + 1 if face in self.values else None

    def opposite(self, side: int) -> int:
        return len(self.values) + 1 - side

    def side_copying(self, face: int, drawn: int) -> int:
        """Returns the side that is up once it has copied a face. The drawn one borrows a value it lacks."""
        return drawn if self.values[drawn - 1] == face else self.side_with(face) or drawn


@lru_cache(maxsize=4096)
def lie_of(die: DieModel, face: int, side: int | None, top: int) -> Lie:
    """Without a side, the first of that value is up. A wild one can be turned to any face up to `top`."""

    def counts(face: int, side: int | None) -> int:
        return BLANK if face in die.void or (side or die.side_with(face)) in die.worn else face

    side = side or die.side_with(face)
    stays_up = side if side in die.wild_sides else None
    choices = VALUES[:top] if not die.held and (die.wild or stays_up) else ()
    return Lie(face, counts(face, side), tuple((choice, counts(choice, stays_up)) for choice in choices))


@lru_cache(maxsize=1024)
def lies_by_side(die: DieModel, top: int) -> tuple[Lie, ...]:
    return tuple(lie_of(die, face, side, top) for side, face in enumerate(die.values, 1))


def echoed(die: DieModel, face: int, drawn: int, inverted: bool, top: int) -> Lie:
    """Returns how an Echo lands that drew this side and copies this face. A blank is nothing to copy."""
    side = die.side_copying(face, drawn) if face else drawn
    if inverted:
        return lies_by_side(die, top)[die.opposite(side) - 1]
    return lie_of(die, face or die.values[side - 1], side, top)
