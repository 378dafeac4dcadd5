"""Rules of thumb for choosing dice, for pools that are too large to solve."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from statistics import fmean

import numpy as np

from components.dice import FACES
from game.advisor.goals import Contain, Goal
from game.advisor.problem import Decision, DieModel, Problem
from systems.solver.patterns import Counts, Pattern

Policy = Callable[[tuple[int, ...], int], Decision]
"""A policy chooses what to do with these faces and this many rerolls."""

_DICE_IN_AN_AIM = 10
_LARGE_HAND = 7
_HIGH_FACES_FIRST = 1 + np.arange(6) / 100


def blended(problem: Problem) -> Problem:
    """Returns the nearest pool that is quick to solve, in which every free die is the average one."""
    free = [die for die in problem.dice if not die.held]
    average = DieModel(
        weights=tuple(map(fmean, zip(*(die.chances(problem.inverted) for die in free), strict=True))),
        void=frozenset(face for face in FACES if all(face in die.void for die in free)),
    )
    dice = tuple(die if die.held else replace(average, wild=die.wild) for die in problem.dice)
    return replace(problem, dice=dice, inverted=False)


def chases(problem: Problem, goal: Goal) -> list[Policy]:
    """Returns a policy for each hand that serves the goal. It gathers as much of that hand as it can."""
    rules = [rule for rule in problem.table.rules if not isinstance(goal, Contain) or rule.id == goal.hand]
    repeat = not (isinstance(goal, Contain) or problem.table.one_hand)
    aims = [found for rule in rules if (found := _aims(rule.pattern, len(problem.dice), repeat))]
    likely = np.mean(
        [
            np.array(die.chances(problem.inverted)) * [f not in die.void for f in FACES]
            for die in problem.dice
        ],
        axis=0,
    )
    order, dice = _wilds_last(problem), problem.dice
    return [
        partial(_chase, problem, order, cache(partial(_nearest_aim, np.array(some), likely, len(dice))))
        for some in aims or [((0,) * 6,)]
    ]


@lru_cache(256)
def _aims(pattern: Pattern, dice: int, repeat: bool) -> tuple[Counts, ...]:
    """A hand that grows with more dice aims at all the dice of its faces."""
    size = min(dice, max(pattern.least + 1, _DICE_IN_AN_AIM))
    ways = list(pattern.ways((size,) * 6, size))
    if any(sum(way) > pattern.least for way in ways):
        supports = {tuple(dice * bool(count) for count in way) for way in ways}
        widest = max(map(sum, supports))
        return tuple(sorted(support for support in supports if sum(support) == widest))
    return tuple(tuple(count * (dice // sum(way) if repeat else 1) for count in way) for way in ways)


def _nearest_aim(
    aims: np.typing.NDArray[np.intp],
    likely: np.typing.NDArray[np.float64],
    dice: int,
    have: Counts,
    rerolls: int,
) -> Counts:
    to_come = np.minimum(aims, have + likely * rerolls * dice / 2)
    return tuple(aims[(to_come @ _HIGH_FACES_FIRST).argmax()].tolist())


def _chase(
    problem: Problem,
    order: Sequence[int],
    aim: Callable[[Counts, int], Counts],
    faces: tuple[int, ...],
    rerolls: int,
) -> Decision:
    dice = problem.dice
    lacking = list(aim(_unturned(problem, faces), rerolls))
    keep, turn = [], []
    for position in order:
        die, face = dice[position], faces[position]
        if die.wild and not die.held:
            face = max(FACES, key=lambda f: (f not in die.void, lacking[f - 1], f))
            turn += [(position, face)] if face != faces[position] else []
        wanted = face not in die.void and lacking[face - 1] > 0
        lacking[face - 1] -= wanted
        if wanted or die.held or die.wild or not rerolls:
            keep.append(position)
    return Decision(tuple(sorted(keep)), tuple(turn))


def opportunists(problem: Problem, usual: Policy) -> list[Policy]:
    """These chase a large fixed hand, such as a Pyramid, but only from a throw that is near enough to it."""
    dice = problem.dice
    wilds = sum(die.wild and not die.held for die in dice)

    def choose(
        aims: np.typing.NDArray[np.intp], slack: int, faces: tuple[int, ...], rerolls: int
    ) -> Decision:
        lacking = np.maximum(aims - _unturned(problem, faces), 0).sum(axis=1)
        if lacking.min() - wilds > (rerolls + slack if rerolls else 0):
            return usual(faces, rerolls)
        aim = tuple(aims[lacking.argmin()].tolist())
        return _chase(problem, _wilds_last(problem), lambda *_: aim, faces, rerolls)

    patterns = (rule.pattern for rule in problem.table.rules)
    large = [_aims(each, len(dice), False) for each in patterns if _LARGE_HAND <= each.least <= len(dice)]
    return [partial(choose, np.array(aims), slack) for aims in large if aims for slack in (-1, 0, 1)]


def _unturned(problem: Problem, faces: tuple[int, ...]) -> Counts:
    return problem.counting(
        [None if die.wild else face for die, face in zip(problem.dice, faces, strict=True)]
    )


def _wilds_last(problem: Problem) -> list[int]:
    dice = problem.dice
    return sorted(range(len(dice)), key=lambda position: (dice[position].wild, not dice[position].held))


def gatherers(problem: Problem) -> list[Policy]:
    """A bar may be within reach of one face alone, so some favour high faces, and some a single face."""
    single = _HIGH_FACES_FIRST * (1 + np.eye(6) / 2)
    return [_gatherer(problem, favour) for favour in (_HIGH_FACES_FIRST, _HIGH_FACES_FIRST**6, *single)]


def _gatherer(problem: Problem, favour: np.typing.NDArray[np.float64]) -> Policy:
    """Gathers the face that these very dice can show the most of. Dice that cannot show it gather another."""
    dice = problem.dice
    chances = np.array([die.chances(problem.inverted) for die in dice])
    counts = np.array([[face not in die.void for face in FACES] for die in dice])
    echo = np.array([die.echo for die in dice]) & (not all(die.echo for die in dice))
    held = np.array([die.held for die in dice])
    wild = np.array([die.wild for die in dice]) & ~held

    def gather(faces: tuple[int, ...], rerolls: int) -> Decision:
        showing = np.equal.outer(faces, FACES)
        per_throw = np.where(held[:, None], 0, chances)
        copied = np.where(wild[:, None], 1, np.maximum(showing, per_throw))[~echo].mean(axis=0)
        per_throw[echo & ~held] = copied[::-1] if problem.inverted else copied
        in_the_end = np.where(showing | wild[:, None], 1, 1 - (1 - per_throw) ** rerolls) * counts
        aims, undecided = np.zeros(len(dice), dtype=int), np.ones(len(dice), dtype=bool)
        while (prospects := in_the_end[undecided].sum(axis=0) * favour).any():
            joining = undecided & (in_the_end[:, prospects.argmax()] > 0)
            aims[joining] = FACES[prospects.argmax()]
            undecided &= ~joining
        keep = np.flatnonzero((aims == faces) | held | wild | (not rerolls)).tolist()
        turned = np.flatnonzero(wild & (aims > 0) & (aims != faces)).tolist()
        return Decision(tuple(keep), tuple((position, int(aims[position])) for position in turned))

    return gather
