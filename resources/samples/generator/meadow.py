"""Isometric ground. Everything near a tile's outline repeats from cell to cell, so tiles meet without a seam."""
from itertools import product
from random import Random

import numpy as np

from . import palette as c
from .noise import Array, mix, noise, step
from .pictures import pixel_centres, with_alpha
from .tiled import Tile, Tileset, WangSet

GRASS, PATH, SAND, WATER = 1, 2, 3, 4
NAMES = {GRASS: "grass", PATH: "path", SAND: "sand", WATER: "water"}
PAIRS = ((GRASS, PATH), (GRASS, SAND), (SAND, WATER), (GRASS, WATER))
X, Y = pixel_centres(64, 32, (32, 0))
U, V = Y / 32 + X / 64, Y / 32 - X / 64
INSIDE = (U > 0) & (U < 1) & (V > 0) & (V < 1)
MIDDLE = step(0, 0.25, np.minimum(np.minimum(U, 1 - U), np.minimum(V, 1 - V)))


def grain(cells: int, seed: int, variant: int = 0, drop: float = 0) -> Array:
    """Noise that differs between variants only away from the outline."""
    u, v = (U - drop / 32) * cells, (V - drop / 32) * cells
    shared = noise(u, v, seed, cells)
    return shared * (1 - MIDDLE) + noise(u, v, seed + 31 * variant, cells) * MIDDLE


def spots(rng: Random, count: int, margin: float) -> list[tuple[int, int]]:
    cells = [(rng.uniform(margin, 1 - margin), rng.uniform(margin, 1 - margin)) for _ in range(count)]
    return [(int(32 + (u - v) * 32), int((u + v) * 16)) for u, v in cells]


def grass(variant: int, flowers: Array | None = None) -> Array:
    rng = Random(variant)
    tone = 0.2 * grain(3, 1, variant) + 0.16 * grain(9, 2, variant) + 0.2 * grain(26, 3, variant)
    out = mix(mix(c.GRASS, c.GRASS_LIGHT, np.maximum(tone, 0)), c.GRASS_DARK, np.maximum(-tone, 0))
    for x, y in spots(rng, 12, 0.1):
        strength = rng.uniform(0.25, 0.7)
        out[y, x - 1:x + 2] = mix(out[y, x], c.GRASS_DARK, strength)
        for dx, length in ((-2, 1), (0, 3), (2, 2)):
            out[y - length:y, x + dx] = mix(out[y - 1, x + dx], c.GRASS_LIGHT, strength + 0.15)
    if flowers is not None:
        for x, y in spots(rng, 6, 0.2):
            out[y + 2, x:x + 2] = c.GRASS_DARK
            out[y, x - 1:x + 2] = out[y - 1:y + 2, x] = flowers
            out[y, x] = c.GOLD
    return out


