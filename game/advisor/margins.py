"""How far a sampled value may be from that of best play, and how many of its digits mean anything."""

import math
from collections.abc import Sequence
from decimal import ROUND_CEILING, Decimal
from statistics import fmean, pstdev

from game.advisor.problem import Problem

_Z = 1.96
_LEAST_SPREAD = 0.1  # A rule of thumb that always ends the same way may still not be the best.
_SHORTFALL, _SHORTFALL_WITH_HELD_DICE = 0.1, 0.24


def largest_shortfall(problem: Problem) -> float:
    """Best play seldom beats the best rule of thumb by more standard deviations of a round than this.

    One rule serves worse when it must do for any held faces. `tests.benchmarks.margins` measures both.
    """
    if not problem.rerolls and not any(die.can_turn for die in problem.dice):
        return 0
    unknown = any(die.held and face is None for die, face in zip(problem.dice, problem.faces, strict=True))
    return _SHORTFALL_WITH_HELD_DICE if unknown else _SHORTFALL


def best_play_range(results: Sequence[float], is_chance: bool, shortfall: float) -> tuple[float, float]:
    """Best play's value lies in this range at least 19 times in 20, given a rule of thumb's results."""
    mean, plays = fmean(results), len(results)
    if not is_chance:
        spread = pstdev(results)
        error = _Z * spread / math.sqrt(plays)
        return mean - error, mean + error + shortfall * max(spread, _LEAST_SPREAD * abs(mean))
    # Agresti and Coull's interval holds even for something that never happened in the sample.
    padded = plays + _Z**2
    chance = (mean * plays + _Z**2 / 2) / padded
    spread = math.sqrt(chance * (1 - chance))
    error = _Z * spread / math.sqrt(padded)
    return max(0, chance - error), min(1, chance + error + shortfall * spread)


def rounded(value: float, margin: float) -> tuple[Decimal, Decimal]:
    """The margin keeps one digit, and the value ends at the same place. The range only ever grows."""
    precise, least = Decimal(f"{value:.15g}"), Decimal(f"{margin:.6g}")
    if not least:
        return precise, least
    unit = Decimal(1).scaleb(least.adjusted())
    while True:
        shown = precise.quantize(unit)
        widened = (least + abs(shown - precise)).quantize(unit, ROUND_CEILING)
        if widened < 10 * unit:
            return shown, widened
        unit = unit.scaleb(1)
