"""Trees, plants and rocks."""
from random import Random

import numpy as np

from . import materials as mat, palette as c
from .model import Model
from .noise import Array, mix, noise, unit


def scatter(rng: Random) -> Array:
    return unit([rng.gauss(0, 1) for _ in range(3)])


def clump(m: Model, rng: Random, centre: Array, radius: float, leaves: mat.Material, count: int,
          fruit: Array | None = None) -> None:
    """A mass of leaves; only the side that faces the viewer gets single ones."""
    m.ball(centre, (radius * 0.92, radius * 0.92, radius), leaves)
    for i in range(count):
        out = scatter(rng)
        out = -out if out.sum() < -0.5 else out
        where = centre + out * radius * (0.92, 0.92, 1.02)
        if fruit is not None and i % 9 == 0:
            m.ball(where + out * 2, (1.4, 1.4, 1.7), mat.plain(fruit))
        size = rng.uniform(1.7, 2.9)
        m.ball(where, (size, size, size * 0.8), leaves).facing = out


def oak(m: Model, seed: int, colour: Array = c.LEAF, fruit: Array | None = None, detail: int = 60) -> None:
    rng, bark = Random(seed), mat.planks(c.DARK_WOOD * 1.25, 2.4, 4)
    m.drum((0, 0, 0), 4.6, 46, bark, 3)
    leaves = mat.foliage(colour, 34, 92)
    for i in range(6):
        with m.at(turn=i * 60 + 12):
            m.rod((6, 0, 0), (1, 0, 10), 1.5, bark, 2.2)
        angle = i * 1.05 + seed
        centre = np.array([15 * np.cos(angle), 15 * np.sin(angle), rng.uniform(50, 62)])
        m.rod((0, 0, 25), centre, 2.4, bark, 1.2)
        clump(m, rng, centre, rng.uniform(9.5, 12), leaves, detail, fruit)
    for top in ((-6, 5, 73), (6, -4, 71), (5, 6, 68), (-2, -3, 81)):
        clump(m, rng, np.array(top), rng.uniform(10, 12), leaves, detail, fruit)


def birch(m: Model, seed: int, colour: Array = c.LIME) -> None:
    rng = Random(seed)
    bark = mat.Material(lambda p, n: mix(c.CREAM, c.IRON, noise((p[:, 0] - p[:, 1]) / 4, p[:, 2] / 1.3) > 0.45))
    m.rod((0, 0, 0), (1, -1, 72), 2.7, bark, 1.3)
    leaves = mat.foliage(colour * 0.94, 32, 94)
    for i in range(9):
        reach = 9.5 - abs(i - 2) * 1.35
        centre = np.array([reach * np.cos(i * 2.4 + seed), reach * np.sin(i * 2.4 + seed), 43 + i * 5.4])
        m.rod((0, 0, centre[2] - 16), centre, 1, bark)
        clump(m, rng, centre, rng.uniform(6, 8), leaves, 36)


def pine(m: Model, seed: int, colour: Array = c.NEEDLE, boughs: int = 20) -> None:
    rng = Random(seed)
    m.drum((0, 0, 0), 4, 34, mat.planks(c.DARK_WOOD * 1.1, 2.4, 4), 2.6)
    for tier in range(7):
        z, radius = 22 + tier * 11.5, 21 - tier * 2.75
        needles = mat.foliage(colour * (1 + tier * 0.025), z + 22, z - 6)
        m.drum((0, 0, z + 1), radius * 0.85, 23 - tier * 0.6, needles, 0.1)
        for i in range(boughs):
            with m.at((0, 0, z + 7), turn=(i + rng.random()) * 360 / boughs):
                with m.at((radius * 0.62, 0, rng.uniform(-1.5, 1.5)), pitch=36 + tier * 3):
                    m.ball((0, 0, 0), (radius * rng.uniform(0.45, 0.6) + 2, 2.5 - tier * 0.17, 1.6), needles)


def bush(m: Model, seed: int, fruit: Array | None = None) -> None:
    rng, leaves = Random(seed), mat.foliage(c.LEAF * 0.92, -2, 22)
    for centre in ((-4, 4, 6), (4, -4, 6), (3, 4, 5), (-1, -1, 12)):
        clump(m, rng, np.array(centre), 6, leaves, 30, fruit)


def boulder(m: Model, rng: Random, base: tuple[float, float, float], size: tuple[float, float, float]) -> None:
    planes = [(*unit((np.cos(i * 2.4), np.sin(i * 2.4), i / 11 + rng.uniform(-0.1, 0.2))), rng.uniform(0.78, 0.95))
              for i in range(20)]
    m.cut(base, size, planes, mat.crag())


def rock(m: Model, seed: int) -> None:
    rng = Random(seed)
    boulder(m, rng, (-1, -1, 0), (21, 20, 19))
    boulder(m, rng, (2, 8, 0), (10, 8, 8))
    boulder(m, rng, (9, -1, 0), (7, 8, 6))


def stalks(m: Model, seed: int, stem: Array, heads: list[Array], height: float, reach: float, count: int,
           head: tuple[float, float, float]) -> None:
    """Flowers, reeds or wheat."""
    rng, green = Random(seed), mat.foliage(stem, 0, height)
    for _ in range(count):
        x, y = rng.uniform(-reach, reach), rng.uniform(-reach, reach)
        top = (x + rng.uniform(-2, 2), y + rng.uniform(-2, 2), height * rng.uniform(0.7, 1))
        m.rod((x, y, 0), top, 0.7, green, 0.4)
        m.rod((x, y, 0), (x + rng.uniform(-4, 4), y + rng.uniform(-4, 4), height * 0.65), 0.9, green, 0.2)
        m.ball(top, head, mat.plain(rng.choice(heads)))


def bed(m: Model, pumpkins: bool) -> None:
    """Two ridges of vegetables."""
    rng, leaves = Random(4), mat.foliage(c.LEAF, -3, 8)
    for y in (-8, 8):
        m.rod((-14, y, -4), (14, y, -4), 7.5, mat.plain(c.EARTH * 0.9, 0.2))
        for x in (-9.5, 0, 9.5):
            for i in range(5):
                with m.at((x, y, 4), turn=i * 72 + rng.uniform(0, 50), pitch=-15):
                    m.ball((2.6, 0, 0), (2.5, 1.8, 1), leaves)
                    if pumpkins:
                        m.ball((1.4, 0, 2.2), (2.2, 2.1, 3.2), mat.plain(c.AMBER * (1, 0.88, 0.8)))
            m.ball((x, y, 9.5 if pumpkins else 6), 0.9 if pumpkins else 2.9, mat.plain(c.LIME))
