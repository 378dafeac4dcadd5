"""A pool as an array with one axis for each group of dice that act alike.

Groups are thrown and kept independently, so a reroll's mean and the best keep each take one pass an axis.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import comb, prod

import numpy as np

from components.dice import FACES
from game.advisor.lattice import Histories, Indices, Lattice, Values, lattice
from game.advisor.problem import Chances, Faces, Problem
from systems.hands.knapsack import BITS, pack, unpack
from systems.hands.patterns import Counts, count_faces

_ALL_FACES = tuple(FACES)


@dataclass(frozen=True)
class Group:
    positions: tuple[int, ...]
    faces: tuple[int, ...]
    chances: Chances | None  # None for Echoes, whose chances are the other dice
    wild: bool
    void: frozenset[int]

    @property
    def lattice(self) -> Lattice:
        return lattice(len(self.positions), self.faces)

    def showing(self, faces: Faces) -> Counts:
        return count_faces(face for position in self.positions if (face := faces[position]))


@dataclass(frozen=True)
class Pool:
    """Echoes are the first groups, Wilds the last. A Wild's face is free, so states have no axis for it."""

    groups: tuple[Group, ...]
    held: tuple[int, ...]
    held_counting: Counts
    held_to_copy: Counts
    inverted: bool

    @staticmethod
    def of(problem: Problem) -> "Pool":
        dice, faces = problem.dice, problem.faces
        copying = not all(die.echo for die in dice)
        alike: dict[tuple[Chances | None, bool, frozenset[int]], list[int]] = {}
        for position, die in enumerate(dice):
            if not die.held:
                chances = None if die.echo and copying else die.chances(problem.inverted)
                alike.setdefault((chances, die.wild, die.void), []).append(position)
        groups = []
        for (chances, wild, void), positions in alike.items():
            possible = _ALL_FACES
            if chances and not wild and not all(chances):
                shown = {faces[position] for position in positions}
                possible = tuple(face for face in FACES if chances[face - 1] or face in shown)
            groups.append(Group(tuple(positions), possible, chances, wild, void))
        held = [face if die.held else None for die, face in zip(dice, faces, strict=True)]
        return Pool(
            groups=tuple(sorted(groups, key=lambda group: (group.wild, group.chances is not None))),
            held=tuple(position for position, die in enumerate(dice) if die.held),
            held_counting=problem.counting(held),
            held_to_copy=count_faces(
                face for die, face in zip(dice, held, strict=True) if face and not die.echo
            ),
            inverted=problem.inverted,
        )

    @cached_property
    def settled(self) -> tuple[Group, ...]:
        """The groups whose faces stay as they fell."""
        return tuple(group for group in self.groups if not group.wild)

    @cached_property
    def echoing(self) -> bool:
        return any(group.chances is None for group in self.settled)

    @cached_property
    def rolled(self) -> tuple[Group, ...]:
        """The groups with an axis among keeps. Whether a Wild is thrown matters only to an Echo."""
        return self.groups if self.echoing else self.settled

    @cached_property
    def cells(self) -> int:
        """The size of the largest array that solving needs."""
        sizes = []
        for group in self.groups:
            dice, faces = len(group.positions), len(group.faces)
            if self.echoing and self.inverted and group.chances:
                sizes.append(comb(dice + 2 * faces - 1, dice))
            else:
                sizes.append(comb(dice + faces - (group not in self.rolled), dice))
        return prod(sizes)

    @cached_property
    def throws(self) -> tuple[list[Counts], Indices]:
        """The distinct sets of counting dice, and for each state of the whole pool which one it is."""
        distinct = np.array([pack(self.held_counting)])
        which = np.zeros((), dtype=np.intp)
        for group in self.groups:
            places = [0 if face in group.void else 1 << BITS * (face - 1) for face in FACES]
            sums = np.add.outer(distinct, np.array(group.lattice.states) @ places)
            distinct, merged = np.unique(sums, return_inverse=True)
            which = merged.reshape(sums.shape)[which]
        return [unpack(packed) for packed in distinct.tolist()], which

    def expect(self, by_state: Values) -> Values:
        """For each keep, the mean of `by_state` after the other dice are thrown."""
        wilds = [len(group.lattice.states) for group in self.rolled[len(self.settled) :]]
        values = by_state
        if wilds:
            values = np.broadcast_to(
                values.reshape(*values.shape, *[1] * len(wilds)), (*values.shape, *wilds)
            )
        for axis, histories in self._histories.items():
            values = values.take(histories.states, axis)
        for axis, group in enumerate(self.rolled):
            rest = values.shape[1:]
            rows = values.reshape(len(values), -1)
            if group.chances is None:
                rows = group.lattice.expect(rows, self._copied(axis, rest))
            elif past := self._histories.get(axis):
                rows = np.add.reduceat(rows * past.chances[:, None], past.starts)
            else:
                rows = group.lattice.expect(rows, np.array([group.chances[face - 1] for face in group.faces]))
            values = rows.T.reshape(*rest, len(rows))
        return values

    def best(self, by_keep: Values) -> Values:
        """For each state, the best keep's value."""
        values = by_keep.max(axis=tuple(range(len(self.settled), len(self.rolled))))
        for group in self.settled:
            rest = values.shape[1:]
            rows = group.lattice.best(values.reshape(len(values), -1))
            values = rows.T.reshape(*rest, len(rows))
        return np.asarray(values)

    @cached_property
    def _histories(self) -> dict[int, Histories]:
        """An inverted Echo shows the opposite of a kept die, so then it matters which dice were thrown."""
        if not (self.echoing and self.inverted):
            return {}
        return {axis: g.lattice.histories(g.chances) for axis, g in enumerate(self.rolled) if g.chances}

    def _copied(self, echo_axis: int, rest: Sequence[int]) -> Values:
        """An Echo's chance of each face, for each column of the other axes, which follow in a ring."""
        held = self.held_to_copy[::-1] if self.inverted else self.held_to_copy
        seen = np.array(held, dtype=float).reshape(6, *[1] * len(rest))
        for axis, group in enumerate(self.rolled):
            if group.chances:
                past = self._histories.get(axis)
                shown = past.kept[:, ::-1] + past.thrown if past else np.array(group.lattice.states)
                shape = [1] * len(rest)
                shape[(axis - echo_axis - 1) % len(self.rolled)] = len(shown)
                seen = seen + shown.T.reshape(6, *shape)
        return np.broadcast_to(seen / seen.sum(axis=0), (6, *rest)).reshape(6, -1)
