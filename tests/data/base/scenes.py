"""A table whose drawing also says what the dice show, and a few ways to stage a test of content."""

import pytest

from components.plot import Growth
from game.testing import Table, run_system
from systems.engine.activation import announce
from systems.plot.destroying import destroy
from systems.plot.items import create_item

STRAIGHT = (1, 2, 3, 4, 5, 5)
"""A large straight and a single, 180 + 10: enough to push, and easy to beat."""
SIXES = (6, 6, 6, 6, 6, 6)
FULL_RUN = (1, 2, 3, 4, 5, 6)
JUNK = (1, 1, 2, 3, 5, 6)
"""A pair and four singles."""
PUSH = 1.15


def made(points=0, mult=0, xmult=1):
    """What a bank should have made, to within the rounding of a chain of millionths."""
    return pytest.approx((points, mult, xmult), rel=1e-5)


class Scene(Table):
    """In the drawing, `5` is a normal die that will show 5, and `5:glass+marble` any other.

    With no dice drawn, six normal ones far away show a full run.
    """

    without = ("burn", "enemies")

    def __init__(self, plot="", **options):
        rows = [line.split() for line in plot.strip().splitlines()]
        self.drawn = tuple(int(word[0]) for row in rows for word in row if word[0].isdigit()) or FULL_RUN
        words = [[(word[2:] or "normal") if word[0].isdigit() else word for word in row] for row in rows]
        super().__init__("\n".join(map(" ".join, words)), without=self.without, **options)

    def throw(self):
        return self.roll(*self.drawn)

    def pulse(self, *faces):
        """Roll and bank. Returns the round's points, mult and xmult."""
        self.roll(*(faces or self.drawn))
        return self.banks()

    def banks(self):
        self.bank()
        return self.banked

    def pushed(self):
        """Push the first throw, and bank all sixes."""
        self.roll(*(STRAIGHT if self.drawn == FULL_RUN else self.drawn))
        return self.push(*[6] * len(self.drawn)).banks()

    def flop(self):
        self.roll(*SIXES).push(*JUNK).bank()
        return self

    def signal(self, trigger):
        """Set off a trigger of the game without playing up to it."""
        self.events = run_system(self.world, lambda world: announce(world, trigger))
        return self

    def spawn(self, kind, *cells):
        for cell in cells:
            run_system(self.world, lambda world, at=cell: create_item(world, f"base:{kind}", self.cell(*at)))
        return self

    def kill(self, x, y):
        run_system(self.world, lambda world: destroy(world, self.entity(x, y)))
        return self

    def grown(self, x, y, amount):
        self.world.add(self.entity(x, y), Growth(amount))
        return self

    def growth(self, x, y):
        return self.world.of(self.entity(x, y), Growth).amount

    def kind(self, x, y):
        return self.at(x, y).get("kind", "").removeprefix("base:")

    def floor(self, x, y):
        """The kind of the slot in a cell, or "" if there is none."""
        return self.slot(x, y).get("kind", "").removeprefix("base:")

    def augments(self, x, y):
        return [kind.removeprefix("base:") for kind in self.at(x, y)["augments"]]

    def paid(self, kind):
        """Its line of the tally."""
        return sum(line["amount"] for line in self.state["tally"] if line["source"] == f"base:{kind}")

    def hand_level(self, hand):
        return next(entry["level"] for entry in self.state["hands"] if entry["id"] == f"base:{hand}")

    def fated(self, comes_up=True):
        """Decide every chance from now on. `odds` then lists what they were."""
        self.odds = []

        def chance(probability, stream="effects"):
            if not 0 < probability < 1:
                return probability >= 1
            self.odds.append(float(probability))
            return comes_up

        self.world.chance = chance
        return self


class FullScene(Scene):
    """It has all the shipped mods."""

    without = ()


def lit(table):
    """Return the cells of the drawing that the last command set alight, in order."""
    left, top = table.cell(0, 0)
    return [(e.at[0] - left, e.at[1] - top) for e in table.events if e.type == "burn:ignited"]


def lit_by_a_bank(plot):
    scene = FullScene(plot)
    scene.pulse()
    return lit(scene)


def sides(table, x, y):
    """Return the sides of the die in a cell as one word, with 0 for a blank and w for a wild side."""
    return "".join("w" if side["wild"] else str(side["face"]) for side in table.at(x, y)["sides"])
