"""The small things of village life."""
from random import Random

import numpy as np

from . import materials as mat, palette as c
from .model import Model
from .noise import Array, mix


def barrel(m: Model) -> None:
    staves = mat.planks(c.WOOD, 3, 7)
    for z, bottom, top in ((0, 5.6, 7.0), (7, 7, 7), (14, 7, 5.6)):
        m.drum((0, 0, z), bottom, 7, staves, top)
    for hoop in (4, 15.3):
        m.drum((0, 0, hoop), 6.95, 1.7, mat.IRON)
    m.drum((0, 0, 21), 4.6, 0.2, mat.planks(c.PALE_WOOD, 3))


def crate(m: Model) -> None:
    m.box((0, 0, 0), (14.5, 14.5, 15.6), mat.planks(c.PALE_WOOD, 3.6))
    for turn in range(0, 360, 90):
        with m.at(turn=turn):
            m.box((6.9, 6.9, 0), (2.2, 2.2, 16), mat.BOARD)
            m.rod((-6, 7, 2), (6, 7, 14), 1, mat.BOARD)
            for z in (0, 13.8):
                m.box((0, 6.9, z), (16, 2.1, 2.2), mat.BOARD)


def lamp(m: Model) -> None:
    m.drum((0, 0, 0), 3.8, 6, mat.COPING, 2.8)
    m.drum((0, 0, 6), 1.4, 42, mat.IRON, 0.9)
    m.box((0, 0, 47), (6.4, 6.4, 1.5), mat.IRON)
    m.box((0, 0, 48), (5.4, 5.4, 9), mat.LIT)
    for x, y in ((2.7, 2.7), (-2.7, 2.7), (2.7, -2.7)):
        m.drum((x, y, 48), 0.45, 9, mat.IRON)
    m.pyramid((0, 0, 57), (8.5, 8.5, 7), mat.IRON)


def well(m: Model) -> None:
    m.drum((0, 0, 0), 14, 14, mat.masonry(c.STONE, 7, 4.7, 14))
    m.drum((0, 0, 14), 11, 0.3, mat.plain(c.DEEP))
    for turn in range(0, 360, 30):
        with m.at(turn=turn):
            m.box((12.6, 0, 14), (4.6, 6.6, 3 + turn % 60 / 90), mat.COPING)
    for x in (-12.5, 12.5):
        m.box((x, 0, 16), (2.6, 2.6, 32), mat.BOARD)
    m.rod((-16, 0, 33), (17, 0, 33), 1.3, mat.TIMBER)
    m.drum((0, 0, 25), 0.5, 8, mat.plain(c.STRAW))
    m.drum((0, 0, 20), 2.3, 5, mat.BOARD, 3)
    m.gable((0, 0, 46), (32, 25, 14), mat.shingles(c.TERRACOTTA))
    m.gable((0, 0, 46), (32.5, 20, 11), mat.planks())


