"""Run `python3 -m generator [village] [island] [people] [lab]` in resources/samples. No argument makes all."""
import sys

from . import hex_terrain, hex_ways, home, island, island_props, lab, meadow, people, village, village_props
from .hexes import FLAT, POINTY


def make_village() -> None:
    tilesets = meadow.tileset(), village_props.fences(), village_props.tileset(), home.tileset()
    for tileset in tilesets:
        tileset.write()
    village.write(*tilesets)


def make_island() -> None:
    tilesets = hex_terrain.tileset(POINTY), hex_ways.tileset(POINTY), island_props.tileset()
    for tileset in (*tilesets, hex_terrain.tileset(FLAT), hex_ways.tileset(FLAT)):
        tileset.write()
    island.write(*tilesets)


def main() -> None:
    jobs = {"village": make_village, "island": make_island, "people": people.write, "lab": lab.write}
    if set(sys.argv[1:]) - set(jobs):
        sys.exit(__doc__)
    for name in sys.argv[1:] or jobs:
        jobs[name]()


if __name__ == "__main__":
    main()