def soil(colour: Array, variant: int, pebbles: int) -> Array:
    rng = Random(variant + 50)
    out = colour * (1 + 0.022 * grain(4, 5, variant) + 0.03 * grain(24, 6, variant))[..., None]
    for x, y in spots(rng, pebbles, 0.14):
        width = rng.randint(2, 4)
        out[y + 1, x:x + width + 1] = colour * 0.84
        out[y - width // 4:y + 1, x:x + width] = mix(colour, c.PLASTER, rng.uniform(0.25, 0.65))
    return out


def water(variant: int, frame: int = 0) -> Array:
    rng = Random(variant + 90)
    caustics = step(0.16, 0, np.abs(grain(4, 9, variant)))
    out = mix(c.WATER, c.SHALLOW, 0.1 + 0.05 * grain(3, 8, variant) + 0.13 * caustics)
    for i, (x, y) in enumerate(spots(rng, 4, 0.24)):
        phase = (frame + i) % 4
        ripple = step((3, 6, 7, 4)[phase], 1, np.abs(X + 33 - x - phase)) * (Y == y + 0.5)
        out = mix(out, c.FOAM, ripple * (0.2, 0.5, 0.65, 0.3)[phase])
    return out


def surface(terrain: int, variant: int) -> Array:
    if terrain in (PATH, SAND):
        return soil(c.PATH, variant, 7) if terrain == PATH else soil(c.SAND, variant, 2)
    return grass(variant) if terrain == GRASS else water(variant)


def share(corners: tuple[int, ...], variant: int, drop: float = 0) -> Array:
    """Positive where the marked corners (top, right, bottom, left) win; `drop` moves it down in pixels."""
    u, v = (0.5 * (t + step(0, 1, t)) for t in (np.clip(U - drop / 32, 0, 1), np.clip(V - drop / 32, 0, 1)))
    top, right, bottom, left = corners
    level = (top * (1 - u) + right * u) * (1 - v) + (left * (1 - u) + bottom * u) * v
    return level - 0.5 + 0.085 * grain(3, 11, variant, drop) + 0.04 * grain(8, 12, variant, drop)


def transition(first: int, second: int, corners: tuple[int, ...], variant: int) -> Array:
    land, low, level = surface(first, variant), surface(second, variant), share(corners, variant)
    if second != WATER:
        level = level + 0.07 * grain(22, 13)
        low = mix(low, c.EARTH, 0.32 * step(0.14, -0.04, share(corners, variant, 1.5)))
        land = mix(land, c.GRASS_LIGHT, 0.5 * step(-0.25, 0, level))
        return mix(land, low, step(-0.025, 0.025, level))
    shore = np.minimum(level + 0.03, share(corners, variant, 5)) if first == GRASS else level
    low = mix(low, c.SHALLOW, 0.85 * step(0.42, 0, shore))
    low = mix(low, c.FOAM, 0.8 * step(0.085, 0.03, shore) + 0.3 * step(0.03, 0, np.abs(shore - 0.19)))
    if first == GRASS:
        bank = c.EARTH * (0.75 + 0.35 * step(-0.02, 0.14, level) + 0.12 * grain(18, 14))[..., None]
        low = mix(low, bank, step(0.015, -0.015, shore))
        land = mix(land, c.GRASS_LIGHT, 0.6 * step(-0.16, 0, level))
    else:
        land = mix(land, c.PATH, 0.7 * step(-0.22, 0, level))
    return mix(land, low, step(-0.015, 0.015, level))


def tileset() -> Tileset:
    tiles: list[Tile] = []
    wang: dict[int, list[int]] = {}

    def add(kind: str, colour: Array, corners: list[int] | None, probability: float = 1) -> Tile:
        if corners:
            top, right, bottom, left = corners
            wang[len(tiles)] = [0, right, 0, bottom, 0, left, 0, top]
        wet = not corners or corners.count(WATER) >= 3
        tiles.append(Tile(kind, with_alpha(colour, INSIDE), (32, 16), {"blocked": True} if wet else {}, probability))
        return tiles[-1]

    for variant in range(6):
        add("grass", grass(variant), [GRASS] * 4)
    for variant, petals in enumerate((c.CREAM, c.GLOW, c.PINK)):
        add("flowery grass", grass(variant + 6, petals), [GRASS] * 4, 0.18)
    for terrain, count in ((PATH, 4), (SAND, 3)):
        for variant in range(count):
            add(NAMES[terrain], surface(terrain, variant), [terrain] * 4)
    for variant in range(4):
        frames = [len(tiles) + frame for frame in range(4)]
        add("water", water(variant), [WATER] * 4).frames = frames
        for frame in range(1, 4):
            add("water frame", water(variant, frame), None)
    for first, second in PAIRS:
        for marks in list(product((0, 1), repeat=4))[1:-1]:
            add(f"{NAMES[first]} and {NAMES[second]}", transition(first, second, marks, len(tiles)),
                [second if mark else first for mark in marks])
    colours = [("Grass", "#82ad48", 0), ("Path", "#cfa872", 9), ("Sand", "#eed9a0", 13), ("Water", "#3f9fb8", 16)]
    return Tileset("meadow", "Meadow", tiles, 8, 0, [WangSet("Meadow", "corner", colours, wang)])
