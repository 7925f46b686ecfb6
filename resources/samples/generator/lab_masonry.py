"""The Sorting lab's pieces that no one box describes."""
from . import materials as mat, stonework
from .model import Model
from .solids import Block, fill, parted_prop
from .tiled import Tile

CORNER = [Block((-48, 48), (-48, -32), (0, 44)), Block((-48, -32), (-32, 48), (0, 44))]
JAMBS = [Block((-40, -16), (-12, 12), (0, 56)), Block((16, 40), (-12, 12), (0, 56))]
DOORWAY = JAMBS + [Block((-40, 40), (-12, 12), (56, 76))]
STAIRS = [Block((-48, -24), (-16, 16), (0, 48), True), Block((-24, 48), (-16, 16), (0, 48), True, "-x")]


def corner(m: Model) -> None:
    for wall in CORNER:
        (x, y, _), (length, depth, height) = wall.base, wall.size
        m.box((x, y, 0), (length, depth, height - 3), stonework.WALL)
        m.box((x, y, height - 3), (length, depth, 3), mat.COPING)


def doorway(m: Model) -> None:
    fill(m, JAMBS, stonework.WALL)
    m.box((0, 0, 56), (80, 24, 8), mat.masonry(moss=0))
    m.box((0, 0, 56), (44, 25, 7), mat.COPING)
    stonework.battlement(m, 80, 24, 64)


def stairs(m: Model) -> None:
    with m.at((-36, 0, 0)):
        stonework.block(m, 24, 48)
    for step in range(8):
        with m.at((43.5 - 9 * step, 0, 0)):
            stonework.block(m, 9, 3 + 6 * step)


def tiles() -> list[Tile]:
    return [parted_prop(name, name, build, blocks, outline=0) for name, build, blocks in (
        ("corner", corner, CORNER), ("doorway", doorway, DOORWAY), ("stairs", stairs, STAIRS))]
