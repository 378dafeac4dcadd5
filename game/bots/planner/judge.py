"""Compares plans with the plot as it stands, and carries out those that are better."""

from collections.abc import Iterable
from random import Random

from components.core import Entity
from components.economy import Wallet
from game.bots.bot import Commands
from game.bots.planner.appraisal import WORTH_OF_A_DOLLAR, Appraisal, Appraiser
from game.bots.planner.plans import Plan, Plans, Shuns
from game.bots.planner.practice import Measurement, Practice
from game.run import Run
from systems.economy.tally import INTEREST_CAP, INTEREST_STEP

_COMFORTABLE = 1.3
"""Above this measurement the next level looks safe, so that money may be kept for its interest."""
_LIKING_FOR_THE_TRAIT = 0.04


class Judge:
    """With a `trait`, it rates that trait's items higher than they measure, and all others lower."""

    def __init__(self, run: Run, rng: Random, practice: Practice, trait: str | None, shuns: Shuns) -> None:
        self._run, self._rng, self._practice, self._trait = run, rng, practice, trait
        self._shuns = shuns
        self.appraiser = Appraiser(run, practice)
        self.standing = Appraisal(Plan(()), Measurement(), 0, 0, 0)
        self.losses: dict[Entity, float] = {}
        """What selling an item was seen to cost."""
        self._budget_ends_at = 0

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

    def take_stock(self) -> None:
        self._practice.change_luck()
        self.standing = self.appraiser.appraise(Plan(())) or self.standing

    def plans(self) -> Plans:
        return Plans(self._run, self._rng, self.standing.measurement.shares, self.losses, self._shuns)

    def favours(self, kind: str) -> bool:
        return self._trait in getattr(self._run.content[kind], "traits", ())

    def gain(self, appraisal: Appraisal) -> float:
        gain = appraisal.worth - self.standing.worth + appraisal.plan.promise
        kind = appraisal.plan.kind
        if self._trait is None or kind is None or self._run.content[kind].type != "item":
            return gain
        return gain * 1.3 + _LIKING_FOR_THE_TRAIT if self.favours(kind) else min(gain, gain * 0.6)

    def profit(self, appraisal: Appraisal) -> float:
        """The gain, less what the money could do later. Before the last level, that is nothing."""
        rate = WORTH_OF_A_DOLLAR * (0.9 if appraisal.cost > self.spare_money else 0.35)
        return self.gain(appraisal) - appraisal.cost * rate * (self.appraiser.levels_left > 1)

    def best(self, plans: Iterable[Plan]) -> Appraisal | None:
        """Practises them all. None unless one makes a profit."""
        appraisals = (self.appraiser.appraise(plan, self.standing) for plan in plans)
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
