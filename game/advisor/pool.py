"""A pool as an array with one axis for each group of dice that act alike.

Groups are thrown and kept independently, so a reroll's mean and the best keep each take one pass an axis.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import comb, prod

import numpy as np

from components.dice import FACES
from game.advisor.lattice import Histories, Indices, Lattice, Values, lattice
from game.advisor.problem import Chances, Faces, Problem
from systems.solver.knapsack import BITS, pack
from systems.solver.patterns import Counts, count_faces

_ALL_FACES = tuple(FACES)
_SLICE = 16_000
_SMALL_GROUP = 7


@dataclass(frozen=True)
class Group:
    positions: tuple[int, ...]
    faces: tuple[int, ...]
    chances: Chances | None  # It is None for Echoes, whose chances are the other dice.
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
        """Returns the groups whose faces stay as they fell."""
        return tuple(group for group in self.groups if not group.wild)

    @cached_property
    def echoing(self) -> bool:
        return any(group.chances is None for group in self.settled)

    @cached_property
    def rolled(self) -> tuple[Group, ...]:
        """Returns the groups with an axis among keeps. Whether a Wild is thrown matters only to an Echo."""
        return self.groups if self.echoing else self.settled

    @cached_property
    def cells(self) -> int:
        """Returns the size of the largest array that solving needs."""
        sizes = []
        for group in self.groups:
            dice, faces = len(group.positions), len(group.faces)
            if self.echoing and self.inverted and group.chances:
                sizes.append(comb(dice + 2 * faces - 1, dice))
            else:
                sizes.append(comb(dice + faces - (group not in self.rolled), dice))
        return prod(sizes)

    @cached_property
    def peak_cells(self) -> int:
        """A large group is worked on with a copy for each face at once, so it takes more than its cells."""
        largest = max((len(group.positions) for group in self.groups), default=0)
        return self.cells * (3 if largest > _SMALL_GROUP else 1)

    @cached_property
    def throws(self) -> tuple[list[int], Indices]:
        """Returns the distinct sets of counting dice, packed, and which of them each state is."""
        distinct = np.array([pack(self.held_counting)])
        which = np.zeros((), dtype=np.intp)
        for group in self.groups:
            places = [0 if face in group.void else 1 << BITS * (face - 1) for face in FACES]
            sums = np.add.outer(distinct, np.array(group.lattice.states) @ places)
            distinct, merged = np.unique(sums, return_inverse=True)
            which = merged.reshape(sums.shape)[which]
        return distinct.tolist(), which

    def improved(self, by_state: Values) -> Values:
        """Returns each state's value with one reroll more. A large array goes in cache-sized slices."""
        if self.echoing or len(self.settled) < 2 or self._rest.cells < _SLICE:
            return self.best(self.expect(by_state))
        by_keep = _along(0, by_state, partial(self._expect_group, 0, by_state.shape))
        for row in by_keep:
            row[...] = self._rest.improved(row)
        return _along(0, by_keep, self.groups[0].lattice.best)

    @cached_property
    def _rest(self) -> "Pool":
        return replace(self, groups=self.groups[1:])

    def expect(self, by_state: Values, among: Sequence[Indices] = ()) -> Values:
        """Returns, for each keep, the mean of `by_state` after the other dice are thrown.

        With `among`, only for the keeps in those rows of each axis.
        """
        wilds = [len(group.lattice.states) for group in self.rolled[len(self.settled) :]]
        values = by_state
        if wilds:
            values = np.broadcast_to(
                values.reshape(*values.shape, *[1] * len(wilds)), (*values.shape, *wilds)
            )
        for axis, histories in self._histories.items():
            values = values.take(histories.states, axis)
        echoes = [axis for axis, group in enumerate(self.rolled) if group.chances is None]
        others = [axis for axis in reversed(range(len(self.rolled))) if axis not in echoes]
        for axis in (*echoes, *others):  # Late axes are slow to walk, so they go while the array is small.
            values = _along(axis, values, partial(self._expect_group, axis, values.shape))
            values = values.take(among[axis], axis) if among else values
        return values

    def _expect_group(self, axis: int, shape: tuple[int, ...], rows: Values) -> Values:
        group = self.rolled[axis]
        if group.chances is None:
            return group.lattice.expect(rows, self._copied(axis, shape).reshape(6, len(rows), -1))
        if past := self._histories.get(axis):
            return np.add.reduceat(rows * past.chances[:, None], past.starts, axis=1)
        return group.lattice.expect(rows, np.array([group.chances[face - 1] for face in group.faces]))

    def mean(self, by_state: Values) -> float:
        """Returns the mean of `by_state` after every die is thrown."""
        if self.echoing:
            return float(self.expect(by_state).flat[0])
        for axis in range(len(self.settled)):
            by_state = _along(0, by_state, partial(self._expect_group, axis, ()))[0]
        return float(by_state)

    def best(self, by_keep: Values) -> Values:
        """Returns, for each state, the best keep's value. This may overwrite its argument."""
        wilds = tuple(range(len(self.settled), len(self.rolled)))
        values = by_keep.max(axis=wilds) if wilds else by_keep
        for axis, group in enumerate(self.settled):
            values = _along(axis, values, group.lattice.best)
        return np.asarray(values)

    @cached_property
    def _histories(self) -> dict[int, Histories]:
        """An inverted Echo shows the opposite of a kept die, so then it matters which dice were thrown."""
        if not (self.echoing and self.inverted):
            return {}
        return {axis: g.lattice.histories(g.chances) for axis, g in enumerate(self.rolled) if g.chances}

    def _copied(self, echo_axis: int, shape: tuple[int, ...]) -> Values:
        """Returns an Echo's chance of each face, for each place on the other axes."""
        held = self.held_to_copy[::-1] if self.inverted else self.held_to_copy
        seen = np.array(held, dtype=float).reshape(6, *[1] * len(shape))
        for axis, group in enumerate(self.rolled):
            if group.chances:
                past = self._histories.get(axis)
                shown = past.kept[:, ::-1] + past.thrown if past else np.array(group.lattice.states)
                seen = seen + shown.T.reshape(6, *[1] * axis, len(shown), *[1] * (len(shape) - axis - 1))
        return np.broadcast_to(seen / seen.sum(axis=0), (6, *shape[:echo_axis], 1, *shape[echo_axis + 1 :]))


def _along(axis: int, values: Values, change: Callable[[Values], Values]) -> Values:
    """`change` sees three axes: all that come before this one, this one, and all that come after."""
    before, after = values.shape[:axis], values.shape[axis + 1 :]
    return change(values.reshape(prod(before), values.shape[axis], -1)).reshape(*before, -1, *after)
