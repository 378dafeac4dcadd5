"""The nearest pool that is quick to solve, in which every free die is the average one."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from components.dice import BLANK, FACES, VALUES
from game.advisor.die import DieModel
from game.advisor.problem import Lies, Problem

_USUAL_THROWS = 3
_RARE = 0.15
_IDLE = DieModel(held=True, values=(BLANK,) * len(FACES))


def blended(problem: Problem) -> Problem:
    return blender(problem)(problem.lies, problem.rerolls)


def blender(problem: Problem) -> Callable[[Lies, int], Problem]:
    """The result blends these dice however they lie, with so many rerolls.

    A die with a wild side up is taken for a Wild, and no wild side is hoped for. A side that is worn, or void
    on some dice only, is a blank. A die with nothing else is left out of the average.
    """
    idle = [not die.held and set(die.values) <= die.void | {BLANK} for die in problem.dice]
    free = tuple(die for die, is_idle in zip(problem.dice, idle, strict=True) if not (die.held or is_idle))
    average = _average(free, problem.inverted, problem.top)
    wild = replace(average, wild=True)

    def blend(lies: Lies, rerolls: int) -> Problem:
        dice, faces, sides = [], [], []
        for position, (die, lie) in enumerate(zip(problem.dice, lies, strict=True)):
            turns = bool(lie.turns) if lie else die.wild
            dice.append(die if die.held else _IDLE if idle[position] else wild if turns else average)
            is_blank = lie and not (die.held or turns or lie.counting or lie.face in average.void)
            faces.append(BLANK if is_blank or idle[position] else lie.face if lie else None)
            sides.append(problem.sides[position] if die.held and problem.sides else None)
        return Problem(tuple(dice), tuple(faces), problem.table, rerolls, sides=tuple(sides))

    return blend


@lru_cache(maxsize=64)
def _average(dice: tuple[DieModel, ...], inverted: bool, top: int) -> DieModel:
    values = (*VALUES[:top], BLANK)
    void = frozenset(value for value in VALUES[:top] if all(value in die.void for die in dice))
    by_value = [dict.fromkeys(values, 0.0) for _ in dice]
    for die, chances in zip(dice, by_value, strict=True):
        for side, (value, chance) in enumerate(zip(die.values, die.chances(inverted), strict=True), 1):
            is_blank = (side in die.worn or value in die.void) and value not in void
            chances[BLANK if is_blank else value] += chance
    means = {value: fmean([chances[value] for chances in by_value] or [1]) for value in values}
    return DieModel(
        weights=tuple(_tempered(means, by_value).values()),
        void=void,
        values=values,
    )


def _tempered(means: dict[int, float], by_value: list[dict[int, float]]) -> dict[int, float]:
    """Make the commonest value as hard to gather in a few throws as it is with the real dice.

    The plain mean would promise a full set even when one die lacks that value.
    """
    best = max(means, key=means.__getitem__)
    if len({chances[best] for chances in by_value}) < 2:
        return means
    missing = fmean((1 - chances[best]) ** _USUAL_THROWS for chances in by_value) ** (1 / _USUAL_THROWS)
    return {value: chance * missing / (1 - means[best]) for value, chance in means.items()} | {
        best: 1 - missing
    }


def without_rare_values(problem: Problem) -> Problem:
    """Take values above 6 for blanks if few sides have them, since they make a pool far slower to solve."""
    values = [value for die in problem.dice for value in die.values]
    if not 0 < sum(value > FACES[-1] for value in values) < _RARE * len(values):
        return problem

    def plain(value: int) -> int:
        return BLANK if value > FACES[-1] else value

    return replace(
        problem,
        dice=tuple(replace(die, values=tuple(map(plain, die.values))) for die in problem.dice),
        faces=tuple(face and plain(face) for face in problem.faces),
    )
