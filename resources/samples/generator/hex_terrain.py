"""Hex terrain: a painted slab, with modelled features standing on it."""
from random import Random

import numpy as np

from . import materials as mat, nature, palette as c
from .hexes import SEA_DROP, SIDE, Hex
from .model import Model
from .noise import Array, mix, mottle, noise, step
from .pictures import over, pixel_centres, with_alpha
from .render import render
from .tiled import Properties, Tile, Tileset, WangSet

HEADROOM = 28
KINDS: dict[str, tuple[Array, int, Properties]] = {
    "deep": (c.DEEP * 0.6 + c.WATER * 0.4, 3, {"blocked": True}),
    "sea": (c.WATER, 3, {"blocked": True}),
    "beach": (c.SAND, 3, {}),
    "plains": (c.GRASS * 0.6 + c.GRASS_LIGHT * 0.4, 3, {}),
    "field": (c.GRASS * 0.6 + c.GRASS_LIGHT * 0.4, 3, {}),
    "forest": (c.GRASS * 0.5 + c.GRASS_DARK * 0.5, 3, {"obstacleHeight": 28}),
    "hills": (c.GRASS, 3, {"groundHeight": 16}),
    "mountain": (c.GRASS * 0.5 + c.ROCK * 0.45, 3, {"blocked": True, "groundHeight": 32, "obstacleHeight": 24}),
    "snow": (c.SNOW * (0.92, 0.95, 0.97), 3, {}),
}


def top_face(kind: str, variant: int, x: Array, y: Array, depth: Array) -> Array:
    base, seed, inner = KINDS[kind][0], variant * 7 + len(kind), step(0, 0.25, depth)
    if kind in ("deep", "sea"):
        out = mix(base, c.SHALLOW, 0.07 * inner * (0.6 + noise(x / 13, y / 5, seed)) + 0.07 * step(0.04, 0, depth))
        rng = Random(seed)
        for _ in range(2 + variant):
            dx, dy = x - rng.uniform(-18, 18), y - rng.uniform(-15, 15)
            crest = step(1.1, 0.2, np.abs(dy + 0.9 * np.cos(dx * 0.7))) * step(8, 2, np.abs(dx))
            out = mix(out, c.FOAM, crest * inner * (0.4 if kind == "sea" else 0.2))
        return out
    rough = 0.5 if kind in ("beach", "snow") else 1
    tone = 0.05 * noise(x / 11, y / 7, seed) * inner + 0.04 * noise(x / 1.4, y / 1.2, seed + 1)
    out = base * (1 + rough * tone)[..., None]
    if kind == "beach":
        out = mix(out, c.PATH, 0.22 * inner * step(0.5, 1, np.sin(y * 0.9 + 3 * noise(x / 12, y / 12, seed))))
    if kind == "plains":
        out = mix(out, c.GRASS_DARK, 0.5 * inner * step(0.62, 0.9, noise(x / 1.3, y / 2.2, seed + 2)))
        out = mix(out, c.CREAM, inner * (variant == 2) * (noise(x / 1.2, y / 1.2, seed + 3) > 0.87))
    if kind == "field":
        rows = np.sin((y + x * (0.5 if variant == 1 else -0.5)) * 1.15) + 0.4 * noise(x, y, seed)
        low, high = ((c.STRAW * 0.8, c.GLOW), (c.GRASS_DARK, c.LIME * 1.08), (c.AMBER * 0.8, c.STRAW))[variant]
        out = mix(out, c.GRASS_DARK, step(0.08, 0.11, depth + 0.03 * noise(x / 2, y / 2)))
        out = mix(out, mix(low, high, step(-0.9, 0.5, rows)), step(0.14, 0.17, depth))
    # A bevel, bright towards the sun.
    return out * (1 + step(0.06, 0, depth) * (-0.045 - 0.09 * (x + y) / np.hypot(x, y) / 1.4))[..., None]


def slab(shape: Hex, kind: str, variant: int) -> Array:
    x, y = pixel_centres(shape.width, HEADROOM + shape.height + SIDE, (shape.width / 2, HEADROOM + shape.height / 2))
    wet = kind in ("deep", "sea")
    drop = SEA_DROP if wet else 0
    depth, base = shape.depth(x, y - drop), KINDS[kind][0]
    below = np.full(x.shape, np.inf)
    for down in range(SIDE, drop, -1):
        below[shape.depth(x, y - down) > 0] = down - drop
    inside = np.isfinite(below)
    below[~inside] = 0
    earth = c.DEEP * 0.85 if wet else c.PATH if kind == "beach" else c.EARTH * 1.2
    side = earth * (1 + 0.1 * noise(x / 6, below / 1.5, 3) + 0.07 * noise(x / 1.5, y / 2, 4) - below / 70)[..., None]
    side = mix(side, base * 0.85, below < 2.4 + 1.4 * noise(x / 2, 0 * y, variant))
    facet = np.sign(x) * (np.abs(x) > (shape.width / 4 if shape.first_edge else 0))
    side = side * (0.86 - 0.14 * facet)[..., None]
    return with_alpha(mix(side, top_face(kind, variant, x, y - drop, depth), depth > 0), inside | (depth > 0))


def spot(x: float, y: float) -> tuple[float, float, float]:
    """The ground point that is drawn at this pixel offset."""
    return y + x / 2, y - x / 2, 0


