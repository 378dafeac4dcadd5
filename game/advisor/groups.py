"""Dice that act alike form a group, and one `Kind` says all that solving needs to know of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import comb, fsum
from typing import NamedTuple, TypeVar

import numpy as np

from components.dice import BLANK, VALUES
from game.advisor.die import DieModel, Lie, echoed, lies_by_side
from game.advisor.lattice import Lattice, Options, Tally, Values, lattice
from game.advisor.problem import Lies

Spread = tuple[tuple[Lie, float], ...]
"""These are some lies, each with its chance."""
Landings = tuple[tuple[tuple[Lie, int], float], ...]
"""Here each lie comes with the face that an Echo saw, before any inversion."""
Key = TypeVar("Key", Lie, tuple[Lie, int])


@dataclass(frozen=True, eq=False)
class Kind:
    """`lies` are all the ways in which such a die can lie. An Echo has `copies` and no `landings`.

    `copies` says how it lands with nothing to copy, after copying a 1, and so on. Dice are `watched` if
    there is an Echo to copy them: only then does it matter which face a wild side shows in the meantime.
    """

    landings: Landings
    copies: tuple[Spread, ...]
    watched: bool
    lies: tuple[Lie, ...]

    @cached_property
    def wild(self) -> bool:
        """Whether any of its lies can be turned to any other."""
        return all(lie.turns and set(lie.options) == set(self.lies) for lie in self.lies)

    @cached_property
    def partly_wild(self) -> bool:
        return not self.wild and any(lie.turns for lie in self.lies)

    @cached_property
    def rows(self) -> dict[Lie, int]:
        """Returns the place in `lies` that stands for each lie. One may stand for all of its turns."""
        standing_in = {
            option: row
            for row, lie in enumerate(self.lies)
            for option in lie.options
            if lie in option.options
        }
        return standing_in | {lie: row for row, lie in enumerate(self.lies)}

    @cached_property
    def chances(self) -> Values:
        return self._by_row((lie, chance) for (lie, _), chance in self.landings)

    @cached_property
    def copying(self) -> Values:
        """Returns `copies` with a row for each face, from 0 for none, and a column for each lie."""
        return np.array([self._by_row(spread) for spread in self.copies])

    def _by_row(self, spread: Iterable[tuple[Lie, float]]) -> Values:
        chances = np.zeros(len(self.lies))
        for lie, chance in spread:
            chances[self.rows[lie]] += chance
        return chances

    @cached_property
    def endings(self) -> tuple[int, ...]:
        """Returns what such a die can bring to the hands, once the player has turned it."""
        if not self.partly_wild:
            return tuple(lie.counting for lie in self.lies)
        return tuple(sorted({option.counting for lie in self.lies for option in lie.options}))

    def ending_of(self, lie: Lie) -> int:
        return self.endings.index(lie.counting) if self.partly_wild else self.rows[lie]

    @cached_property
    def to_endings(self) -> Options:
        return tuple(tuple(sorted(set(map(self.ending_of, lie.options)))) for lie in self.lies)

    @cached_property
    def to_lies(self) -> Options:
        return tuple(tuple(sorted({self.rows[option] for option in lie.options})) for lie in self.lies)


def _summed(chances: Iterable[tuple[Key, float]]) -> tuple[tuple[Key, float], ...]:
    found: dict[Key, list[float]] = {}
    for key, chance in chances:
        if chance:
            found.setdefault(key, []).append(chance)
    return tuple(sorted((key, fsum(each)) for key, each in found.items()))


@lru_cache(maxsize=1024)
def kind_of(die: DieModel, inverted: bool, watched: bool, top: int, highest: int) -> Kind:
    """Wild ones turn to faces up to `top`, and no die shows more than `highest`."""
    if die.echo and watched:
        drawn = list(enumerate(die.chances(inverted=False), 1))
        copies = tuple(
            _summed((echoed(die, face, side, inverted, top), chance) for side, chance in drawn)
            for face in (BLANK, *VALUES[:highest])
        )
        return _kind((), copies, watched, frozenset(lie for spread in copies for lie, _ in spread))
    seen = die.values[::-1] if inverted and watched else die.values
    sides = zip(lies_by_side(die, top), seen, strict=True)
    landings = _summed(zip(sides, die.chances(inverted), strict=True))
    return _kind(landings, (), watched, frozenset(lie for (lie, _), _ in landings))


@lru_cache(maxsize=1024)
def _kind(landings: Landings, copies: tuple[Spread, ...], watched: bool, lies: frozenset[Lie]) -> Kind:
    """Equal kinds are one object, so they are quick to compare."""
    every = sorted({option for lie in lies for option in lie.options})
    kind = Kind(landings, copies, watched, tuple(every))
    if watched or kind.wild:
        return kind
    distinct = {frozenset(lie.options): lie for lie in every}
    return Kind(landings, copies, watched, tuple(distinct.values()))


class Choice(NamedTuple):
    """The die at `position` stands for `own` as it lies, and for any key of `faces` if it is turned."""

    position: int
    own: int
    faces: dict[int, int]


class Group(NamedTuple):
    positions: tuple[int, ...]
    kind: Kind

    @staticmethod
    def of(kind: Kind, positions: Sequence[int], lies: Lies) -> "Group":
        """A die may lie as no throw would leave it, if something has turned it."""
        unforeseen = [lie for position in positions if (lie := lies[position]) and lie not in kind.rows]
        if unforeseen:
            kind = _kind(kind.landings, kind.copies, kind.watched, frozenset([*kind.lies, *unforeseen]))
        return Group(tuple(positions), kind)

    @property
    def lattice(self) -> Lattice:
        return lattice(len(self.positions), len(self.kind.lies))

    @property
    def endings(self) -> Lattice:
        return lattice(len(self.positions), len(self.kind.endings))

    @property
    def turnings(self) -> int:
        """Returns about how many pairs there are of a state and a way to turn its wild sides."""
        dice, wild = len(self.positions), sum(bool(lie.turns) for lie in self.kind.lies)
        sorts = (len(self.kind.lies) - wild, wild, len(self.kind.endings))
        return sum(
            _draws(dice - some, sorts[0]) * _draws(some, sorts[1]) * _draws(some, sorts[2])
            for some in range(dice + 1)
        )

    def showing(self, lies: Lies) -> Tally:
        counts, rows = [0] * len(self.kind.lies), self.kind.rows
        for position in self.positions:
            if lie := lies[position]:
                counts[rows[lie]] += 1
        return tuple(counts)

    def choices(self, lies: Lies, ending: bool) -> list[Choice]:
        """Returns what each die can stand for, among the kind's endings or else among its lies."""
        row = self.kind.ending_of if ending else self.kind.rows.__getitem__
        return [
            Choice(position, row(lie), {row(option): option.face for option in lie.options})
            for position in self.positions
            if (lie := lies[position])
        ]


