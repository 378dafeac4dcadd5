"""Rotations of a cube, as 3 × 3 matrices. X is right, y is up the screen and z is towards the player."""

import math
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
FACE_NORMALS = {1: (0, 0, 1), 2: (1, 0, 0), 3: (0, 1, 0), 4: (0, -1, 0), 5: (-1, 0, 0), 6: (0, 0, -1)}
_QUARTER = math.pi / 2
_TO_TOP = {
    1: (0.0, 0.0, 0.0),
    2: (0.0, -_QUARTER, 0.0),
    3: (_QUARTER, 0.0, 0.0),
    4: (-_QUARTER, 0.0, 0.0),
    5: (0.0, _QUARTER, 0.0),
    6: (math.pi, 0.0, 0.0),
}


def turn(vectors: ArrayLike) -> Array:
    """Returns the rotation about each vector by its length in radians. Any leading dimensions are kept."""
    vectors = np.asarray(vectors, np.float64)
    angle = np.linalg.norm(vectors, axis=-1, keepdims=True)
    cross = np.cross(np.eye(3), (vectors / np.maximum(angle, 1e-12))[..., None, :])
    angle = angle[..., None]
    return np.asarray(np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * (cross @ cross))


def vector_of(rotation: Array) -> Array:
    """This is the inverse of `turn`, for one rotation."""
    angle = math.acos(min(1.0, max(-1.0, (np.trace(rotation) - 1) / 2)))
    skew = (rotation - rotation.T)[(2, 0, 1), (1, 2, 0)]
    if angle < 3.1:
        return np.asarray(skew * (0.5 / np.sinc(angle / math.pi)))
    # Near half a turn the skew part vanishes, and the axis is read from the symmetric part.
    outer = (rotation + rotation.T) / 2 - math.cos(angle) * np.eye(3)
    axis = outer[np.argmax(np.diag(outer))]
    return np.asarray(axis / np.linalg.norm(axis) * math.copysign(angle, float(axis @ skew)))


def face_up(face: int, yaw: float = 0.0) -> Array:
    return np.asarray(turn((0, 0, yaw)) @ turn(_TO_TOP[face]))


def top_face(rotation: Array) -> int:
    return max(FACE_NORMALS, key=lambda face: float(rotation[2] @ FACE_NORMALS[face]))


@cache
def _tidy_poses(face: int) -> Array:
    return np.array([face_up(face, quarter * _QUARTER) for quarter in range(4)])


def squared_up(face: int, near: Array) -> Array:
    """Returns whichever of the face's four tidy poses takes the least turning from `near`."""
    poses = _tidy_poses(face)
    return np.array(poses[(poses * near).sum(axis=(1, 2)).argmax()])
