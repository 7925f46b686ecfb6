"""Builds village.tmx from the plan, and checks that solids and routes keep clear of each other."""
import json
from dataclasses import dataclass
from itertools import combinations, product
from random import Random

import numpy as np

from . import home, village_plan as plan
from .meadow import GRASS, PATH, SAND, WATER
from .noise import Array, distance_to_line, noise
from .tiled import Map, Tileset, characters

Cells = dict[tuple[int, int], int]
CELLS = list(product(range(plan.SIZE), repeat=2))

VILLAGERS = ("villager_a", "villager_b", "villager_c")
LAYERS = ("Walls", "Houses", "Upper floor", "Bridges", "Market", "Farm", "Trees", *home.LAYERS)
FLOORS = {"Upper floor": 1, home.UPSTAIRS: 1, home.ROOF: 2}
STEP = 16  # The most pixels that a walker climbs at once.


@dataclass
class Placed:
    layer: str
    name: str
    x: float
    y: float
    z: float
    size: tuple[float, ...]
    walkable: bool = False
    stated_parts: str = ""  # The tile's solidParts.

    @property
    def top(self) -> float:
        return self.z + self.size[2]

    def parts(self) -> list["Placed"]:
        """The boxes of its solid. A wedge counts as its box."""
        if not self.stated_parts:
            return [self]
        left, back = self.x - self.size[0] / 2, self.y - self.size[1] / 2
        return [Placed(self.layer, self.name, left + part["x"] + part["sizeX"] / 2,
                       back + part["y"] + part["sizeY"] / 2, self.z + part["z"],
                       (part["sizeX"], part["sizeY"], part["height"]), part.get("walkable", False))
                for part in json.loads(self.stated_parts)]

    def meets(self, other: "Placed", gap: float = 0) -> bool:
        return (abs(self.x - other.x) < (self.size[0] + other.size[0]) / 2 + gap - 1e-6
                and abs(self.y - other.y) < (self.size[1] + other.size[1]) / 2 + gap - 1e-6
                and self.z < other.top and other.z < self.top)


def place(props: Tileset, layer: str, name: str, x: float, y: float, z: float = 0) -> Placed:
    solid = props.tiles[props.find(name)].properties
    size = tuple(solid[key] for key in ("footprintX", "footprintY", "solidHeight"))
    x, y = round(x * 16) / 16, round(y * 16) / 16  # Sixteenths are whole pixels.
    return Placed(layer, name, x, y, z, size, solid.get("walkable", False), solid.get("solidParts", ""))


def corners() -> Array:
    """The terrain at each cell corner, as [x, y]."""
    x, y = np.mgrid[:plan.SIZE + 1, :plan.SIZE + 1]
    out = np.full(x.shape, GRASS)
    river = distance_to_line(x, y, plan.RIVER)
    for line, reach in plan.ROADS:
        out[(distance_to_line(x, y, line) <= reach) & (river > 2.6)] = PATH
    out[river < 1.55] = WATER
    cove = np.hypot(x - plan.COVE[0], y - plan.COVE[1]) + 0.5 * noise(x / 3, y / 3, 2)
    out[cove < 7.6] = SAND
    out[cove < 5] = WATER
    return out


def ground(meadow: Tileset, terrain: Array, rng: Random) -> Cells:
    cells = {}
    for x, y in product(range(terrain.shape[0] - 1), range(terrain.shape[1] - 1)):
        wanted = [terrain[x + 1, y], terrain[x + 1, y + 1], terrain[x, y + 1], terrain[x, y]]
        fits = [tile for tile, wangid in meadow.wangsets[0].tiles.items() if wangid[1::2] == wanted]
        if not fits:
            raise ValueError(f"No ground tile fits cell {x}, {y}")
        cells[x, y] = rng.choices(fits, [meadow.tiles[tile].probability for tile in fits])[0]
    return cells


def fence_cells() -> Cells:
    posts = {(x, y) for x, y in CELLS for left, top, right, bottom in plan.PENS
             if left <= x <= right and top <= y <= bottom and (x in (left, right) or y in (top, bottom))}
    posts -= set(plan.PEN_GATES)
    arms = ((0, -1), (1, 0), (0, 1), (-1, 0))
    return {(x, y): sum(1 << bit for bit, (dx, dy) in enumerate(arms) if (x + dx, y + dy) in posts) - 1
            for x, y in sorted(posts)}


def bridges(props: Tileset) -> list[Placed]:
    x, y = plan.BRIDGE
    pieces = [("crossing", *plan.CROSSING, 0), ("bridge_deck", x, y, 80), ("bridge_arch", x, y, 56)]
    for side in (-1, 1):
        pieces += [("bridge_pier", x + side * 1.75, y, 0), ("bridge_railing", x, y + side * 7 / 16, 88)]
        pieces += [(f"step_{80 - 8 * i}", x + side * (2.25 + i / 2), y, 0) for i in range(10)]
    return [place(props, "Bridges", *piece) for piece in pieces]


