"""What things have said that they will do next, and where."""

from dataclasses import dataclass

from components.core import Cell, Entity

Step = tuple[Cell, Cell]
"""What stands in the first cell goes to the second."""


@dataclass(frozen=True, slots=True)
class Intended:
    """One of the entity's intents is due in this round. Its `cells` are None while they follow the plot.

    Marks that cling go wherever their `things` do.
    """

    intent: str
    cells: tuple[Cell, ...] | None
    done: bool = False
    things: tuple[Entity, ...] = ()


@dataclass(frozen=True, slots=True)
class Intents:
    due: tuple[Intended, ...] = ()


@dataclass(frozen=True, slots=True)
class Carried:
    """These moves are taken back at the round's end, the last first."""

    moves: tuple[tuple[Step, ...], ...] = ()
