"""What a round's total is worth to someone who means to win the level."""

from dataclasses import dataclass, replace

import numpy as np

from components.progress import Stakes
from game.advisor.lattice import Values
from game.advisor.payoff import bounded
from systems.economy.tally import OVERKILL_CAP
from systems.progress.rounds import banks_left
from systems.world.world import World

_WORTH_OF_HASTE = 0.03
_WORTH_OF_A_DOLLAR = 0.012
_STEADINESS = 2
_FLOP_COST = 0.05
_WIDEST_RATIO = 1e6
_DOUBT = 0.08
_MOST_BANKS_FORESEEN = 9
_FARTHEST_IN_SIGHT = 3


@dataclass(frozen=True, slots=True)
class Prospect:
    """This outlook is mostly the chance to win the level, and a little the money that the tally pays.

    The score is `lacking` so much of the `target`. Each of `banks` later rounds can be expected to make a
    `usual` total, less the share `flop` if this one flops. Overkill pays for up to `doublings` of the target.
    """

    target: float
    lacking: float
    usual: float
    banks: int
    doublings: int = 0
    flop: float = 0

    @staticmethod
    def of(world: World) -> "Prospect":
        """The usual total is left for the caller to fill in."""
        stakes = world.one(Stakes)
        return Prospect(
            target=max(1, bounded(stakes.target)),
            lacking=max(1, bounded(stakes.target - stakes.score)),
            usual=1,
            banks=max(0, min(banks_left(world) - 1, _MOST_BANKS_FORESEEN)),
            doublings=world.figure(OVERKILL_CAP),
        )

    def seen_from(self, total: float, wins: bool | None) -> "Prospect":
        """Returns it for a throw that is estimated at `total`, and is perhaps known to win or not to.

        A target far out of reach is brought nearer, so that more is still plainly better.
        """
        lacking = min(self.lacking, max(self.usual, total) * (self.banks + 1) * _FARTHEST_IN_SIGHT)
        if wins is not None and total:
            lacking = min(lacking, total / (1 + _DOUBT)) if wins else max(lacking, total * (1 + _DOUBT))
        return replace(self, lacking=lacking)

    def __call__(self, totals: Values) -> Values:
        share = np.where(totals > 0, totals / self.lacking, -_FLOP_COST)
        times = np.maximum(1 + (totals - self.lacking) / self.target, 1)
        won = 1 + _WORTH_OF_HASTE + _WORTH_OF_A_DOLLAR * np.minimum(np.floor(np.log2(times)), self.doublings)
        # Totals are estimates, so one that only just wins may not.
        sure = np.clip((share - 1) / _DOUBT + 0.5, 0, 1)
        return np.asarray(sure * won + (1 - sure) * self._falling_short(np.minimum(share, 1 - _DOUBT)))

    def _falling_short(self, share: Values) -> Values:
        if not self.banks:  # Coming close is worth something only because the estimate may be low.
            return np.asarray(np.maximum(share, 0) ** 2 / 20)
        later = self.banks * self.usual * np.where(share < 0, 1 - self.flop, 1)
        ratio = np.minimum(later / (self.lacking * (1 - share)), _WIDEST_RATIO)
        odds = ratio ** (_STEADINESS * self.banks**0.5)
        return np.asarray(odds / (1 + odds) + _WORTH_OF_HASTE * 0.7 * share)
