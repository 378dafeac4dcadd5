"""Dice that act alike are told apart only by how many lie each way. A lattice numbers those counts.

A *state* gives a lie to every die, and a *keep* to some of them. A table has three axes, and the
middle one has a row for each.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]
Indices = NDArray[np.intp]
Tally = tuple[int, ...]
"""A tally says how many dice lie each way."""
Options = tuple[tuple[int, ...], ...]
"""For each way to lie, these are the ways that the player may make of it."""


class Histories(NamedTuple):
    """These arrays pair every keep with every state that a throw can make of it."""

    starts: Indices
    states: Indices
    chances: Values
    kept: Indices
    thrown: Indices


class Lattice:
    def __init__(self, dice: int, ways: int) -> None:
        self._ways = ways
        self._places = (dice + 2) ** np.arange(ways, dtype=np.int64)
        self._levels = [
            list(map(self.tally, combinations_with_replacement(range(ways), size)))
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

    def tally(self, ways: Iterable[int]) -> Tally:
        counts = [0] * self._ways
        for way in ways:
            counts[way] += 1
        return tuple(counts)

    def _neighbours(self, change: int) -> list[Indices]:
        """Gives each row's neighbour with one die more or fewer of each way, or else the row itself."""
        packed = np.array(self.keeps) @ self._places
        order = packed.argsort()
        wanted = packed + change * self._places[:, None]
        found = order[packed[order].searchsorted(wanted).clip(max=len(packed) - 1)]
        rows = np.where(packed[found] == wanted, found, np.arange(len(packed)))
        return [rows[:, span].copy() for span in self._spans]

    def state_row(self, counts: Tally) -> int:
        return self._row[counts] - self._first_state

    def keeps_from(self, counts: Tally) -> list[int]:
        return [self._row[kept] for kept in product(*(range(count + 1) for count in counts))]

    def expect(self, by_state: Values, chances: Values) -> Values:
        """Averages over the throw of what is not kept. `chances` has a row for each way to lie."""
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

    def histories(self, landings: Sequence[tuple[int, float]]) -> Histories:
        """Each landing is a way to lie and its chance. `thrown` tallies the landings."""
        dice, (ways, chances) = len(self._levels) - 1, zip(*landings, strict=True)
        throws = lattice(dice, len(landings))._levels
        pairs = [(kept, thrown) for kept in self.keeps for thrown in throws[dice - sum(kept)]]
        kept, thrown = map(np.array, zip(*pairs, strict=True))
        return Histories(
            starts=np.cumsum([0, *(len(throws[dice - sum(kept)]) for kept in self.keeps[:-1])]),
            states=self._state_rows(kept @ self._places + thrown @ self._places[list(ways)]),
            chances=np.array([chance_of(thrown, chances) for _, thrown in pairs]),
            kept=kept,
            thrown=thrown,
        )

    def _state_rows(self, packed: Indices) -> Indices:
        every = np.array(self.states) @ self._places
        order = every.argsort()
        return np.asarray(order[every[order].searchsorted(packed)])

    def best_turned(self, options: Options, into: "Lattice", values: Values) -> Values:
        """Returns, for each state, the best value among the states of `into` that it can be turned to."""
        best = np.empty((len(values), len(self.states), values.shape[2]))
        for rows, reached in _turnings(self, options, into):
            best[:, rows] = values[:, reached].max(axis=2)
        return best


@lru_cache(maxsize=32)
def _turnings(start: Lattice, options: Options, into: Lattice) -> list[tuple[Indices, Indices]]:
    """States with the same choices to make form a block: their rows, and the rows that each reaches."""
    states, places = np.array(start.states), into._places
    fixed = states @ [places[ways[0]] if len(ways) == 1 else 0 for ways in options]
    choices = list(dict.fromkeys(ways for ways in options if len(ways) > 1))
    free = states @ np.array([[ways == choice for choice in choices] for ways in options], dtype=np.intp)
    blocks = []
    for counts in set(map(tuple, free.tolist())):
        turned = np.zeros(1, dtype=np.int64)
        for choice, count in zip(choices, counts, strict=True):
            for _ in range(count):
                turned = np.unique(np.add.outer(turned, places[list(choice)]))
        rows = np.flatnonzero((free == counts).all(axis=1))
        blocks.append((rows, into._state_rows(np.add.outer(fixed[rows], turned))))
    return blocks


def chance_of(counts: Tally, chances: Sequence[float]) -> float:
    orders = factorial(sum(counts)) // prod(map(factorial, counts))
    return orders * prod(chance**count for chance, count in zip(chances, counts, strict=True))


@lru_cache(maxsize=64)
def lattice(dice: int, ways: int) -> Lattice:
    return Lattice(dice, ways)
