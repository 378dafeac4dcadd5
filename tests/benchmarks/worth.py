"""What dice play and a layout are each worth, on the plots that the greedy bot has built by level 8.

Dice play is the planner's round against banking the first throw. A layout is the plot as the greedy bot left
it, and as the planner would arrange it, against the same things shuffled. Each figure is a median.
"""

import sys
from dataclasses import replace
from random import Random
from statistics import median

from components.events import Banked
from components.progress import Progress, Stakes
from game.bots.bot import scrambling
from game.bots.greedy import Greedy
from game.bots.planner.planner import Planner
from game.run import Run, RunOptions
from game.testing import content_with
from systems.flow.usual_round import go_to_a_round

LEVEL = 8
ROUNDS = 12


def greedy_plot(seed):
    """Every level is handed to it, so that weak plots count too."""
    run = Run.start(content_with(), RunOptions(seed=seed))
    bot, world = Greedy(run, Random(seed)), run.world
    while (world.one(Progress).level, world.one(Progress).stage) != (LEVEL, "shop"):
        if (stakes := world.one(Stakes)).rounds >= 2:
            world.put(replace(stakes, score=stakes.target * 3 // 2))
        for command in bot.turn():
            run.apply(command)
    return run


def mean_round(run, *, thinking=True, prepare=lambda number: ()):
    total = 0
    for number in range(ROUNDS):
        with run.fork(f"worth {number}"):
            for command in prepare(number):
                run.apply(command)
            go_to_a_round(run.world)
            usual = run.forecast().mean if thinking else 1
            run.world.put(replace(run.world.one(Stakes), target=4 * usual + 1))
            player, command = Planner(run, Random(0)).rounds, {"do": ""}
            while command["do"] != "bank":
                for command in player.play() if thinking else ({"do": "roll"}, {"do": "bank"}):
                    total += sum(event.total for event in run.apply(command) if isinstance(event, Banked))
    return max(1, total / ROUNDS)


def worths(seed):
    run = greedy_plot(seed)
    played = mean_round(run)
    first_throw = mean_round(run, thinking=False)
    shuffled = mean_round(run, prepare=lambda number: scrambling(run, Random(number)))
    for command in Planner(run, Random(0)).arrange():
        run.apply(command)
    return played / first_throw, played / shuffled, mean_round(run) / shuffled


if __name__ == "__main__":
    plots = [worths(f"worth {number}") for number in range(int(sys.argv[1]) if sys.argv[1:] else 60)]
    names = ("dice play", "the greedy bot's layout", "the planner's layout")
    for name, ratios in zip(names, zip(*plots, strict=True), strict=True):
        print(f"{name}: ×{median(ratios):.2f}")
