"""Shapes and where a ray, coming down from the viewer, first meets them.

Rays are `origin + t * direction`; the nearest hit has the largest t, and a miss is -inf.
"""
from typing import Callable

import numpy as np

from .noise import Array

Shape = Callable[[Array, Array], tuple[Array, Array]]


def sphere(o: Array, d: Array) -> tuple[Array, Array]:
    a, b = d @ d, o @ d
    root = b * b - a * ((o * o).sum(-1) - 1)
    t = (np.sqrt(np.maximum(root, 0)) - b) / a
    return np.where(root > 0, t, -np.inf), o + t[..., None] * d


def hull(planes: Array) -> Shape:
    """The points where `normal . p <= limit` for every row (normal, limit)."""
    normals, limits = planes[:, :3], planes[:, 3]

    def hit(o: Array, d: Array) -> tuple[Array, Array]:
        slope = normals @ d
        slope = np.where(np.abs(slope) < 1e-9, 1e-9, slope)
        t = (limits - o @ normals.T) / slope
        front = np.where(slope > 0, t, np.inf)
        near, far = front.min(-1), np.where(slope < 0, t, -np.inf).max(-1)
        return np.where(near >= far, near, -np.inf), normals[front.argmin(-1)]
    return hit


def frustum(bottom: float, top: float) -> Shape:
    """A cut cone from z = 0 to z = 1, with these radii."""
    k = top - bottom

    def hit(o: Array, d: Array) -> tuple[Array, Array]:
        r = bottom + k * o[..., 2]
        a = d[0] ** 2 + d[1] ** 2 - (k * d[2]) ** 2 + 1e-12
        b = o[..., :2] @ d[:2] - r * k * d[2]
        root = b * b - a * ((o[..., :2] ** 2).sum(-1) - r * r)
        t = (np.sqrt(np.maximum(root, 0)) - b) / a
        p = o + t[..., None] * d
        t = np.where((root > 0) & (p[..., 2] >= 0) & (p[..., 2] <= 1), t, -np.inf)
        p[..., 2] = -k * (bottom + k * p[..., 2])
        end = float(d[2] > 0)
        cap = (end - o[..., 2]) / (d[2] or 1e-9)
        on_cap = ((o[..., :2] + cap[..., None] * d[:2]) ** 2).sum(-1) <= (bottom + k * end) ** 2
        return np.where(on_cap, cap, t), np.where(on_cap[..., None], (0, 0, 2 * end - 1), p)
    return hit


def mound(o: Array, d: Array) -> tuple[Array, Array]:
    """A bell of radius and height 1 that runs out level with the ground, found slice by slice."""
    t = np.full(o.shape[:-1], -np.inf)
    for z in np.linspace(0.002, 1, 80):
        at = (z - o[..., 2]) / d[2]
        t = np.where(((o[..., :2] + at[..., None] * d[:2]) ** 2).sum(-1) < 1 - z ** 0.5, at, t)
    p = o + np.where(np.isfinite(t), t, 0)[..., None] * d
    return t, np.dstack([4 * p[..., :2] * np.sqrt(np.abs(p[..., 2:])), np.ones(t.shape)])


CUBE = hull(np.c_[np.r_[np.eye(3), -np.eye(3)], np.ones(6)])
