"""The house that can be entered: its tileset, and where each piece goes."""
from typing import Any

from . import home_furniture as furniture, home_shell as shell
from .solids import CELL, Block, around, parted_prop
from .tiled import Tileset
from .village_props import Builder, prop

# A layer for each storey, from the ground up: hiding the upper ones shows the rooms.
LAYERS = DOWNSTAIRS, UPSTAIRS, ROOF = "Home", "Home upstairs", "Home roof"

RAISED: dict[str, Any] = dict(shadow=0, outline=0)
# The name, the layer, the model, its solid and how it is rendered.
SHELL: list[tuple[str, str, Builder, list[Block], dict[str, Any]]] = [
    ("floor", DOWNSTAIRS, shell.floor, shell.FLOOR, RAISED),
    ("back_walls", DOWNSTAIRS, shell.lower_back, shell.LOWER_BACK, dict(outline=0.2)),
    ("front_walls", DOWNSTAIRS, shell.lower_front, shell.LOWER_FRONT, dict(outline=0.3)),
    ("stairs", DOWNSTAIRS, shell.stairs, shell.STAIRS, dict(shadow=0, outline=0.3)),
    ("upper_floor", UPSTAIRS, shell.upper_floor, shell.UPPER_FLOOR, RAISED),
    ("upper_back_walls", UPSTAIRS, shell.upper_back, shell.UPPER_BACK, RAISED),
    ("upper_front_walls", UPSTAIRS, shell.upper_front, shell.UPPER_FRONT, dict(shadow=0, outline=0.3)),
    ("railing", UPSTAIRS, shell.railing, shell.RAILING, dict(shadow=0, outline=0.3)),
    ("roof", ROOF, shell.roof, shell.ROOF, dict(shadow=0)),
]
# For each storey, the height of its floor, and what stands where in the units of the shell.
ROOMS = [
    (DOWNSTAIRS, shell.BOARDS, [("hearth", -48, 8), ("table", 0, 16), ("stool", -6, -2), ("stool", -6, 34),
                                ("stool", 8, 34), ("chest", -48, 42), ("bookcase", -50, -38)]),
    (UPSTAIRS, shell.UPSTAIRS, [("bed", -32, 38), ("bookcase", -50, 6), ("chest", 0, 40), ("stool", 44, -12)]),
]


def tileset() -> Tileset:
    tiles = [parted_prop(name, name.replace("_", " "), build, blocks, **look) for name, _, build, blocks, look in SHELL]
    return Tileset("home", "Home", tiles + [
        parted_prop("hearth", "hearth", furniture.hearth, furniture.HEARTH, shadow=0),
        parted_prop("table", "table", furniture.table, furniture.TABLE, shadow=1),
        parted_prop("bed", "bed", furniture.bed, furniture.BED, shadow=1),
        prop("stool", "stool", furniture.stool, (0.3, 0.3, 10), shadow=1),
        prop("bookcase", "bookcase", furniture.bookcase, (0.375, 0.875, 44), shadow=0),
        prop("chest", "chest", furniture.chest, (0.375, 0.625, 14), shadow=1),
    ])


def pieces(x: float, y: float) -> list[tuple[str, str, float, float, float]]:
    """The layer, name, cell position and elevation of everything in a house whose middle is at x, y."""
    spots = [(layer, name, *around(blocks).base) for name, layer, _, blocks, _ in SHELL]
    spots += [(layer, name, dx, dy, z) for layer, z, things in ROOMS for name, dx, dy in things]
    return [(layer, name, x + dx / CELL, y + dy / CELL, z) for layer, name, dx, dy, z in spots]
