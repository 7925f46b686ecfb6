"""Roads, rivers and coast foam for every set of hex edges. Bit n of a mask is edge n."""
from itertools import combinations

import numpy as np

from . import palette as c
from .hexes import APOTHEM, SEA_DROP, Hex
from .noise import Array, distance_to_line, mix, noise, step
from .pictures import over, pixel_centres, with_alpha
from .tiled import Tile, Tileset, WangSet

WAYS = (("Road", "#cfa872"), ("River", "#3f9fb8"), ("Coast", "#f0fbf2"))


def distance_to_way(shape: Hex, edges: list[int], x: Array, y: Array) -> Array:
    """Ways curve through the middle and cross each edge at a right angle."""
    u, v = shape.regular(x, y)
    ends = [shape.direction(edge) * APOTHEM for edge in edges]
    if len(ends) == 1:
        return np.minimum(distance_to_line(u, v, [(0, 0), ends[0] * 1.2]), np.hypot(u, v) - 0.08)
    t = np.linspace(0, 1, 9)[:, None]
    pairs = [(a, b) for a, b in combinations(ends, 2) if len(ends) == 2 or a @ b < 0]
    return np.min([distance_to_line(u, v, [a * 1.2, *(a * (1 - t) ** 2 + b * t ** 2), b * 1.2])
                   for a, b in pairs], axis=0)


def way(shape: Hex, river: bool, edges: list[int], x: Array, y: Array) -> Array:
    depth = shape.depth(x, y)
    wobble = 0.035 * noise(x / 6, y / 5, sum(edges)) * step(0, 0.2, depth)
    away = distance_to_way(shape, edges, x, y) + wobble
    if river:
        colour = mix(c.WATER, c.SHALLOW, step(0.04, 0.19, away))
        colour = mix(colour, c.FOAM, 0.6 * step(0.6, 0.9, noise(x / 4, y / 1.1, 5)))
        colour = mix(colour, c.EARTH, 0.8 * step(0.17, 0.21, distance_to_way(shape, edges, x, y - 1.5) + wobble))
        out = over(with_alpha(colour, step(0.21, 0.18, away)), with_alpha(c.SAND, 0.8 * step(0.27, 0.22, away)))
    else:
        colour = mix(c.SAND * 0.96, c.PATH, step(0, 0.12, away)) * (1 + 0.05 * noise(x / 1.3, y, 2))[..., None]
        out = over(with_alpha(colour, step(0.14, 0.11, away)), with_alpha(c.EARTH, 0.55 * step(0.18, 0.13, away)))
    out[..., 3] *= depth > 0
    return out


def coast(shape: Hex, edges: list[int], x: Array, y: Array) -> Array:
    u, v = shape.regular(x, y - SEA_DROP)
    away = np.min([distance_to_line(u, v, [shape.direction(edge - 0.5), shape.direction(edge + 0.5)])
                   for edge in edges], axis=0)
    depth = shape.depth(x, y - SEA_DROP)
    ragged = away + 0.04 * noise(x / 4, y / 3, 1)
    swell = step(0.04, 0.01, np.abs(ragged - 0.28)) * step(-0.5, 0.3, noise(x / 7, y / 5, 2))
    out = over(with_alpha(c.FOAM, 0.92 * step(0.14, 0.08, ragged) + 0.5 * swell),
               with_alpha(c.SHALLOW, 0.85 * step(0.75, 0.1, away)))
    out[..., 3] *= depth > 0
    for edge in edges:  # Land in front stands higher and hides the water's edge.
        out[..., 3] *= shape.depth(x, y, shape.direction(edge) * 2 * APOTHEM) < 0
    return out


def tileset(shape: Hex) -> Tileset:
    pivot = (shape.width // 2, shape.height // 2)
    x, y = pixel_centres(shape.width, shape.height + SEA_DROP, pivot)
    tiles: list[Tile] = []
    wangsets = []
    for name, colour in WAYS:
        wang = {}
        for mask in range(1, 64):
            edges = [edge for edge in range(6) if mask >> edge & 1]
            picture = coast(shape, edges, x, y) if name == "Coast" else way(shape, name == "River", edges, x, y)
            wang[len(tiles)] = [mask >> edge & 1 for edge in range(8)]
            tiles.append(Tile(name.lower(), picture, pivot, name=f"{name.lower()}_{mask}"))
        wangsets.append(WangSet(name, "edge", [(name, colour, min(wang) + 8)], wang, {"terrace.hexEdges": True},
                                {"Road": {"terrace.cost": 0.5}}))
    return Tileset(f"island_{shape.name}_ways", f"Island ways ({shape.name})", tiles, 9, SEA_DROP, wangsets)
