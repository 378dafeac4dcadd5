"""How long the advisor takes, in CPU time, for the mean score with three rerolls."""

import sys
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.advisor.advisor import QUICK, Advisor
from game.advisor.die import DieModel
from game.advisor.goals import Beat, MeanScore
from game.advisor.problem import Problem
from systems.solver.splitting import HandTable
from tests.systems.solver.tables import JOURNEY

NORMAL, WILD, ECHO = DieModel(), DieModel(wild=True), DieModel(echo=True)
LIGHT, HEAVY = DieModel((1, 1, 1, 0, 0, 0)), DieModel((0, 0, 1, 1, 1, 1))
OCTO = DieModel((1,) * 8, values=(1, 2, 3, 4, 5, 6, 7, 8))
FORGED = [
    DieModel(values=(1, 1, 1, 6, 6, 6)),
    DieModel(values=(5, 6, 6, 7, 7, 8)),
    DieModel(values=(0, 4, 5, 6, 6, 0)),
    DieModel(wild_sides=frozenset({1, 6})),
]
POOLS = {
    "6 normal": [NORMAL] * 6,
    "6 of five kinds": [NORMAL, NORMAL, LIGHT, HEAVY, WILD, ECHO],
    "6 with odd sides": [NORMAL, OCTO, *FORGED],
    "6 eight-sided": [OCTO] * 6,
    "8 with odd sides": [NORMAL] * 3 + [OCTO, *FORGED],
    "8 normal": [NORMAL] * 8,
    "8 of five kinds": [NORMAL] * 4 + [LIGHT, HEAVY, WILD, ECHO],
    "8, no two weighted alike": [DieModel((1, 1, 1, 1, 1, six)) for six in range(1, 9)],
    "10 normal": [NORMAL] * 10,
    "12 normal": [NORMAL] * 12,
    "14 normal": [NORMAL] * 14,
    "14 of five kinds": [NORMAL] * 6 + [LIGHT, HEAVY, WILD, ECHO] * 2,
    "16 normal": [NORMAL] * 16,
    "20 normal": [NORMAL] * 20,
    "30 normal": [NORMAL] * 30,
}


def timed(advisor, problem, goal):
    start = process_time()
    advice = advisor.advise(problem, goal)
    return advice, 1000 * (process_time() - start)


for name, dice in POOLS.items():
    problem = Problem(tuple(dice), (None,) * len(dice), HandTable(JOURNEY), 3)
    advice, thorough = timed(Advisor(), problem, MeanScore())
    bot = Advisor(QUICK)
    guess, first = timed(bot, problem, MeanScore())
    _, another_goal = timed(bot, problem, Beat(300))
    _, move = timed(
        bot, Problem(problem.dice, ((3,) * 2 + (1, 3, 4) * 10)[: len(dice)], problem.table, 2), MeanScore()
    )
    print(
        f"{name:25} {advice.value:8.1f} {'exact  ' if advice.exact else 'sampled'} {thorough:7.1f} ms"
        f" | bots: {guess.value:8.1f} in {first:6.1f} ms,"
        f" another goal {another_goal:6.1f} ms, a move {move:6.2f} ms"
    )
