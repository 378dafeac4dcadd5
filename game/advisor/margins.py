"""How far a sampled value may be from that of best play, and how many of its digits mean anything."""

import math
from collections.abc import Sequence
from decimal import ROUND_CEILING, Decimal
from statistics import fmean, pstdev

_Z = 1.96
LARGEST_SHORTFALL = 0.08
"""Best play seldom beats the best rule of thumb by more standard deviations of a round's result than this.

It is measured, on pools that can also be solved: see `tests.benchmarks.margins`.
"""


def best_play_range(results: Sequence[float], is_chance: bool, has_choices: bool) -> tuple[float, float]:
    """Best play's value lies in this range at least 19 times in 20, given a rule of thumb's results."""
    mean, plays = fmean(results), len(results)
    shortfall = LARGEST_SHORTFALL * has_choices
    if not is_chance:
        spread = pstdev(results)
        error = _Z * spread / math.sqrt(plays)
        return mean - error, mean + error + shortfall * spread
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
