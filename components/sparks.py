"""Sparks, which the dice of a played hand send to the items beside them."""

from dataclasses import dataclass

from components.core import Cell, Entity
from components.events import Happened


@dataclass(frozen=True, slots=True)
class Sparked(Happened):
    """A spark of the `die` reached a listener. It came from `origin`: the die's cell, or a relay's."""

    type = "sparked"
    die: Entity
    origin: Cell | None
