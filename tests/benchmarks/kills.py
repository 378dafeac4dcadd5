"""Kills a game with SIGKILL at random moments while it saves, and checks what it left. Needs `os.fork`.

    python -m tests.benchmarks.kills [KILLS] [terminal|window]...

Each time, the save must load and stand at the last command or the one before. Exits with 1 if one does not.
"""

import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

from game.cli.saved_run import SavedRun
from game.saves.autosaver import Autosaver
from game.saves.json_file import JsonFile
from game.saves.keeper import Keeper
from game.saves.profile import Profile
from game.saves.replays import replay_fault
from game.saves.run_format import RUN_FORMAT, from_document
from game.testing import Table, content_with

COMMANDS = [{"do": "roll"}, {"do": "lock", "die": 0}, {"do": "reroll"}, {"do": "bank"}]
LONGEST_LIFE = 0.03


def terminal(run, home):
    return SavedRun(run, home / "run.json").send


def window(run, home):
    saver = Autosaver()
    keeper = Keeper(home, Profile(home, saver), saver)
    return lambda command: (run.apply(command), keeper.save(run))


def kill_once(game, run, home, life):
    """Gives the number of commands that the game had finished."""
    heard, told = os.pipe()
    child = os.fork()
    if not child:
        try:
            send = game(run, home)
            for command in cycle(COMMANDS):
                send(command)
                os.write(told, b".")
        finally:
            os._exit(1)
    os.close(told)
    with os.fdopen(heard, "rb") as pipe:
        finished = len(pipe.read(2))
        time.sleep(life)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        return finished + len(pipe.read())


def main(kills, games):
    run, chance, outcomes = Table(banks=10**6).run, random.Random(0), Counter()
    for _, game in zip(range(kills), cycle(games)):
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            finished = kill_once(game, run, home, chance.uniform(0, LONGEST_LIFE))
            resumed = JsonFile(home / "run.json", RUN_FORMAT).read(
                lambda save: from_document(save, content_with())
            )
            behind = len(run.commands) + finished - len(resumed.commands)
            outcomes[
                "lost" if behind > 1 or replay_fault(resumed) else "one behind" if behind == 1 else "whole"
            ] += 1
            outcomes["killed with a file half written"] += any(home.glob(".*.tmp"))
    print(dict(outcomes))
    return int(outcomes["lost"] > 0)


if __name__ == "__main__":
    count, *names = sys.argv[1:] or ["500"]
    sys.exit(main(int(count), [game for game in (terminal, window) if not names or game.__name__ in names]))
