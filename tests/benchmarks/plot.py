"""How long a bank takes on a full plot, in CPU time."""

from statistics import median
from time import process_time

from components.events import Activated
from game.testing import Table, content_with
from systems.definitions.pieces import ItemDef


def bank(kinds, rows=15):
    """Six dice in the corner, and these kinds of item in turn on every other slot."""
    cells = [[x, y] for y in range(rows) for x in range(21)]
    plot = [{"at": at, "die": "normal"} for at in cells[:6]]
    plot += [{"at": at, **kinds[n % len(kinds)]} for n, at in enumerate(cells[6:])]
    table = Table(
        release="1.0",
    )
    table.do("setup", plot=plot, target=10**999)
    table.roll(1, 2, 3, 4, 5, 6)
    times = []
    for _ in range(7):
        with table.run.fork("benchmark"):
            start = process_time()
            events = table.run.apply({"do": "bank"})
            times.append(process_time() - start)
    return 1000 * median(times), sum(isinstance(event, Activated) for event in events)


def ordinary():
    """The common items that only score when they pulse."""
    return [
        {"item": item.id}
        for item in content_with(release="1.0").all(ItemDef, "main")
        if item.rarity == "common"
        and [ability.trigger for ability in item.abilities] == ["pulse"]
        and {effect.do for effect in item.effects} <= {"points", "mult"}
        and not (item.unique or item.changes)
    ]


if __name__ == "__main__":
    at_the_limit = [
        {"item": "understudy", "slot": "blue", "augments": ["tireless", "shiny", "charged", "echoing"]}
    ]
    at_the_limit += [{**at_the_limit[0], "item": "beehive", "level": 3}]
    plots = {
        "sprouts": [{"item": "sprout"}],
        "mixed commons": ordinary(),
        "chains at the limits": at_the_limit,
    }
    for name, kinds in plots.items():
        for rows in (5, 15):
            milliseconds, activations = bank(kinds, rows)
            each = 1000 * milliseconds / activations
            size = f"{rows * 21:3} slots, {activations:5} activations"
            print(f"{name:21} {size}: {milliseconds:6.1f} ms, {each:.0f} µs each")
