"""Writes tilesets and maps in Tiled's 1.8 format."""
import json
import xml.etree.ElementTree as xml
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from .noise import Array
from .pictures import ROOT, save, sheet

Properties = dict[str, Any]
WHOLE_NUMBERS = ("terrace.sightRadius", "terrace.floor", "terrace.group")


def element(parent: xml.Element, tag: str, **attributes: Any) -> xml.Element:
    return xml.SubElement(parent, tag, texts(attributes))


def texts(attributes: dict[str, Any]) -> dict[str, str]:
    return {key: f"{value:g}" if isinstance(value, float) else str(value) for key, value in attributes.items()}


def add_properties(parent: xml.Element, values: Properties) -> None:
    if not values:
        return
    holder = element(parent, "properties")
    for name, value in sorted(values.items()):
        if isinstance(value, str):
            element(holder, "property", name=name, value=value)
        elif isinstance(value, bool):
            element(holder, "property", name=name, type="bool", value=str(value).lower())
        else:
            element(holder, "property", name=name, type="int" if name in WHOLE_NUMBERS else "float", value=value)


def write(root: xml.Element, name: str) -> None:
    xml.indent(root, " ")
    (ROOT / name).write_text('<?xml version="1.0" encoding="UTF-8"?>\n' + xml.tostring(root, "unicode") + "\n")


@dataclass
class Tile:
    kind: str
    picture: Array
    pivot: tuple[int, int]
    properties: Properties = field(default_factory=dict)
    probability: float = 1
    frames: list[int] = field(default_factory=list)
    name: str = ""  # The picture's file name, in a collection.


@dataclass
class WangSet:
    name: str
    kind: str
    colours: list[tuple[str, str, int]]  # The name, the colour and the tile that stands for it.
    tiles: dict[int, list[int]]
    properties: Properties = field(default_factory=dict)
    colour_properties: dict[str, Properties] = field(default_factory=dict)


@dataclass
class Tileset:
    file: str
    title: str
    tiles: list[Tile]
    columns: int = 0  # 0 makes a collection of pictures.
    overhang: int = 0  # Pixels of each tile below its cell.
    wangsets: list[WangSet] = field(default_factory=list)

    @property
    def count(self) -> int:
        return len(self.tiles) + (-len(self.tiles) % self.columns if self.columns else 0)

    def find(self, name: str) -> int:
        return [tile.name for tile in self.tiles].index(name)

    def write(self) -> None:
        root = xml.Element("tileset", texts(dict(
            version="1.8", name=self.title, tilewidth=max(t.picture.shape[1] for t in self.tiles),
            tileheight=max(t.picture.shape[0] for t in self.tiles), tilecount=self.count, columns=self.columns)))
        if self.overhang:
            element(root, "tileoffset", x=0, y=self.overhang)
        add_properties(root, {"terrace.placement": "pivot"})
        if self.columns:
            add_image(root, sheet([tile.picture for tile in self.tiles], self.columns), self.file)
        for index, tile in enumerate(self.tiles):
            node = element(root, "tile", id=index, type=tile.kind)
            if tile.probability != 1:
                node.set("probability", f"{tile.probability:g}")
            add_properties(node, {"pivotX": tile.pivot[0], "pivotY": tile.pivot[1], **tile.properties})
            if not self.columns:
                add_image(node, tile.picture, f"{self.file}/{tile.name}")
            if tile.frames:
                animation = element(node, "animation")
                for frame in tile.frames:
                    element(animation, "frame", tileid=frame, duration=260)
        if self.wangsets:
            holder = element(root, "wangsets")
            for wangset in self.wangsets:
                add_wangset(holder, wangset)
        write(root, self.file + ".tsx")


def read_layout(file: str) -> Tileset:
    """As much of a written tileset as a map needs: names, sizes, pivots and terrains. Its pictures are blank."""
    root = xml.parse(ROOT / f"{file}.tsx").getroot()
    tiles = []
    for node in root.findall("tile"):
        values = {item.attrib["name"]: item.attrib["value"] for item in node.iter("property")}
        image: dict[str, str] = next((item.attrib for item in node.iter("image")), {})
        tiles.append(Tile(node.attrib["type"], np.zeros((int(image.get("height", 0)), int(image.get("width", 0)), 4)),
                          (int(values["pivotX"]), int(values["pivotY"])), name=Path(image.get("source", "")).stem,
                          probability=float(node.get("probability", 1))))
    wangsets = [WangSet(node.attrib["name"], node.attrib["type"], [], {
        int(tile.attrib["tileid"]): [int(mark) for mark in tile.attrib["wangid"].split(",")]
        for tile in node.iter("wangtile")}) for node in root.iter("wangset")]
    return Tileset(file, root.attrib["name"], tiles, int(root.attrib["columns"]), wangsets=wangsets)


