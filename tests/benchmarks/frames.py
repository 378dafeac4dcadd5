"""The window's speed and memory at 1280 × 720: xvfb-run python -m tests.benchmarks.frames

Xvfb gives software rendering. Name a part to run only that: start, frames, forecasts, collection or memory.
"""

import gc
import multiprocessing
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pyglet

from game.commands import MoveCommand, between
from game.run import RunOptions
from game.ui.library import Library
from game.view.collection import SECTIONS
from game.view.worth import UsualRoundAfter
from systems.definitions.pieces import ItemDef

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

FRAME = 1 / 60
FIRST_FRAME = """
import os, time
import pyglet
pyglet.options.debug_gl = False
from game.ui.kit.window import Window
flip = Window.flip
def first_flip(window):
    flip(window)
    if hasattr(window, "stack"):
        window.ctx.finish()
        print(time.time(), time.process_time(), flush=True)
        os._exit(0)
Window.flip = first_flip
from game.cli import main
main()
"""


def start():
    for name, arguments in (("title", []), ("a run", ["--mode", "classic"])):
        taken = []
        for _ in range(5):
            with tempfile.TemporaryDirectory() as home:
                began, command = time.time(), [sys.executable, "-c", FIRST_FRAME, *arguments]
                told = subprocess.check_output(command, env=os.environ | {"TUMBLEPLOT_HOME": home}, text=True)
                shown, used = map(float, told.split())
                taken.append((shown - began, used))
        clock, used = map(statistics.median, zip(*taken, strict=True))
        print(f"first frame, {name}: {clock:.2f} s, {used:.2f} s of CPU (median of 5; limit 2.5 s)")


class MuteVoice:
    """Stands in for a sound device, so that music and sounds are synthesised as in play."""

    finished = False

    def __init__(self, _track, _volume):
        self.set_volume = self.stop = lambda *_: None


@contextmanager
def game(*mods):
    pyglet.options.debug_gl = False  # As in the game, this comes before anything imports OpenGL.
    from game.ui.app import App
    from game.ui.audio import Audio
    from game.ui.kit.window import Window

    window = Window("Tumbleplot frames")
    window.set_size(1280, 720)
    window.flip()
    with tempfile.TemporaryDirectory() as folder:
        window.set_vsync(False)
        app = window.stack = App(
            window, Path(folder), Library(Path(folder), mods), Audio(device=lambda: MuteVoice)
        )
        app.guarded = lambda work: work()
        gc.freeze()
        yield window, app
        app.close()


def timed(window, app, going, before=lambda: None):
    """Milliseconds on the clock and of processor time for each frame. The first includes `before`."""
    taken = []
    while not taken or going(len(taken)):
        began, used = time.perf_counter(), time.process_time()
        if not taken:
            before()
        app.update(FRAME)
        app.render()
        window.flip()
        window.ctx.finish()
        taken.append((1000 * (time.perf_counter() - began), 1000 * (time.process_time() - used)))
    return taken


def plot_of(app, width, height, dice):
    """Dice among as many different scoring items as fit."""
    items = [
        item.id
        for item in app.assets.content.all(ItemDef, "main")
        if item.trigger in ("spark", "pulse")
        and not item.changes
        and not item.unique
        and "destroy" not in app.assets.content.describe(item.id)
    ]
    cells = [[x, y] for y in range(height) for x in range(width)]
    plot = [{"at": at, "item": items[index % len(items)]} for index, at in enumerate(cells)]
    for index in range(dice):
        at = index * len(cells) // dice
        plot[at] = {"at": cells[at], "die": ("normal", "odd", "heavy")[index % 3]}
    return plot


