"""A pool as an array with one axis for each group of dice that act alike.

Groups are thrown and kept independently, so a reroll's mean and the best keep each take one pass an axis.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import comb, prod

import numpy as np

from game.advisor.die import counting
from game.advisor.groups import Group, Kind, kind_of
from game.advisor.lattice import Histories, Indices, Values
from game.advisor.problem import Problem
from systems.solver.knapsack import BITS, pack
from systems.solver.patterns import Counts

_SLICE = 16_000
_SMALL_GROUP = 7


@dataclass(frozen=True)
class Pool:
    """Echoes are the first groups, Wilds the last. A Wild's face is free, so states have no axis for it."""

    groups: tuple[Group, ...]
    held: tuple[int, ...]
    held_counting: Counts
    held_to_copy: tuple[int, ...]
    inverted: bool

    @staticmethod
    def of(problem: Problem) -> "Pool":
        dice, lies = problem.dice, problem.lies
        watched = any(die.echo and not die.held for die in dice) and not all(die.echo for die in dice)
        alike: dict[Kind, list[int]] = {}
        for position, die in enumerate(dice):
            if not die.held:
                kind = kind_of(die, problem.inverted, watched, problem.top, problem.highest)
                alike.setdefault(kind, []).append(position)
        groups = [Group.of(kind, positions, lies) for kind, positions in alike.items()]
        held = tuple(position for position, die in enumerate(dice) if die.held)
        return Pool(
            groups=tuple(sorted(groups, key=lambda group: (group.kind.wild, not group.kind.copies))),
            held=held,
            held_counting=counting(lies[position] for position in held),
            held_to_copy=tuple(sorted(problem.faces[n] or 0 for n in held if not dice[n].echo)),
            inverted=problem.inverted,
        )

    @cached_property
    def settled(self) -> tuple[Group, ...]:
        """Returns the groups whose lie after a throw matters."""
        return tuple(group for group in self.groups if not group.kind.wild)

    @cached_property
    def echoing(self) -> bool:
        return any(group.kind.copies for group in self.settled)

    @cached_property
    def rolled(self) -> tuple[Group, ...]:
        """Returns the groups with an axis among keeps. Whether a Wild is thrown matters only to an Echo."""
        return self.groups if self.echoing else self.settled

    @cached_property
    def cells(self) -> int:
        """Returns the size of the largest array that solving needs."""
        sizes = []
        for group in self.groups:
            dice, kind = len(group.positions), group.kind
            if self.echoing and self.inverted and kind.landings:
                ways = len(kind.lies) + len(kind.landings)
            else:
                ways = len(kind.lies) + (self.echoing or not kind.wild)
            sizes.append(comb(dice + max(ways, len(kind.endings)) - 1, dice))
        return prod(sizes)

    @cached_property
    def peak_cells(self) -> int:
        """A large group is worked on with a copy for each lie at once, so it takes more than its cells.

        So does one with wild sides, with a copy for each way to turn them.
        """
        largest = max((len(group.positions) for group in self.groups), default=0)
        turning = (
            self.cells
            * group.turnings
            // comb(len(group.positions) + len(group.kind.lies), len(group.positions))
            for group in self.groups
            if group.kind.partly_wild
        )
        return max([self.cells * (3 if largest > _SMALL_GROUP else 1), *turning])

    @cached_property
    def throws(self) -> tuple[list[int], Indices]:
        """Returns the distinct sets of counting dice, packed, and which of them each ending is."""
        distinct = np.array([pack(self.held_counting)])
        which = np.zeros((), dtype=np.intp)
        for group in self.groups:
            places = [1 << BITS * (face - 1) if face else 0 for face in group.kind.endings]
            sums = np.add.outer(distinct, np.array(group.endings.states) @ places)
            distinct, merged = np.unique(sums, return_inverse=True)
            which = merged.reshape(sums.shape)[which]
        return distinct.tolist(), which

    def best_ending(self, by_ending: Values) -> Values:
        """Returns each state's value when its wild dice and sides are turned to the best faces."""
        wilds = tuple(range(len(self.settled), len(self.groups)))
        values = by_ending.max(axis=wilds) if wilds else by_ending
        for axis, group in enumerate(self.settled):
            if group.kind.partly_wild:
                turn = partial(group.lattice.best_turned, group.kind.to_endings, group.endings)
                values = _along(axis, values, turn)
        return np.asarray(values)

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
        echoes = [axis for axis, group in enumerate(self.rolled) if group.kind.copies]
        others = [axis for axis in reversed(range(len(self.rolled))) if axis not in echoes]
        for axis in (*echoes, *others):  # Late axes are slow to walk, so they go while the array is small.
            values = _along(axis, values, partial(self._expect_group, axis, values.shape))
            values = values.take(among[axis], axis) if among else values
        return values

    def _expect_group(self, axis: int, shape: tuple[int, ...], rows: Values) -> Values:
        group = self.rolled[axis]
        if group.kind.copies:
            chances = self._copied(axis, shape).reshape(len(group.kind.lies), len(rows), -1)
            return group.lattice.expect(rows, chances)
        if past := self._histories.get(axis):
            return np.add.reduceat(rows * past.chances[:, None], past.starts, axis=1)
        return group.lattice.expect(rows, group.kind.chances)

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
            if group.kind.partly_wild and group.kind.watched:
                turn = partial(group.lattice.best_turned, group.kind.to_lies, group.lattice)
                values = _along(axis, values, turn)
        return np.asarray(values)

    @cached_property
    def _histories(self) -> dict[int, Histories]:
        """An Echo sees a thrown die before it is inverted, so then it matters which dice were thrown."""
        if not (self.echoing and self.inverted):
            return {}
        return {
            axis: group.lattice.histories([(kind.rows[lie], chance) for (lie, _), chance in kind.landings])
            for axis, group in enumerate(self.rolled)
            if (kind := group.kind).landings
        }

    def _copied(self, echo_axis: int, shape: tuple[int, ...]) -> Values:
        """Returns an Echo's chance of each lie, for each place on the other axes."""
        copying = self.rolled[echo_axis].kind.copying.copy()
        alone, copying[0] = copying[0].copy(), 0  # A blank is not copied.
        seen = copying[list(self.held_to_copy)].sum(axis=0).reshape(-1, *[1] * len(shape))
        for axis, group in enumerate(self.rolled):
            if group.kind.landings:
                lying = copying[[lie.face for lie in group.kind.lies]]
                if past := self._histories.get(axis):
                    landing = copying[[face for (_, face), _ in group.kind.landings]]
                    shown = past.kept @ lying + past.thrown @ landing
                else:
                    shown = np.array(group.lattice.states) @ lying
                seen = seen + shown.T.reshape(-1, *[1] * axis, len(shown), *[1] * (len(shape) - axis - 1))
        dice = seen.sum(axis=0)
        seen[:, dice == 0] = alone[:, None]
        seen /= np.where(dice, dice, 1)
        return np.broadcast_to(seen, (len(seen), *shape[:echo_axis], 1, *shape[echo_axis + 1 :]))


def _along(axis: int, values: Values, change: Callable[[Values], Values]) -> Values:
    """`change` sees three axes: all that come before this one, this one, and all that come after."""
    before, after = values.shape[:axis], values.shape[axis + 1 :]
    return change(values.reshape(prod(before), values.shape[axis], -1)).reshape(*before, -1, *after)
