"""Solids of several parts, in a model's units, and the tiles that state them."""
import json
from dataclasses import dataclass
from typing import Any, Callable

from .materials import Material
from .model import Model
from .render import render
from .tiled import Properties, Tile

CELL = 32
Span = tuple[float, float]


@dataclass
class Block:
    """A box, or a wedge if it `rises` towards +x, -x, +y or -y."""
    x: Span
    y: Span
    z: Span
    walkable: bool = False
    rises: str = ""

    @property
    def base(self) -> tuple[float, float, float]:
        """The middle of the underside."""
        return sum(self.x) / 2, sum(self.y) / 2, self.z[0]

    @property
    def size(self) -> tuple[float, float, float]:
        return self.x[1] - self.x[0], self.y[1] - self.y[0], self.z[1] - self.z[0]


def around(blocks: list[Block]) -> Block:
    def joined(spans: list[Span]) -> Span:
        return min(low for low, _ in spans), max(high for _, high in spans)
    return Block(joined([b.x for b in blocks]), joined([b.y for b in blocks]), joined([b.z for b in blocks]))


def fill(m: Model, boxes: list[Block], material: Material) -> None:
    for box in boxes:
        m.box(box.base, box.size, material)


def part_of(whole: Block, block: Block) -> Properties:
    part: Properties = dict(
        x=(block.x[0] - whole.x[0]) / CELL, y=(block.y[0] - whole.y[0]) / CELL, z=block.z[0] - whole.z[0],
        sizeX=block.size[0] / CELL, sizeY=block.size[1] / CELL, height=block.size[2])
    return part | {key: value for key, value in (("walkable", block.walkable), ("rises", block.rises)) if value}


def parted_prop(name: str, kind: str, build: Callable[[Model], None], blocks: list[Block], **look: Any) -> Tile:
    """The model and the blocks share their coordinates. The pivot is under the middle of the box round the blocks."""
    whole, model = around(blocks), Model()
    x, y, z = whole.base
    build(model)
    sprite = render(model, **look)
    pivot = sprite.pivot[0] + round(x - y), sprite.pivot[1] + round((x + y) / 2 - z)
    return Tile(kind, sprite.picture, pivot, name=name, properties=dict(
        footprintX=whole.size[0] / CELL, footprintY=whole.size[1] / CELL, solidHeight=whole.size[2],
        solidParts=json.dumps([part_of(whole, block) for block in blocks])))
