"""Times release 1.0 and this build by turns, and prints their ratios. Name rows to run only those.

It needs the repository's history, and a display for the window's rows. Times are of the processor, with that
of any programs that the game waits for, so a busy machine disturbs them little.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median

RELEASE_1_0 = "9939dfd"
ROOT = Path(__file__).parents[2]
TURNS = 5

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

    def python(self, *arguments):
        with tempfile.TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as home:
            settings = {
                "PYTHONPATH": str(self.folder),
                "PYTHONPYCACHEPREFIX": str(self.scratch / "bytecode"),
                "PYTHONDONTWRITEBYTECODE": "",
                "TUMBLEPLOT_HOME": home,
            }
            command = [sys.executable, *arguments]
            return subprocess.check_output(command, cwd=self.folder, env=os.environ | settings, timeout=60)


def greedy(build):
    return float(build.python("-c", GREEDY, *["with 1.0's mods"] * (build.folder == ROOT)))


def score(build):
    before = sum(getrusage(RUSAGE_CHILDREN)[:2])
    assert b"total 90" in build.python("-m", "game", "score", "5", "5", "5", "1", "2")
    return 1000 * (sum(getrusage(RUSAGE_CHILDREN)[:2]) - before)


def first_frame(build):
    return 1000 * float(build.python("-c", FIRST_FRAME))


@dataclass(frozen=True)
class Row:
    measure: Callable[[Build], float]
    title: str
    wanted: str


ROWS = (
    Row(greedy, "greedy on 1.0's mods, commands a second", "2 or more"),
    Row(score, "score 5 5 5 1 2, the whole process, ms", "0.4 or less"),
    Row(first_frame, "the first frame, ms", "0.7 or less"),
)


def compare(row, old, new):
    """The first turn fills the caches, and does not count. The ratio is the median of the turns' own."""
    _, *turns = [(row.measure(old), row.measure(new)) for _ in range(1 + TURNS)]
    before, now = map(median, zip(*turns, strict=True))
    ratios = sorted(after / earlier for earlier, after in turns)
    spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
    print(
        f"{row.title:44}{before:8.0f}{now:8.0f}{median(ratios):8.2f}{spread:>15}   {row.wanted}", flush=True
    )


def main(names):
    if unknown := set(names) - {row.measure.__name__ for row in ROWS}:
        sys.exit(
            f"There is no row {min(unknown)}; choose from {', '.join(r.measure.__name__ for r in ROWS)}."
        )
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        archive = subprocess.check_output(["git", "archive", RELEASE_1_0], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(scratch / "1.0", filter="data")
        print(f"{'':44}{'1.0':>8}{'now':>8}{'ratio':>8}{'spread':>15}   wanted")
        for row in ROWS:
            if not names or row.measure.__name__ in names:
                compare(row, Build(scratch / "1.0", scratch), Build(ROOT, scratch))


if __name__ == "__main__":
    main(sys.argv[1:])
