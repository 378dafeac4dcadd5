"""Compares plans with the plot as it stands, and carries out those that are better."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from components.core import Entity
from components.economy import Wallet
from game.bots.bot import Commands
from game.bots.planner.anvil import Anvil, Rank
from game.bots.planner.appraisal import WORTH_OF_A_DOLLAR, Appraisal, Appraiser
from game.bots.planner.liking import Liking, Shuns
from game.bots.planner.plans import Plan, Plans
from game.bots.planner.practice import Measurement, Practice
from game.run import Run
from systems.economy.tally import INTEREST_CAP, INTEREST_STEP

_COMFORTABLE = 1.3
"""Above this measurement the next level looks safe, so that money may be kept for its interest."""
_LEAST_WORTH_OF_A_DOLLAR = 0.003
_DOLLARS_AT_THE_MARGIN = 5


class Judge:
    """`standing` is the appraisal of the plot as it is, which a plan has to beat."""

    def __init__(self, run: Run, rng: Random, practice: Practice, liking: Liking, shuns: Shuns) -> None:
        self._run, self._rng, self._practice, self.liking = run, rng, practice, liking
        self._shuns = shuns
        self.appraiser = Appraiser(run, practice)
        self.standing = Appraisal(Plan(()), Measurement(), 0, 0, 0)
        self.losses: dict[Entity, float] = {}
        """What selling an item was seen to cost."""
        self._budget_ends_at = 0
        self._is_stale = False

    def allow(self, work: int) -> None:
        self._budget_ends_at = self.appraiser.work + work

    @property
    def out_of_budget(self) -> bool:
        """The work allowed is done. A busy plot gets fewer practices, so that it does not slow the run."""
        return self.appraiser.work >= self._budget_ends_at

    @property
    def money(self) -> int:
        return self._run.world.one(Wallet).money

    @property
    def spare_money(self) -> int:
        """A plot that is ahead keeps what earns interest."""
        world = self._run.world
        if self.standing.measurement.now < _COMFORTABLE or self.appraiser.levels_left < 3:
            return self.money
        return self.money - world.figure(INTEREST_CAP) * world.figure(INTEREST_STEP)

    @property
    def dollar(self) -> float:
        """Return what the last of its dollars would add at the anvil, which any other use has to beat."""
        anvil, shares, money = Anvil(self._run.world), self.standing.measurement.shares, max(0, self.money)
        last = anvil.gain_from(money + _DOLLARS_AT_THE_MARGIN, shares) - anvil.gain_from(money, shares)
        return min(max(last / _DOLLARS_AT_THE_MARGIN, _LEAST_WORTH_OF_A_DOLLAR), WORTH_OF_A_DOLLAR)

    def take_stock(self) -> None:
        self._practice.change_luck()
        self._measure_again()

    def _measure_again(self) -> None:
        self.standing, self._is_stale = self.appraiser.appraise(Plan(())) or self.standing, False

    def allow_for(self, rank: Rank) -> None:
        """Reckon with a rank that was bought untried. The plot is measured again before a plan is judged."""
        measured = self.standing.measurement
        shares = {**measured.shares, rank.at: measured.shares.get(rank.at, 0) + rank.gain / 2}
        measured = replace(measured, now=measured.now + rank.gain, shares=shares)
        self.standing, self._is_stale = replace(self.standing, measurement=measured), True

    def plans(self) -> Plans:
        shares = self.standing.measurement.shares
        return Plans(self._run, self._rng, shares, self.losses, self.liking, self._shuns)

    def gain(self, appraisal: Appraisal) -> float:
        gain, kind = appraisal.worth - self.standing.worth + appraisal.plan.promise, appraisal.plan.kind
        return gain if kind is None else self.liking.rate(self._run.content[kind], gain)

    def profit(self, appraisal: Appraisal) -> float:
        """The gain, less what the money could do otherwise."""
        rate = WORTH_OF_A_DOLLAR if appraisal.cost > self.spare_money else self.dollar
        return self.gain(appraisal) - appraisal.cost * rate

    def appraise(self, plan: Plan) -> Appraisal | None:
        if self._is_stale and not plan.promise:
            self._measure_again()
        return self.appraiser.appraise(plan, self.standing)

    def best(self, plans: Iterable[Plan]) -> Appraisal | None:
        """Practises them all. None unless one makes a profit."""
        appraisals = list(map(self.appraise, plans))
        best = max(filter(None, appraisals), key=self.profit, default=None)
        return best if best is not None and self.profit(best) > 0.003 else None

    def first_good(self, plans: Iterable[Plan]) -> Appraisal | None:
        for plan in plans:
            if (found := self.best([plan])) or self.out_of_budget:
                return found
        return None

    def adopt(self, appraisal: Appraisal | None) -> Commands:
        if appraisal is not None:
            yield from self.carry_out(appraisal.plan)
            self.standing = appraisal

    def carry_out(self, plan: Plan) -> Commands:
        for command in plan.commands:
            if not self._run.allows(command):  # Chance fell otherwise than in practice.
                break
            yield command
