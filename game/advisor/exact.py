"""Best play for one pool and one goal, worked backwards from the last throw."""

from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from game.advisor.groups import Group, assign, within_reach
from game.advisor.lattice import Indices, Values
from game.advisor.pool import Pool
from game.advisor.problem import Advice, Decision, Lies

_ROUNDING = 1e-12
_MOST_CACHED_CELLS = 400_000


class Solution:
    """`worths` are the goal's, for each of the pool's distinct throws. Tables are added on demand.

    `pushes` gives what each throw is worth if it is pushed later on, with so many rerolls left.
    """

    def __init__(self, pool: Pool, worths: Values, pushes: Callable[[int], Values] | None = None) -> None:
        self._pool, self._pushes = pool, pushes
        self._final = np.asarray(worths[pool.throws[1]])
        self._standing = pool.best_ending(self._final)
        self._by_state = [self._or_pushed(self._standing, 0)]
        self._by_keep: dict[int, Values] = {}

    def _or_pushed(self, by_state: Values, rerolls: int) -> Values:
        if self._pushes is None:
            return by_state
        pushed = self._pool.best_ending(self._pushes(rerolls)[self._pool.throws[1]])
        return np.asarray(np.maximum(by_state, pushed))

    def advise(self, lies: Lies, rerolls: int) -> Advice:
        if None in lies:
            return Advice(self._pool.mean(self._states(rerolls)), True, None)
        state = tuple(group.lattice.state_row(group.showing(lies)) for group in self._pool.settled)
        standing = float(self._standing[state])
        if rerolls and self._pool.settled:
            value, move = self._best_reroll(lies, rerolls)
            if _falls_short(standing, value):
                return Advice(value, True, move)
        return Advice(standing, True, Decision(tuple(range(len(lies))), self._best_turns(lies)))

    def _states(self, rerolls: int) -> Values:
        """Returns the value of each state, with that many rerolls left."""
        while len(self._by_state) <= rerolls:
            fewer = len(self._by_state) - 1
            if self._pool.cells > _MOST_CACHED_CELLS:
                improved = self._pool.improved(self._by_state[fewer])
            else:
                improved = self._pool.best(self._all_keeps(fewer).copy())
            self._by_state.append(self._or_pushed(improved, fewer + 1))
        return self._by_state[rerolls]

    def _all_keeps(self, rerolls: int) -> Values:
        """Returns the value of each keep, with that many rerolls left after throwing the rest."""
        if rerolls not in self._by_keep:
            self._by_keep[rerolls] = self._pool.expect(self._states(rerolls))
        return self._by_keep[rerolls]

    def _keeps(self, rerolls: int, among: Sequence[Indices]) -> Values:
        if self._pool.cells > _MOST_CACHED_CELLS:
            return self._pool.expect(self._states(rerolls), among)
        return self._all_keeps(rerolls)[np.ix_(*among)]

    def _best_reroll(self, lies: Lies, rerolls: int) -> tuple[float, Decision]:
        """Of the best keeps that throw something, this picks the one that keeps the most."""
        pool = self._pool
        choices = [_keeps_open_to(group, lies) for group in pool.rolled]
        values = self._keeps(rerolls - 1, choices)
        whole = (
            slice(np.argmax(group.lattice.sizes[rows]), None)
            for group, rows in zip(pool.settled, choices, strict=False)
        )
        values[tuple(whole)] = -np.inf
        best = float(values.max())
        sizes = reduce(
            np.add.outer, [g.lattice.sizes[rows] for g, rows in zip(pool.rolled, choices, strict=True)]
        )
        chosen = np.unravel_index(np.where(_falls_short(values, best), -1, sizes).argmax(), values.shape)
        keep = [*pool.held, *(p for group in pool.groups[len(pool.rolled) :] for p in group.positions)]
        turn: list[tuple[int, int]] = []
        for group, rows, index in zip(pool.rolled, choices, chosen, strict=True):
            kept, turned = assign(group.choices(lies, ending=False), group.lattice.keeps[rows[index]])
            keep += kept
            turn += turned
        return best, Decision(tuple(sorted(keep)), tuple(turn))

    def _best_turns(self, lies: Lies) -> tuple[tuple[int, int], ...]:
        groups = self._pool.groups
        if not any(group.kind.wild or group.kind.partly_wild for group in groups):
            return ()
        choices = [group.choices(lies, ending=True) for group in groups]
        as_they_lie, reached = [], []
        for group, some in zip(groups, choices, strict=True):
            endings = group.endings
            as_they_lie.append(endings.state_row(endings.tally(choice.own for choice in some)))
            states = endings.states if group.kind.wild else within_reach(some, endings)
            reached.append(list(map(endings.state_row, states)))
        values = self._final[np.ix_(*reached)]
        if self._final[tuple(as_they_lie)] == values.max():
            return ()
        best = np.unravel_index(values.argmax(), values.shape)
        return tuple(
            turn
            for group, some, rows, index in zip(groups, choices, reached, best, strict=True)
            for turn in assign(some, group.endings.states[rows[index]])[1]
        )


def _falls_short(value: float | Values, best: float) -> bool | np.typing.NDArray[np.bool_]:
    return value < best - abs(best) * _ROUNDING


def _keeps_open_to(group: Group, lies: Lies) -> Indices:
    """Returns the rows of the keeps that the player can make. Those that keep every die come last."""
    lattice = group.lattice
    if group.kind.wild:
        return np.arange(len(lattice.keeps))
    if not group.kind.partly_wild:
        return np.array(lattice.keeps_from(group.showing(lies)))
    states = within_reach(group.choices(lies, ending=False), lattice)
    return np.unique([row for state in states for row in lattice.keeps_from(state)])
