"""The one mesh that every die shares: a cube from -1 to 1 with rounded edges."""

import numpy as np
from numpy.typing import NDArray

from game.ui.dice.turning import FACE_NORMALS, face_up

BEVEL = 0.27


def rounded_cube() -> tuple[NDArray[np.float32], NDArray[np.uint32]]:
    """Vertices (position, normal, place on the side, face) and triangle indices."""
    flat = 1 - BEVEL
    stops = [flat, flat + BEVEL * np.tan(np.pi / 8), 1]
    line = np.array([-stop for stop in reversed(stops)] + stops)
    count = len(line)
    u, v = (axis.ravel() for axis in np.meshgrid(line, line))
    on_cube = np.column_stack([u, v, np.ones_like(u)])
    core = np.clip(on_cube, -flat, flat)
    normals = (on_cube - core) / np.linalg.norm(on_cube - core, axis=1, keepdims=True)
    points = core + normals * BEVEL

    corners = np.array([row * count + column for row in range(count - 1) for column in range(count - 1)])
    triangles = (corners[:, None] + [0, 1, count + 1, 0, count + 1, count]).ravel()
    sides = [
        np.column_stack([points @ face_up(face), normals @ face_up(face), u, v, np.full_like(u, face)])
        for face in FACE_NORMALS
    ]
    indices = [triangles + side * count**2 for side in range(6)]
    return np.vstack(sides).astype(np.float32), np.concatenate(indices).astype(np.uint32)
