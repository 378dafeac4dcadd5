"""Chooses between solving and sampling, and remembers what it has solved."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import product
from math import comb, fsum, prod
from threading import Lock

import numpy as np

from components.dice import FACES
from game.advisor.blending import blended, blender
from game.advisor.die import Lie
from game.advisor.exact import Solution
from game.advisor.goals import Beat, Contain, Goal, ScoreGoal, ThrowGoal, worth
from game.advisor.lattice import Indices, Values
from game.advisor.paying import Paying
from game.advisor.plays import Plays, plays_of
from game.advisor.policies import Policy, chases, gatherers, opportunists
from game.advisor.pool import Pool
from game.advisor.problem import Advice, Decision, Problem
from game.advisor.sampled import sample
from systems.solver.knapsack import pack, unpack
from systems.solver.patterns import Counts
from systems.solver.splitting import HandTable

_MOST_CELLS = 27_000_000  # More would take over 700 MB.
_FEW_DICE = 8
_REMEMBERED_CELLS = 2_000_000
_LEAST_CELLS = 4_000  # A small solution counts as this many, so that their number is bounded too.
_USUAL_REROLLS = 6
_SAMPLED_REROLLS = 4  # With more than this, fewer rounds are sampled.
_MOST_GUIDED_DICE = 16
_BARS_SOLVED = (0.1, 0.35, 0.6, 0.8, 0.93, 1)  # The chance to beat any other bar is read off between these.
_GUIDE_SHARE = 10  # A pool that only guides the sampling gets a tenth of the effort.


@dataclass(frozen=True, slots=True)
class Effort:
    """An effort limits the work for one answer. It counts steps, not time, so that answers repeat."""

    dice: int
    """Every possible throw is scored for up to this many plain dice, and for fewer that go beyond 6."""
    cells: int
    """No array that solving needs is larger than this."""
    plays: int
    """This many rounds are sampled beyond that. With 0, average dice are solved instead, if they can be."""
    splits: int
    """This many rounds are sampled when each needs a large throw to be split."""
    cells_for_few: int = 0
    """Eight dice or fewer may take this many cells, if it is more."""

    def can_score_all(self, problem: Problem) -> bool:
        throws = comb(len(problem.dice) + problem.highest, problem.highest)
        return throws <= comb(self.dice + len(FACES), len(FACES))

    def can_solve(self, problem: Problem, pool: Pool, share: int = 1) -> bool:
        """A round's tables must fit in memory, and those for every set of held faces must fit in the time."""
        granted = len(problem.dice) <= _FEW_DICE and pool.cells <= self.cells_for_few
        if not self.can_score_all(problem) or (pool.peak_cells > _MOST_CELLS and not granted):
            return False
        extra_rerolls = max(0, problem.rerolls - _USUAL_REROLLS)
        memory = pool.cells * (_USUAL_REROLLS + 2 * extra_rerolls)
        work = (
            max(pool.peak_cells, _LEAST_CELLS)
            * (max(problem.rerolls, 1) + 1)
            * (_held_face_sets(problem) - 1)
        )
        return max(memory, work) * share <= (self.cells_for_few if granted else self.cells) * _USUAL_REROLLS


THOROUGH = Effort(dice=20, cells=_MOST_CELLS, plays=6000, splits=1000, cells_for_few=9**_FEW_DICE)
"""Its cells hold eight dice that each lie in eight ways, or plain ones with an Echo under The Inverter."""
INTERACTIVE = Effort(dice=14, cells=6_000_000, plays=600, splits=100)
QUICK = Effort(dice=14, cells=60_000, plays=0, splits=16)


def _unknown_held(problem: Problem) -> tuple[list[int], bool]:
    """Gives the held dice whose faces are not known, and whether it is all the same which shows which."""
    unknown = [place for place, die in enumerate(problem.dice) if die.held and problem.faces[place] is None]
    dice = (problem.dice[place] for place in unknown)
    return unknown, len({(die.values, die.void, die.worn, die.echo) for die in dice}) == 1


def _held_face_sets(problem: Problem) -> int:
    unknown, alike = _unknown_held(problem)
    faces = [len(set(problem.dice[place].held_faces)) for place in unknown]
    return comb(len(faces) + faces[0] - 1, len(faces)) if alike else prod(faces)


def _containing(table: HandTable, goal: ThrowGoal) -> Callable[[int], float]:
    return cache(lambda packed: goal.of_throw(table, unpack(packed)))


