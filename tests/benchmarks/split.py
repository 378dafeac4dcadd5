"""How long the best split of a throw takes, in CPU time, on a table that has split nothing yet."""

import sys
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from systems.solver import knapsack
from systems.solver.bends import UNBENT, Bends
from systems.solver.patterns import count_faces
from systems.solver.splitting import HandTable
from tests.systems.solver.tables import CLASSIC, JOURNEY


def milliseconds(rules, bends, counts, cold):
    HandTable(rules, bends=bends).split(counts)
    if cold:
        knapsack.ways_of.cache_clear()
    start = process_time()
    HandTable(rules, bends=bends).split(counts)
    return 1000 * (process_time() - start)


CASES = {
    "classic": (CLASSIC, 6, UNBENT),
    "journey": (JOURNEY, 6, UNBENT),
    "1 to 8": (JOURNEY, 8, UNBENT),
    "1 to 8, bent straights": (JOURNEY, 8, Bends(spared=1, gaps=1)),
    "1 to 8, all even": (JOURNEY, 8, Bends(all_even=True)),
}
for name, (rules, values, bends) in CASES.items():
    for dice in (6, 12, 30):
        throws = [count_faces(Random(seed).choices(range(1, values + 1), k=dice)) for seed in range(8)]
        throws.append(count_faces(1 + n % values for n in range(dice)))  # This has the most subsets.
        cold = [milliseconds(rules, bends, counts, cold=True) for counts in throws]
        warm = [milliseconds(rules, bends, counts, cold=False) for counts in throws]
        print(
            f"{name}, {dice:2} dice: median {median(cold):6.2f} ms, worst {max(cold):6.2f} ms;"
            f" {median(warm):6.2f} ms once any table has met the throw"
        )
