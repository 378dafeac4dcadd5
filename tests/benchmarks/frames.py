"""How long the table's frames take at 1280 × 720. Needs a display; Xvfb gives software rendering."""

import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

from game.run import RunOptions
from game.ui.app import App
from game.ui.audio import Audio
from game.ui.kit.window import Window
from game.ui.library import Library
from systems.vocabulary.definitions import ItemDef

FRAME = 1 / 60


def frames(window, app, going):
    """Milliseconds on the clock and of processor time, for each frame while `going` holds."""
    taken = []
    while going(len(taken)):
        start, used = time.perf_counter(), time.process_time()
        app.update(FRAME)
        app.render()
        window.flip()
        window.ctx.finish()
        taken.append((1000 * (time.perf_counter() - start), 1000 * (time.process_time() - used)))
    return taken


def report(name, taken):
    clock, used = (sorted(column) for column in zip(*taken, strict=True))
    figures = statistics.median(clock), clock[len(clock) * 95 // 100], clock[-1], statistics.median(used)
    print(f"{name:32}{len(clock):7}" + "".join(f"{figure:9.1f}" for figure in figures))


def plot_of(app, width, height, dice):
    """Dice among as many different pulsing items as fit."""
    items = [item.id for item in app.content.all(ItemDef, "main") if item.trigger == "pulse"]
    cells = [[x, y] for y in range(height) for x in range(width)]
    plot = [{"at": at, "item": items[index * 7 % len(items)]} for index, at in enumerate(cells)]
    for index in range(dice):
        at = index * len(cells) // dice
        plot[at] = {"at": cells[at], "die": ("normal", "odd", "heavy")[index % 3]}
    return plot


def measure(window, app, name, plot):
    def show(*verbs):
        taken = []
        for verb in verbs:
            app.screen.perform({"do": verb})
            taken += frames(window, app, lambda _: app.screen.busy)
        return taken

    throws, banks, rests = [], [], []
    for _ in range(3):
        app.screen.perform({"do": "setup", "plot": plot, "target": 10**30, "banks": 9})
        frames(window, app, lambda count: count < 100)
        throws += show("roll", "reroll")
        rests += frames(window, app, lambda count: count < 60)
        banks += show("bank")
    for part, taken in (("dice tumbling", throws), ("at rest", rests), ("a bank", banks)):
        report(f"{name}, {part}", taken)


def main():
    with tempfile.TemporaryDirectory() as folder:
        window = Window("Tumbleplot benchmark")
        window.set_vsync(False)
        app = window.stage = App(window, Path(folder), Library(Path(folder)), Audio.silent())
        app.start(RunOptions("journey", "frames", sandbox=True))
        app.route(app.send({"do": "travel", "to": 0}))
        print(window.ctx.info.RENDERER)
        print(f"{'ms':32}{'frames':>7}{'median':>9}{'95%':>9}{'worst':>9}{'CPU':>9}")
        measure(window, app, "28 slots, 6 dice", plot_of(app, 7, 4, 6))
        measure(window, app, "315 slots, 6 dice", plot_of(app, 21, 15, 6))
        measure(window, app, "60 slots, 30 dice", plot_of(app, 10, 6, 30))
        app.close()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"peak memory {peak:.0f} MB")


if __name__ == "__main__":
    main()
