"""How fast the bots play, how well `simulate` uses two cores, and whether its memory stays flat."""

import json
import subprocess
import sys
from resource import RUSAGE_SELF, getrusage
from statistics import median
from time import process_time

from game.run import RunOptions
from game.simulation.playout import Entrant, play_out
from game.simulation.summary import Summary
from game.testing import content_with


def simulate(jobs):
    command = [sys.executable, "-m", "game", "simulate", "--runs", "200", "--jobs", str(jobs), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def greedy():
    alone, together = simulate(1), simulate(2)
    print(f"greedy: {alone['commands'] / alone['seconds']:.0f} commands a second on one core")
    print(f"two cores: {alone['seconds'] / together['seconds']:.2f} times as fast")


def planner():
    seconds = []
    for number in range(16):
        start = process_time()
        if play_out(content_with(), Entrant("planner", RunOptions()), f"speed-{number}").level == 25:
            seconds.append(process_time() - start)
    print(f"planner, {len(seconds)} runs of 25 levels: median {median(seconds):.1f} s")


def memory():
    summary = Summary(frozenset())
    for number in range(1, 10_001):
        bot = "random" if number % 25 else "greedy"
        summary.add(play_out(content_with(), Entrant(bot, RunOptions()), f"memory-{number}"))
        if number % 2000 == 0:
            print(f"after {number} runs: {getrusage(RUSAGE_SELF).ru_maxrss // 1024} MB", flush=True)


if __name__ == "__main__":
    content_with()
    for part in (greedy, planner, memory):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
