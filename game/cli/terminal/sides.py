"""The sides of the dice, as the terminal lists them."""

from collections.abc import Iterator

from rich.text import Text

from components.dice import Sides
from game.cli.terminal.typed import cell_name
from systems.definitions.sides import side_label
from systems.store.language import tr
from systems.store.places import cell_of, dice
from systems.world.world import World


def sides_text(sides: Sides) -> str:
    return " ".join(side_label(value, number in sides.wild) for number, value in enumerate(sides.values, 1))


def side_lines(world: World) -> Iterator[Text]:
    """Yield a line for each die that is not 1 to 6. Its sides are in the order in which `use` counts them."""
    for number, die in enumerate(dice(world), 1):
        if (sides := world.of(die, Sides)) != Sides():
            where = cell_name(cell_of(world, die) or (0, 0))
            yield Text.assemble(
                (tr("Sides of die {number} ({where}):", number=number, where=where), "dim"),
                " ",
                sides_text(sides),
            )
