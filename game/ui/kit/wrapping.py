"""Wrapping a row or a column of things that is too long for its room."""

from collections.abc import Sequence


def in_runs(lengths: Sequence[float], room: float, gap: float) -> list[list[int]]:
    """Splits things that lie end to end into runs that fit the room. Returns their positions."""
    runs: list[list[int]] = []
    taken = room
    for position, length in enumerate(lengths):
        if not runs or taken + gap + length > room:
            runs.append([])
            taken = -gap
        runs[-1].append(position)
        taken += gap + length
    return runs
