"""The nearest pool that is quick to solve, in which every free die is the average one."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from components.dice import BLANK, VALUES
from game.advisor.die import DieModel
from game.advisor.problem import Lies, Problem


def blended(problem: Problem) -> Problem:
    return blender(problem)(problem.lies, problem.rerolls)


def blender(problem: Problem) -> Callable[[Lies, int], Problem]:
    """The result blends these dice however they lie, with so many rerolls.

    A die with a wild side up is taken for a Wild. No wild side is hoped for, and a worn side is a blank.
    """
    free = tuple(die for die in problem.dice if not die.held)
    average = _average(free, problem.inverted, problem.top)
    wild = replace(average, wild=True)

    def blend(lies: Lies, rerolls: int) -> Problem:
        dice, faces, sides = [], [], []
        for position, (die, lie) in enumerate(zip(problem.dice, lies, strict=True)):
            turns = bool(lie.turns) if lie else die.wild
            dice.append(die if die.held else wild if turns else average)
            is_worn = lie and not (die.held or turns or lie.counting or lie.face in die.void)
            faces.append(BLANK if is_worn else lie.face if lie else None)
            sides.append(problem.sides[position] if die.held and problem.sides else None)
        return Problem(tuple(dice), tuple(faces), problem.table, rerolls, sides=tuple(sides))

    return blend


@lru_cache(maxsize=64)
def _average(dice: tuple[DieModel, ...], inverted: bool, top: int) -> DieModel:
    values = (*VALUES[:top], BLANK)
    by_value = [dict.fromkeys(values, 0.0) for _ in dice]
    for die, chances in zip(dice, by_value, strict=True):
        for side, (value, chance) in enumerate(zip(die.values, die.chances(inverted), strict=True), 1):
            chances[BLANK if side in die.worn and value not in die.void else value] += chance
    return DieModel(
        weights=tuple(fmean([chances[value] for chances in by_value] or [1]) for value in values),
        void=frozenset(value for value in VALUES[:top] if all(value in die.void for die in dice)),
        values=values,
    )
