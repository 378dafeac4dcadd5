"""The best worth of every subset of some dice: an unbounded knapsack over the counts of each face.

Counts are packed into one int, six bits a face, so that taking dice away is a subtraction.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain
from math import comb, prod
from typing import NamedTuple

from systems.solver.patterns import Counts, Pattern

BITS = 6
_SHIFTS = tuple(range(0, 8 * BITS, BITS))
MOST_ALIKE = (1 << BITS) - 1
SPARE_BITS = sum(1 << (BITS * side + BITS - 1) for side in range(8))
"""Set before a subtraction, they show which faces ran short: each of those borrows from its own."""
_NUMPY_PAYS_FROM = 1500  # subsets
_MACHINE_WORTH = 2**57  # thirty hands of this still fit 64 bits


class Take(NamedTuple):
    """Some dice that make a hand."""

    size: int
    pips: int
    packed: int
    counts: Counts


class Candidate(NamedTuple):
    """A hand that could be made. Offers compare by merit: high faces are the top bits of packed dice."""

    worth: int
    rank: int
    packed: int
    take: Take


def pack(counts: Counts) -> int:
    return sum(map(int.__lshift__, counts, _SHIFTS))


def unpack(packed: int, values: int = 6) -> Counts:
    """It counts at least that many values, and all eight if there is a 7 or an 8."""
    shifts = _SHIFTS if packed >> _SHIFTS[6] else _SHIFTS[:values]
    return tuple([packed >> shift & MOST_ALIKE for shift in shifts])


@lru_cache(maxsize=8192)
def _take(counts: Counts) -> Take:
    return Take(sum(counts), sum(map(int.__mul__, counts, range(1, 9))), pack(counts), counts)


@lru_cache(maxsize=64)
def ways_of(pattern: Pattern) -> Callable[[Counts, int], tuple[Take, ...]]:
    """Shared by all tables, because an upgrade changes a hand's figures and never its shape."""
    return lru_cache(maxsize=2048)(lambda counts, limit: tuple(map(_take, pattern.ways(counts, limit))))


@cache
def _throws_of(dice: int, values: int) -> list[int]:
    if not dice:
        return [0]
    return sorted(
        {fewer + (1 << shift) for fewer in _throws_of(dice - 1, values) for shift in _SHIFTS[:values]}
    )


def throws_up_to(dice: int, values: int = 6) -> list[int]:
    """Every throw of that many dice or fewer that show 1 to `values`, packed. Smaller throws come first."""
    return list(chain.from_iterable(_throws_of(size, values) for size in range(dice + 1)))


def worths_up_to(dice: int, values: int, offers: Sequence[Candidate]) -> dict[int, int]:
    """The best worth of every throw of `dice` dice or fewer."""
    throws = throws_up_to(dice, values)
    if _suits_numpy(len(throws), offers):
        return _fill_layers(dice, values, offers)
    return _fill(throws, offers, lambda take: throws[: _throws(dice - take.size, values)])


def worths_within(counts: Counts, offers: Sequence[Candidate]) -> Callable[[int], int]:
    """The best worth of any packed subset of one throw."""
    if _suits_numpy(prod(n + 1 for n in counts), offers):
        return _fill_array(counts, offers)
    whole = pack(counts)
    return _fill(_subsets(whole), offers, lambda take: _subsets(whole - take.packed)).__getitem__


def _smallest_first(offers: Iterable[Candidate]) -> list[tuple[Take, int]]:
    return sorted([(offer.take, offer.worth) for offer in offers])


def _throws(dice: int, values: int) -> int:
    return comb(dice + values, values)


def _suits_numpy(states: int, offers: Sequence[Candidate]) -> bool:
    return states >= _NUMPY_PAYS_FROM and all(offer.worth < _MACHINE_WORTH for offer in offers)


def _subsets(packed: int) -> list[int]:
    found = [0]
    for shift in _SHIFTS:
        if count := packed >> shift & 63:
            found = [more + some for more in range(0, (count << shift) + 1, 1 << shift) for some in found]
    return found


def _fill(
    states: Iterable[int], offers: Iterable[Candidate], with_room_for: Callable[[Take], Iterable[int]]
) -> dict[int, int]:
    best = dict.fromkeys(states, 0)
    for take, worth in _smallest_first(offers):
        packed = take.packed
        if best[packed] < worth:  # otherwise smaller hands do as well with the same dice
            for state in with_room_for(take):
                if (total := best[state] + worth) > best[state + packed]:
                    best[state + packed] = total
    return best


def _fill_array(counts: Counts, offers: Iterable[Candidate]) -> Callable[[int], int]:
    import numpy as np  # slow to load, and most throws are too small to need it

    by_lowest: list[list[tuple[Take, int]]] = [[] for _ in counts]
    for take, worth in _smallest_first(offers):
        by_lowest[next(face for face, count in enumerate(take.counts) if count)].append((take, worth))
    best = np.zeros((), dtype=np.int64)
    # The array gains an axis for each face, from the highest down, so most hands are tried on a small one.
    for face in reversed(range(len(counts))):
        best = np.repeat(best[None], counts[face] + 1, axis=0)
        for take, worth in by_lowest[face]:
            used = unpack(take.packed, len(counts))[face:]
            if best[used] >= worth:
                continue
            while all(map(int.__lt__, used, best.shape)):  # once, twice, four times: any number is such a sum
                after = best[tuple(slice(n, None) for n in used)]
                np.maximum(after, best[tuple(map(slice, after.shape))] + worth, out=after)
                used, worth = tuple(2 * n for n in used), 2 * worth
    return cache(lambda packed: int(best.item(unpack(packed, len(counts)))))


def _fill_layers(dice: int, values: int, offers: Iterable[Candidate]) -> dict[int, int]:
    import numpy as np

    packed = throws_up_to(dice, values)
    throws = np.array(packed)
    rows = throws.argsort()
    ordered = throws[rows]
    best = np.zeros_like(throws)
    candidates = _smallest_first(offers)
    own_rows = rows[ordered.searchsorted([take.packed for take, _ in candidates])].tolist()
    for (take, worth), row in zip(candidates, own_rows, strict=True):
        if best.item(row) < worth:
            after = rows[ordered.searchsorted(throws[: _throws(dice - take.size, values)] + take.packed)]
            for _ in range(dice // take.size):
                best[after] = np.maximum(best[after], best[: len(after)] + worth)
    return dict(zip(packed, best.tolist(), strict=True))
