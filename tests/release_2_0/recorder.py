"""Has a bot play with the packed mod in `home/`, and keeps there the files that the window would write.

    python -m tests.release_2_0.recorder

Run it only on release 2.0's own code.
"""

import shutil
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.bots.greedy import Greedy
from game.run import Run, RunOptions
from game.saves.autosaver import Autosaver
from game.saves.discoveries import found_in_play
from game.saves.keeper import Keeper
from game.saves.profile import Profile
from game.testing import content_with
from systems.progress.achievements import Judge

HOME = Path(__file__).parent / "home"
PACKED_MOD = HOME / "mods" / "tide_pool-1.0.0.zip"
SETTINGS = {
    "speed": 2.0,
    "show_forecast": False,
    "lessons_seen": ("roll",),
    "words_met": {"spark": 2},
    "language": "de",
    "window_size": (1600, 900),
    "text_size": 1.15,
    "keys": {"hint": "J"},
    "mods": {"tide_pool": True},
    "mod_settings": {"tide_pool:high_water": 4},
}


def is_eventful(run):
    """Whether it is in mid-round, with a dare, an intent, an enemy and a forged die."""
    state = run.state()
    return bool(
        state.dare
        and state.intents
        and state.rolled
        and any("health" in item for item in run.view()["items"])
        and any(die.values != run.content[die.kind].opening_sides.values for die in state.dice)
    )


def moments(seed):
    """Yields the run after each command, with the events and the achievements so far."""
    settings = tuple(SETTINGS["mod_settings"].items())
    run = Run.start(content_with(PACKED_MOD), RunOptions("journey", seed, "beginner", settings=settings))
    bot, judge = Greedy(run, Random(seed)), Judge()
    while not run.state().ended:
        for command in bot.turn():
            daring = command["do"] == "continue" and run.legal(["dare"])
            yield run, run.apply(daring[0] if daring else command, judge), judge.held


def record(home):
    """The save is the first eventful moment of a run, and the history and the replay hold all of it."""
    seeds = (f"kept {number}" for number in count(1))
    seed = next(seed for seed in seeds if any(is_eventful(run) for run, *_ in moments(seed)))
    saver = Autosaver()
    profile = Profile(home, saver)
    keeper, is_saved = Keeper(home, profile, saver), False
    profile.choose(**SETTINGS)
    for run, events, achievements in moments(seed):
        profile.discover(found_in_play(run.state(), events, achievements))
        if not is_saved and (is_saved := is_eventful(run)):
            keeper.begin(run)
    keeper.archive(run)
    saver.close()
    keeper.slot.release()
    print(f"{seed}: {len(run.commands)} commands, to level {run.state().level}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        record(Path(folder))
        shutil.rmtree(HOME / "replays", ignore_errors=True)
        shutil.copytree(folder, HOME, ignore=shutil.ignore_patterns(".*", "*.bak"), dirs_exist_ok=True)
