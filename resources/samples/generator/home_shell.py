"""The walls, floors, stairs and roof of the house that can be entered, all modelled from its middle."""
import numpy as np

from . import houses, materials as mat, palette as c
from .model import Model
from .noise import Array, mix
from .solids import Block, Span, fill

OUT, IN = 64, 56  # From the middle to the two faces of a wall.
# Heights. A walker needs 56 pixels under a lintel, a ceiling and the roof.
BOARDS, LINTEL, CEILING, UPSTAIRS, EAVES, RIDGE = 2, 58, 68, 72, 128, 176
DOOR = (24, 52)
WELL_X, WELL_Y = (-28, 36), (-IN, -28)  # The stairs, and the hole above them.

STONE = mat.masonry(c.PALE_STONE, 9, 6)
FLOORBOARDS = mat.planks(c.PALE_WOOD * 0.9, 7)


def back_walls(z: Span) -> list[Block]:
    return [Block((-OUT, IN), (-OUT, -IN), z), Block((-OUT, -IN), (-IN, IN), z)]


FLOOR = [Block((-IN, IN), (-IN, IN), (0, BOARDS), True), Block(DOOR, (IN, OUT + 8), (0, BOARDS), True)]
LOWER_BACK, UPPER_BACK = back_walls((0, CEILING)), back_walls((UPSTAIRS, EAVES))
LOWER_FRONT = [Block((IN, OUT), (-OUT, IN), (0, CEILING)), Block((-OUT, DOOR[0]), (IN, OUT), (0, CEILING)),
               Block((DOOR[1], OUT), (IN, OUT), (0, CEILING)), Block(DOOR, (IN, OUT), (LINTEL, CEILING))]
UPPER_FRONT = [Block((IN, OUT), (-OUT, IN), (UPSTAIRS, EAVES)), Block((-OUT, OUT), (IN, OUT), (UPSTAIRS, EAVES))]
STAIRS = [Block((x - 8, x), WELL_Y, (BOARDS, BOARDS + 8 + WELL_X[1] - x), True)
          for x in range(WELL_X[1], WELL_X[0], -8)]
UPPER_FLOOR = [Block(x, y, (CEILING, UPSTAIRS), True) for x, y in (
    ((-OUT, OUT), (WELL_Y[1], OUT)), ((-OUT, WELL_X[0]), (-OUT, WELL_Y[1])), ((WELL_X[1], OUT), (-OUT, WELL_Y[1])),
    (WELL_X, (-OUT, -IN)))]
RAILING = [Block((-24, 40), (-28, -24), (UPSTAIRS, UPSTAIRS + 20)), Block((36, 40), WELL_Y, (UPSTAIRS, UPSTAIRS + 20))]
ROOF = [Block((-OUT, OUT), (-OUT, 0), (EAVES, RIDGE), rises="+y"),
        Block((-OUT, OUT), (0, OUT), (EAVES, RIDGE), rises="-y")]


def rug(m: Model, base: tuple[float, float, float], size: tuple[float, float], colour: Array) -> None:
    def weave(p: Array, n: Array) -> Array:
        away = np.abs(p[:, :2] - base[:2])
        inset = (np.divide(size, 2) - away).min(1)
        motif = np.where(inset < 8, np.abs(inset - 4) < 1.2, away.sum(1) % 12 < 2)
        return mix(colour * 0.85, c.SAND, motif * 0.85)
    m.box(base, (*size, 0.3), mat.Material(weave))


def floor(m: Model) -> None:
    fill(m, FLOOR[:1], FLOORBOARDS)
    fill(m, FLOOR[1:], mat.COPING)
    rug(m, (0, 16, BOARDS), (60, 56), c.RED)


def upper_floor(m: Model) -> None:
    fill(m, UPPER_FLOOR, FLOORBOARDS)
    rug(m, (20, 16, UPSTAIRS), (52, 44), c.BLUE)
    for swap in (False, True):
        with m.at(swap=swap):
            m.box((0, OUT, CEILING), (2 * OUT + 2, 2, UPSTAIRS - CEILING), mat.BOARD)


