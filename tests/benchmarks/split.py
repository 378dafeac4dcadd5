"""How long the best split of a throw takes, in CPU time, on a table that has split nothing yet."""

import sys
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from systems.solver import knapsack
from systems.solver.patterns import count_faces
from systems.solver.splitting import HandTable
from tests.systems.solver.tables import CLASSIC, JOURNEY


def milliseconds(rules, counts, cold):
    HandTable(rules).split(counts)
    if cold:
        knapsack.ways_of.cache_clear()
    start = process_time()
    HandTable(rules).split(counts)
    return 1000 * (process_time() - start)


for mode, rules in {"classic": CLASSIC, "journey": JOURNEY}.items():
    for dice in (6, 10, 14, 20, 30):
        throws = [count_faces(Random(seed).choices(range(1, 7), k=dice)) for seed in range(40)]
        cold = [milliseconds(rules, counts, cold=True) for counts in throws]
        warm = [milliseconds(rules, counts, cold=False) for counts in throws]
        print(
            f"{mode} {dice:2} dice: median {median(cold):6.2f} ms, worst {max(cold):6.2f} ms;"
            f" {median(warm):6.2f} ms once any table has met the throw"
        )
