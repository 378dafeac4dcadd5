"""What the advisor is asked, and what it answers. All of it is plain data that any thread may hold."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import fsum

from systems.solver.patterns import Counts, count_faces
from systems.solver.splitting import HandTable

Chances = tuple[float, ...]
Faces = tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class DieModel:
    """This is a die as it acts now: a silenced Mirror is no `mirror`, and a spent Wild is not `wild`."""

    weights: tuple[float, ...] = (1, 1, 1, 1, 1, 1)
    mirror: bool = False
    echo: bool = False
    wild: bool = False
    held: bool = False
    void: frozenset[int] = frozenset()

    def chances(self, inverted: bool) -> Chances:
        """Returns how likely it is to end a throw on each face, unless it copies another die."""
        total = fsum(self.weights)
        drawn = tuple(weight / total for weight in self.weights)
        return drawn[::-1] if self.mirror != inverted else drawn


@dataclass(frozen=True, slots=True)
class Problem:
    """A face is None before the roll. For a held die, that means that any face is as likely."""

    dice: tuple[DieModel, ...]
    faces: Faces
    table: HandTable
    rerolls: int
    inverted: bool = False

    @property
    def thrown(self) -> bool:
        return None not in self.faces

    def before_a_throw(self) -> "Problem":
        """Returns the same dice, with all but the held ones about to be thrown."""
        faces = tuple(face if die.held else None for die, face in zip(self.dice, self.faces, strict=True))
        return replace(self, faces=faces)

    def counting(self, faces: Sequence[int | None]) -> Counts:
        """Returns the dice that can join a hand, when they show these faces."""
        shown = zip(self.dice, faces, strict=True)
        return count_faces(face for die, face in shown if face and face not in die.void)


@dataclass(frozen=True, slots=True)
class Decision:
    """Turn these Wilds, each `(position, face)`, and reroll what is not kept. To keep all is to stand."""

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
