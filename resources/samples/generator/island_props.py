"""Props at the scale of a hex: the village's models seen from afar, and a few of their own."""
from functools import partial as bind

import numpy as np

from . import houses, materials as mat, nature, palette as c, stonework
from .model import Model
from .render import ISOMETRIC
from .tiled import Tile, Tileset
from .village_props import Builder, prop


def round_tower(m: Model, radius: float, height: float, colour: np.ndarray) -> None:
    m.drum((0, 0, 0), radius, height, mat.masonry(c.PALE_STONE, radius=radius))
    m.drum((0, 0, height - 9), radius + 2, 9, mat.COPING)
    m.drum((0, 0, height), radius + 5, radius * 2.6, mat.shingles(colour, radius), 0.3)
    for turn in (10, 80):
        with m.at(turn=turn):
            m.box((radius, 0, height - 28), (1.5, 4.5, 12), mat.IRON)
    with m.at((0, 0, height + radius * 2.6), scale=1.5):
        stonework.flag(m, 0)


def castle(m: Model) -> None:
    for turn in range(0, 360, 90):
        with m.at(turn=turn):
            with m.at((0, 48, 0), scale=0.8):
                stonework.wall(m)
            with m.at((48, 48, 0), turn=-turn):
                round_tower(m, 14, 62, c.BLUE)
    m.box((0, 0, 0), (92, 92, 2), mat.plain(c.PATH))
    with m.at((-6, -6, 0)):
        stonework.tower(m, 52, 112)
    m.box((0, 54, 0), (22, 3, 22), mat.TIMBER)
    m.rod((0, 50, 22), (0, 55.5, 22), 11, mat.TIMBER)


def hamlet(m: Model) -> None:
    for where, cover, swap in (((-42, -30, 0), mat.shingles(c.TERRACOTTA), False),
                               ((48, -26, 0), mat.shingles(c.SLATE), True), ((-8, 52, 0), mat.thatch(), False)):
        with m.at(where, swap=swap):
            houses.cottage(m, cover, c.TEAL)


def lighthouse(m: Model) -> None:
    with m.at(scale=2.6):
        nature.rock(m, 3)
    m.drum((0, 0, 0), 22, 140, mat.stripes(c.CREAM, c.RED, 28, 2), 13)
    m.drum((0, 0, 140), 19, 5, mat.IRON)
    m.drum((0, 0, 145), 11, 22, mat.LIT)
    m.drum((0, 0, 167), 16, 18, mat.plain(c.RED), 0.5)


def ship(m: Model) -> None:
    planes = [(x, y, -0.45, limit) for s in (-1, 1)
              for x, y, limit in ((0, s, 0.55), (1, s * 0.62, 0.55), (0.45, s, 0.62), (-1, s * 0.4, 0.7))]
    m.cut((0, 0, 0), (130, 46, 22), planes, mat.stripes(c.WOOD, c.DARK_WOOD * 1.25, 5.5, 2))
    m.cut((0, 0, 2), (119, 38, 20.5), planes, mat.planks(c.PALE_WOOD, 6))
    m.box((-44, 0, 20), (26, 34, 13), mat.planks())
    m.rod((55, 0, 20), (86, 0, 34), 1.8, mat.TIMBER)
    for x, top in ((-20, 118), (22, 98)):
        m.drum((x, 0, 20), 2, top - 20, mat.TIMBER)
        for z, width, height in ((40, 56, top * 0.34), (43 + top * 0.34, 40, top * 0.22)):
            with m.at((x, 0, z), turn=18):
                m.rod((2, -width / 2, height), (2, width / 2, height), 1.4, mat.TIMBER)
                for i in range(5):
                    with m.at((3 + 7 * np.sin((i + 0.5) * np.pi / 5), 0, height * (i + 0.5) / 5), pitch=(2 - i) * 14):
                        m.box((0, 0, -height / 7), (1, width, height / 3.5), mat.plain(c.CREAM * (1.5, 1.42, 1.25), 0))
        with m.at((x, 0, top), scale=1.4):
            stonework.flag(m, 0)


def distant(name: str, kind: str, build: Builder, zoom: float, footprint: float) -> Tile:
    tile = prop(name, kind, build, (footprint, footprint, 0), camera=ISOMETRIC * zoom, shadow=1.1, outline=0.35)
    tile.properties["solidHeight"] = tile.pivot[1]
    return tile


def tileset() -> Tileset:
    red = mat.shingles(c.TERRACOTTA)
    return Tileset("island_props", "Island props", [
        distant("castle", "castle", castle, 0.34, 0.9),
        distant("hamlet", "cottages", hamlet, 0.21, 0.8),
        distant("cottage", "cottage", bind(houses.cottage, cover=mat.thatch(), trim=c.TEAL), 0.25, 0.45),
        distant("farmhouse", "cottage", bind(houses.longhouse, cover=red, trim=c.BLUE), 0.25, 0.55),
        distant("tower", "tower", bind(round_tower, radius=19, height=92, colour=c.RED), 0.34, 0.3),
        distant("windmill", "windmill", houses.windmill, 0.36, 0.45),
        distant("lighthouse", "lighthouse", lighthouse, 0.36, 0.4),
        distant("ship", "ship", ship, 0.38, 0.7),
        distant("oak", "oak", bind(nature.oak, seed=1, detail=20), 0.3, 0.15),
        distant("pine", "pine", bind(nature.pine, seed=1), 0.3, 0.15),
        distant("rock", "rock", bind(nature.rock, seed=1), 0.55, 0.25),
    ])
