"""The two shapes that a die can have. Lengths are in halves of a cube's edge."""

import math
from dataclasses import dataclass
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from game.ui.dice.turning import Array, turn, turn_by

Mesh = tuple[NDArray[np.float32], NDArray[np.uint32]]
"""It has vertices (position, normal, place on the side, side's number) and triangle indices."""

_QUARTER = math.pi / 2
_CUBE_BEVEL = 0.27
_OCTAHEDRON_CORE, _OCTAHEDRON_BEVEL = 1.4, 0.14


@dataclass(frozen=True, eq=False)
class Solid:
    """Sides are numbered from 1, and the first lies opposite the last."""

    to_top: Array
    """For each side, this has the rotation that brings it to the top, upright."""
    tidy_turns: Array
    """These leave the top side square to the screen. The first is no turn at all."""
    footprint: tuple[tuple[float, float], ...]
    """This is the outline that it slides on, in whole edges, before its corners are rounded."""
    mesh: Mesh
    rough_mesh: Mesh
    """It has fewer facets at the corners, for a die that is turning."""

    def side_up(self, side: int, yaw: float = 0.0) -> Array:
        return np.asarray(turn_by(0, 0, yaw) @ self.to_top[side - 1])

    def top_side(self, rotation: Array) -> int:
        return int((self.to_top[:, 2] @ rotation[2]).argmax()) + 1

    def squared_up(self, side: int, near: Array, upright: bool = False) -> Array:
        """Returns whichever of the side's tidy poses takes the least turning from `near`."""
        poses = self.tidy_turns[: 1 if upright else None] @ self.to_top[side - 1]
        return np.asarray(poses[(poses * near).sum(axis=(1, 2)).argmax()])


def _mesh(to_top: Array, points: Array, normals: Array, places: Array, triangles: NDArray[np.int_]) -> Mesh:
    """Repeats the top side for every other."""
    sides = [
        np.column_stack([points @ rotation, normals @ rotation, places, np.full(len(points), side)])
        for side, rotation in enumerate(to_top, 1)
    ]
    indices = [triangles.ravel() + side * len(points) for side in range(len(to_top))]
    return np.vstack(sides).astype(np.float32), np.concatenate(indices).astype(np.uint32)


def _cube_mesh(to_top: Array, facets: int) -> Mesh:
    """A side bends away in this many facets at each edge."""
    flat = 1 - _CUBE_BEVEL
    stops = flat + _CUBE_BEVEL * np.tan(np.linspace(0, math.pi / 4, facets + 1))
    line = np.concatenate([-stops[::-1], stops])
    count = len(line)
    u, v = (axis.ravel() for axis in np.meshgrid(line, line))
    on_cube = np.column_stack([u, v, np.ones_like(u)])
    core = np.clip(on_cube, -flat, flat)
    normals = (on_cube - core) / np.linalg.norm(on_cube - core, axis=1, keepdims=True)
    corners = np.array([row * count + column for row in range(count - 1) for column in range(count - 1)])
    triangles = corners[:, None] + [0, 1, count + 1, 0, count + 1, count]
    return _mesh(to_top, core + normals * _CUBE_BEVEL, normals, on_cube[:, :2], triangles)


def _cube() -> Solid:
    to_top = turn(_QUARTER * np.array([(0, 0, 0), (0, -1, 0), (1, 0, 0), (-1, 0, 0), (0, 1, 0), (2, 0, 0)]))
    footprint = (-0.39, -0.39), (0.39, -0.39), (0.39, 0.39), (-0.39, 0.39)
    quarters = turn([(0, 0, quarter * _QUARTER) for quarter in range(4)])
    return Solid(to_top, quarters, footprint, _cube_mesh(to_top, 2), _cube_mesh(to_top, 1))


def _octant_to_top(signs: Array) -> Array:
    normal = signs / math.sqrt(3)
    up = signs * (-1, -1, 2) / math.sqrt(6)
    return np.array([np.cross(up, normal), up, normal])


def _octahedron() -> Solid:
    half = np.array([(1, 1, 1), (1, 1, -1), (1, -1, -1), (1, -1, 1)], np.float64)
    to_top = np.array([_octant_to_top(signs) for signs in (*half, *-half[::-1])])
    tips = to_top[0].T
    # Each corner of the flat side is rounded off towards its tip, and towards the two edges that meet there.
    edges = list(permutations(range(3), 2))
    normals = np.array([*[(0, 0, 1)] * 3, *tips, *((tips[a] + tips[b]) / math.sqrt(2) for a, b in edges)])
    points = tips[[0, 1, 2, 0, 1, 2, *(a for a, _ in edges)]] * _OCTAHEDRON_CORE + normals * _OCTAHEDRON_BEVEL
    triangles = [(0, 1, 2)]
    for a, b in (0, 1), (1, 2), (2, 0):
        near, far = 6 + edges.index((a, b)), 6 + edges.index((b, a))
        triangles += [(a, near, far), (a, far, b), (a, 3 + a, near), (b, far, 3 + b)]
    mesh = _mesh(to_top, points, normals, points[:, :2], np.array(triangles))
    sixths = [math.tau * sixth / 6 for sixth in range(6)]
    footprint = tuple((0.48 * math.sin(a), 0.48 * math.cos(a)) for a in sixths)
    return Solid(to_top, turn([(0, 0, 0)]), footprint, mesh, mesh)


CUBE, OCTAHEDRON = _cube(), _octahedron()
SOLIDS = {6: CUBE, 8: OCTAHEDRON}
