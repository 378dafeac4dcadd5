"""Plays a scene in the window of 1.0 or of this build, and prints the sort and the time of each frame.

`against_1_0` runs it by its path, so that `game` and `tests` are those of the build that is timed.
It waits for a line of input before each frame, so that two builds can take turns.
"""

import sys
import time

from game.run import RunOptions
from tests.benchmarks.frames import FRAME, game, plot_of

AUGMENTS = ["tireless", "shiny", "charged", "echoing"]
SETTLING_FRAMES = 15


def chains(app):
    """Fills 315 slots with items that set each other off."""
    kinds = {"item": "understudy"}, {"item": "beehive", "level": 3}
    return [
        cell
        if "die" in cell
        else {"at": cell["at"], "slot": "blue", "augments": AUGMENTS, **kinds[index % 2]}
        for index, cell in enumerate(plot_of(app, 21, 15, 6))
    ]


class Table:
    def __init__(self, window, app):
        self.window, self.app = window, app
        self.is_1_0 = not hasattr(app, "runs")
        runs = app if self.is_1_0 else app.runs
        runs.start(RunOptions("journey", "frames", sandbox=True))
        (app.route if self.is_1_0 else runs.show)(runs.send({"do": "travel", "to": 0}))

    def frame(self, sort, command=None):
        input()
        began = time.thread_time()
        if command:
            self.app.screen.perform(command if self.is_1_0 else self.app.runs.session.read(command))
        self.app.update(FRAME)
        if self.is_1_0:  # Its `draw` does these two through an event, which needs the event loop.
            self.window.on_draw()
            self.window.flip()
        else:
            self.window.draw(FRAME)
        self.window.ctx.finish()
        print(sort, 1000 * (time.thread_time() - began), flush=True)

    def rest(self, sort, frames):
        for _ in range(frames):
            self.frame(sort)

    def set_up(self, plot):
        self.frame("other", {"do": "setup", "plot": plot, "target": 10**300, "banks": 9})
        self.rest("other", 50)

    def show(self, verb, sort):
        """The frames just after a show count with it, so that work cannot hide there."""
        self.frame("press", {"do": verb})
        while self.app.screen.busy:
            self.frame(sort)
        self.rest(sort, SETTLING_FRAMES)

    def round(self, plot):
        self.set_up(plot)
        self.show("roll", "tumbling")
        self.show("reroll", "tumbling")
        self.rest("other", 30)
        self.rest("rest", 60)
        self.show("bank", "bank")


def usual(table):
    table.round(plot_of(table.app, 7, 4, 6))


def large(table):
    table.round(plot_of(table.app, 21, 15, 6))


def many_dice(table):
    table.set_up(plot_of(table.app, 10, 6, 30))
    for verb in ("roll", "reroll", "reroll"):
        table.show(verb, "tumbling")


def locks(table):
    """The throw is one that may be pushed, since the push's chance has to try the plot too."""
    table.set_up(chains(table.app))
    table.frame("other", {"do": "rig", "faces": [6, 6, 6, 6, 6, 2]})
    table.show("roll", "other")
    for die in range(3):
        table.frame("lock", {"do": "lock", "die": die})
        table.rest("lock", 30)


if __name__ == "__main__":
    with game() as parts:
        {scene.__name__: scene for scene in (usual, large, many_dice, locks)}[sys.argv[1]](Table(*parts))
