"""Has a bot win every challenge: `python -m tests.benchmarks.challenges [ID ...]`.

The recorded seed is tried first. If the content has changed so that it loses, a few others are.
"""

import sys

from game.run import RunOptions
from game.simulation.playout import Entrant, play_out
from game.testing import content_with
from systems.definitions.openings import ChallengeDef

WINNING_SEEDS = {
    "no_take_backs": "try-3",
    "human_cannonball": "try-1",
    "set_in_stone": "try-1",
    "castaway": "try-1",
    "masked_ball": "try-1",
    "house_of_cards": "try-1",
    "three_is_company": "try-2",
    "straight_and_narrow": "try-2",
    "island_hopping": "try-1",
    "sudden_death": "try-1",
    "gone_to_seed": "try-1",
    "wear_and_tear": "try-1",
}
OTHER_SEEDS = [f"try-{number}" for number in range(1, 7)]


def main(names):
    content, unbeaten = content_with(), []
    for name in names or [each.id.removeprefix("base:") for each in content.all(ChallengeDef)]:
        entrant = Entrant("planner", RunOptions(dice_set=name))
        for seed in dict.fromkeys([WINNING_SEEDS.get(name, OTHER_SEEDS[0]), *OTHER_SEEDS]):
            playout = play_out(content, entrant, seed)
            result = playout.error or ("won" if playout.won else f"lost at level {playout.level}")
            print(f"{name:20} {seed:6} {result}", flush=True)
            if playout.won:
                break
        else:
            unbeaten.append(name)
    return f"No win in: {', '.join(unbeaten)}" if unbeaten else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
