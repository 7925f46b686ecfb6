"""The village's standing things, with their solids."""
from functools import partial as bind
from typing import Any, Callable

from . import furniture, houses, materials as mat, nature, palette as c, stonework
from .model import Model
from .render import render, trim, Sprite
from .tiled import Tile, Tileset, WangSet

Builder = Callable[[Model], None]


def prop(name: str, kind: str, build: Builder, solid: tuple[float, float, float], scale: float = 1,
         walkable: bool = False, hard: bool = False, **look: Any) -> Tile:
    """`solid` is the footprint in cells and the height in pixels; `hard` leaves no soft outline."""
    model = Model()
    with model.at(scale=scale):
        build(model)
    sprite = render(model, **look)
    if hard:
        sprite.picture[..., 3] = sprite.picture[..., 3] > 0.5
        sprite = trim(Sprite(sprite.picture, sprite.pivot))
    properties: dict[str, Any] = dict(zip(("footprintX", "footprintY", "solidHeight"), solid))
    if walkable:
        properties["walkable"] = True
    return Tile(kind, sprite.picture, sprite.pivot, properties, name=name)


def plants() -> list[Tile]:
    return [
        prop("oak", "oak", bind(nature.oak, seed=1), (0.4, 0.4, 104), 1.12),
        prop("oak_small", "oak", bind(nature.oak, seed=5, colour=c.LEAF * (1.12, 1.05, 1)), (0.4, 0.4, 86), 0.92),
        prop("maple", "maple", bind(nature.oak, seed=3, colour=c.AMBER * 0.95), (0.4, 0.4, 94)),
        prop("cherry", "cherry", bind(nature.oak, seed=8, colour=c.PINK * (0.96, 0.98, 1.02)), (0.4, 0.4, 84), 0.9),
        prop("apple", "apple tree", bind(nature.oak, seed=4, fruit=c.RED * 1.1), (0.3, 0.3, 70), 0.75),
        prop("pine", "pine", bind(nature.pine, seed=1), (0.4, 0.4, 120), 1.1),
        prop("pine_small", "pine", bind(nature.pine, seed=2), (0.4, 0.4, 88), 0.8),
        prop("birch", "birch", bind(nature.birch, seed=1), (0.3, 0.3, 96)),
        prop("bush", "bush", bind(nature.bush, seed=1), (0.6, 0.6, 20)),
        prop("bush_roses", "bush", bind(nature.bush, seed=2, fruit=c.PINK), (0.6, 0.6, 20)),
        prop("rock", "rock", bind(nature.rock, seed=1), (0.7, 0.7, 18)),
        prop("rock_small", "rock", bind(nature.rock, seed=6), (0.4, 0.4, 10), 0.55),
        prop("flowers", "flowers", lambda m: nature.stalks(
            m, 1, c.LEAF, [c.RED, c.GOLD, c.CREAM, c.PLUM * 1.3], 12, 6, 16, (1.6, 1.6, 1.4)), (0.4, 0.4, 13),
            outline=0.2),
        prop("reeds", "reeds", lambda m: nature.stalks(m, 2, c.LEAF, [c.EARTH], 24, 4.5, 11, (0.9, 0.9, 3)),
             (0.3, 0.3, 26), outline=0.2),
        prop("wheat", "wheat", lambda m: nature.stalks(
            m, 3, c.STRAW * 0.95, [c.STRAW * 1.1, c.GLOW], 20, 14, 130, (0.9, 0.9, 2.8)), (1, 1, 22), outline=0.1),
        prop("cabbages", "cabbages", bind(nature.bed, pumpkins=False), (1, 1, 9), outline=0.2),
        prop("pumpkins", "pumpkins", bind(nature.bed, pumpkins=True), (1, 1, 10), outline=0.2),
    ]


def buildings() -> list[Tile]:
    red, slate = mat.shingles(c.TERRACOTTA), mat.shingles(c.SLATE)
    return [
        prop("cottage", "house", bind(houses.cottage, cover=mat.thatch(), trim=c.TEAL), (2, 2, 88)),
        prop("cottage_red", "house", bind(houses.cottage, cover=red, trim=c.BLUE), (2, 2, 88)),
        prop("hall", "house", bind(houses.longhouse, cover=slate, trim=c.RED, stone=True), (3, 2, 92)),
        prop("farmhouse", "house", bind(houses.longhouse, cover=red, trim=c.TEAL, swap=True), (2, 3, 92)),
        prop("inn_lower", "lower storey", houses.inn_lower, (3, 2, houses.STOREY)),
        prop("inn_upper", "upper storey", houses.inn_upper, (3, 2, 82), shadow=0),
        prop("windmill", "windmill", houses.windmill, (2, 2, 128)),
        prop("wall_x", "wall", stonework.wall, (4, 0.5, 52), outline=0),
        prop("wall_y", "wall", bind(stonework.wall, swap=True), (0.5, 4, 52), outline=0),
        prop("turret", "turret", bind(stonework.tower, side=32, height=76), (1, 1, 104)),
        prop("gate_tower", "gate tower", bind(stonework.tower, side=48, height=108), (1.5, 1.5, 150)),
        prop("gate_lintel", "gate lintel", stonework.lintel, (2, 1, 36), shadow=0, outline=0),
    ]


