"""What a plan is worth. Worths are logarithms of the score, so 0.1 is about a tenth more."""

from dataclasses import dataclass, replace

from components.economy import Wallet
from components.progress import Progress
from game.bots.planner.anvil import Anvil
from game.bots.planner.plans import Plan
from game.bots.planner.practice import Measurement, Practice
from game.bots.planner.rounds import approximately
from game.run import Run
from systems.definitions.rules import last_level
from systems.store.errors import Refused
from systems.store.places import dice

WORTH_OF_A_DOLLAR = 0.012
_LEVELS_OF_FORESIGHT = 3
_SPENT_ON_RANKS = 10
"""A plot is judged with the ranks that so many dollars a level would add, which gives a new item its due."""
_LEVELS_OF_INCOME = 7
_WORTH_OF_SPARE_SLOTS = (0.06, 0.04, 0.03, 0.02, 0.01, 0.01)
COST_OF_AN_INTRUDER = 0.6
_WORK_OF_ANY_PRACTICE = 30
_SHARE_OF_A_PROMISE_UNSEEN = 0.25
"""A plan that is practised shows most of what it promised, which must not count twice."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    plan: Plan
    measurement: Measurement
    worth: float
    cost: float
    room_worth: float


class Appraiser:
    """`work` is counted in events, not in time, so that a run is the same on any machine."""

    def __init__(self, run: Run, practice: Practice) -> None:
        self._run, self._practice = run, practice
        self.work = 0

    @property
    def levels_left(self) -> int:
        level = self._run.world.one(Progress).level
        return (last_level(self._run.world) or level + _LEVELS_OF_INCOME) - level

    def appraise(self, plan: Plan, standing: Appraisal | None = None) -> Appraisal | None:
        """None if the rules refuse it, or the run is lost in practice.

        A few rounds would show only noise of a recut side, so that is taken to leave the `standing` as it is.
        """
        run, later = self._run, max(0, self.levels_left - 1)
        money, pool = run.world.one(Wallet).money, len(dice(run.world))
        with run.fork("practice"):
            try:
                for command in plan.commands:
                    run.apply(command)
                cost = approximately(money - run.world.one(Wallet).money)
                if standing and plan.promise and len(dice(run.world)) == pool:
                    return replace(standing, plan=plan, cost=cost)
                anvil = Anvil(run.world)
                measurement = self._practice.measure(min(later, _LEVELS_OF_FORESIGHT))
            except Refused:
                return None
            self.work += len(run.world.outcome.events) + _WORK_OF_ANY_PRACTICE
        plan = replace(plan, promise=plan.promise * _SHARE_OF_A_PROMISE_UNSEEN)
        worth = (measurement.now + measurement.later) / 2
        worth += anvil.gain_from(min(later, _LEVELS_OF_FORESIGHT) * _SPENT_ON_RANKS, measurement.shares)
        worth -= COST_OF_AN_INTRUDER * measurement.intruders
        worth += measurement.income * min(later, _LEVELS_OF_INCOME) * WORTH_OF_A_DOLLAR * 0.7
        room_worth = sum(_WORTH_OF_SPARE_SLOTS[: measurement.room]) * min(later, 4) / 4
        return Appraisal(plan, measurement, worth + room_worth, cost, room_worth)
