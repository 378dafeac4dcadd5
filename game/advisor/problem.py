"""What the advisor is asked, and what it answers. All of it is plain data that any thread may hold."""

from dataclasses import dataclass, replace
from functools import cached_property

from components.dice import FACES
from game.advisor.die import DieModel, Lie, counting, lie_of
from systems.solver.patterns import Counts
from systems.solver.splitting import HandTable

Faces = tuple[int | None, ...]
Lies = tuple[Lie | None, ...]


@dataclass(frozen=True)
class Problem:
    """A face is None before the roll. For a held die, that means that any of its faces is as likely.

    Without `sides`, each die has the first side of its value up.
    """

    dice: tuple[DieModel, ...]
    faces: Faces
    table: HandTable
    rerolls: int
    inverted: bool = False
    sides: tuple[int | None, ...] = ()

    @property
    def thrown(self) -> bool:
        return None not in self.faces

    @cached_property
    def top(self) -> int:
        """Returns the highest face that a wild die or side can be turned to."""
        return max([FACES[-1], *[max(die.values) for die in self.dice]])

    @cached_property
    def highest(self) -> int:
        """Returns the highest face that a die can show or count as."""
        shown = max([self.top, *filter(None, self.faces)])
        return max(shown, *self.table.bends.counts_as[:shown])

    @cached_property
    def lies(self) -> Lies:
        shown = zip(self.dice, self.faces, self.sides or [None] * len(self.dice), strict=True)
        return tuple(
            [None if face is None else lie_of(die, face, side, self.top) for die, face, side in shown]
        )

    @property
    def counting(self) -> Counts:
        """Returns the dice on the table that can join a hand."""
        return counting(self.lies)

    @cached_property
    def counted_as(self) -> list[int]:
        """Returns the face that each die has in a hand, or 0 if it can join none."""
        return [self.table.bends.face(lie.counting) if lie else 0 for lie in self.lies]

    def before_a_throw(self) -> "Problem":
        """Returns the same dice, with all but the held ones about to be thrown."""
        faces = tuple(face if die.held else None for die, face in zip(self.dice, self.faces, strict=True))
        return replace(self, faces=faces)


@dataclass(frozen=True, slots=True)
class Decision:
    """Turn these dice, each `(position, face)`, and reroll what is not kept. To keep all is to stand."""

    keep: tuple[int, ...]
    turn: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Advice:
    """`value` is the goal's under best play, which begins with `move`. Before the roll there is none."""

    value: float
    exact: bool
    move: Decision | None
    margin: float = 0
    """A sampled value is within this much of best play's at least 19 times in 20."""
