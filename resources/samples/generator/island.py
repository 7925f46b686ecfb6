"""Builds island.tmx: pointy hexes, odd rows shifted right."""
import heapq
from random import Random

from .tiled import Map, Tileset, characters

Cell = tuple[int, int]

# Water next to land becomes shallow sea by itself.
LETTERS = {".": "deep", "b": "beach", "p": "plains", "w": "field", "f": "forest", "h": "hills", "M": "mountain",
           "s": "snow"}
ROWS = """
..........................
..........................
..........bbpp......bb....
.......bbppfffpb...bpfb...
.....bbpffffhhfpb...bpb...
....bpfffhhMMhhfpb........
...bpffhhMMsMMhffpbb......
...bpffhMMsssMMhfffpb.....
..bppfhhMMMsMMhhfffppb....
..bpppfhhMMMMppppffwwpb...
...bwwpphhMhppppppppppb...
...bpwwppphhppfpppppppp...
....bpppppppppffppppppp...
.....bppfppwwpfffppfpb....
......bpffpwwppffhpppb....
......bpfppppppphhppb.....
.....bppppppppphMhpb......
....bpppwppppwppphpb......
...bppfwwpfpwwwppppbb.....
...bpfffppffppppffppbb....
...bppffppfffppbppppbpb...
....bbppppppbbb.bbbb.bb...
......bbpbbb..............
........b.........bb......
.................bpb......
..........................
""".split()
SIZE = len(ROWS)
RIVER = [(13, 9), (14, 9), (15, 10), (16, 10), (16, 11), (17, 12), (18, 12), (18, 11), (19, 11), (20, 12), (21, 12),
         (22, 12), (23, 12)]
START = (12, 16)
ROADS = [(START, (12, 15)), ((12, 15), (7, 11)), (START, (9, 20)), (START, (18, 18)), ((18, 18), (21, 10)),
         ((7, 11), (4, 9)), ((18, 18), (21, 20))]
PROPS: dict[str, list[Cell]] = {
    "castle": [(12, 15)], "hamlet": [(7, 11), (21, 10), (9, 20), (18, 18)], "lighthouse": [(21, 20)],
    "tower": [(4, 9), (21, 4)], "windmill": [(13, 13), (7, 17), (21, 9)], "farmhouse": [(15, 19), (10, 13)],
    "cottage": [(5, 12), (12, 2), (6, 21)], "ship": [(13, 23), (3, 14), (23, 7)],
}
# The layer Coast follows the layer Terrain: surf lies on each edge of the water that faces something else.
WATER: dict[str, object] = dict(layer=1, terrains=["Deep water", "Sea"])
SHORE: dict[str, object] = {"q": 1, "not": True, **WATER}
COAST = dict(layers=[2], rules=[dict(name="Surf", edgeTerrain="Coast", tests=[WATER, SHORE])])


def neighbours(cell: Cell) -> list[Cell]:
    """Clockwise from east."""
    x, y = cell
    s = y % 2
    return [(x + 1, y), (x + s, y + 1), (x + s - 1, y + 1), (x - 1, y), (x + s - 1, y - 1), (x + s, y - 1)]


def terrain() -> dict[Cell, str]:
    kinds = {(x, y): LETTERS[letter] for y, row in enumerate(ROWS) for x, letter in enumerate(row)}
    shallows = {near for cell, kind in kinds.items() if kind != "deep" for near in neighbours(cell)}
    return {cell: "sea" if kind == "deep" and cell in shallows else kind for cell, kind in kinds.items()}


def route(kinds: dict[Cell, str], start: Cell, goal: Cell, roads: dict[Cell, int]) -> list[Cell]:
    """The cheapest way over open land; it prefers existing roads and shuns cells with tall terrain in front."""
    houses = {cell for cells in PROPS.values() for cell in cells} - {goal}
    queue, seen = [(0.0, [start])], set()
    while queue:
        cost, path = heapq.heappop(queue)
        if path[-1] == goal:
            return path
        if path[-1] in seen:
            continue
        seen.add(path[-1])
        for cell in neighbours(path[-1]):
            if kinds.get(cell) in ("plains", "beach") and cell not in houses:
                hidden = sum(kinds[front] in ("forest", "mountain") for front in neighbours(cell)[1:3])
                price = 0.5 if cell in roads else 1 + 4 * hidden + 5 * (cell in RIVER) + (kinds[cell] == "beach")
                heapq.heappush(queue, (cost + price, path + [cell]))
    raise ValueError(f"No road leads from {start} to {goal}")


def link(masks: dict[Cell, int], path: list[Cell]) -> None:
    for a, b in [*zip(path, path[1:]), *zip(path[1:], path)]:
        masks[a] = masks.get(a, 0) | 1 << neighbours(a).index(b)


def centre(cell: Cell) -> Cell:
    return cell[0] * 64 + 32 + cell[1] % 2 * 32, cell[1] * 42 + 28


def write(land: Tileset, ways: Tileset, props: Tileset) -> None:
    rng, kinds = Random(3), terrain()
    roads: dict[Cell, int] = {}
    river: dict[Cell, int] = {}
    for start, goal in ROADS:
        link(roads, route(kinds, start, goal, roads))
    link(river, RIVER)
    del river[RIVER[-1]]
    coast = {cell: sum(1 << edge for edge, near in enumerate(neighbours(cell))
                       if kinds.get(near, "sea") not in ("sea", "deep"))
             for cell, kind in kinds.items() if kind == "sea"}
    standing = [(name, *centre(cell)) for name, cells in PROPS.items() for cell in cells]
    busy = {*roads, *river, *(cell for cells in PROPS.values() for cell in cells)}
    for cell, kind in kinds.items():
        if kind == "plains" and cell not in busy and rng.random() < 0.4:
            x, y = centre(cell)
            name = rng.choice(["oak", "oak", "oak", "pine", "pine", "rock"])
            standing.append((name, x + rng.randint(-14, 14), y + rng.randint(-4, 12)))

    tmx = Map(SIZE, [land, ways, props], orientation="hexagonal", tilewidth=64, tileheight=56, hexsidelength=28,
              staggeraxis="y", staggerindex="odd",
              properties=characters("hero", derived=[COAST])
              | {"terrace.fog": True, "terrace.sightRadius": 5})
    tmx.tile_layer("Terrain", "ground", land, {
        cell: land.find(f"{kind}_{rng.randrange(2 if cell in busy else 3)}") for cell, kind in kinds.items()})
    for name, masks in (("Coast", coast), ("River", river), ("Road", roads)):
        tmx.tile_layer(name.replace("Road", "Roads"), "ground", ways,
                       {cell: ways.find(f"{name.lower()}_{mask}") for cell, mask in masks.items()})
    layer = tmx.layer("objectgroup", "Props", {"terrace.role": "sorted"})
    for name, x, y in sorted(standing, key=lambda item: item[2]):
        tile = props.tiles[props.find(name)]
        tmx.add_prop(layer, props, name, x - tile.pivot[0], y - tile.pivot[1] + tile.picture.shape[0])
    tmx.add_actor(tmx.layer("objectgroup", "Actors", {"terrace.role": "sorted"}), "Explorer", "hero", [centre(START)],
                  actorRole="player")
    tmx.write("island.tmx")
