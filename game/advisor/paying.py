"""The goal that weighs a throw by what the round would score with it, sparks and all."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.advisor.lattice import Values
from game.advisor.payoff import Payoff, total_of
from game.advisor.plays import Plays, play_of
from systems.solver.patterns import Counts
from systems.solver.splitting import HandTable

Outlook = Callable[[Values], Values]
"""An outlook says what it is worth to end the round on each of some totals. A flop's total is 0."""


@dataclass(frozen=True, eq=False)
class Paying:
    """`base` is all that a bank would gain besides the hands to come and their sparks."""

    payoff: Payoff
    by_count: Values
    base: Values
    outlook: Outlook
    bar: float
    least_push: float | None
    """It is None if there is to be no further push."""
    must_push: bool

    def gains(self, plays: Plays) -> Values:
        """Returns what playing each throw would add to the round."""
        payoff, hands = self.payoff, plays.hands
        always = list(payoff.sparking.always)
        sparks = self.by_count[np.arange(hands.counts.shape[1]), hands.counts].sum(axis=1)
        sparks += payoff.by_hand.mean(axis=0)[hands.rule] * hands.counts.sum(axis=1)[:, None]
        sparks[:, 0] *= hands.power
        gains: Values = sum((sparks[rows] for rows in plays.sparking[1:]), sparks[plays.sparking[0]])
        if always:
            extra = payoff.by_face[always].mean(axis=1).sum(axis=0)
            gains[:, 0] += extra[0] * hands.power[plays.sparking[0]]
            gains[:, 1:] += extra[1:]
        gains[:, 0] += plays.scores
        return gains

    def of_banking(self, scores: Values, gains: Values) -> Values:
        counts = (scores > self.bar) & (not self.must_push)
        return self.outlook(np.where(counts, total_of(self.base + gains), 0))

    def of_pushing(self, scores: Values, gains: Values) -> Callable[[Values], Values]:
        """Returns what pushing each throw is worth, given its chance to be beaten afterwards.

        The throw that beats it is taken to be a modest one: the mean of all that do, favouring the lower.
        """
        order = (-scores).argsort(kind="stable")
        weights = 1 / np.maximum(scores[order], 1)[:, None]
        means = (gains[order] * weights).cumsum(axis=0) / weights.cumsum(axis=0)
        beating = means[np.maximum((-scores[order]).searchsorted(-scores) - 1, 0)]
        won = self.outlook(total_of(self.base + self.payoff.push + gains + beating))
        lost = self.outlook(np.zeros(1))
        allowed = (scores > self.bar) & (scores >= (self.least_push or 0))
        return lambda chances: np.where(allowed, lost + chances * (won - lost), -np.inf)

    def of_throw(self, table: HandTable, counts: Counts) -> float:
        """This serves where pushes are not looked ahead to, so a push that is due is taken to come off."""
        play = play_of(table, counts, self.payoff.sparking.hands)
        counts_for_something = play.scores > self.bar
        if self.must_push:
            counts_for_something &= play.scores >= (self.least_push or 0)
        return float(
            self.outlook(np.where(counts_for_something, total_of(self.base + self.gains(play)), 0))[0]
        )
