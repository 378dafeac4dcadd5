"""How fast the bots play, how well `simulate` uses two cores, and whether its memory stays flat."""

import json
import subprocess
import sys
from resource import RUSAGE_SELF, getrusage
from statistics import median
from time import process_time

from game.run import RunOptions
from game.simulation.batch import play_here
from game.simulation.playout import Entrant
from game.simulation.summary import Summary
from game.testing import content_with


def simulate(jobs):
    command = [sys.executable, "-m", "game", "simulate", "--runs", "200", "--jobs", str(jobs), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def greedy():
    """The two are run by turns, five times, since a shared machine changes pace."""
    pairs = [(simulate(1), simulate(2)) for _ in range(5)]
    rates = sorted(alone["commands"] / alone["seconds"] for alone, _ in pairs)
    print(f"greedy: {median(rates):.0f} commands a second on one core ({rates[0]:.0f} to {rates[-1]:.0f})")
    print(
        f"two cores: {median(alone['seconds'] / both['seconds'] for alone, both in pairs):.2f} times as fast"
    )


def planner():
    seeds = (f"speed-{number}" for number in range(32))
    seconds, start = [], process_time()
    for playout in play_here(content_with(), Entrant("planner", RunOptions()), seeds):
        if playout.level == 25:
            seconds.append(process_time() - start)
        start = process_time()
    print(
        f"planner, {len(seconds)} runs of 25 levels: median {median(seconds):.1f} s, worst {max(seconds):.1f}"
    )


def memory():
    summary, seeds = Summary(frozenset()), (f"memory-{number}" for number in range(10_000))
    for playout in play_here(content_with(), Entrant("greedy", RunOptions()), seeds):
        summary.add(playout)
        if summary.runs % 1000 == 0:
            print(f"after {summary.runs} runs: {getrusage(RUSAGE_SELF).ru_maxrss // 1024} MB", flush=True)


if __name__ == "__main__":
    content_with()
    for part in (greedy, planner, memory):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
