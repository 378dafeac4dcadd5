"""Chooses between solving and sampling, and remembers what it has solved."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product
from math import fsum
from threading import Lock

import numpy as np

from components.dice import FACES
from game.advisor.exact import Solution
from game.advisor.goals import Contain, Goal, worth
from game.advisor.lattice import Indices, Values
from game.advisor.pool import Pool
from game.advisor.problem import Advice, Move, Problem
from game.advisor.sampled import blended, chases, sample
from systems.solver.knapsack import pack, unpack
from systems.solver.patterns import Counts
from systems.solver.splitting import HandTable

_REMEMBERED_CELLS = 2_000_000
_LEAST_CELLS = 4_000  # what a small solution is counted as, so that their number is bounded too
_USUAL_REROLLS = 6


@dataclass(frozen=True, slots=True)
class Effort:
    """How much work one answer may take. Counted in steps, not time, so that answers repeat."""

    dice: int
    """The most dice for which every throw is scored."""
    cells: int
    """The largest array to solve with."""
    plays: int
    """Rounds to sample beyond that. With 0, a pool of average dice is solved instead, if it can be."""
    splits: int
    """Rounds to sample when each needs a large throw to be split."""


THOROUGH = Effort(dice=16, cells=27_000_000, plays=4000, splits=600)
"""Its cells hold any eight of the base game's dice, even with an Echo under The Inverter."""
INTERACTIVE = Effort(dice=14, cells=6_000_000, plays=600, splits=100)
HASTY = Effort(dice=14, cells=60_000, plays=0, splits=16)


class Advisor:
    """Keep one for as long as the dice and hands tend to recur. Any thread may ask it."""

    def __init__(self, effort: Effort = THOROUGH) -> None:
        self._effort = effort
        self._lock = Lock()
        self._pools: dict[Pool, Pool] = {}
        self._solutions: dict[tuple[Pool, HandTable, Goal], Solution] = {}
        self._scores: dict[tuple[Pool, HandTable], tuple[list[int], Indices]] = {}
        self._cells = 0
        self._all_scores = lru_cache(maxsize=8)(HandTable.scores_up_to)

    def advise(self, problem: Problem, goal: Goal) -> Advice:
        with self._lock:
            advice = self._advise(problem, goal)
            if self._cells > _REMEMBERED_CELLS:
                self._pools.clear()
                self._solutions.clear()
                self._scores.clear()
                self._cells = 0
            return advice

    def _advise(self, problem: Problem, goal: Goal) -> Advice:
        free = [die for die in problem.dice if not die.held]
        if problem.thrown and not any(problem.rerolls or die.wild for die in free):
            value = worth(goal, problem.table, problem.counting(problem.faces), problem.table.score)
            return Advice(value, True, Move(tuple(range(len(problem.dice)))))
        pool = Pool.of(problem)
        if not self._solvable(problem, pool):
            return self._estimate(problem, goal)
        if unknown := [position for position in pool.held if problem.faces[position] is None]:
            return self._over_held_faces(problem, goal, unknown)
        return self._solution(problem, pool, goal).advise(problem.faces, problem.rerolls)

    def _solvable(self, problem: Problem, pool: Pool) -> bool:
        work = pool.cells * max(problem.rerolls, _USUAL_REROLLS)
        return len(problem.dice) <= self._effort.dice and work <= self._effort.cells * _USUAL_REROLLS

    def _solution(self, problem: Problem, pool: Pool, goal: Goal) -> Solution:
        key = (pool, problem.table, goal)
        if key not in self._solutions:
            pool = self._pools.setdefault(pool, pool)  # the equal one that has its throws worked out
            self._solutions[key] = Solution(pool, self._worths(problem, pool, goal))
            self._cells += max(pool.cells, _LEAST_CELLS)
        return self._solutions[key]

    def _worths(self, problem: Problem, pool: Pool, goal: Goal) -> Values:
        """For each of the pool's distinct throws. Goals come and go, so the throws' scores are kept."""
        table, (throws, _) = problem.table, pool.throws
        if isinstance(goal, Contain):
            return np.array([goal.of_throw(table, unpack(packed)) for packed in throws], dtype=float)
        if (pool, table) not in self._scores:
            scores = list(map(self._all_scores(table, len(problem.dice)), throws))
            places = {score: place for place, score in enumerate(set(scores))}
            self._scores[pool, table] = list(places), np.array([places[score] for score in scores])
        distinct, which = self._scores[pool, table]
        return np.array([goal.of_score(score) for score in distinct], dtype=float)[which]

    def _scorer(self, problem: Problem, goal: Goal) -> Callable[[Counts], int]:
        if len(problem.dice) > self._effort.dice or isinstance(goal, Contain):
            return problem.table.score
        score = self._all_scores(problem.table, len(problem.dice))
        return lambda counts: score(pack(counts))

    def _over_held_faces(self, problem: Problem, goal: Goal, unknown: list[int]) -> Advice:
        @cache
        def value(shown: tuple[tuple[int, int], ...]) -> float:
            faces = tuple(dict(shown).get(position, face) for position, face in enumerate(problem.faces))
            return self._advise(replace(problem, faces=faces), goal).value

        alike = len({problem.dice[position] for position in unknown}) == 1
        draws = [sorted(faces) if alike else faces for faces in product(FACES, repeat=len(unknown))]
        return Advice(
            fsum(value(tuple(zip(unknown, faces, strict=True))) for faces in draws) / len(draws), True, None
        )

    def _estimate(self, problem: Problem, goal: Goal) -> Advice:
        effort = self._effort

        def of_throw(counts: Counts) -> float:
            return worth(goal, problem.table, counts, self._scorer(problem, goal))

        average = blended(problem)
        if not self._solvable(average, Pool.of(average)):
            cheap = isinstance(goal, Contain) or len(problem.dice) <= effort.dice
            return sample(problem, chases(problem, goal), of_throw, max(effort.splits, cheap * effort.plays))
        if not effort.plays:
            return replace(self._advise(average, goal), exact=False)

        def as_if_average(faces: tuple[int, ...], rerolls: int) -> Move:
            move = self._advise(replace(average, faces=faces, rerolls=rerolls), goal).move
            assert move is not None
            return move

        return sample(problem, [as_if_average, *chases(problem, goal)], of_throw, effort.plays)
