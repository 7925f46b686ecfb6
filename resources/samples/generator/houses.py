"""Houses and the windmill. Details go on the two faces that the viewer sees."""
import numpy as np

from . import materials as mat, palette as c
from .model import Model
from .noise import Array

PLASTER = mat.plain(c.PLASTER, 0.025)
STOREY = 56


def window(m: Model, x: float, z: float, shutters: Array, flowers: bool = True) -> None:
    """On the plane y = 0, as are doors and framing."""
    m.box((x, 0, z - 1), (10, 1.6, 15), mat.TIMBER)
    for dx in (-2.1, 2.1):
        for dz in (0.3, 6.9):
            m.box((x + dx, 0, z + dz), (3.3, 1.8, 5.7), mat.LIT)
        m.box((x + dx * 3.2, 0, z - 0.5), (3.4, 2, 14), mat.planks(shutters, 1.7))
    if flowers:
        m.box((x, 1.5, z - 5), (12, 3, 3.5), mat.BOARD)
        for i in range(6):
            m.ball((x - 5 + i * 2, 2, z - 1.2), 1.7, mat.plain(c.LEAF))
            m.ball((x - 5 + i * 2, 3, z + i % 2 - 0.4), 1.05, mat.plain((c.RED, c.PINK, c.CREAM)[i % 3]))


def door(m: Model, x: float, colour: Array) -> None:
    for width, depth, material in ((18, 1.8, mat.COPING), (13.5, 2.4, mat.planks(colour, 2.7))):
        m.box((x, 0, 0), (width, depth, 32), material)
        m.rod((x, -1, 32), (x, depth / 2, 32), width / 2, material)
    for z in (9, 27):
        m.box((x - 2, 0, z), (9, 2.8, 1.4), mat.IRON)
    m.ball((x + 4, 1.8, 18), 1, mat.plain(c.GOLD))
    m.box((x, 1, 0), (19, 5, 2.5), mat.COPING)


def framing(m: Model, length: float, bays: int, low: float, high: float) -> None:
    for i in range(bays + 1):
        m.box(((i / bays - 0.5) * (length - 2), 0, low), (2.8, 1.6, high - low), mat.TIMBER)
    for z in (low, high - 3):
        m.box((0, 0, z), (length, 1.5, 3), mat.TIMBER)
    for side in (-1, 1):
        m.rod((side * (length / 2 - 1), 0, high - 13), (side * (length / 2 - 9), 0, high - 2), 1, mat.TIMBER)


def storey(m: Model, length: float, depth: float, height: float, wall: mat.Material, trim: Array,
           front: str, side: str, framed: bool = True, plinth: float = 10) -> None:
    """`front` and `side` have a letter for each bay: d for a door, w for a window."""
    m.box((0, 0, 0), (length, depth, height), wall)
    if plinth:
        m.box((0, 0, 0), (length + 1.5, depth + 1.5, plinth), mat.masonry(c.STONE, 7, 5))
    for swap, span, out, bays in ((False, length, depth, front), (True, depth, length, side)):
        with m.at(swap=swap), m.at((0, out / 2, 0)):
            if framed:
                framing(m, span, len(bays), plinth, height)
            for i, bay in enumerate(bays):
                x = ((i + 0.5) / len(bays) - 0.5) * (span - 2)
                if bay == "d":
                    door(m, x, trim)
                elif bay == "w":
                    window(m, x, plinth + 13, trim)


