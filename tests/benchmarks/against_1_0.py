"""Times release 1.0 and this build by turns, and prints their ratios. Name measures to run only those.

It needs the repository's history, and a display for the window's rows. Times are of the processor, with that
of any programs that the game waits for, so a busy machine disturbs them little. A frame's time is that
of the window's thread, on which Mesa is told to do its drawing too.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import mean, median, quantiles
from subprocess import PIPE, Popen

RELEASE_1_0 = "9939dfd"
ROOT = Path(__file__).parents[2]
TURNS, PLAYS, FRAMES_A_TURN = 5, 3, 10

GREEDY = """
import sys, time
from game.mods.loader import load_mods
from game.run import RunOptions
from game.simulation.batch import play_here
from game.simulation.playout import Entrant
content = load_mods(**{"release": "1.0"} if sys.argv[1:] else {}).content
began = time.process_time()
playouts = list(play_here(content, Entrant("greedy", RunOptions()), (f"speed-{n}" for n in range(40))))
assert not any(playout.error for playout in playouts)
print(sum(playout.commands for playout in playouts) / (time.process_time() - began))
"""

# The game must be the one to import Arcade, as it sets the scene for that.
FIRST_FRAME = """
import os, sys
def first_flip(window):
    import pyglet
    window.usual_flip()
    if pyglet.app.event_loop.is_running:
        window.ctx.finish()
        print(sum(os.times()[:4]), flush=True)
        os._exit(0)
def watch(event, _):
    window = getattr(sys.modules.get("arcade"), "Window", None) if event == "import" else None
    if window and window.flip is not first_flip:
        window.usual_flip, window.flip = window.flip, first_flip
sys.addaudithook(watch)
from game.cli import main
main()
"""


@dataclass(frozen=True)
class Build:
    """Both builds keep their bytecode in `scratch`, and each process has a new player's folder."""

    folder: Path
    scratch: Path

    @contextmanager
    def running(self, *arguments):
        with tempfile.TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as home:
            settings = os.environ | {
                "PYTHONPATH": str(self.folder),
                "PYTHONPYCACHEPREFIX": str(self.scratch / "bytecode"),
                "PYTHONDONTWRITEBYTECODE": "",
                "TUMBLEPLOT_HOME": home,
                "LP_NUM_THREADS": "0",
            }
            command = [sys.executable, *arguments]
            with Popen(command, stdin=PIPE, stdout=PIPE, bufsize=0, cwd=self.folder, env=settings) as process:
                yield process
            if process.returncode:
                sys.exit(f"The build in {self.folder} failed.")

    def python(self, *arguments):
        with self.running(*arguments) as process:
            return process.stdout.read()


def greedy(build):
    return float(build.python("-c", GREEDY, *["with 1.0's mods"] * (build.folder == ROOT)))


def score(build):
    before = sum(getrusage(RUSAGE_CHILDREN)[:2])
    assert b"total 90" in build.python("-m", "game", "score", "5", "5", "5", "1", "2")
    return 1000 * (sum(getrusage(RUSAGE_CHILDREN)[:2]) - before)


def first_frame(build):
    return 1000 * float(build.python("-c", FIRST_FRAME))


def high(times):
    return quantiles(times, n=20)[-1]


# A process gives one figure. Its row is a title and the ratio wanted.
PROCESSES = {
    greedy: ("greedy on 1.0's mods, commands a second", "2 or more"),
    score: ("score 5 5 5 1 2, the whole process, ms", "0.4 or less"),
    first_frame: ("the first frame, ms", "0.7 or less"),
}
# A scene's row also has the sort of frame that it is about, and the way to sum those up.
SCENES = {
    "usual": [
        ("28 slots: a frame at rest, mean, ms", "1 or less", "rest", mean),
        ("  the frame that takes a press, mean", "0.33 or less", "press", mean),
        ("  a frame while dice tumble, mean", "1 or less", "tumbling", mean),
        ("  the worst frame while dice tumble", "0.25 or less", "tumbling", max),
        ("  a bank's frames, 95%", "0.7 or less", "bank", high),
    ],
    "many_dice": [
        ("30 dice: the frame that takes a press, ms", "0.33 or less", "press", mean),
        ("  the worst frame while dice tumble", "0.25 or less", "tumbling", max),
    ],
    "large": [
        ("315 slots: a frame at rest, mean, ms", "1 or less", "rest", mean),
        ("  a bank's frames, 95%", "1 or less", "bank", high),
    ],
    "locks": [("315 slots of chains: a lock's worst frame", "no wait", "lock", max)],
}


def print_row(title, wanted, pairs):
    """The ratio is the median of the turns' own."""
    before, now = map(median, zip(*pairs, strict=True))
    ratios = sorted(after / earlier for earlier, after in pairs)
    spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
    print(f"{title:44}{before:8.1f}{now:8.1f}{median(ratios):8.2f}{spread:>15}   {wanted}", flush=True)


def compare_processes(measure, builds):
    """The first turn fills the caches, and does not count."""
    _, *pairs = [tuple(map(measure, builds)) for _ in range(1 + TURNS)]
    print_row(*PROCESSES[measure], pairs)


def play_by_turns(scene, builds):
    """The builds swap every few frames, since a host's pace can halve within a scene."""
    taken = [defaultdict(list) for _ in builds]
    with ExitStack() as stack:
        script = str(Path(__file__).with_name("scenes.py"))
        playing = {
            stack.enter_context(each.running(script, scene)): times
            for each, times in zip(builds, taken, strict=True)
        }
        while playing:
            for process, times in list(playing.items()):
                with suppress(BrokenPipeError):
                    process.stdin.write(b"\n" * FRAMES_A_TURN)
                lines = [process.stdout.readline() for _ in range(FRAMES_A_TURN)]
                for sort, time in map(bytes.split, filter(None, lines)):
                    times[sort.decode()].append(float(time))
                if not all(lines):
                    del playing[process]
    return taken


def compare_scene(scene, builds):
    plays = [play_by_turns(scene, builds) for _ in range(PLAYS)]
    for title, wanted, sort, sum_up in SCENES[scene]:
        print_row(title, wanted, [[sum_up(times[sort]) for times in taken] for taken in plays])


def main(names):
    measures = {measure.__name__: partial(compare_processes, measure) for measure in PROCESSES}
    measures |= {scene: partial(compare_scene, scene) for scene in SCENES}
    if unknown := set(names) - set(measures):
        sys.exit(f"There is no measure {min(unknown)}; choose from {', '.join(measures)}.")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        archive = subprocess.check_output(["git", "archive", RELEASE_1_0], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(scratch / "1.0", filter="data")
        print(f"{'':44}{'1.0':>8}{'now':>8}{'ratio':>8}{'spread':>15}   wanted")
        for name in names or measures:
            measures[name]([Build(scratch / "1.0", scratch), Build(ROOT, scratch)])


if __name__ == "__main__":
    main(sys.argv[1:])
