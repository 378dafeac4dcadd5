"""What a round's hands are worth on average, quickly enough to ask in every practice."""

from dataclasses import replace

from components.hands import HandPlays
from game.advisor.advisor import Advisor
from game.advisor.goals import MeanScore
from game.advisor.policies import blended
from game.advisor.problem import Problem
from game.bots.planner.rounds import approximately
from systems.solver.splitting import HandTable
from systems.world.world import World

_MEAN_FACE = 4
_MOST_REROLLS = 6
_LEFT_BY_A_BAN = 0.6
_GAIN_FROM_ADAPTING = 1.15


class HandEstimator:
    """Solves the first table of hands that it meets, and scales that for others by what has been played."""

    def __init__(self, world: World, advisor: Advisor) -> None:
        self._advisor = advisor
        self._plays = dict(world.one(HandPlays).counts)
        self._table: HandTable | None = None
        self._means: dict[Problem, float] = {}

    def as_solved(self, problem: Problem) -> Problem:
        """The nearest problem that is quick to solve."""
        self._table = self._table or problem.table
        held = tuple(1 if die.held else None for die in problem.dice)
        rerolls = min(problem.rerolls, _MOST_REROLLS)
        return blended(replace(problem, table=self._table, faces=held, rerolls=rerolls))

    def mean(self, problem: Problem) -> float:
        if problem not in self._means:
            solved = self.as_solved(problem)
            scale = self._index(problem.table, solved.table) / self._index(solved.table, solved.table)
            self._means[problem] = (
                self._advisor.advise(solved, MeanScore()).value * scale**_GAIN_FROM_ADAPTING
            )
        return self._means[problem]

    def _index(self, table: HandTable, solved: HandTable) -> float:
        usual, scores = _scores(solved), _scores(table)
        played = ((self._plays.get(hand, 0) + 0.3, hand) for hand in usual)
        return max(1, sum(times * scores.get(hand, usual[hand] * _LEFT_BY_A_BAN) for times, hand in played))


def _scores(table: HandTable) -> dict[str, float]:
    return {
        rule.id: approximately(rule.base + _MEAN_FACE * rule.pattern.least)
        * approximately(rule.mult * rule.factor)
        for rule in table.rules
        if rule.pattern.least <= 8
    }