def roof(m: Model, length: float, depth: float, z: float, rise: float, wall: mat.Material, cover: mat.Material,
         dormer: bool = False) -> None:
    m.gable((0, 0, z), (length, depth, rise), wall)
    slope, run = float(np.degrees(np.arctan2(rise, depth / 2))), float(np.hypot(rise, depth / 2)) + 5
    for turn in (0, 180):
        with m.at((0, 0, z + rise), turn=turn, roll=-slope):
            m.box((0, run / 2 - 0.5, 0), (length + 7, run + 1, 2.6), cover)
            for end in (-1, 1):
                m.box((end * (length / 2 + 3.5), run / 2, -1), (1.4, run + 0.6, 3.8), mat.BOARD)
    m.rod((-length / 2 - 4.5, 0, z + rise + 3), (length / 2 + 4.5, 0, z + rise + 3), 1.8, mat.BOARD)
    for radius, out, material in ((5.2, 0.8, mat.TIMBER), (3.6, 1, mat.LIT)):
        m.rod((0, 0, z + rise * 0.3), (length / 2 + out, 0, z + rise * 0.3), radius, material)
    m.box((length / 2, 0, z), (2.4, 1.1, rise - 2), mat.TIMBER)
    m.box((-length * 0.3, 6, z), (9, 9, rise + 11), mat.masonry(c.STONE, 5, 4))
    m.box((-length * 0.3, 6, z + rise + 10), (11, 11, 2.5), mat.COPING)
    m.box((-length * 0.3, 6, z + rise + 10), (6, 6, 2.7), mat.IRON)
    if dormer:
        with m.at((length * 0.1, depth / 4 - 2, z + 5)):
            m.box((0, 0, 0), (18, depth / 2, 18), wall)
            with m.at((0, depth / 4, 0)):
                window(m, 0, 3, c.DARK_WOOD, False)
            with m.at((0, 0, 18), swap=True):
                m.gable((0, 0, 0), (depth / 2 + 3, 25, 12), cover)
                m.gable((0, 0, 0), (depth / 2 + 3.4, 18, 8.5), wall)


def cottage(m: Model, cover: mat.Material, trim: Array) -> None:
    storey(m, 60, 60, 50, PLASTER, trim, "dw", "ww")
    roof(m, 60, 60, 50, 34, PLASTER, cover)


def longhouse(m: Model, cover: mat.Material, trim: Array, stone: bool = False, swap: bool = False) -> None:
    wall = mat.masonry(c.PALE_STONE, 9, 6) if stone else PLASTER
    with m.at(swap=swap):
        storey(m, 92, 60, 52, wall, trim, "www" if swap else "wdw", "dw" if swap else "ww", not stone)
        roof(m, 92, 60, 52, 36, PLASTER, cover, True)


def inn_lower(m: Model) -> None:
    storey(m, 91, 59, STOREY - 3, mat.masonry(c.PALE_STONE, 9, 6), c.RED, "wdw", "ww", False)
    m.box((0, 0, STOREY - 3), (94, 62, 3), mat.planks())


def inn_upper(m: Model) -> None:
    storey(m, 94, 62, 42, PLASTER, c.TEAL, "www", "ww", plinth=0)
    roof(m, 94, 62, 42, 36, PLASTER, mat.shingles(c.RED * 0.95), True)


def windmill(m: Model) -> None:
    m.drum((0, 0, 0), 30, 16, mat.masonry(radius=30, course=5.4), 29)
    m.drum((0, 0, 16), 28, 78, mat.masonry(c.PLASTER, 9, 6, 24, 0), 18)
    m.drum((0, 0, 91), 20, 4, mat.TIMBER)
    m.drum((0, 0, 94), 23, 34, mat.shingles(c.TERRACOTTA, 15), 0.5)
    with m.at((0, 29.5, 0)):
        m.box((0, -4, 0), (18, 8, 38), mat.COPING)
        door(m, 0, c.WOOD)
    with m.at(turn=-80), m.at((0, 24, 0)):
        window(m, 0, 46, c.TEAL, False)
    with m.at((0, 0, 96), turn=-14):
        m.rod((0, 0, 0), (0, 31, 0), 3, mat.TIMBER)
        for i in range(4):
            with m.at((0, 28, 0), pitch=i * 90 + 38):
                m.box((0, 0, 0), (2.2, 2, 56), mat.TIMBER)
                m.box((6.5, 0, 13), (12, 0.6, 42), mat.plain(c.CREAM))
                for z in range(13, 56, 7):
                    m.box((6.5, 0, z), (13, 1.2, 0.9), mat.BOARD)