def measure(window, app, name, plot):
    """The frame that takes a press also runs the rules, so it has a row of its own."""
    parts = {"dice tumbling": [], "at rest": [], "a bank": [], "a press": []}

    def perform(command):
        app.screen.perform(app.runs.session.read(command))

    def show(verb, part):
        first, *rest = timed(window, app, lambda _: app.screen.busy, lambda: perform({"do": verb}))
        parts["a press"].append(first)
        parts[part] += rest

    for _ in range(3):
        perform({"do": "setup", "plot": plot, "target": 10**300, "banks": 9})
        timed(window, app, lambda count: count < 100)
        show("roll", "dice tumbling")
        show("reroll", "dice tumbling")
        parts["at rest"] += timed(window, app, lambda count: count < 60)
        assert not app.screen.play.scene.bank_flops, "a flop would leave no bank to measure"
        show("bank", "a bank")
    for part, taken in parts.items():
        columns = [sorted(column) for column in zip(*taken, strict=True)]
        figures = [
            each[len(each) * share // 100 - (share == 100)] for each in columns for share in (50, 95, 100)
        ]
        print(f"{name + ', ' + part:36}{len(taken):7}" + "".join(f"{figure:9.1f}" for figure in figures))


def frames():
    with game() as (window, app):
        app.runs.start(RunOptions("journey", "frames", sandbox=True))
        app.runs.show(app.runs.send({"do": "travel", "to": 0}))
        print(window.ctx.info.RENDERER)
        print("limits: 16 ms while dice tumble; in a bank, 95% in 16 ms and none over 50; 315 slots, 33 ms")
        print(
            f"{'ms, on the clock and then of CPU':36}{'frames':>7}"
            + f"{'median':>9}{'95%':>9}{'worst':>9}" * 2
        )
        measure(window, app, "28 slots, 6 dice", plot_of(app, 7, 4, 6))
        measure(window, app, "315 slots, 6 dice", plot_of(app, 21, 15, 6))
        measure(window, app, "60 slots, 30 dice", plot_of(app, 10, 6, 30))
        print(f"peak MB over these: {peak_megabytes():.0f} (limit 400)")


def hold(window, app, cell, pointed):
    """Picks a piece up. Gives the milliseconds to the pointed slot's number and to all, and each frame's."""
    play, began, shown, frames = app.screen.play, time.perf_counter(), {}, []
    play.grip.press(cell)
    app.controls.point(play.camera.point(pointed))
    while len(play.appraisal.placings) < len(play.scene.slots) - 1:
        [(taken, _)] = timed(window, app, lambda _: False)
        frames.append(taken)
        for each in play.appraisal.placings:
            shown.setdefault(each, 1000 * (time.perf_counter() - began))
        time.sleep(max(0, FRAME - taken / 1000))
    play.grip.let_go()
    return shown[pointed], max(shown.values()), frames


def forecasts():
    """Each try has a new state, so that no answer is known already."""
    with game() as (window, app):
        app.runs.start(RunOptions("journey", "forecasts", sandbox=True), straight_to_dice=True)
        plot, tries = plot_of(app, 6, 5, 6), []
        for column in (1, 2, 3, 4, 1, 2, 3):
            app.screen.perform(app.runs.session.read({"do": "setup", "plot": plot, "target": 10**300}))
            timed(window, app, lambda count: count < 60 or not app.screen.play.appraisal.unforged)
            tries.append(hold(window, app, (column, 0), (3, 3)))
        first, whole, frames = zip(*tries, strict=True)
        for name, taken in (
            ("the slot under the pointer (limit 100)", first),
            ("all slots (limit 1,000)", whole),
            ("a frame meanwhile", [frame for some in frames for frame in some]),
        ):
            print(f"30 slots, {name}: median {statistics.median(taken):.0f} ms, worst {max(taken):.0f}")
        world, costs = app.runs.session.run.world, []
        for cell in app.screen.play.scene.slots.keys() - {(1, 0)}:
            used = time.process_time()
            UsualRoundAfter((between(MoveCommand, (1, 0), cell).as_text(),)).answer(world)
            costs.append(1000 * (time.process_time() - used))
        print(f"the rules' CPU: median {statistics.median(costs):.0f} ms a slot, {sum(costs):.0f} in all")


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def collection():
    """Turns every page of every tab, and waits for its drawings."""
    with game() as (window, app):
        app.services.unlock_all = True
        app.navigation.open("collection")
        page, taken = app.screen, []
        for tab in range(len(SECTIONS)):
            page.tab = tab
            for _ in range(0, len(page.found), 20):
                taken += timed(window, app, lambda count: count < 20 or app.assets.stickers.busy)
                page.scroll(-1)
        clock = sorted(each for each, _ in taken)
        print(f"the collection: median {statistics.median(clock):.1f} ms, worst {clock[-1]:.0f}")
        helpers = sum(resident_megabytes(each.pid) for each in multiprocessing.active_children())
        print(f"peak MB: {peak_megabytes():.0f}, and {helpers:.0f} in other processes (limit 450 in all)")


def resident_megabytes(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 2**10


def memory():
    """Every show is drawn, at ten frames a second."""
    with game(Path(__file__).parents[1] / "game/ui/stroll") as (window, app):
        from tests.game.ui.pilot import Pilot
        from tests.game.ui.player import Player

        def watch():
            while True:
                window.on_update(0.1)
                app.render()
                window.flip()
                if not app.screen.busy:
                    return

        pilot, peaks = Pilot(Player(window, app), "mouse"), []
        pilot.settle = watch
        app.runs.start(RunOptions("journey", "memory", "stroll:long_stroll"))
        while pilot.state.phase != "won":
            pilot.play_until("level")
            pilot.play_until("map", "won")
            peaks.append(f"{peak_megabytes():.0f}")
        print(f"peak MB after each world of a 35-level run: {', '.join(peaks)} (limit 400, and flat)")


if __name__ == "__main__":
    parts = {
        "start": start,
        "frames": frames,
        "forecasts": forecasts,
        "collection": collection,
        "memory": memory,
    }
    if len(sys.argv) == 2:
        parts[sys.argv[1]]()
    else:
        for name in parts:
            subprocess.run([sys.executable, "-m", __spec__.name, name], check=True)
