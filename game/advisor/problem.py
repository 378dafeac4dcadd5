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
    """A die as it acts now: a silenced Mirror is no `mirror`, and a spent Wild is not `wild`."""

    weights: tuple[float, ...] = (1, 1, 1, 1, 1, 1)
    mirror: bool = False
    echo: bool = False
    wild: bool = False
    held: bool = False
    void: frozenset[int] = frozenset()

    def chances(self, inverted: bool) -> Chances:
        """How likely it is to end a throw on each face, unless it copies another die."""
        total = fsum(self.weights)
        drawn = tuple(weight / total for weight in self.weights)
        return drawn[::-1] if self.mirror != inverted else drawn


@dataclass(frozen=True, slots=True)
class Problem:
    """Dice in a round. A face is None before the roll; for a held die, that means any face is as likely."""

    dice: tuple[DieModel, ...]
    faces: Faces
    table: HandTable
    rerolls: int
    inverted: bool = False

    @property
    def thrown(self) -> bool:
        return None not in self.faces

    def before_a_throw(self) -> "Problem":
        """The same dice, with all but the held ones about to be thrown."""
        faces = tuple(face if die.held else None for die, face in zip(self.dice, self.faces, strict=True))
        return replace(self, faces=faces)

    def counting(self, faces: Sequence[int | None]) -> Counts:
        """The dice that can join a hand, when they show these faces."""
        shown = zip(self.dice, faces, strict=True)
        return count_faces(face for die, face in shown if face and face not in die.void)


@dataclass(frozen=True, slots=True)
class Move:
    """Turn these Wilds, each `(position, face)`, and reroll what is not kept. To keep all is to stand."""

    keep: tuple[int, ...]
    turn: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Advice:
    """The goal's value under best play, and the move that begins it. Before the roll there is no move."""

    value: float
    exact: bool
    move: Move | None
