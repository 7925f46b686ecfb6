"""Walls, the gate and the bridges. Long pieces run along x."""
import numpy as np

from . import materials as mat, palette as c
from .model import Model
from .noise import Array

BRIDGE_STONE = c.STONE * (0.9, 0.92, 0.96)
WALL, BRIDGE = mat.masonry(), mat.masonry(BRIDGE_STONE, 16, 8)
PAVING = mat.masonry(c.SAND * 0.92, 16, 10.667, moss=0)


def banner(m: Model, x: float, y: float, top: float) -> None:
    with m.at((x, y, top), roll=180):
        m.cut((0, 0, 0), (12, 1.2, 30), [(0.22, 0, 1, 1), (-0.22, 0, 1, 1)], mat.plain(c.RED))
    m.rod((x - 8, y + 0.6, top), (x + 8, y + 0.6, top), 0.9, mat.TIMBER)
    with m.at((x, y, top - 13), pitch=45):
        m.box((0, 0, -2.7), (5.4, 1.8, 5.4), mat.plain(c.GOLD))


def flag(m: Model, z: float) -> None:
    m.drum((0, 0, z - 3), 0.7, 19, mat.TIMBER)
    with m.at((0, 0, z + 11), turn=-45, pitch=90):
        m.cut((0, 0, 0), (8, 0.8, 13), [(1, 0, 1, 1), (-1, 0, 1, 1)], mat.plain(c.RED))


def battlement(m: Model, length: int, depth: float, z: float) -> None:
    m.box((0, 0, z), (length, depth, 3), mat.COPING)
    for x in range(8 - length // 2, length // 2, 16):
        for y in {depth / 2 - 2.5, 2.5 - depth / 2} if depth > 20 else {depth / 2 - 2.5}:
            m.box((x, y, z + 3), (9.5, 5, 7.5), mat.plain(c.STONE, 0.1))
            m.box((x, y, z + 10.5), (9.5, 5, 1.5), mat.COPING)


def wall(m: Model, swap: bool = False) -> None:
    with m.at(swap=swap):
        m.box((0, 0, 0), (128, 14, 40), WALL)
        m.box((0, 0, 0), (128, 16, 8), WALL)
        battlement(m, 128, 16, 40)


def tower(m: Model, side: float, height: float) -> None:
    m.box((0, 0, 0), (side - 2, side - 2, height), WALL)
    m.box((0, 0, 0), (side, side, 16), WALL)
    for z in (height - 22, height - 3):
        m.box((0, 0, z), (side, side, 3), mat.COPING)
    for swap in (False, True):
        with m.at(swap=swap):
            for x in (-side / 5, side / 5):
                m.box((x, side / 2 - 1, height - 17), (3.4, 0.6, 10), mat.IRON)
    if side > 40:
        banner(m, 0, side / 2 - 0.4, height - 28)
    m.pyramid((0, 0, height), (side + 5, side + 5, side * 0.9), mat.shingles(c.SLATE))
    flag(m, height + side * 0.9)


def arch(m: Model, length: int, depth: float, rise: float, height: float, stone: mat.Material) -> None:
    for x in np.arange(0.5 - length / 2, length / 2):
        z = rise * np.sqrt(1 - (2 * x / length) ** 2)
        m.box((x, 0, z), (1.01, depth - 1, height - z), stone)
        m.box((x, 0, z), (1.01, depth, min(5, height - z)), mat.plain(c.PALE_STONE * (0.75 if x % 8 < 1 else 1.04)))


def bridge_arch(m: Model) -> None:
    arch(m, 96, 32, 18, 24, mat.masonry(BRIDGE_STONE, 16, 8, moss=0))


def lintel(m: Model) -> None:
    arch(m, 64, 32, 12, 24, mat.masonry(moss=0))
    battlement(m, 64, 32, 24)


def block(m: Model, length: float, height: float) -> None:
    """A step, a pier or the deck of the footbridge."""
    m.box((0, 0, 0), (length, 31, height - 2.5), BRIDGE if height > 8 else PAVING)
    m.box((0, 0, height - 2.5), (length, 32, 2.5), PAVING)


def railing(m: Model) -> None:
    for x in range(-62, 63, 31):
        m.box((x, 0, 0), (4, 4, 16), mat.BOARD)
    for z in (5, 11.5):
        m.box((0, 0, z), (128, 2, 2.4), mat.BOARD)


def crossing(m: Model) -> None:
    for i in range(24):
        tone = 0.84 + 0.04 * (i * 7 % 5)
        m.box((i * 8 - 92, i * 5 % 3 - 1, 1.5), (7.2, 61, 2.2), mat.plain(c.PALE_WOOD * tone, 0.08))
    m.box((0, 0, 0), (190, 56, 1.6), mat.TIMBER)
    for y in (-28, 28):
        m.box((0, y, 2), (192, 3, 3), mat.BOARD)
        for x in range(-92, 93, 46):
            m.drum((x, y, 0), 2.6, 8, mat.BOARD)


def post(m: Model) -> None:
    m.box((0, 0, 0), (14, 14, 40), WALL)
    for z in (0, 38):
        m.box((0, 0, z), (16, 16, 4), mat.COPING)
    m.pyramid((0, 0, 42), (16, 16, 6), mat.COPING)


def beam(m: Model, size: tuple[int, int, int], colour: Array) -> None:
    """A painted box with pale edges."""
    def paint(p: Array, n: Array) -> Array:
        inset = np.divide(size, 2) - np.abs(p - (0, 0, size[2] / 2))
        return colour * (0.95 + 0.16 * ((inset < 1.3).sum(1) > 1))[:, None]
    m.box((0, 0, 0), size, mat.Material(paint))
