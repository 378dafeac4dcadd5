"""Random numbers that depend on nothing but a seed, a stream's name and a counter."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar
from unicodedata import normalize

from components.core import Number
from systems.store.numbers import MILLION

T = TypeVar("T")


def tidy_seed(text: str) -> str:
    """Letter case, surrounding spaces and whether an accent is stored apart from its letter do not matter.

    Folding the case may take a letter apart, so it comes both before composing and after.
    """
    return normalize("NFC", normalize("NFD", text.strip()).casefold()).casefold()


def edges_of(weights: Iterable[Number]) -> list[int]:
    """Running totals, in millionths."""
    return list(accumulate([weight.numerator * MILLION // weight.denominator for weight in weights]))


class Draws:
    """A sequence of random numbers, the same on every system for the same key."""

    __slots__ = ("_count", "_keyed")

    def __init__(self, *key: str | int) -> None:
        self._keyed = blake2b("\0".join(map(str, key)).encode("utf-8", "surrogatepass"), digest_size=16)
        self._count = 0

    def below(self, bound: int) -> int:
        """One of 0 to `bound` − 1."""
        self._count += 1
        hashed = self._keyed.copy()
        hashed.update(b"\0%d" % self._count)
        return int.from_bytes(hashed.digest()) * bound >> 128

    def chance(self, probability: Number) -> bool:
        return self.below(probability.denominator) < probability.numerator

    def weighted(self, weights: Sequence[Number]) -> int:
        """A position in `weights`, which must not all be 0."""
        return self.between(edges_of(weights))

    def between(self, edges: Sequence[int]) -> int:
        """As `weighted`, for weights whose edges are known."""
        return bisect_right(edges, self.below(edges[-1]))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """Up to `count` different options, in random order."""
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]
