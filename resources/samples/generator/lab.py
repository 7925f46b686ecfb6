"""Builds lab.tmx: one plot for each way that sorting goes wrong. It uses the village's tilesets as written."""
import json
from dataclasses import dataclass, field
from random import Random

import numpy as np

from . import lab_masonry, materials as mat, people
from .meadow import GRASS, PATH
from .model import Model
from .render import render
from .tiled import Map, Properties, Tile, Tileset, element, read_layout
from .village import ground
from .village_props import prop

PITCH, COLUMNS, ROWS = 7, 5, 3  # Cells from plot to plot, and the number of plots.
LAYERS = ("Buildings", "People", "Things", "Upper floor")
CART = {"terrace.group": 1}


@dataclass
class Item:
    """Stands x, y cells from the middle of its plot, raised by z pixels."""
    name: str
    x: float = 0
    y: float = 0
    z: float = 0
    layer: str = "Buildings"
    properties: Properties = field(default_factory=dict)


def person(x: float, y: float, z: float = 0) -> Item:
    return Item("person", x, y, z, "People")


def thing(name: str, x: float, y: float) -> Item:
    return Item(name, x, y, layer="Things")


EXHIBITS = {
    "Layer order": [thing("oak", -0.25, -0.25), person(0.25, 0.25), thing("hay", 0.5, -0.625)],
    "Wall along x": [Item("wall_x"), thing("post", -1.25, 0.625), thing("post", 1.25, -0.625)],
    "Large house": [Item("cottage_red"), thing("post", -1.5, 0.5), thing("post", 0.5, -1.5),
                    thing("barrel", -0.5, 1.5), person(1.5, -0.5)],
    "Two storeys": [Item("inn_lower", 0, -0.5), Item("inn_upper", 0, -0.5, 56, "Upper floor"),
                    thing("oak", 1, 1.125)],
    "Corner": [Item("corner"), thing("barrel", -0.625, -0.625), person(0.5, -0.625), thing("post", -0.5, -1.875)],
    "Wall along y": [Item("wall_y"), thing("post", 0.625, -1.25), thing("post", -0.625, 1.25)],
    "Cycle": [Item("beam_red", 0.5, 0), Item("beam_blue", 0, -0.5, 32), Item("beam_gold", -0.5, 0.5)],
    "Glass": [person(-0.25, -0.625), Item("glass_pane", layer="Things")],
    "Lamp on a wall": [Item("wall_x"), Item("lantern", -1, 0.1875, 18, "Things", {"depthOffset": 1.5}),
                       Item("lantern", 1, 0.1875, 18, "Things")],
    "Doorway": [Item("doorway"), person(0.25, 0.1875)],
    "Bridge": [Item("bridge_pier", -1.75), Item("bridge_pier", 1.75), Item("bridge_arch", z=56),
               Item("bridge_deck", z=80), person(-0.875, 0, 88), person(-0.125, 0.125)],
    "Equal depth": [thing("maple", 0.375, -0.375), Item("cherry", -0.375, 0.375)],
    "Sorting group": [Item("cart", properties=CART), Item("barrel", -0.25, -0.0625, 16, properties=CART),
                      person(0.25, 1)],
    "": [Item("well"), thing("bench", 0, -1.5), thing("bush_roses", -1.5, 1.25), thing("flowers", 1.25, 1.25),
         thing("flowers", 1.5, -1)],
    "Stairs": [Item("stairs"), person(-0.3125, 0, 39), thing("barrel", -0.75, 0.875)],
}


def middle(label: str) -> tuple[int, int]:
    row, column = divmod(list(EXHIBITS).index(label), COLUMNS)
    return 4 + column * PITCH, 4 + row * PITCH


def lantern(m: Model) -> None:
    m.box((0, 0, 0), (8, 8, 2), mat.IRON)
    m.box((0, 0, 2), (6.5, 6.5, 9), mat.LIT)
    m.pyramid((0, 0, 11), (10, 10, 6), mat.IRON)


def extras() -> Tileset:
    hero = render(people.figure(people.OUTFITS[0], list(people.poses())[0], 45), people.CAMERA, outline=0.6)
    solid = {"footprintX": 0.4, "footprintY": 0.4, "solidHeight": 44}
    return Tileset("lab_props", "Lab props", [
        Tile("person", hero.picture, hero.pivot, solid, name="person"),
        prop("lantern", "lantern", lantern, (0.25, 0.25, 17), shadow=0), *lab_masonry.tiles()])


def add_labels(tmx: Map) -> None:
    layer = tmx.layer("objectgroup", "Labels", {"terrace.role": "overlay"})
    for label in filter(None, EXHIBITS):
        x, y = middle(label)
        width = 8 * len(label) + 16
        node = tmx.add_object(layer, x=x * 32 + 56 - width / 4, y=y * 32 + 56 + width / 4, width=width, height=22)
        element(node, "text", color="#ffffff", halign="center").text = label


def write() -> None:
    meadow, props, own = read_layout("meadow"), read_layout("village_props"), extras()
    own.write()
    x, y = np.mgrid[:COLUMNS * PITCH + 2, :ROWS * PITCH + 2]
    terrain = np.where((x % PITCH < 2) | (y % PITCH < 2), PATH, GRASS)
    groups = json.dumps({"groups": [{"id": 1, "name": "Loaded cart"}]})
    tmx = Map(COLUMNS * PITCH + 1, [meadow, props, own], ROWS * PITCH + 1,
              {"terrace.order": "formula", "terrace.data": groups},
              orientation="isometric", tilewidth=64, tileheight=32)
    tmx.tile_layer("Ground", "ground", meadow, ground(meadow, terrain, Random(3)))
    for name in LAYERS:
        floor = {"terrace.floor": 1} if name == "Upper floor" else {}
        layer = tmx.layer("objectgroup", name, {"terrace.role": "sorted", **floor}, draworder="index")
        for label, items in EXHIBITS.items():
            for item in (item for item in items if item.layer == name):
                tileset = own if any(tile.name == item.name for tile in own.tiles) else props
                across, down = middle(label)
                tmx.stand_prop(layer, tileset, item.name, across + item.x, down + item.y, item.z, item.properties)
    add_labels(tmx)
    tmx.write("lab.tmx")
