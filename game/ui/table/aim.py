"""A command that waits for the player's choices."""

from dataclasses import dataclass

from components.core import Cell
from game.commands import Draft, Using
from game.ui.pieces import Piece
from systems.grammar.effect import Choice

CONFIRM = "confirm the change"
"""This is the key of the bench's button."""


@dataclass(frozen=True)
class Aim:
    """A draft that waits for one of its `cells`, or else for what it `asks`, in that order.

    `twins` are those of the cells where it would merge, and `sales` those whose item would be sold to make
    room. One that `forges` a die must also be confirmed.
    """

    draft: Draft
    kind: str
    cells: frozenset[Cell] = frozenset()
    twins: frozenset[Cell] = frozenset()
    sales: frozenset[Cell] = frozenset()
    asks: tuple[Choice, ...] = ()
    die: Piece | None = None
    forges: bool = False
    options: tuple[int, ...] = ()
    """These are the sides or the faces that the rules accept for the choice that is `keyed`."""

    @property
    def places(self) -> bool:
        """Whether its kind is to be put on the plot, and not used on what is there."""
        return not issubclass(self.draft.command_type, Using)

    @property
    def first_cell(self) -> Cell:
        return min(
            self.cells - self.twins - self.sales or self.twins or self.cells, key=lambda cell: cell[::-1]
        )

    @property
    def step(self) -> Choice | None:
        """This is the next choice to make."""
        return next((choice for choice in self.asks if getattr(self.draft, choice) is None), None)

    @property
    def keyed(self) -> Choice | None:
        """The number keys make the next choice, or change the last."""
        return self.step or (self.asks[-1] if self.asks else None)

    @property
    def endings(self) -> list[tuple[int, Draft]]:
        """Once only the last choice is open, each of its options makes a whole draft."""
        is_last = self.asks and self.keyed == self.asks[-1]
        return [(option, self.choosing(self.asks[-1], option)) for option in self.options if is_last]

    def choosing(self, choice: Choice, option: int | Cell) -> Draft:
        """Returns the draft with this choice made, and those after it open again."""
        later = dict.fromkeys(self.asks[self.asks.index(choice) + 1 :])
        return self.draft._replace(**later, **{choice: option})  # type: ignore[arg-type]

    def at(self, cell: Cell) -> Draft:
        return self.choosing("to", cell) if self.step == "to" else self.draft._replace(at=cell)