def lining(m: Model, z: Span, windows: tuple[list[float], list[float]]) -> None:
    """The room's side of the two far walls: panelling, timbers, and windows at these places along each."""
    for swap, places in zip((False, True), windows):
        with m.at(swap=swap), m.at((0, -IN, 0)):
            m.box((0, 0, z[0]), (2 * IN, 1, 16), mat.planks(c.WOOD, 5))
            for height in (z[0] + 16, z[1] - 3):
                m.box((0, 0, height), (2 * IN, 1.6, 2.6), mat.TIMBER)
            for x in (1.4 - IN, IN - 1.4):
                m.box((x, 0, z[0]), (2.8, 1.6, z[1] - z[0] - 0.2), mat.TIMBER)
            for x in places:
                houses.window(m, x, z[0] + 28, c.RED, False)


def lower_back(m: Model) -> None:
    fill(m, LOWER_BACK, houses.PLASTER)
    lining(m, (0, CEILING), ([38], [-30, 42]))


def upper_back(m: Model) -> None:
    fill(m, UPPER_BACK, houses.PLASTER)
    lining(m, (UPSTAIRS, EAVES), ([-30, 4, 38], [-38, 38]))


def doorway(m: Model) -> None:
    """A timber frame on the plane y = 0, with a lantern beside it."""
    for x, inwards in zip(DOOR, (1, -1)):
        m.box((x - inwards * 1.4, -3.4, 0), (3.2, 9, LINTEL), mat.TIMBER)
        m.rod((x, 0, LINTEL - 8), (x + inwards * 7, 0, LINTEL), 1.2, mat.TIMBER)
    m.box((sum(DOOR) / 2, 0, LINTEL), (DOOR[1] - DOOR[0] + 10, 2.6, 4.5), mat.TIMBER)
    with m.at((DOOR[0] - 9, 2.5, 38)):
        m.box((0, 0, 0), (5.4, 5.4, 1.2), mat.IRON)
        m.box((0, 0, 1), (4.4, 4.4, 7), mat.LIT)
        m.pyramid((0, 0, 8), (7, 7, 5), mat.IRON)


def lower_front(m: Model) -> None:
    fill(m, LOWER_FRONT, STONE)
    for block in LOWER_FRONT[:3]:
        m.box(block.base, (block.size[0] + 1.2, block.size[1] + 1.2, 10), mat.masonry(c.STONE, 7, 5))
    with m.at((0, OUT, 0)):
        doorway(m)
    for swap, places in ((False, (-42, -10)), (True, (-40, 0, 40))):
        with m.at(swap=swap), m.at((0, OUT, 0)):
            for x in places:
                houses.window(m, x, 32, c.BLUE)


def upper_front(m: Model) -> None:
    fill(m, UPPER_FRONT, houses.PLASTER)
    for swap in (False, True):
        with m.at(swap=swap), m.at((0, OUT, 0)):
            houses.framing(m, 2 * OUT, 4, UPSTAIRS, EAVES)
            m.box((0, 0, UPSTAIRS + 13), (2 * OUT, 1.4, 2), mat.TIMBER)
            for x in (-47, -16, 16, 47):
                houses.window(m, x, UPSTAIRS + 23, c.RED)


def stairs(m: Model) -> None:
    for step in STAIRS:
        (x, y, z), (depth, width, height) = step.base, step.size
        m.box((x, y, z), (depth, width - 0.6, height - 2), mat.planks(c.WOOD * 0.9, 8))
        m.box((x + 0.4, y, z + height - 2), (depth + 0.8, width, 2), mat.plain(c.PALE_WOOD * 1.05, 0.08))


def railing(m: Model) -> None:
    corners = [(-22, -26), (38, -26), (38, -54)]
    for a, b, gaps in ((corners[0], corners[1], 8), (corners[1], corners[2], 4)):
        m.rod((*a, UPSTAIRS + 16), (*b, UPSTAIRS + 16), 1.3, mat.BOARD)
        for x, y in np.linspace(a, b, gaps + 1):
            m.drum((x, y, UPSTAIRS), 0.8, 16, mat.BOARD)
    for x, y in corners:
        m.box((x, y, UPSTAIRS), (3.4, 3.4, 20), mat.TIMBER)


def roof(m: Model) -> None:
    houses.roof(m, 2 * OUT, 2 * OUT, EAVES, RIDGE - EAVES, houses.PLASTER, mat.shingles(c.TEAL), True)
    for y in (-31.5, 31.5):
        m.box((OUT, y, EAVES), (1.6, 2.8, 23), mat.TIMBER)
        m.rod((OUT, y, EAVES + 21), (OUT, y / 4, EAVES + 1), 1, mat.TIMBER)
