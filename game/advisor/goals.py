"""A goal gives a worth to each final throw, and the advisor maximises its mean."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Protocol

from systems.solver.patterns import Counts
from systems.solver.splitting import HandTable

_LARGEST_FLOAT_SCORE = 10**300


@dataclass(frozen=True, slots=True)
class MeanScore:
    def of_score(self, score: int) -> float:
        return min(score, _LARGEST_FLOAT_SCORE)


@dataclass(frozen=True, slots=True)
class Beat:
    """This goal is the chance to score more than `bar`."""

    bar: int

    def of_score(self, score: int) -> float:
        return float(score > self.bar)


@dataclass(frozen=True, slots=True)
class Utility:
    """This goal is any function of the score. Tables are reused while the same function is passed."""

    of_score: Callable[[int], float]


@dataclass(frozen=True, slots=True)
class Contain:
    """This goal is the chance that a hand of `least` dice or more can be made, in any split."""

    hand: str
    least: int = 1

    def of_throw(self, table: HandTable, counts: Counts) -> bool:
        for rule in table.rules:
            if rule.id == self.hand and rule.fallback:
                return any(made.hand == self.hand for made in table.split(counts))
            if rule.id == self.hand and any(
                sum(way) >= self.least for way in rule.pattern.ways(table.bends.counts(counts), sum(counts))
            ):
                return True
        return False


class ThrowGoal(Hashable, Protocol):
    """Such a goal looks at more of a throw than its score."""

    def of_throw(self, table: HandTable, counts: Counts) -> float: ...


ScoreGoal = MeanScore | Beat | Utility
Goal = ScoreGoal | ThrowGoal


def worth(goal: Goal, table: HandTable, counts: Counts, score: Callable[[Counts], int]) -> float:
    return float(
        goal.of_score(score(counts)) if isinstance(goal, ScoreGoal) else goal.of_throw(table, counts)
    )
