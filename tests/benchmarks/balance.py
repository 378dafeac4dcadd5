"""Prints the figures of docs/balance.md. Name parts, such as `soak`, to run only those.

The variable RUNS sets how many runs each figure is of.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from typing import get_args

from components.progress import Round, Stakes
from game.bots.bot import lock_only
from game.bots.planner.planner import Handicap, Planner
from game.run import RunOptions, derived_seed
from game.simulation.batch import play_on_cores
from game.simulation.playout import BOTS, Entrant, play_out
from game.simulation.summary import Summary
from game.testing import content_with
from systems.definitions.modes import DiceSetDef, DifficultyDef
from systems.definitions.pieces import ItemDef, TraitDef
from systems.progress.rounds import banks_left
from systems.progress.scoring import preview_bank

SEED = "untouched"
RUNS = int(os.environ.get("RUNS", 60))


class Staller(Planner):
    """Farms each level: it avoids winning until two banks are left."""

    def play_round(self):
        stakes = self.world.one(Stakes)
        if banks_left(self.world) <= 2 or not self.world.one(Round).rolled:
            yield from super().play_round()
            return
        wins = stakes.score + preview_bank(self.world).total >= stakes.target
        yield from lock_only(self.run, ())
        delays = [verb for verb in ("push", "reroll") if wins and self.run.allows({"do": verb})]
        yield {"do": (*delays, "bank")[0]}


BOTS["staller"] = Staller


def play(bot, runs, difficulty="intermediate", trait=None, handicap=None):
    summary = Summary(frozenset(item.id for item in content_with().all(ItemDef)))
    entrant = Entrant(bot, RunOptions(difficulty=difficulty), trait, handicap)
    seeds = (derived_seed(SEED, number) for number in range(1, runs + 1))
    for playout in play_on_cores(content_with(), content_with, entrant, seeds, os.cpu_count(), 1):
        summary.add(playout)
    name = " ".join(filter(None, (bot, difficulty, trait, handicap)))
    print(
        f"{name}: won {summary.wins} of {runs}, mean level {summary.mean_level:.1f}",
        *summary.failures,
        flush=True,
    )
    return summary


def intermediate():
    summary = play("planner", RUNS)
    for world in range(5):
        levels = [summary.levels[5 * world + step] for step in range(1, 6)]
        lost, reached, first, pushed, rounds = (
            sum(getattr(level, name) for level in levels)
            for name in ("lost", "reached", "first_bank", "pushed", "rounds")
        )
        print(f"  {world + 1}: lost {lost}, first bank {first / reached:.0%}, pushed {pushed / rounds:.0%}")
    for tier in ("boss", "mini"):
        guards = {kind: met for kind, met in summary.bosses.items() if content_with()[kind].tier == tier}
        print(f"  {tier}: median {median(met.ended / met.met for met in guards.values()):.1%};", end="")
        print("", *(f"{kind} {met.ended}/{met.met}" for kind, met in guards.items()))
    in_wins = sorted(summary.items.items(), key=lambda pair: -pair[1].in_wins)
    print("  most often in wins:", *(f"{kind} {item.in_wins}" for kind, item in in_wins[:4]))
    offered = [(item.taken / item.offered, kind, item) for kind, item in in_wins if item.offered]
    print("  least taken:", *(f"{kind} {item.taken}/{item.offered}" for _, kind, item in sorted(offered)[:6]))


def handicaps():
    for handicap in get_args(Handicap):
        play("planner", RUNS, handicap=handicap)


def difficulties():
    for difficulty in ("beginner", "intermediate", "master"):
        for bot in ("random", "greedy", *["planner"] * (difficulty != "intermediate")):
            play(bot, RUNS, difficulty)


def traits():
    for trait in content_with().all(TraitDef):
        play("planner", RUNS, trait=trait.id)


def stalling():
    play("staller", 40)


def soak():
    """It plays 200 runs of each mode, difficulty and dice set. A failed or stuck run prints its seed."""
    with ProcessPoolExecutor() as pool:
        failures = list(pool.map(_soak_one, _openings()))
    print(f"soak: {200 * len(failures)} runs,", sum(map(len, failures)), "failed", *filter(None, failures))


def _openings():
    yield RunOptions("classic")
    for difficulty in content_with().all(DifficultyDef):
        for dice_set in content_with().all(DiceSetDef, "main"):
            yield RunOptions("journey", None, difficulty.id, dice_set.id)


def _soak_one(options):
    entrants = [Entrant("random", options)] * 175 + [Entrant("greedy", options)] * 25
    name = f"{options.difficulty} {options.dice_set}"
    playouts = (play_out(content_with(), entrant, f"{name} {n}") for n, entrant in enumerate(entrants))
    return [(playout.seed, playout.error) for playout in playouts if playout.error]


if __name__ == "__main__":
    for part in (intermediate, handicaps, difficulties, traits, stalling, soak):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
