"""The shapes of hands. Each lists the ways to take it from some dice, using `limit` dice at most."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

Counts = tuple[int, ...]
"""How many dice show 1, how many show 2, and so on to 6, or to 8. Plain dice are spared the longer form."""


def count_faces(faces: Iterable[int]) -> Counts:
    """Blanks are left out."""
    counts = [0] * 9
    for face in faces:
        counts[face] += 1
    return tuple(counts[1:] if counts[7] or counts[8] else counts[1:7])


@lru_cache(maxsize=4096)
def list_faces(counts: Counts) -> tuple[int, ...]:
    """The dice themselves, lowest first."""
    return tuple(face for face, count in enumerate(counts, 1) for _ in range(count))


def holds(counts: Counts, part: Counts) -> bool:
    return all(map(int.__ge__, counts, part)) and not any(part[len(counts) :])


def selections(counts: Counts, least: int, most: int) -> Iterator[Counts]:
    """Every way to take `least` to `most` of these dice."""
    highs = _up_to(counts[3:], most)
    fitting: dict[int, list[Counts]] = {}
    for low, taken in _up_to(counts[:3], most):
        if taken not in fitting:
            fitting[taken] = [high for high, more in highs if least <= taken + more <= most]
        yield from map(low.__add__, fitting[taken])


def _up_to(counts: Counts, most: int) -> list[tuple[Counts, int]]:
    """Every way to take `most` of these dice or fewer, each with its size."""
    found: list[tuple[Counts, int]] = [((), 0)]
    for count in counts:
        found = [((*way, n), size + n) for way, size in found for n in range(min(count, most - size) + 1)]
    return found


@dataclass(frozen=True, slots=True)
class Groups:
    """Groups of alike dice, each of a different face: (3, 2) is a full house."""

    sizes: tuple[int, ...]

    @property
    def least(self) -> int:
        return sum(self.sizes)

    def ways(self, counts: Counts, limit: int) -> Iterable[Counts]:
        if self.least > limit or max(self.sizes) > max(counts):
            return ()
        found: list[Counts] = [(0,) * len(counts)]
        for size in sorted(self.sizes, reverse=True):
            sides = [side for side in range(len(counts)) if counts[side] >= size]
            grown = (
                (*way[:side], size, *way[side + 1 :]) for way in found for side in sides if not way[side]
            )
            found = list(dict.fromkeys(grown))
        return found


@dataclass(frozen=True, slots=True)
class Alike:
    """`least` or more dice of one face."""

    least: int

    def ways(self, counts: Counts, limit: int) -> Iterable[Counts]:
        for side, count in enumerate(counts):
            for size in range(self.least, min(count, limit) + 1):
                yield (0,) * side + (size,) + (0,) * (len(counts) - 1 - side)


@dataclass(frozen=True, slots=True)
class Straight:
    """Faces in a row. It may do with up to `spared` dice fewer, and skip up to `gaps` values in all."""

    length: int
    spared: int = 0
    gaps: int = 0

    @property
    def least(self) -> int:
        return max(self.length - self.spared, min(self.length, 2))

    def ways(self, counts: Counts, limit: int) -> Iterable[Counts]:
        shown = [side for side, count in enumerate(counts) if count]
        for size in range(self.least, min(self.length, limit) + 1):
            for run in combinations(shown, size):
                if run[-1] - run[0] < size + self.gaps:
                    yield tuple([int(side in run) for side in range(len(counts))])


@dataclass(frozen=True, slots=True)
class Among:
    """`least` to `most` dice, each showing one of `faces`."""

    faces: tuple[int, ...]
    least: int
    most: int = 30

    def ways(self, counts: Counts, limit: int) -> Iterable[Counts]:
        allowed = tuple(count if face in self.faces else 0 for face, count in enumerate(counts, 1))
        return selections(allowed, self.least, min(self.most, limit)) if sum(allowed) >= self.least else ()


@dataclass(frozen=True, slots=True)
class Exactly:
    """These very dice."""

    faces: tuple[int, ...]

    @property
    def least(self) -> int:
        return len(self.faces)

    def ways(self, counts: Counts, limit: int) -> Iterable[Counts]:
        needed = count_faces(self.faces)
        needed += (0,) * (len(counts) - len(needed))
        return (needed,) if self.least <= limit and holds(counts, needed) else ()


@dataclass(frozen=True, slots=True)
class Matching:
    """Any `least` to `most` dice whose faces, lowest first, pass a test. Its answers are remembered."""

    test: Callable[[tuple[int, ...]], bool]
    least: int
    most: int

    def ways(self, counts: Counts, limit: int) -> Iterable[Counts]:
        candidates = selections(counts, self.least, min(self.most, limit))
        return (way for way in candidates if self.test(list_faces(way)))


Pattern = Groups | Alike | Straight | Among | Exactly | Matching
