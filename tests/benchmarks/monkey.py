"""A long session of random input in a real window: python -m tests.benchmarks.monkey [INPUTS] [SEED]"""

import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from game.run import RunOptions
from game.ui.app import App
from game.ui.audio import Audio
from game.ui.kit.window import Window
from game.ui.library import Library
from tests.game.ui.monkey import Monkey
from tests.game.ui.pilot import STROLL
from tests.game.ui.player import Player

SITTING = 1000
OPENINGS = (
    RunOptions("journey", difficulty="stroll:stroll"),
    RunOptions("classic"),
    RunOptions("journey", difficulty="stroll:long_stroll", dice_set="horde", sandbox=True),
    None,
)


def sit(window, seed, inputs):
    """One start of the game. Gives the screens seen, and whether it survived."""

    def resize(width, height):
        window.set_size(width, height)
        window.dispatch_events()
        app.pixels = window.get_framebuffer_size()

    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Path(folder), Library(Path(folder), [STROLL]), Audio.silent())
        app.guarded = lambda work: work()
        monkey = Monkey(Player(window, app), seed, resize)
        resize(1280, 720)
        if opening := OPENINGS[seed % len(OPENINGS)]:
            app.runs.start(RunOptions(**vars(opening) | {"seed": str(seed)}))
        try:
            for _ in range(inputs):
                monkey.step()
        except Exception:
            print(
                f"seed {seed} failed after {monkey.seen.total()} inputs", traceback.format_exc(), flush=True
            )
            return monkey.seen, False
        finally:
            app.close()
        return monkey.seen, True


def main(inputs=50_000, first_seed=0):
    window, seen, failures, start = Window("Tumbleplot monkey"), Counter(), 0, time.monotonic()
    window.set_vsync(False)
    for seed, done in enumerate(range(0, inputs, SITTING), first_seed):
        screens, survived = sit(window, seed, min(SITTING, inputs - done))
        seen, failures = seen + screens, failures + (not survived)
    print(f"{seen.total():,} inputs, {failures} failures, {time.monotonic() - start:.0f} s")
    print(", ".join(f"{name} {count:,}" for name, count in seen.most_common()))
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
