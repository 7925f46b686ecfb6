"""What stands in the rooms of the house. Things that go against a wall face +x."""
from itertools import product
from random import Random

from . import materials as mat, palette as c
from .model import Model
from .solids import Block, fill

PALE, LINEN = mat.plain(c.PALE_WOOD, 0.08), mat.plain(c.CREAM, 0.02)

HEARTH = [Block((-8, 8), (-18, 18), (0, 32)), Block((-8, 2), (-12, 12), (32, 66))]
TABLE_LEGS = [Block(x, y, (0, 15)) for x, y in product(((-15, -12), (12, 15)), ((-9, -6), (6, 9)))]
TABLE = TABLE_LEGS + [Block((-16, 16), (-10, 10), (15, 24))]
BED = [Block((-24, -21), (-14, 14), (0, 26)), Block((-21, 24), (-14, 14), (0, 16))]


def hearth(m: Model) -> None:
    stone = mat.masonry(c.STONE, 7, 5, moss=0)
    m.box((0, 0, 0), (16, 36, 2), mat.COPING)
    m.box((-6, 0, 2), (4, 22, 20), mat.plain(c.IRON * 0.7))
    for y in (-14, 14):
        m.box((-1, y, 2), (14, 7, 20), stone)
    m.box((-1, 0, 22), (14, 35, 7), stone)
    m.box((0, 0, 29), (16, 36, 3), mat.TIMBER)
    m.box((-3, 0, 32), (10, 24, 34), stone)
    m.rod((4, -7, 3.5), (4, 8, 3.5), 1.8, mat.TIMBER)
    for x, y, height, colour in ((1, -4, 12, c.AMBER), (1, 1, 16, c.AMBER), (1, 6, 10, c.RED), (3, 0, 10, c.GLOW)):
        m.drum((x, y, 4), 3.4, height, mat.plain(colour * 1.1, glows=True), 0.2)
    for y, colour in ((-8, c.BLUE), (8, c.TERRACOTTA)):
        m.drum((5, y, 32), 2.2, 5.5, mat.plain(colour), 1.4)


def table(m: Model) -> None:
    fill(m, TABLE_LEGS, mat.TIMBER)
    m.box((0, 0, 15), (32, 20, 2.5), mat.planks(c.PALE_WOOD, 5))
    m.drum((-7, 1, 17.5), 3, 2, LINEN, 5)
    for x, y, colour in ((-8.5, 0, c.RED), (-5.5, 0, c.LIME), (-7, 2.8, c.RED)):
        m.ball((x, y, 20.3), 1.9, mat.plain(colour))
    m.ball((7, 4, 18.6), (4.6, 2.4, 2), mat.plain(c.STRAW))
    m.drum((6, -4, 17.5), 2.5, 6.5, mat.plain(c.BLUE), 1.5)


def stool(m: Model) -> None:
    for turn in (20, 140, 260):
        with m.at(turn=turn):
            m.rod((4.4, 0, 0), (2.6, 0, 9), 0.9, mat.TIMBER)
    m.drum((0, 0, 8), 5, 2, PALE)


def bed(m: Model) -> None:
    for x, height in ((-22.5, 26), (22.5, 16)):
        m.box((x, 0, 4), (2, 24, height - 7), mat.planks())
        for y in (-12.5, 12.5):
            m.box((x, y, 0), (3, 3, height), mat.TIMBER)
    m.box((0, 0, 4), (44, 26, 4), mat.BOARD)
    m.box((0, 0, 8), (43, 25, 4), LINEN)
    m.box((6, 0, 7), (30, 27, 6), mat.stripes(c.RED, c.RED * 0.6 + c.PINK * 0.4, 4, 0))
    m.box((-8, 0, 7), (4, 27.4, 6.5), LINEN)
    m.ball((-16, 0, 13), (4.6, 9, 2.8), LINEN)


def bookcase(m: Model) -> None:
    rng = Random(4)
    m.box((-5, 0, 0), (2, 28, 44), mat.TIMBER)
    for y in (-13, 13):
        m.box((0, y, 0), (12, 2, 44), mat.BOARD)
    for z in (0, 14, 28, 42):
        m.box((0, 0, z), (12, 28, 2), mat.BOARD)
    for z, y in product((2, 16, 30), range(-10, 11, 3)):
        cover = rng.choice([c.RED, c.BLUE, c.TEAL, c.GOLD, c.PLUM, c.CREAM])
        m.box((1.5, y, z), (8, 2.6, rng.uniform(7.5, 11)), mat.plain(cover))


def chest(m: Model) -> None:
    for y, reach, swell, material in ((0, 10, 0, mat.planks()), (-6, 1, 0.3, mat.IRON), (6, 1, 0.3, mat.IRON)):
        m.box((0, y, 0), (11.4 + 2 * swell, 2 * reach, 8), material)
        m.rod((0, y - reach, 8), (0, y + reach, 8), 5.7 + swell, material)
    m.box((6, 0, 6), (1, 3, 3.6), mat.plain(c.GOLD))
