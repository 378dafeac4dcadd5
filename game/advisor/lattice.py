"""Dice that act alike are told apart only by how many show each face. A lattice numbers those counts.

A *state* gives a face to every die, and a *keep* to some of them. A table has three axes, and the
middle one has a row for each.
"""

from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.advisor.problem import Chances
from systems.solver.knapsack import BITS
from systems.solver.patterns import Counts, count_faces

Values = NDArray[np.float64]
Indices = NDArray[np.intp]


class Histories(NamedTuple):
    """These arrays pair every keep with every state that a throw can make of it."""

    starts: Indices
    states: Indices
    chances: Values
    kept: Indices
    thrown: Indices


class Lattice:
    def __init__(self, dice: int, faces: tuple[int, ...]) -> None:
        self.faces = faces
        self._levels = [
            [count_faces(shown) for shown in combinations_with_replacement(faces, size)]
            for size in range(dice + 1)
        ]
        self.keeps = [counts for level in self._levels for counts in level]
        self.states = self._levels[-1]
        self.sizes = np.array([sum(counts) for counts in self.keeps])
        self._row = {counts: row for row, counts in enumerate(self.keeps)}
        self._first_state = len(self.keeps) - len(self.states)
        ends = np.cumsum([len(level) for level in self._levels]).tolist()
        self._spans = [slice(end - len(level), end) for end, level in zip(ends, self._levels, strict=True)]
        self._more, self._fewer = self._neighbours(1)[:-1], self._neighbours(-1)[1:]

    def _neighbours(self, change: int) -> list[Indices]:
        """Gives each row's neighbour with one die more or fewer of each face, or else the row itself."""
        places = 1 << BITS * np.arange(6, dtype=np.int64)
        packed = np.array(self.keeps) @ places
        order = packed.argsort()
        wanted = packed + change * places[np.array(self.faces) - 1, None]
        found = order[packed[order].searchsorted(wanted).clip(max=len(packed) - 1)]
        rows = np.where(packed[found] == wanted, found, np.arange(len(packed)))
        return [rows[:, span].copy() for span in self._spans]

    def state_row(self, counts: Counts) -> int:
        return self._row[counts] - self._first_state

    def keeps_from(self, counts: Counts) -> list[int]:
        return [self._row[kept] for kept in product(*(range(count + 1) for count in counts))]

    def expect(self, by_state: Values, chances: Values) -> Values:
        """Averages over the throw of what is not kept. `chances` has a row for each face."""
        by_keep = np.empty((len(by_state), len(self.keeps), by_state.shape[2]))
        by_keep[:, self._spans[-1]] = by_state
        summing = "bfka,f->bka" if chances.ndim == 1 else "bfka,fba->bka"
        for span, more in zip(self._spans[-2::-1], self._more[::-1], strict=True):
            after = by_state[:, :, None] if len(self._more) == 1 else by_keep.take(more, axis=1)
            np.einsum(summing, after, chances, out=by_keep[:, span])
        return by_keep

    def best(self, by_keep: Values) -> Values:
        """Returns, for each state, the best of the keeps within it. This may overwrite its argument."""
        if len(self._fewer) == 1:
            return np.maximum(by_keep[:, 1:], by_keep[:, :1])
        for span, fewer in zip(self._spans[1:], self._fewer, strict=True):
            np.maximum(by_keep[:, span], by_keep.take(fewer, axis=1).max(axis=1), out=by_keep[:, span])
        return by_keep[:, self._spans[-1]]

    def histories(self, chances: Chances) -> Histories:
        dice = len(self._levels) - 1
        pairs = [(kept, thrown) for kept in self.keeps for thrown in self._levels[dice - sum(kept)]]
        return Histories(
            starts=np.cumsum([0, *(len(self._levels[dice - sum(kept)]) for kept in self.keeps[:-1])]),
            states=np.array([self.state_row(tuple(map(int.__add__, *pair))) for pair in pairs]),
            chances=np.array([chance_of(thrown, chances) for _, thrown in pairs]),
            kept=np.array([kept for kept, _ in pairs]),
            thrown=np.array([thrown for _, thrown in pairs]),
        )


def chance_of(counts: Counts, chances: Chances) -> float:
    orders = factorial(sum(counts)) // prod(map(factorial, counts))
    return orders * prod(chance**count for chance, count in zip(chances, counts, strict=True))


@lru_cache(maxsize=32)
def lattice(dice: int, faces: tuple[int, ...]) -> Lattice:
    return Lattice(dice, faces)