def add_image(parent: xml.Element, picture: Array, name: str) -> None:
    element(parent, "image", source=save(picture, name), width=picture.shape[1], height=picture.shape[0])


def add_wangset(parent: xml.Element, wangset: WangSet) -> None:
    node = element(parent, "wangset", name=wangset.name, type=wangset.kind, tile=wangset.colours[0][2])
    for name, colour, tile in wangset.colours:
        add_properties(element(node, "wangcolor", name=name, color=colour, tile=tile, probability=1),
                       wangset.colour_properties.get(name, {}))
    for tile, wangid in wangset.tiles.items():
        element(node, "wangtile", tileid=tile, wangid=",".join(map(str, wangid)))
    add_properties(node, wangset.properties)


def characters(*names: str, **other_data: Any) -> Properties:
    """The map's property that lists the sheets of people.py, with more of Terrace's own data."""
    clips = [dict(name="idle", count=4, seconds=0.2, shortestPause=0.5, longestPause=1.5),
             dict(name="walk", first=4, count=8), dict(name="attack", first=12, count=8, seconds=0.11, longestPause=2),
             dict(name="die", first=20, count=8, seconds=0.2, shortestPause=6, longestPause=12),
             dict(name="shoot", first=28, count=4, seconds=0.1)]
    return {"terrace.data": json.dumps({"characters": [
        dict(name=name, frameWidth=64, frameHeight=64, footX=32, footY=54,
             sheet=dict(path=f"art/{name}.png", size=[2048, 512]), clips=clips) for name in names], **other_data})}


class Map:
    def __init__(self, size: int, tilesets: list[Tileset], rows: int | None = None,
                 properties: Properties | None = None, **attributes: Any) -> None:
        self.size, self.rows, self.layers, self.objects = size, rows or size, 0, 0
        self.root = xml.Element("map", texts(dict(
            version="1.8", renderorder="right-down", width=size, height=self.rows, infinite=0, **attributes)))
        add_properties(self.root, {"terrace.order": "exact", **(properties or {})})
        self.first: dict[str, int] = {}
        gid = 1
        for tileset in tilesets:
            element(self.root, "tileset", firstgid=gid, source=tileset.file + ".tsx")
            self.first[tileset.file] = gid
            gid += tileset.count

    def layer(self, tag: str, name: str, properties: Properties, **attributes: Any) -> xml.Element:
        self.layers += 1
        node = element(self.root, tag, id=self.layers, name=name, **attributes)
        add_properties(node, properties)
        return node

    def tile_layer(self, name: str, role: str, tileset: Tileset, cells: dict[tuple[int, int], int]) -> None:
        node = self.layer("layer", name, {"terrace.role": role}, width=self.size, height=self.rows)
        rows = (",".join(str(cells[x, y] + self.first[tileset.file] if (x, y) in cells else 0)
                         for x in range(self.size)) for y in range(self.rows))
        element(node, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def add_object(self, layer: xml.Element, **attributes: Any) -> xml.Element:
        self.objects += 1
        return element(layer, "object", id=self.objects, **attributes)

    def add_prop(self, layer: xml.Element, tileset: Tileset, name: str, x: float, y: float,
                 elevation: float = 0, properties: Properties | None = None) -> None:
        index = tileset.find(name)
        height, width = tileset.tiles[index].picture.shape[:2]
        node = self.add_object(layer, gid=self.first[tileset.file] + index, x=x, y=y, width=width, height=height)
        add_properties(node, ({"elevation": elevation} if elevation else {}) | (properties or {}))

    def stand_prop(self, layer: xml.Element, tileset: Tileset, name: str, x: float, y: float,
                   elevation: float = 0, properties: Properties | None = None) -> None:
        """Puts the pivot over x, y, in isometric cells. Tiled places a picture by the middle of its lower edge."""
        tile = tileset.tiles[tileset.find(name)]
        across = tile.picture.shape[1] / 2 - tile.pivot[0]
        down = tile.picture.shape[0] - tile.pivot[1] - elevation
        self.add_prop(layer, tileset, name, x * 32 + down + across / 2, y * 32 + down - across / 2, elevation,
                      properties)

    def add_actor(self, layer: xml.Element, name: str, character: str, line: list[tuple[float, float]],
                  **settings: Any) -> None:
        """It stands on a lone point, and walks a longer line."""
        node = self.add_object(layer, name=name, x=line[0][0], y=line[0][1])
        add_properties(node, {key if key == "elevation" else f"terrace.{key}": value
                              for key, value in dict(settings, character=character).items()})
        if len(line) == 1:
            element(node, "point")
        else:
            element(node, "polyline", points=" ".join(f"{x - line[0][0]:g},{y - line[0][1]:g}" for x, y in line))

    def write(self, name: str) -> None:
        self.root.attrib.update(texts(dict(nextlayerid=self.layers + 1, nextobjectid=self.objects + 1)))
        write(self.root, name)
