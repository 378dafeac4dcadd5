"""Prints the figures of docs/balance.md. Name parts, such as `handicaps`, to run only those.

The variable RUNS sets how many runs each figure is of, and SEED their seeds. RECORD names a file that keeps
each run, so that a sweep can be stopped and taken up again. Delete that file when the game changes.
"""

import json
import os
import re
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple, get_args

from components.events import DiceThrown, Merged, Sold
from components.progress import Progress, Round, Stakes
from game.bots.bot import lock_only
from game.bots.planner.planner import Handicap, Planner
from game.run import RunOptions, derived_seed
from game.simulation.playout import BOTS, Entrant, play_out
from game.testing import content_with
from systems.definitions.openings import DiceSetDef
from systems.definitions.pieces import TraitDef
from systems.definitions.rules import world_number
from systems.progress.rounds import banks_left
from systems.progress.scoring import preview_bank

SEED = os.environ.get("SEED", "sealed")
RUNS = int(os.environ.get("RUNS", 200))
RECORD = os.environ.get("RECORD")
PLOT_PAGE = Path(__file__).parents[2] / "docs" / "plot.md"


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


class Watcher:
    """It notes the levels that their first throw would win as it lands, and what is sold or merged away."""

    def __init__(self):
        self.first_throws, self.throws, self.parted = {}, Counter(), Counter()

    def __call__(self, run, events):
        world, sorts = run.world, Counter(map(type, events))
        level, stakes = world.one(Progress).level, world.one(Stakes)
        self.parted[world_number(world)] += sorts[Sold] + sorts[Merged]
        self.throws[level] += sorts[DiceThrown]
        if sorts[DiceThrown] and level not in self.first_throws:
            self.first_throws[level] = stakes.score + preview_bank(world).total >= stakes.target


class Result(NamedTuple):
    """A level is its number, guard, banks, pushed rounds and throws, and whether the first would win it."""

    won: bool
    level: int
    error: str | None
    items: list
    levels: list
    parted: list
    dares: dict


def _play_one(entrant, seed):
    watcher = Watcher()
    run = play_out(content_with(), entrant, seed, watcher)
    levels = [
        (level, each.guard, each.banks, run.pushed[level], watcher.throws[level], watcher.first_throws[level])
        for level, each in ((each.level, each) for each in run.results)
    ]
    parted = [watcher.parted[world] for world in range(1, 8)]
    return Result(run.won, run.level, run.error, run.items, levels, parted, run.dares)


@cache
def _recorded():
    lines = Path(RECORD).read_text().splitlines() if RECORD and Path(RECORD).exists() else []
    return {(name, seed): Result(*result) for name, seed, result in map(json.loads, lines)}


def play(name, entrant, runs=RUNS):
    """Each figure has seeds of its own, so that one hard seed does not mark them all."""
    seeds, known = [derived_seed(f"{SEED} {name}".lower(), n) for n in range(1, runs + 1)], _recorded()
    new = [seed for seed in seeds if (name, seed) not in known]
    with ProcessPoolExecutor() as pool:
        for seed, result in zip(new, pool.map(_play_one, [entrant] * len(new), new), strict=True):
            known[name, seed] = result
            if RECORD:
                with Path(RECORD).open("a") as file:
                    print(json.dumps([name, seed, result]), file=file)
    results = [known[name, seed] for seed in seeds]
    wins, errors = sum(run.won for run in results), [run.error for run in results if run.error]
    print(f"{name}: won {wins} of {runs}, mean level {mean(run.level for run in results):.1f}", *errors)
    return results


def _print_world(world, results):
    levels = [level for run in results for level in run.levels if (level[0] - 1) // 5 + 1 == world]
    lost = sum(not run.won and (run.level - 1) // 5 + 1 == world for run in results)
    _, _, banks, pushed, throws, first_throws = zip(*levels, strict=True)
    parted = mean(run.parted[world - 1] for run in results if run.level >= 5 * world)
    print(
        f"  world {world}: lost {lost}, one throw {throws.count(1) / len(throws):.0%}",
        f"(could be {mean(first_throws):.0%}),",
        f"one bank {banks.count(1) / len(banks):.0%}, pushed {sum(pushed) / sum(banks):.0%},",
        f"sold or merged {parted:.1f}",
    )


def _print_guards(results):
    met = Counter(guard for run in results for _, guard, *_ in run.levels if guard)
    ended = Counter(run.levels[-1][1] for run in results if not run.won and run.levels)
    tiers = defaultdict(list)
    for guard, times in met.most_common():
        tiers[content_with()[guard].tier].append((ended[guard] / times, f"{guard} {ended[guard]}/{times}"))
    for tier, guards in tiers.items():
        worst = (text for _, text in sorted(guards, reverse=True)[:6])
        print(f"  {tier}: median {median(share for share, _ in guards):.1%}; worst", *worst)


def intermediate():
    results = play("intermediate", Entrant("planner", RunOptions()))
    for world in range(1, 6):
        _print_world(world, results)
    _print_guards(results)
    print("  dares:", dict(sum((Counter(run.dares) for run in results), Counter())))
    in_wins = Counter(kind for run in results if run.won for kind in run.items)
    print("  most often in wins:", *(f"{kind} {count}" for kind, count in in_wins.most_common(8)))


def handicaps():
    for handicap in get_args(Handicap):
        play(handicap, Entrant("planner", RunOptions(), handicap=handicap))


def difficulties():
    for difficulty in ("beginner", "advanced", "expert", "master"):
        play(difficulty, Entrant("planner", RunOptions(difficulty=difficulty)))


def weaker_bots():
    for bot in ("random", "greedy"):
        for difficulty in ("beginner", "intermediate"):
            play(f"{bot} on {difficulty}", Entrant(bot, RunOptions(difficulty=difficulty)))


def named_builds():
    """Yield each build of docs/plot.md, with its trait and the ids of what it lists."""
    content, trait = content_with(), None
    sorts = ("item", "die", "material", "consumable")
    ids = {each.name: each.id for each in content.definitions.values() if each.type in sorts}
    traits = {each.name: each.id for each in content.all(TraitDef)}
    table = re.search(r"\| trait \| build.*?\n.*?\n(.*?)\n\n", PLOT_PAGE.read_text(encoding="utf-8"), re.S)
    for row in table[1].splitlines():
        heading, name, _, first, later = (cell.strip() for cell in row.split("|")[1:-1])
        trait = traits.get(heading) if heading else trait
        yield name, trait, frozenset(ids[each] for each in f"{first}, {later}".split(", "))


def builds():
    for name, trait, build in named_builds():
        results = play(name, Entrant("planner", RunOptions(), trait, build=build))
        print(
            f"  it ended with {mean(len(build.intersection(run.items)) for run in results):.1f} of its items"
        )


def dice_sets():
    for dice_set in content_with().all(DiceSetDef, "main"):
        if dice_set.id != "base:standard":
            play(f"{dice_set.name} set", Entrant("planner", RunOptions(dice_set=dice_set.id)))


def stalling():
    play("staller", Entrant("staller", RunOptions()))


if __name__ == "__main__":
    content_with()
    for part in (intermediate, handicaps, difficulties, weaker_bots, builds, dice_sets, stalling):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
