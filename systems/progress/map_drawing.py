"""Weaves the map. `below(n)` draws a number from 0 to n - 1."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from components.map import Columns, Dot

Below = Callable[[int], int]
_Visits = dict[str, int]
"""For one dot: the latest column in which some route to it met each world."""
_T = TypeVar("_T")

_MOST_PATHS = 3
# A width is listed more than once to make it more likely.
_FIRST_WIDTHS = (2, 3, 3)
_MIDDLE_WIDTHS = (1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5)
_LAST_WIDTHS = (1, 2, 2, 3, 3)


def weave(below: Below, worlds: Sequence[str], length: int) -> Columns:
    """A grey dot, then `length` columns of worlds."""
    return extend(below, worlds, ((Dot(None, ()),),), length)


def extend(below: Below, worlds: Sequence[str], columns: Columns, more: int) -> Columns:
    """The same map with `more` columns after its last."""
    worlds = list(dict.fromkeys(worlds))
    if not worlds:
        raise ValueError("A map needs at least one world.")
    woven = list(columns)
    visits: list[_Visits] = [{}]
    for number in range(1, len(woven)):
        visits = _inherit(woven[number - 1], visits, len(woven[number]))
        _visit(woven[number], visits, number)
    for number in range(len(columns), len(columns) + more):
        widths: Sequence[int] = _FIRST_WIDTHS if number == 1 else _MIDDLE_WIDTHS
        if 1 < number == len(columns) + more - 1:
            widths = _LAST_WIDTHS
        width = min(_draw(below, widths), _MOST_PATHS * len(woven[-1]), len(worlds))
        paths = _paths(below, len(woven[-1]), width)
        woven[-1] = tuple(Dot(dot.world, onward) for dot, onward in zip(woven[-1], paths, strict=True))
        visits = _inherit(woven[-1], visits, width)
        woven.append(_populate(below, worlds, visits))
        _visit(woven[-1], visits, number)
    return tuple(woven)


def _draw(below: Below, options: Sequence[_T]) -> _T:
    return options[below(len(options))]


def _paths(below: Below, sources: int, width: int) -> list[tuple[int, ...]]:
    """Each dot leads to a run of rows that starts on, or just after, the last row of the dot above it."""
    paths = []
    starts = [0]
    for source in range(sources):
        dots_left = sources - source - 1
        level_with = (2 * source + 1) * width // (2 * sources)
        runs = [
            tuple(range(start, end + 1))
            for start in starts
            for end in range(start, min(start + _MOST_PATHS, width))
            if width - 1 - end <= _MOST_PATHS * dots_left
        ]
        # Paths that run straight across are easier to follow, and a real choice is better than none.
        level = [run for run in runs if level_with in run] or runs
        paths.append(_draw(below, level + [run for run in level if len(run) > 1]))
        starts = [paths[-1][-1], paths[-1][-1] + 1]
    return paths


def _inherit(column: Sequence[Dot], visits: Sequence[_Visits], width: int) -> list[_Visits]:
    inherited: list[_Visits] = [{} for _ in range(width)]
    for dot, seen in zip(column, visits, strict=True):
        for row in dot.next:
            for world, number in seen.items():
                inherited[row][world] = max(number, inherited[row].get(world, 0))
    return inherited


def _visit(column: Sequence[Dot], visits: Sequence[_Visits], number: int) -> None:
    for dot, seen in zip(column, visits, strict=True):
        if dot.world is not None:
            seen[dot.world] = number


def _populate(below: Below, worlds: Sequence[str], visits: Sequence[_Visits]) -> tuple[Dot, ...]:
    """Each dot gets a world that no route to it has met, or else one met longest ago."""
    free = list(worlds)
    chosen = {}
    for row in sorted(range(len(visits)), key=lambda row: -len(visits[row])):
        oldest = min(visits[row].get(world, 0) for world in free)
        chosen[row] = _draw(below, [world for world in free if visits[row].get(world, 0) == oldest])
        free.remove(chosen[row])
    return tuple(Dot(chosen[row], ()) for row in range(len(visits)))