def _draws(dice: int, sorts: int) -> int:
    return comb(dice + sorts - 1, dice) if dice else 1


def within_reach(choices: Sequence[Choice], among: Lattice) -> list[Tally]:
    """Returns every state that the dice can be turned to, in the lattice's order."""
    found: set[tuple[int, ...]] = {()}
    for choice in choices:
        found = {tuple(sorted((*rows, row))) for rows in found for row in choice.faces}
    return [among.tally(rows) for rows in sorted(found)]


def assign(choices: Sequence[Choice], wanted: Tally) -> tuple[list[int], list[tuple[int, int]]]:
    """Returns the dice to keep for what is wanted, and those of them that must be turned first.

    The dice with the fewest options are served first, as the others can stand in for them.
    """
    missing = Counter(dict(enumerate(wanted)))
    kept, turned = [], []
    for freedom in sorted({len(choice.faces) for choice in choices}):
        spare = []
        for choice in (choice for choice in choices if len(choice.faces) == freedom):
            if missing[choice.own]:
                missing[choice.own] -= 1
                kept.append(choice.position)
            else:
                spare.append(choice)
        for position, _, faces in spare:
            if (row := min((row for row in faces if missing[row]), default=None)) is not None:
                missing[row] -= 1
                kept.append(position)
                turned.append((position, faces[row]))
    return kept, turned
