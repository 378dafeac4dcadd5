"""For pools too large to solve: plays a few ways of choosing dice many times, and follows the best."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import accumulate
from random import Random
from statistics import fmean

import numpy as np

from components.dice import FACES
from game.advisor.goals import Contain, Goal
from game.advisor.problem import Advice, DieModel, Move, Problem
from systems.solver.patterns import Counts, Pattern

Policy = Callable[[tuple[int, ...], int], Move]
"""The move to make with these faces and this many rerolls."""

_DICE_IN_AN_AIM = 10
_HIGH_FACES_FIRST = 1 + np.arange(6) / 100


def sample(
    problem: Problem, policies: Sequence[Policy], worth: Callable[[Counts], float], plays: int
) -> Advice:
    """Half the plays pick a policy, in heats that drop the worse half. Fresh plays then measure it."""
    game = _Game(problem, cache(worth))
    results: dict[Policy, list[float]] = {policy: [] for policy in policies}
    heats = (len(policies) - 1).bit_length()
    while len(results) > 1:
        played = len(next(iter(results.values())))
        seeds = range(played, played + max(1, plays // (2 * heats * len(results))))
        for policy, outcomes in results.items():
            outcomes += (game.play(policy, Random(seed)) for seed in seeds)
        ranked = sorted(results.items(), key=lambda entry: -fmean(entry[1]))
        results = dict(ranked[: (len(ranked) + 1) // 2])
    (policy,) = results
    chance = Random("measure")
    value = fmean(game.play(policy, chance) for _ in range(max(1, plays // 2 if heats else plays)))
    if not problem.thrown:
        return Advice(value, False, None)
    faces = tuple(face for face in problem.faces if face)
    standing = game.worth(problem.counting(faces))
    if standing >= value:
        return Advice(float(standing), False, Move(tuple(range(len(faces)))))
    return Advice(value, False, policy(faces, problem.rerolls))


class _Game:
    def __init__(self, problem: Problem, worth: Callable[[Counts], float]) -> None:
        self.problem = problem
        self.worth = worth
        self._drawn = [list(accumulate(die.chances(inverted=False))) for die in problem.dice]
        self._copied = [position for position, die in enumerate(problem.dice) if not die.echo]

    def play(self, policy: Policy, chance: Random) -> float:
        problem = self.problem
        faces = [face or chance.choice(FACES) for face in problem.faces]
        if not problem.thrown:
            self._throw(
                faces, [position for position, die in enumerate(problem.dice) if not die.held], chance
            )
        for rerolls in range(problem.rerolls, -1, -1):
            move = policy(tuple(faces), rerolls)
            for position, face in move.turn:
                faces[position] = face
            if len(move.keep) == len(faces):
                break
            self._throw(
                faces, [position for position in range(len(faces)) if position not in move.keep], chance
            )
        return self.worth(problem.counting(faces))

    def _throw(self, faces: list[int], thrown: Sequence[int], chance: Random) -> None:
        for position in thrown:
            faces[position] = chance.choices(FACES, cum_weights=self._drawn[position])[0]
        for position in thrown:
            if self.problem.dice[position].echo and self._copied:
                faces[position] = faces[chance.choice(self._copied)]
        for position in thrown if self.problem.inverted else ():
            faces[position] = 7 - faces[position]


def blended(problem: Problem) -> Problem:
    """The nearest pool that is quick to solve: every die that can be thrown is the average one."""
    free = [die for die in problem.dice if not die.held]
    average = DieModel(
        weights=tuple(map(fmean, zip(*(die.chances(problem.inverted) for die in free), strict=True))),
        void=frozenset(face for face in FACES if all(face in die.void for die in free)),
    )
    dice = tuple(die if die.held else replace(average, wild=die.wild) for die in problem.dice)
    return replace(problem, dice=dice, inverted=False)


def chases(problem: Problem, goal: Goal) -> list[Policy]:
    """One policy for each hand that serves the goal: gather as much of that hand as the pool can hold."""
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
    dice = problem.dice
    wilds_last = sorted(range(len(dice)), key=lambda position: (dice[position].wild, not dice[position].held))
    return [
        partial(_chase, problem, wilds_last, cache(partial(_nearest_aim, np.array(some), likely, len(dice))))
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
) -> Move:
    dice = problem.dice
    have = problem.counting([None if die.wild else face for die, face in zip(dice, faces, strict=True)])
    lacking = list(aim(have, rerolls))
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
    return Move(tuple(sorted(keep)), tuple(turn))