def walkers(solids: list[Placed]) -> list[Placed]:
    """A person's solid at close steps along every route, on the floors that it climbs, from above its ankles."""
    out = []
    floors = [solid for solid in solids if solid.walkable]
    for name, line in plan.ROUTES.items():
        z = 0.0
        for x, y in np.vstack([np.linspace(a, b, 40) for a, b in zip(line, line[1:])]):
            column = Placed("Routes", name, x, y, 0, (0.01, 0.01, z + STEP))
            z = max((floor.top for floor in floors if floor.meets(column) and floor.top <= column.top), default=0)
            out.append(Placed("Routes", name, x, y, z + 8, (0.4, 0.4, 40)))
    return out


def wilds(props: Tileset, terrain: Array, taken: list[Placed], rng: Random) -> list[Placed]:
    """Woods round the rim, undergrowth between the houses, and reeds on the banks."""
    out: list[Placed] = []
    trees = ["oak", "oak", "oak_small", "oak_small", "birch", "maple"]
    small = ["bush", "bush", "bush_roses", "flowers", "flowers", "rock", "rock_small"]
    for _ in range(1500):
        x, y = rng.uniform(0.4, plan.SIZE - 0.4), rng.uniform(0.4, plan.SIZE - 0.4)
        under = set(terrain[int(x):int(x) + 2, int(y):int(y) + 2].flat)
        if any(left < x < right + 1 and top < y < bottom + 1 for left, top, right, bottom in plan.PENS):
            continue
        if under == {GRASS, WATER} and rng.random() < 0.3:
            name, gap = rng.choice(["reeds", "reeds", "reeds", "rock_small"]), 0.4
        elif under == {SAND} and rng.random() < 0.2:
            name, gap = rng.choice(["rock", "rock_small"]), 1
        elif under != {GRASS}:
            continue
        elif (y < 2.5 and x > 15.5) or (x < 2.5 and y > 10.5) or min(x, y) < 0.8:
            name, gap = rng.choice(["pine", "pine", "pine_small", "oak", "birch"]), 0.55
        elif y > 31 and (x < 4 or 16 < x < 25):
            name, gap = rng.choice(trees), 0.8
        elif rng.random() < 0.36:
            name, gap = rng.choice(small), 0.3
        else:
            continue
        new = place(props, "Trees", name, x, y)
        if not any(new.meets(other, gap) for other in taken + out):
            out.append(new)
    return out


def write(meadow: Tileset, fences: Tileset, props: Tileset, house: Tileset) -> None:
    rng, terrain, rails = Random(7), corners(), fence_cells()
    placed = [place(props, layer, name, x, y) for layer, names in plan.PROPS.items()
              for name, points in names.items() for x, y in points]
    placed += [place(props, *raised) for raised in plan.RAISED] + bridges(props)
    placed += [place(house, *piece) for piece in home.pieces(*plan.HOME)]
    fixed = [part for item in placed for part in item.parts()]
    fixed += [Placed("Fences", "fence", x + 0.5, y + 0.5, 0, tuple(fences.tiles[tile].properties.values()))
              for (x, y), tile in rails.items()]
    people = walkers(fixed)
    clashes = {f"{a.name} at {a.x}, {a.y} meets {b.name}"
               for a, b in [*combinations(fixed, 2), *product(fixed, people)] if a.meets(b)}
    if clashes:
        raise ValueError("; ".join(sorted(clashes)))
    placed += wilds(props, terrain, fixed + people, rng)

    tmx = Map(plan.SIZE, [meadow, fences, props, house], properties=characters("hero", *VILLAGERS),
              orientation="isometric", tilewidth=64, tileheight=32)
    tmx.tile_layer("Ground", "ground", meadow, ground(meadow, terrain, rng))
    tmx.tile_layer("Fences", "sorted", fences, rails)
    for name in LAYERS:
        floor = {"terrace.floor": FLOORS[name]} if name in FLOORS else {}
        tileset = house if name in home.LAYERS else props
        layer = tmx.layer("objectgroup", name, {"terrace.role": "sorted", **floor}, draworder="index")
        for item in sorted((p for p in placed if p.layer == name), key=lambda p: (p.x + p.y, p.z)):
            tmx.stand_prop(layer, tileset, item.name, item.x, item.y, item.z)
    folk = tmx.layer("objectgroup", "Villagers", {"terrace.role": "sorted"})
    for index, (name, line) in enumerate(plan.ROUTES.items()):
        tmx.add_actor(folk, name, VILLAGERS[index % 3], [(round(x * 32), round(y * 32)) for x, y in line],
                      speed=0.8 + index % 4 * 0.15)
    deck = 88  # A raised point is written where it is drawn, which is that much further back along both axes.
    tmx.add_actor(folk, "Lookout", VILLAGERS[0], [(224 - deck, 816 - deck)], elevation=deck, direction=45, pace=3,
                  speed=0.7)
    tmx.add_actor(folk, "Archer", VILLAGERS[1], [(368, 240)], direction=315, clip="shoot")
    tmx.add_actor(folk, "Player", "hero", [(plan.START[0] * 32, plan.START[1] * 32)], actorRole="player")
    tmx.write("village.tmx")