def peak(m: Model, rng: Random, x: float, y: float, width: float, height: float, snowline: float) -> None:
    planes = []
    for i in range(8):
        angle = (i + rng.uniform(-0.3, 0.3)) * np.pi / 4
        slope = rng.uniform(0.82, 1.05)
        planes.append((np.cos(angle), np.sin(angle), slope, slope * rng.uniform(0.98, 1.04)))
    m.cut(spot(x, y), (width, width, height), planes, mat.crag(snowline))


def small_tree(m: Model, rng: Random, conifer: bool, colour: Array) -> None:
    m.drum((0, 0, 0), 1, 7, mat.TIMBER)
    leaves = mat.foliage(colour, 2, 22)
    for i in range(4 if conifer else 16):
        if conifer:
            m.drum((0, 0, 4 + i * 4.4), 6 - i * 1.2, 9, leaves, 0.1)
        else:
            out = nature.scatter(rng)
            m.ball(out * (3.3, 3.3, 4.4) + (0, 0, 12), rng.uniform(2.4, 3.4), leaves).facing = out


def turf(p: Array, n: Array) -> Array:
    """Dry and pale on the tops, lush on the slopes that face away from the sun."""
    out = mix(c.GRASS * 0.95, c.GRASS_LIGHT * (1.08, 0.98, 1), step(1, 17, p[:, 2] + 2 * mottle(p, 4)))
    return mix(out, c.GRASS_DARK, 0.5 * step(0, 0.9, n[:, 0] - n[:, 1])) * (1 + 0.06 * mottle(p, 1.3))[:, None]


def features(shape: Hex, kind: str, variant: int) -> Model:
    m, rng, flip = Model(), Random(variant + len(kind)), -1 if variant == 1 else 1
    if kind == "forest" or (kind == "snow" and variant == 1):
        ring = [shape.direction(i + rng.uniform(0.35, 0.65)) * shape.radii * 0.62 for i in range(6)]
        for i, (x, y) in enumerate((ring + [np.array([-6, 2]), np.array([7, -2])])[::1 if kind == "forest" else 3]):
            conifer = variant == 1 or (variant == 2 and i % 2 == 0)
            colour = c.NEEDLE if conifer else c.AMBER if (variant, i) == (2, 3) else c.LEAF
            with m.at(spot(x, y + 3), scale=rng.uniform(0.95, 1.2)):
                small_tree(m, rng, conifer, colour * rng.uniform(0.92, 1.1))
    elif kind == "hills":
        for x, y, radius, height in ((-3, -5, 20.5, 18), (10, 6, 15.5, 12), (-9, 10, 15.5, 10)):
            m.mound(spot(x * flip, y), radius, height - variant, mat.Material(turf))
        if variant == 2:
            nature.boulder(m, rng, spot(10, 14), (8, 7, 7))
    elif kind == "mountain":
        tall = (46, 40, 52)[variant]
        for x, y, width, height in ((-2, -2, 41, tall), (14, 3, 24, 29), (-15, 5, 22, 23), (3, 11, 21, 17)):
            peak(m, rng, x * flip, y, width, height, 25 + 6 * (variant == 1))
    elif kind == "snow":
        for x, y, width, height in ((-6, -3, 16, 12), (10, 7, 13, 8))[:2 - variant // 2]:
            m.mound(spot(x, y), width, height, mat.plain(c.SNOW * (0.86, 0.92, 0.97), 0.02))
    elif kind == "beach" and variant == 2:
        nature.boulder(m, rng, spot(-13, 6), (7, 6, 6))
        nature.boulder(m, rng, spot(-7, 10), (4, 4, 3))
    return m


def terrains(tiles: list[Tile]) -> WangSet:
    """Each cell has one terrain, and a cost of 0 here is left unsaid. The coast is laid by a rule, not by fringes."""
    lands = {"deep": ("Deep water", "#27648c", 0), "sea": ("Sea", "#3f9fb8", 0), "beach": ("Beach", "#eed9a0", 0),
             "plains": ("Plains", "#82ad48", 0), "field": ("Field", "#d8b04a", 0), "forest": ("Forest", "#3c7040", 2),
             "hills": ("Hills", "#9aa050", 2), "mountain": ("Mountain", "#8c8478", 0), "snow": ("Snow", "#f0f4fa", 3)}
    wangset = WangSet("Land", "edge", [], {}, {"terrace.hexEdges": True, "terrace.use": "fringes"})
    for kind, (name, colour, cost) in lands.items():
        ids = [index for index, tile in enumerate(tiles) if tile.kind == kind]
        wangset.colours.append((name, colour, ids[0]))
        wangset.colour_properties[name] = {"terrace.wholeTiles": ",".join(map(str, ids))}
        if cost:
            wangset.colour_properties[name]["terrace.cost"] = cost
    return wangset


def tileset(shape: Hex) -> Tileset:
    tiles, pivot = [], (shape.width // 2, HEADROOM + shape.height // 2)
    for kind, (_, count, properties) in KINDS.items():
        for variant in range(count):
            picture, model = slab(shape, kind, variant), features(shape, kind, variant)
            if model.parts:
                soft = kind == "hills" or (kind == "snow" and variant != 1)
                standing = render(model, frame=(shape.width, len(picture), *pivot),
                                  shadow=0 if soft else 1.3, outline=0 if soft else 0.35).picture
                standing[(picture[..., 3] == 0) & (standing[..., 3] < 0.4)] = 0  # Shadows stay on the slab.
                picture = over(standing, picture)
            tiles.append(Tile(kind, picture, pivot, properties, name=f"{kind}_{variant}"))
    return Tileset(f"island_{shape.name}", f"Island terrain ({shape.name})", tiles, 9, SIDE, [terrains(tiles)])
