"""Checks sampled odds against exact ones, on random pools that can be both solved and sampled.

python -m tests.benchmarks.margins [POOLS]
"""

import sys
from random import Random
from statistics import fmean

from game.advisor.advisor import Advisor
from game.advisor.die import DieModel
from game.advisor.goals import Beat, Contain, MeanScore
from game.advisor.problem import Problem
from systems.solver.splitting import HandTable
from tests.systems.solver.tables import CLASSIC

KINDS = {
    "normal": DieModel(),
    "light": DieModel((1, 1, 1, 0, 0, 0)),
    "heavy": DieModel((0, 0, 1, 1, 1, 1)),
    "odd": DieModel((1, 0, 1, 0, 1, 0)),
    "even": DieModel((0, 1, 0, 1, 0, 1)),
    "wild": DieModel(wild=True),
    "echo": DieModel(echo=True),
    "locked": DieModel(held=True),
}
TABLE = HandTable(CLASSIC)


class Sampler(Advisor):
    """Samples even what it could solve."""

    def advise(self, problem, goal):
        return self._estimate(problem, goal)


def main(pools):
    rng, errors = Random(1), []
    solver, sampler = Advisor(), Sampler()
    while len(errors) < 4 * pools:
        names = sorted(rng.choices(rng.sample(list(KINDS)[:-1], rng.randint(3, 7)), k=rng.randint(10, 15)))
        names[:3] = rng.choice([names[:3], ["locked"] * 3])
        problem = Problem(tuple(map(KINDS.get, names)), (None,) * len(names), TABLE, rng.randint(1, 4))
        if not (mean := solver.advise(problem, MeanScore())).exact:
            continue
        alike = Contain("x_of_a_kind", len(names) * 2 // 3)
        for goal in (MeanScore(), Beat(int(mean.value)), Beat(int(mean.value * 1.5)), alike):
            truth, guess = solver.advise(problem, goal).value, sampler.advise(problem, goal)
            errors.append((guess.value - truth) / guess.margin if guess.margin else 0)
            dice = "".join(name[:2] for name in names)
            print(
                f"{dice:30} {problem.rerolls} {goal!s:38} {truth:9.4g} {errors[-1]:+.2f} margins", flush=True
            )
    held = sum(abs(error) <= 1 + 1e-9 for error in errors)
    print(f"The margin held for {held} of {len(errors)}. The mean error is {fmean(errors):+.2f} margins.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
