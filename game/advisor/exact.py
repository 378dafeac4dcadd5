"""Best play for one pool and one goal, worked backwards from the last throw."""

from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from game.advisor.lattice import Indices, Values
from game.advisor.pool import Group, Pool
from game.advisor.problem import Advice, Decision, Faces
from systems.solver.patterns import Counts, list_faces

_ROUNDING = 1e-12
_MOST_CACHED_CELLS = 400_000


class Solution:
    """`worths` are the goal's, for each of the pool's distinct throws. Tables are added on demand.

    `pushes` gives what each throw is worth if it is pushed later on, with so many rerolls left.
    """

    def __init__(self, pool: Pool, worths: Values, pushes: Callable[[int], Values] | None = None) -> None:
        self._pool, self._pushes = pool, pushes
        self._final = np.asarray(worths[pool.throws[1]])
        self._standing = self._with_best_wilds(self._final)
        self._by_state = [self._or_pushed(self._standing, 0)]
        self._by_keep: dict[int, Values] = {}

    def _with_best_wilds(self, values: Values) -> Values:
        wilds = tuple(range(len(self._pool.settled), len(self._pool.groups)))
        return np.asarray(values.max(axis=wilds) if wilds else values)

    def _or_pushed(self, by_state: Values, rerolls: int) -> Values:
        if self._pushes is None:
            return by_state
        pushed = self._with_best_wilds(self._pushes(rerolls)[self._pool.throws[1]])
        return np.asarray(np.maximum(by_state, pushed))

    def advise(self, faces: Faces, rerolls: int) -> Advice:
        if None in faces:
            return Advice(self._pool.mean(self._states(rerolls)), True, None)
        state = tuple(group.lattice.state_row(group.showing(faces)) for group in self._pool.settled)
        standing = float(self._standing[state])
        if rerolls and self._pool.settled:
            value, move = self._best_reroll(faces, rerolls)
            if _falls_short(standing, value):
                return Advice(value, True, move)
        return Advice(standing, True, Decision(tuple(range(len(faces))), self._best_turns(faces, state)))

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

    def _best_reroll(self, faces: Faces, rerolls: int) -> tuple[float, Decision]:
        """Of the best keeps that throw something, this picks the one that keeps the most."""
        pool = self._pool
        choices = [
            np.arange(len(g.lattice.keeps)) if g.wild else np.array(g.lattice.keeps_from(g.showing(faces)))
            for g in pool.rolled
        ]
        values = self._keeps(rerolls - 1, choices)
        values[(-1,) * len(pool.settled)] = -np.inf
        best = float(values.max())
        sizes = reduce(
            np.add.outer, [g.lattice.sizes[rows] for g, rows in zip(pool.rolled, choices, strict=True)]
        )
        chosen = np.unravel_index(np.where(_falls_short(values, best), -1, sizes).argmax(), values.shape)
        keep = [*pool.held, *(p for group in pool.groups[len(pool.rolled) :] for p in group.positions)]
        turn: list[tuple[int, int]] = []
        for group, rows, index in zip(pool.rolled, choices, chosen, strict=True):
            kept, turned = _assign(group, faces, group.lattice.keeps[rows[index]])
            keep += kept
            turn += turned
        return best, Decision(tuple(sorted(keep)), tuple(turn))

    def _best_turns(self, faces: Faces, state: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
        wilds = self._pool.groups[len(state) :]
        values = self._final[state]
        if not wilds or values[tuple(g.lattice.state_row(g.showing(faces)) for g in wilds)] == values.max():
            return ()
        rows = np.unravel_index(values.argmax(), values.shape)
        turns = (_assign(g, faces, g.lattice.states[row])[1] for g, row in zip(wilds, rows, strict=True))
        return tuple(turn for some in turns for turn in some)


def _falls_short(value: float | Values, best: float) -> bool | np.typing.NDArray[np.bool_]:
    return value < best - abs(best) * _ROUNDING


def _assign(group: Group, faces: Faces, wanted: Counts) -> tuple[list[int], list[tuple[int, int]]]:
    """Returns the dice to keep for the wanted faces, and those of them that must be turned first."""
    missing: list[int] = list(list_faces(wanted))
    kept, spare = [], []
    for position in group.positions:
        if (face := faces[position]) and face in missing:
            missing.remove(face)
            kept.append(position)
        else:
            spare.append(position)
    turned = list(zip(spare, missing, strict=False))
    return kept + [position for position, _ in turned], turned