class Advisor:
    """Keep one for as long as the dice and hands tend to recur. Any thread may ask it."""

    def __init__(self, effort: Effort = THOROUGH) -> None:
        self._effort = effort
        self._lock = Lock()
        self._pools: dict[Pool, Pool] = {}
        self._solutions: dict[tuple[Pool, HandTable, Goal], Solution] = {}
        self._scores: dict[tuple[Pool, HandTable], tuple[list[int], Indices]] = {}
        self._plays: dict[tuple[Pool, HandTable, int], Plays] = {}
        self._beating: dict[tuple[Pool, HandTable, int], Values] = {}
        self._cells = 0
        self._all_scores = lru_cache(maxsize=8)(HandTable.scores_up_to)
        self._containing = lru_cache(maxsize=2)(_containing)

    def advise(self, problem: Problem, goal: Goal) -> Advice:
        with self._lock:
            advice = self._advise(problem, goal)
            self._trim_caches()
            return advice

    def _trim_caches(self) -> None:
        if self._cells > _REMEMBERED_CELLS:
            self._pools.clear()
            self._solutions.clear()
            self._scores.clear()
            self._plays.clear()
            self._beating.clear()
            self._cells = 0

    def _advise(self, problem: Problem, goal: Goal) -> Advice:
        rerolls = problem.rerolls and not all(die.held for die in problem.dice)
        if problem.thrown and not rerolls and not any(lie and lie.turns for lie in problem.lies):
            value = worth(goal, problem.table, problem.counting, problem.table.score)
            return Advice(value, True, Decision(tuple(range(len(problem.dice)))))
        pool = Pool.of(problem)
        if not self._effort.can_solve(problem, pool):
            return self._estimate(problem, goal)
        if any(problem.faces[position] is None for position in pool.held):
            return self._over_held_faces(problem, goal)
        return self._solution(problem, pool, goal).advise(problem.lies, problem.rerolls)

    def _solution(self, problem: Problem, pool: Pool, goal: Goal) -> Solution:
        pool = self._pools.setdefault(pool, pool)  # An equal one may have its throws worked out.
        if isinstance(goal, Paying):
            return self._paying(problem, pool, goal)
        key = (pool, problem.table, goal)
        if key not in self._solutions:
            self._solutions[key] = Solution(pool, self._worths(problem, pool, goal))
            self._cells += max(pool.cells, _LEAST_CELLS)
        return self._solutions[key]

    def _paying(self, problem: Problem, pool: Pool, goal: Paying) -> Solution:
        """Such a goal never recurs, so only what it is solved from is remembered."""
        key = (pool, problem.table, goal.payoff.sparking.hands)
        if key not in self._plays:
            self._plays[key] = plays_of(
                problem.table, len(problem.dice), pool.throws[0], key[2], problem.highest
            )
            self._cells += max(pool.cells, _LEAST_CELLS)
        scores, gains = self._plays[key].scores, goal.gains(self._plays[key])
        banking = goal.of_banking(scores, gains)
        if goal.least_push is None:
            return Solution(pool, banking)
        pushing = goal.of_pushing(scores, gains)
        return Solution(
            pool, banking, lambda left: pushing(self._chances_to_beat(problem, pool, scores, left))
        )

    def _chances_to_beat(self, problem: Problem, pool: Pool, scores: Values, rerolls: int) -> Values:
        """Gives the chance that a fresh throw and so many rerolls beat each of the pool's scores."""
        key = (pool, problem.table, rerolls)
        if key not in self._beating:
            bars = np.unique(np.quantile(scores, _BARS_SOLVED, method="lower"))
            solutions = (self._solution(problem, pool, Beat(int(bar))) for bar in bars)
            chances = [solution.advise((None,), rerolls).value for solution in solutions]
            self._beating[key] = np.interp(scores, bars, chances)
        return self._beating[key]

    def _worths(self, problem: Problem, pool: Pool, goal: Goal) -> Values:
        """Gives the worth of each distinct throw. Goals come and go, so the throws' scores are cached."""
        table, (throws, _) = problem.table, pool.throws
        if not isinstance(goal, ScoreGoal):
            return np.array(list(map(self._containing(table, goal), throws)), dtype=float)
        if (pool, table) not in self._scores:
            scores = list(map(self._all_scores(table, len(problem.dice), problem.highest), throws))
            places = {score: place for place, score in enumerate(set(scores))}
            self._scores[pool, table] = list(places), np.array([places[score] for score in scores])
        distinct, which = self._scores[pool, table]
        return np.array([goal.of_score(score) for score in distinct], dtype=float)[which]

    def _scorer(self, problem: Problem, goal: Goal) -> Callable[[Counts], int]:
        if not self._effort.can_score_all(problem) or not isinstance(goal, ScoreGoal):
            return problem.table.score
        score = self._all_scores(problem.table, len(problem.dice), problem.highest)
        return lambda counts: score(pack(counts))

    def _over_held_faces(self, problem: Problem, goal: Goal) -> Advice:
        unknown, alike = _unknown_held(problem)
        every = product(*(problem.dice[position].held_faces for position in unknown))
        draws = Counter(tuple(sorted(draw)) if alike else draw for draw in every)
        weighted = []
        for draw, ways in draws.items():
            shown = dict(zip(unknown, draw, strict=True))
            faces = tuple(shown.get(position, face) for position, face in enumerate(problem.faces))
            weighted.append(ways * self._advise(replace(problem, faces=faces), goal).value)
            self._trim_caches()
        return Advice(fsum(weighted) / draws.total(), True, None)

    def _estimate(self, problem: Problem, goal: Goal) -> Advice:
        effort, is_chance = self._effort, isinstance(goal, Beat | Contain)
        average = blended(problem)
        if not effort.plays and effort.can_solve(average, Pool.of(average)):
            return replace(self._advise(average, goal), exact=False)
        of_throw = partial(worth, goal, problem.table, score=self._scorer(problem, goal))
        if is_chance and problem.thrown and of_throw(problem.counting):
            return Advice(1.0, True, Decision(tuple(range(len(problem.dice)))))
        policies = gatherers(problem)
        policies += (*opportunists(problem, policies[0]), *chases(problem, goal))
        if len(problem.dice) <= _MOST_GUIDED_DICE and effort.can_solve(
            average, Pool.of(average), _GUIDE_SHARE
        ):
            policies.append(self._as_if_average(problem, goal))
        cheap = isinstance(goal, Contain) or (isinstance(goal, ScoreGoal) and effort.can_score_all(problem))
        plays = max(effort.splits, cheap * effort.plays)
        plays = plays * _SAMPLED_REROLLS // max(problem.rerolls, _SAMPLED_REROLLS)
        return sample(problem, policies, of_throw, plays, is_chance)

    def _as_if_average(self, problem: Problem, goal: Goal) -> Policy:
        blend = blender(problem)

        def choose(lies: tuple[Lie, ...], rerolls: int) -> Decision:
            move = self._advise(blend(lies, rerolls), goal).move
            assert move is not None
            return move

        return choose
