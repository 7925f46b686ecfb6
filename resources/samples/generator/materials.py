"""Procedural surfaces. A material turns points and normals into colours."""
from dataclasses import dataclass
from typing import Callable

import numpy as np

from . import palette as c
from .noise import Array, chance, mix, mottle, noise, step


@dataclass(eq=False)
class Material:
    colour: Callable[[Array, Array], Array]
    alpha: float = 1
    glows: bool = False


def plain(colour: Array, rough: float = 0.05, alpha: float = 1, glows: bool = False) -> Material:
    return Material(lambda p, n: colour * (1 + rough * mottle(p, 3))[:, None], alpha, glows)


def unwrap(p: Array, n: Array, radius: float = 0) -> tuple[Array, Array]:
    """Coordinates along and up a face; `radius` wraps them round a tower."""
    level = np.abs(n[:, 2]) > 0.97
    turn = np.arctan2(n[:, 1], n[:, 0])
    along = turn * radius if radius else p[:, 0] * np.sin(turn) - p[:, 1] * np.cos(turn)
    return np.where(level, p[:, 0], along), np.where(level, p[:, 1], p[:, 2])


def masonry(colour: Array = c.STONE, width: float = 10.667, course: float = 8, radius: float = 0,
            moss: float = 0.6) -> Material:
    def paint(p: Array, n: Array) -> Array:
        u, v = unwrap(p, n, radius)
        v = v / course + 0.001
        u = u / width + np.floor(v) * 0.5
        out = mix(colour, colour * (1.05, 0.94, 0.82), chance(u, v, 3) ** 2)
        tone = 0.88 + 0.2 * chance(u, v) + 0.04 * mottle(p, 1.6) + 0.1 * (v % 1 > 0.82)
        joint = (u % 1 * width < 0.7) | (v % 1 * course < 0.9)
        out = out * np.where(joint, 0.7, tone)[:, None]
        damp = step(0, 1, 0.75 - p[:, 2] / 16 + 0.6 * mottle(p, 5, 2)) * (n[:, 2] < 0.9)
        return mix(out, c.GRASS_DARK, moss * damp * 0.7)
    return Material(paint)


def shingles(colour: Array, radius: float = 0) -> Material:
    def paint(p: Array, n: Array) -> Array:
        u, v = unwrap(p, n, radius)
        v = v / 4.6
        u = u / 5.5 + np.floor(v) * 0.5
        lip = v % 1 - 1.1 * (u % 1 - 0.5) ** 2
        tone = np.where(lip < 0.06, 0.66, 1.08 - 0.26 * lip) + 0.16 * (chance(u, v) - 0.5)
        return mix(colour, c.STRAW, 0.16 * step(0, 1, mottle(p, 13))) * tone[:, None]
    return Material(paint)


def thatch(colour: Array = c.STRAW, radius: float = 0) -> Material:
    def paint(p: Array, n: Array) -> Array:
        u, v = unwrap(p, n, radius)
        layer = v / 9 + 0.13 * noise(u / 1.6, 0)
        tone = 1.04 - 0.24 * (layer % 1) ** 2 + 0.12 * noise(u * 1.1, v / 7) + 0.05 * mottle(p, 11)
        return colour * tone[:, None] ** np.array([0.9, 1.1, 1.3])
    return Material(paint)


def planks(colour: Array = c.WOOD, width: float = 4, radius: float = 0) -> Material:
    def paint(p: Array, n: Array) -> Array:
        u, v = unwrap(p, n, radius)
        tone = 0.9 + 0.2 * chance(u / width, 0) + 0.07 * noise(u * 1.5, v / 6)
        return colour * np.where(u % width < 0.6, 0.66, tone)[:, None]
    return Material(paint)


def stripes(a: Array, b: Array, width: float, axis: int) -> Material:
    return Material(lambda p, n: mix(a, b, np.floor(p[:, axis] / width) % 2))


def foliage(colour: Array, low: float, high: float) -> Material:
    """Cool and dark at `low`, sunny at `high`."""
    def paint(p: Array, n: Array) -> Array:
        rise = step(low, high, p[:, 2] + (p[:, 1] - p[:, 0]) * 0.3 + 0.12 * (high - low) * mottle(p, 4))
        return mix(colour * (0.66, 0.8, 0.92), colour * (1.24, 1.13, 0.98), rise)
    return Material(paint)


def crag(snowline: float = 999) -> Material:
    def paint(p: Array, n: Array) -> Array:
        out = mix(c.ROCK, c.STONE, step(-1, 1, mottle(p, 6))) * (1 + 0.07 * mottle(p, 1.5))[:, None]
        out = mix(out, c.GRASS_DARK, 0.55 * step(6, 0, p[:, 2] + 4 * mottle(p, 3, 4)))
        return mix(out, c.SNOW * 1.06, step(-0.5, 0.5, p[:, 2] + 4 * mottle(p, 3, 1) - snowline))
    return Material(paint)


TIMBER, BOARD, IRON = plain(c.DARK_WOOD, 0.12), plain(c.WOOD, 0.12), plain(c.IRON)
COPING, LIT = plain(c.PALE_STONE, 0.06), plain(c.GLOW, 0.08, glows=True)