def bridges() -> list[Tile]:
    return [
        prop("bridge_deck", "bridge deck", bind(stonework.block, length=128, height=8), (4, 1, 8), walkable=True,
             shadow=0, outline=0),
        prop("bridge_pier", "bridge pier", bind(stonework.block, length=16, height=80), (0.5, 1, 80), outline=0),
        prop("bridge_arch", "bridge arch", stonework.bridge_arch, (3, 1, 24), shadow=0, outline=0),
        prop("bridge_railing", "bridge railing", stonework.railing, (4, 0.125, 16), shadow=0, outline=0.3),
        *(prop(f"step_{height}", "step", bind(stonework.block, length=16, height=height), (0.5, 1, height),
               walkable=True, outline=0, shadow=1) for height in range(8, 81, 8)),
        prop("crossing", "river crossing", stonework.crossing, (6, 2, 4), walkable=True),
    ]


def things() -> list[Tile]:
    fruit, greens = [c.RED, c.GOLD, c.LIME], [c.AMBER, c.LEAF, c.PLUM]
    bare: dict[str, Any] = dict(shadow=0, outline=0, hard=True, occlusion=False)
    return [
        prop("glass_pane", "glass pane", furniture.glass_pane, (2, 0.125, 56), shadow=0, outline=0, occlusion=False),
        prop("well", "well", furniture.well, (1, 1, 60)),
        prop("stall_red", "stall", bind(furniture.stall, colour=c.RED, goods=fruit), (1.5, 1, 56)),
        prop("stall_gold", "stall", bind(furniture.stall, colour=c.AMBER, goods=greens), (1.5, 1, 56)),
        prop("stall_blue", "stall", bind(furniture.stall, colour=c.BLUE, goods=greens, swap=True), (1, 1.5, 56)),
        prop("barrel", "barrel", furniture.barrel, (0.45, 0.45, 21)),
        prop("crate", "crate", furniture.crate, (0.5, 0.5, 16)),
        prop("lamp", "lamp post", furniture.lamp, (0.25, 0.25, 64), outline=0.2),
        prop("hay", "hay", furniture.haystack, (0.85, 0.85, 34)),
        prop("cart", "cart", furniture.cart, (1.4, 0.75, 28)),
        prop("bench", "bench", furniture.bench, (1, 0.4, 22)),
        prop("logs", "logs", furniture.logs, (0.7, 0.7, 20)),
        prop("signpost", "signpost", furniture.signpost, (0.2, 0.2, 38)),
        prop("sheep_x", "sheep", bind(furniture.sheep, turn=0), (0.65, 0.4, 19)),
        prop("sheep_y", "sheep", bind(furniture.sheep, turn=90), (0.4, 0.65, 19)),
        prop("post", "post", stonework.post, (0.5, 0.5, 48)),
        prop("cube", "cube", lambda m: m.box((0, 0, 0), (32, 32, 32), mat.masonry(moss=0)), (1, 1, 32), **bare),
        prop("beam_red", "beam", bind(stonework.beam, size=(32, 64, 32), colour=c.RED), (1, 2, 32), **bare),
        prop("beam_blue", "beam", bind(stonework.beam, size=(64, 32, 32), colour=c.BLUE), (2, 1, 32), **bare),
        prop("beam_gold", "beam", bind(stonework.beam, size=(32, 32, 64), colour=c.GOLD), (1, 1, 64), **bare),
    ]


def tileset() -> Tileset:
    return Tileset("village_props", "Village props", plants() + buildings() + bridges() + things())


def fences() -> Tileset:
    """Tile n has the edge mask n + 1."""
    masks = range(1, 16)
    tiles = [prop("", "fence", bind(furniture.fence, mask=mask),
                  (1 if mask & 10 else 0.15, 1 if mask & 5 else 0.15, 20), frame=(64, 48, 32, 32), shadow=1,
                  outline=0.25) for mask in masks]
    wang = {mask - 1: [n for bit in range(4) for n in (mask >> bit & 1, 0)] for mask in masks}
    return Tileset("fences", "Fences", tiles, 5, 0, [WangSet("Fence", "edge", [("Fence", "#a9743f", 9)], wang)])
