"""Short ways to read a table and to move its run on, for the tests of the rules."""

from dataclasses import replace

from components.progress import Progress, Round, Stakes
from game.run import Run, RunOptions
from game.testing import Table


def classic(**options):
    return Table(mode="classic", **options)


def short(identifier):
    return identifier.removeprefix("base:")


def split(table):
    """The hands on the table, each as its id and its score."""
    return [(short(hand["hand"]), hand["score"]) for hand in table.state["preview"]["hands"]]


def tally(table):
    return {short(line["source"]): line["amount"] for line in table.state["tally"]}


def in_force(table, source=None):
    return [short(each["id"]) for each in table.state["modifiers"] if source in (None, each["source"])]


def of_dice(table, field):
    return [die[field] for die in table.state["dice"]]


def offers(table, shelf):
    """The shelf's offers, each with its position."""
    return [(n, offer) for n, offer in enumerate(table.state["shop"]) if offer["shelf"] == shelf]


def defined(table, identifier):
    return table.run.content[f"base:{identifier}"]


def conquer(table):
    """Win the level as it stands, with its modifiers, by handing the player its target."""
    stakes = table.world.one(Stakes)
    table.world.put(replace(stakes, score=10 * stakes.target))
    if not table.world.one(Round).rolled:
        table.roll()
    table.bank()
    return table


def next_level(table):
    """Win the level, take nothing, and go on to the next by the first path."""
    if table.world.one(Progress).stage == "level":
        conquer(table)
    while table.world.one(Progress).stage != "level":
        table.run.apply(table.run.legal(["continue", "travel", "pick"])[-1])
    return table


def begun(mode="journey", seed="test", **options):
    """A table at a run's true start."""
    table = Table(mode=mode)
    table.run = Run.start(table.run.content, RunOptions(mode, seed, sandbox=True, **options))
    return table
