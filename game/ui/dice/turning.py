"""Rotations of a die, as 3 × 3 matrices. X is right, y is up the screen and z is towards the player."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
_CROSS = np.cross(np.eye(3), np.eye(3)[:, None]).reshape(3, 9)
"""A vector times this is the matrix of the cross product with it, row after row."""


def turn(vectors: ArrayLike) -> Array:
    """Returns the rotation about each vector by its length in radians. Any leading dimensions are kept."""
    vectors = np.asarray(vectors, np.float64)
    angle = np.linalg.norm(vectors, axis=-1, keepdims=True)
    cross = (vectors / np.maximum(angle, 1e-12) @ _CROSS).reshape(*vectors.shape, 3)
    angle = angle[..., None]
    return np.asarray(np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * (cross @ cross))


def turn_by(x: float, y: float, z: float) -> Array:
    """This is `turn` for one vector, for which numpy takes ten times as long."""
    angle = max(math.hypot(x, y, z), 1e-12)
    x, y, z, sin, cos = x / angle, y / angle, z / angle, math.sin(angle), math.cos(angle)
    rest = 1 - cos
    return np.array(
        [
            (cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin),
            (x * y * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin),
            (x * z * rest - y * sin, y * z * rest + x * sin, cos + z * z * rest),
        ]
    )


def vector_of(rotation: Array) -> Array:
    """This is the inverse of `turn`, for one rotation."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = rotation.tolist()
    angle = math.acos(min(1.0, max(-1.0, (xx + yy + zz - 1) / 2)))
    skew = np.array([zy - yz, xz - zx, yx - xy])
    if angle < 3.1:
        return np.asarray(skew * (angle / math.sin(angle) / 2 if angle else 0.5))
    # Near half a turn the skew part vanishes, and the axis is read from the symmetric part.
    outer = (rotation + rotation.T) / 2 - math.cos(angle) * np.eye(3)
    axis = outer[np.argmax(np.diag(outer))]
    return np.asarray(axis / np.linalg.norm(axis) * math.copysign(angle, float(axis @ skew)))
