"""Plays over 10,000 runs of the random and greedy bots, and prints the seed of any that fails or sticks."""

from concurrent.futures import ProcessPoolExecutor

from game.run import RunOptions
from game.simulation.playout import Entrant, play_out
from game.testing import content_with
from systems.definitions.openings import ChallengeDef, DiceSetDef, DifficultyDef

BOTS = ["random"] * 115 + ["greedy"] * 15


def openings():
    yield RunOptions("classic")
    for difficulty in content_with().all(DifficultyDef):
        for dice_set in content_with().all(DiceSetDef, "main"):
            yield RunOptions("journey", None, difficulty.id, dice_set.id)
    for challenge in content_with().all(ChallengeDef):
        yield RunOptions(dice_set=challenge.id)


def failures_of(options):
    seeds = (f"{options.difficulty} {options.dice_set} {number}" for number in range(len(BOTS)))
    playouts = map(lambda bot, seed: play_out(content_with(), Entrant(bot, options), seed), BOTS, seeds)
    return [(playout.seed, playout.error) for playout in playouts if playout.error]


if __name__ == "__main__":
    every = list(openings())
    with ProcessPoolExecutor() as pool:
        failures = [failure for some in pool.map(failures_of, every) for failure in some]
    print(f"{len(BOTS) * len(every)} runs, {len(failures)} failed", *failures, sep="\n")
