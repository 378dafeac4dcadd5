"""The map: columns of dots, joined by paths that never cross."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Dot:
    """A world on the map, or the grey start. `next` holds rows of the following column."""

    world: str | None
    next: tuple[int, ...]


Columns = tuple[tuple[Dot, ...], ...]