def stall(m: Model, colour: Array, goods: list[Array], swap: bool = False) -> None:
    rng, cloth = Random(2), mat.stripes(colour, c.CREAM, 6, int(swap))
    with m.at(swap=swap):
        m.box((0, 5, 0), (44, 20, 15), mat.planks())
        for x in (-22, 22):
            m.box((x, 13, 0), (2, 2, 47), mat.TIMBER)
            m.box((x, -14, 0), (2, 2, 54), mat.TIMBER)
        for x, ware in zip((-14, 0, 14), goods):
            m.box((x, 7, 15), (12.5, 15, 2.5), mat.plain(c.PALE_WOOD))
            for i in range(12):
                m.ball((x - 3.6 + i % 3 * 3.6, 1.6 + i // 3 * 3.6, 18.5 + rng.random() * 2), 2.1, mat.plain(ware * 1.1))
        with m.at((0, -1, 51), roll=-17):
            m.box((0, 0, 0), (47.9, 32, 1), cloth)
        for x in range(-21, 22, 6):
            m.rod((x, 14, 45.5), (x, 14.8, 45.5), 2.98, cloth)


def haystack(m: Model) -> None:
    straw = mat.thatch(c.STRAW * 1.04, 12)
    m.ball((0, 0, 6), (14, 14, 23), straw)
    m.drum((0, 0, 19), 12, 14, straw, 1)
    m.drum((0, 0, 30), 0.8, 8, mat.TIMBER)


def cart(m: Model) -> None:
    m.box((-4, 0, 9), (34, 20, 10), mat.planks())
    m.ball((-4, 0, 19), (16, 9.5, 9), mat.thatch(radius=10))
    for y in (-11, 11):
        m.rod((8, y * 0.7, 11), (23, y * 0.7, 2), 1, mat.BOARD)
        for pitch in range(0, 360, 30):
            with m.at((-5, y, 9), pitch=pitch):
                m.box((0, 0, 7), (4.8, 2, 2), mat.TIMBER)
                m.rod((0, 0, 0), (0, 0, 8), 0.55, mat.plain(c.PALE_WOOD))


def bench(m: Model) -> None:
    for x in (-12, 12):
        m.box((x, 0, 0), (2.5, 9, 9), mat.TIMBER)
        m.box((x, -4.5, 0), (2.5, 2, 21), mat.TIMBER)
    m.box((0, 0.5, 9), (31, 10, 2), mat.plain(c.PALE_WOOD))
    for z in (13, 18):
        m.box((0, -3.4, z), (31, 1.4, 3.6), mat.plain(c.PALE_WOOD))


def logs(m: Model) -> None:
    for row in range(3):
        for i in range(3 - row):
            x, z = (i - 1 + row / 2) * 7.4, 3.7 + row * 6.2
            m.rod((x, -11, z), (x, 11, z), 3.7, mat.TIMBER)
            m.rod((x, 0, z), (x, 11.3, z), 2.9, mat.plain(c.SAND * 0.9, 0.1))


def signpost(m: Model) -> None:
    m.box((0, 0, 0), (2.6, 2.6, 38), mat.TIMBER)
    for z, turn in ((32, 0), (23, 90)):
        with m.at((0, 0, z), turn=turn), m.at((-7, 1.6 - turn / 28, 0), pitch=90):
            m.cut((0, 0, 0), (6.5, 1.2, 19), [(0.25, 0, 1, 1), (-0.25, 0, 1, 1)], mat.plain(c.PALE_WOOD, 0.1))


def sheep(m: Model, turn: float) -> None:
    wool = mat.plain(c.CREAM)
    with m.at(turn=turn):
        for x, y in ((-4, -2.5), (-4, 2.5), (4, -2.5), (4, 2.5)):
            m.drum((x, y, 0), 0.9, 7, mat.IRON)
        for i in range(26):
            m.ball((i * 0.42 - 5.5, 2.8 * np.cos(i * 2.4), 11 + 3 * np.sin(i * 2.4)), 3, wool)
        m.ball((9, 0, 14), (3.2, 2.3, 3), mat.IRON)
        m.ball((8, 0, 15.5), (1, 4.6, 1), mat.IRON)
        m.ball((8, 0, 17), 2, wool)


def glass_pane(m: Model) -> None:
    def glints(p: Array, n: Array) -> Array:
        slant = (p[:, 0] - p[:, 2] * 0.5) % 38
        return mix(c.GLASS, c.FOAM, (slant < 5) | (np.abs(slant - 8.5) < 1))
    m.box((0, 0, 3), (60, 0.4, 51), mat.Material(glints, 110 / 255, True))
    for x in (-30.5, 30.5):
        m.box((x, 0, 0), (3, 4, 56), mat.BOARD)
    for z in (0, 53):
        m.box((0, 0, z), (64, 4, 3), mat.BOARD)


def fence(m: Model, mask: int) -> None:
    """Bits 0 to 3 are arms towards -y, +x, +y and -x."""
    rail = mat.plain(c.PALE_WOOD, 0.12)
    m.box((0, 0, 0), (3.6, 3.6, 18), mat.BOARD)
    m.pyramid((0, 0, 18), (3.6, 3.6, 2), rail)
    for bit in range(4):
        if mask >> bit & 1:
            with m.at(turn=90 * bit - 90):
                m.box((16, 0, 0), (2.2, 2.2, 16), mat.BOARD)
                for z in (5, 11.5):
                    m.box((8, 0, z), (16, 1.4, 2.8), rail)
