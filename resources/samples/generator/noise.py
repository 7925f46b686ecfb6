"""Hashed noise and small array helpers."""
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def chance(x: Any, y: Any, seed: int = 0) -> Array:
    """A fixed number in [0, 1) for each unit square."""
    h = np.floor(x).astype(np.int64) * 374761393 + np.floor(y).astype(np.int64) * 668265263 + seed * 982451653
    h = ((h & 0x7FFFFFFF) ^ ((h & 0x7FFFFFFF) >> 13)) * 1274126177 & 0x7FFFFFFF
    return ((h ^ (h >> 16)) & 0xFFFF) / 65536


def step(low: float, high: float, x: Any) -> Array:
    """A smooth ramp from 0 at `low` to 1 at `high`."""
    t = np.clip((x - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def noise(x: Any, y: Any, seed: int = 0, period: int = 1 << 16) -> Array:
    """Smooth value noise in [-1, 1] that repeats every `period` units."""
    i, j = np.floor(x), np.floor(y)
    s, t = step(0, 1, x - i), step(0, 1, y - j)
    a, b, c, d = (chance((i + di) % period, (j + dj) % period, seed) for dj in (0, 1) for di in (0, 1))
    return ((a + (b - a) * s) * (1 - t) + (c + (d - c) * s) * t) * 2 - 1


def mottle(p: Array, size: float, seed: int = 0) -> Array:
    """Noise over points in space."""
    return noise((p[..., 0] - p[..., 1] * 0.8) / size, (p[..., 2] - (p[..., 0] + p[..., 1]) * 0.45) / size, seed)


def mix(a: Any, b: Any, share: Any) -> Array:
    """Blends colours; `share` has no colour axis."""
    return a + (np.asarray(b) - a) * np.asarray(share, float)[..., None]


def blur(values: Array, sigma: float) -> Array:
    reach = int(sigma * 2.5) + 1
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    for _ in range(2):
        padded = np.pad(values, ((reach, reach), (0, 0)))
        values = np.sum([padded[i:i + len(values)] * k for i, k in enumerate(kernel / kernel.sum())], axis=0).T
    return values


def unit(v: Any) -> Array:
    return np.asarray(v) / np.maximum(np.linalg.norm(v, axis=-1, keepdims=True), 1e-9)


def distance_to_line(x: Any, y: Any, points: Any) -> Array:
    """The distance from (x, y) to a polyline."""
    best = np.full(np.shape(x), np.inf)
    for (ax, ay), (bx, by) in zip(points, points[1:]):
        dx, dy = bx - ax, by - ay
        t = np.clip(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy + 1e-12), 0, 1)
        best = np.minimum(best, np.hypot(x - ax - t * dx, y - ay - t * dy))
    return best
